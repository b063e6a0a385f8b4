"""A table inside a document: each row is a paragraph, with tabs between its cells."""

from collections.abc import Iterable, Iterator

from kg.readers.datelines import is_date

Cell = list[str]
"""Its paragraphs."""
_WIDEST_CELL = 100


def with_merged_cells(rows: Iterable[list[tuple[Cell, int, int]]]) -> Iterator[list[Cell]]:
    """Lay out cells that span rows and columns. A date stands in each row that it spans."""
    spanning: dict[int, tuple[Cell, int]] = {}
    for number, row in enumerate(rows):
        cells: list[Cell] = []
        for cell, height, width in [*row, ([], 0, 0)]:
            while (above := spanning.get(len(cells))) and above[1] > number:
                cells.append(above[0])
            for column in range(min(width, _WIDEST_CELL)):
                repeated = cell if height > 1 and not column and _is_dated(cell) else []
                spanning[len(cells)] = repeated, number + height
                cells.append([] if column else cell)
        yield cells


def row_text(cells: list[Cell]) -> str:
    """A dated row is one line. Other tables may only lay out a page, and keep their paragraphs."""
    if any(map(_is_dated, cells)):
        return "\t".join(" ".join(" ".join(cell).split()) for cell in cells).rstrip()
    return "\t".join("\n".join(filter(str.strip, cell)) for cell in cells).rstrip()


def _is_dated(cell: Cell) -> bool:
    return is_date(" ".join(cell))
