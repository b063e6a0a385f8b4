"""`kg annotate`."""

import re
from collections.abc import Iterable
from itertools import count
from pathlib import Path

import click

from kg.cli.common import note
from kg.errors import InputError, UsageError
from kg.model import Document
from kg.runtime.files import cause_and_remedy, replacing

_SUFFIXES = {"json": ".json", "timeml": ".tml"}
_LONGEST_NAME = 60


@click.command()
@click.argument("paths", nargs=-1, required=True)
@click.option("--date", help="The date of files that have none.")
@click.option("--day-first/--month-first", default=None, help="How to read 03/04/2020.")
@click.option("--format", type=click.Choice(list(_SUFFIXES)), default="json", show_default=True)
@click.option(
    "--output",
    "-o",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write one file a document into this folder.",
)
def annotate(
    paths: tuple[str, ...],
    date: str | None,
    day_first: bool | None,
    format: str,
    output: Path | None,
) -> None:
    """Print the events, times, entities and links of files, with no database.

    JSON takes one line a document. "-" is standard input.
    """
    from kg.annotate import Annotator
    from kg.export import annotations_json, timeml
    from kg.readers import ReadOptions, find_files, read

    render = timeml.render if format == "timeml" else annotations_json.render
    found = list(find_files(paths))
    files = [each for each in found if isinstance(each, Path)]
    faults = [each for each in found if isinstance(each, InputError)]
    sink = _Folder(output, _SUFFIXES[format], files) if output else _Stream(format)
    annotator = Annotator()
    for fault in faults:
        note(f"kg: {fault}")
    for result in read(files, ReadOptions(date=date, day_first=day_first)):
        if isinstance(result, InputError):
            faults.append(result)
            note(f"kg: {result}")
            continue
        annotations = annotator.annotate(result)
        unplaced = [time.text for time in annotations.times if time.doubt == "unresolved"]
        for warning in (*annotations.warnings, *_undated(result, unplaced)):
            note(f"kg: warning: {result.source}: {warning}")
        sink.write(result, render(result, annotations).encode())
    if faults:
        raise SystemExit(1)


def _undated(document: Document, unplaced: list[str]) -> list[str]:
    if document.date or not unplaced:
        return []
    return [f'has no date, so times such as "{unplaced[0]}" are unresolved; give one with --date']


class _Stream:
    def __init__(self, format: str) -> None:
        self._format = format
        self._written = 0

    def write(self, document: Document, content: bytes) -> None:
        self._written += 1
        if self._format == "timeml" and self._written == 2:
            note("kg: warning: a TimeML file holds one document; for several, use --output DIR")
        click.echo(content, nl=False)


class _Folder:
    """Names each file after its source, and never writes over an input or another result."""

    def __init__(self, folder: Path, suffix: str, inputs: Iterable[Path]) -> None:
        self._folder = folder.resolve()
        self._suffix = suffix
        self._taken = {str(path.resolve()).casefold() for path in inputs}

    def write(self, document: Document, content: bytes) -> None:
        path = self._free_path(document)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with replacing(path) as file:
                file.write(content)
        except OSError as error:
            raise UsageError(f"cannot write {path} {cause_and_remedy(error)}") from None

    def _free_path(self, document: Document) -> Path:
        stem = re.sub(r"[^\w.-]+", "_", Path(document.source).stem).strip("._-")[:_LONGEST_NAME]
        endings = ("" if number == 1 else f"-{number}" for number in count(1))
        paths = (self._folder / f"{stem or 'document'}{ending}{self._suffix}" for ending in endings)
        path = next(path for path in paths if str(path).casefold() not in self._taken)
        self._taken.add(str(path).casefold())
        return path
