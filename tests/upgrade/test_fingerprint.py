import ast
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

import kg
from kg.cli.main import main
from kg.runtime.fingerprint import PARTS, fingerprint, fingerprint_of

PACKAGE = Path(kg.__file__).parent
RULES, WEIGHTS = "annotate/times/rules.py", "annotate/encoder/weights/heads.npz"
uncached = fingerprint_of.__wrapped__


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@pytest.fixture
def package(tmp_path):
    for name in (RULES, WEIGHTS):
        write(tmp_path / "kg" / name, "as released")
    return tmp_path / "kg"


@pytest.mark.parametrize("name", [RULES, WEIGHTS, "english/verbs.py", "annotate/new/model.onnx"])
def test_it_changes_with_any_rule_word_list_or_weight(package, name):
    before = uncached(package, None)
    write(package / name, "as improved")
    assert uncached(package, None) != before


def test_it_changes_with_nothing_else(package, tmp_path):
    before = uncached(package, None)
    for name in (
        "annotate/__pycache__/a.pyc",
        "annotate/.DS_Store",
        "annotate/CARD.md",
        "cli/a.py",
    ):
        write(package / name, "clutter")
    assert uncached(shutil.copytree(package, tmp_path / ".elsewhere"), None) == before


def test_a_users_weights_count_by_their_content(package, tmp_path):
    before, own = uncached(package, None), tmp_path / "own"
    write(own / "heads.npz", "as released")
    assert uncached(package, str(own)) == before
    write(own / "heads.npz", "as trained")
    assert uncached(package, str(own)) != before


def test_it_covers_all_that_the_annotator_imports():
    without_a_say = (
        "errors",
        "runtime/threads",
        "model/annotations",
        "model/document",
        "model/speech",
    )
    covered = (*(part.removesuffix(".py") for part in PARTS), *without_a_say)
    imported = {
        node.module.removeprefix("kg.").replace(".", "/")
        for path in (PACKAGE / "annotate").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("kg.")
    }
    assert {name for name in imported if not name.startswith(covered)} <= {"model"}


def test_the_version_names_the_format_and_the_fingerprint():
    printed = CliRunner().invoke(main, ["--version"]).output
    assert (
        printed
        == f"chronokg {kg.version().chronokg}, graph format 2, fingerprint {fingerprint()}\n"
    )
