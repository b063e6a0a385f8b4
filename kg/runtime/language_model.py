"""Finds spaCy's English model, or downloads it."""

from functools import partial
from importlib.util import find_spec
from pathlib import Path

from kg.runtime.cache import installed

PARSER = "en_core_web_md"
_VERSION = "3.8.0"
"""Only this version will do: our own models were trained on its parses and vectors."""


def language_model_path(name: str = PARSER) -> Path:
    """The folder to give to `spacy.load`."""
    release, spec = f"{name}-{_VERSION}", find_spec(name)
    if spec and spec.origin and (model := Path(spec.origin).parent / release).is_dir():
        return model
    return installed(release, partial(_download, name)) / "site-packages" / name / release


def _download(name: str, folder: Path) -> None:
    from kg.runtime.conda import unpack_package

    title = "the English language model" if name == PARSER else "the larger word vectors"
    unpack_package(title, f"spacy-model-{name} =={_VERSION}", folder)
