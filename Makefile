PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL ?= $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: demo test lint clean

demo: $(VENV)/.product
	$(BIN)/kg ingest examples --collection demo
	$(BIN)/kg timeline "Halvern Marine" --collection demo
	@echo "Next: 'source $(BIN)/activate', then 'kg --help'. 'kg down' stops the servers." >&2

test: $(VENV)/.dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder --every-statement

lint: $(VENV)/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# Leaves KG_HOME and KG_CACHE alone: they hold your data and the downloaded servers.
clean:
	rm -rf $(VENV) dist .hypothesis .import_linter_cache .mypy_cache .pytest_cache .ruff_cache
	find kg workers tests -name __pycache__ -prune -exec rm -rf {} +

# Each step ends by touching a file, so that one that was interrupted runs again.
$(VENV)/.created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "chronokg needs Python 3.11 or later, and '$(PYTHON)' is older or missing." >&2; \
		echo "Install one and name it, as in: make $(MAKECMDGOALS) PYTHON=python3.12" >&2; \
		exit 1; }
	$(PYTHON) -m venv $(VENV)
	@touch $@

$(VENV)/.product: pyproject.toml $(VENV)/.created
	@echo "Installing chronokg, which takes a minute or two..." >&2
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml $(VENV)/.created
	@echo "Installing chronokg and its development tools, which takes several minutes..." >&2
	$(INSTALL) --editable '.[dev]'
	@touch $@ $(VENV)/.product
