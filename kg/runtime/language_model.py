"""Finds spaCy's English model, or downloads it."""

from importlib.util import find_spec
from pathlib import Path

from kg.runtime.cache import installed

_NAME = "en_core_web_md"
_VERSION = "3.8.0"


def language_model_path() -> Path:
    """The folder to give to `spacy.load`."""
    spec = find_spec(_NAME)
    if spec and spec.origin and (model := _model_in(Path(spec.origin).parent)).is_dir():
        return model
    return _model_in(installed(f"{_NAME}-{_VERSION}", _download) / "site-packages" / _NAME)


def _model_in(package: Path) -> Path:
    # Only this version will do: our own models were trained on its parses and vectors.
    return package / f"{_NAME}-{_VERSION}"


def _download(folder: Path) -> None:
    from kg.runtime.conda import unpack_package

    unpack_package("the English language model", f"spacy-model-{_NAME} =={_VERSION}", folder)
