"""A timeline that can turn itself into a file or another library's object."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from kg import export, model
from kg.errors import InputError, UsageError
from kg.runtime.files import cause_and_remedy, replacing

if TYPE_CHECKING:
    import networkx
    import pandas
    import py2neo


class Timeline(model.Timeline):
    def export(self, format: str) -> bytes:
        """Return it as json, csv, xlsx, markdown, docx, html, timelinejs or semeval."""
        return export.render(self, format)

    def save(self, path: str | Path, format: str | None = None) -> None:
        """Write it to a file, by default in the format that the file's suffix names."""
        content = self.export(format or format_of(Path(path)))
        with saving(path) as file:
            file.write(content)

    def to_dataframe(self) -> "pandas.DataFrame":
        return export.to_dataframe(self)

    def to_networkx(self) -> "networkx.Graph":
        return export.to_networkx(self)

    def to_subgraph(self) -> "py2neo.Subgraph":
        return export.to_subgraph(self)

    def _repr_html_(self) -> str:
        return export.notebook_html(self)


def format_of(path: Path) -> str:
    for name, format in export.FORMATS.items():
        if format.suffix == path.suffix.lower() and name != "semeval":
            return name
    raise UsageError(f"{path}: name a format for this file, one of {', '.join(export.FORMATS)}")


@contextmanager
def saving(path: str | Path) -> Iterator[BinaryIO]:
    try:
        with replacing(path) as file:
            yield file
    except OSError as error:
        raise InputError(str(path), f"cannot be written {cause_and_remedy(error)}") from error
