"""A workbook with a sheet of events and a sheet of all their quotes."""

import io
from datetime import date

from openpyxl import Workbook
from openpyxl.cell import Cell as SheetCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from kg.export.rows import EVENT_COLUMNS, MENTION_COLUMNS, Cell, event_rows, mention_rows
from kg.export.safe_text import plain
from kg.export.wording import CAUTION, entity_name, preamble
from kg.model import Timeline

_WIDTHS = {"event": 56, "quote": 70, "file": 36, "title": 36, "also_in": 40, "page": 8}
_WIDTHS |= {"marks": 18, "entities": 28, "according_to": 20, "near_copy_of": 30, "id": 19}
_WIDTHS |= {"cited_as": 36, "note": 36, "tags": 18, "original": 36, "filters": 24, "about": 100}
_USUAL_WIDTH = 13
_LINE_HEIGHT = 15
_MOST_LINES = 12
_WRAPPED = Alignment(wrap_text=True, vertical="top", horizontal="left")
_FIRST_EXCEL_DAY = date(1900, 3, 1)


def render(timeline: Timeline) -> bytes:
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    workbook.properties.title = title = f"Timeline of {entity_name(timeline)}"
    workbook.properties.creator = "chronokg"
    _fill(workbook.create_sheet("Timeline"), EVENT_COLUMNS, event_rows(timeline))
    _fill(workbook.create_sheet("Quotes"), MENTION_COLUMNS, mention_rows(timeline))
    _fill(workbook.create_sheet("About"), ("about",), [(title,), (preamble(timeline),), (CAUTION,)])
    buffer = io.BytesIO()
    workbook.save(buffer)
    return buffer.getvalue()


def _fill(sheet: Worksheet, columns: tuple[str, ...], rows: list[tuple[Cell, ...]]) -> None:
    widths = [_WIDTHS.get(column, _USUAL_WIDTH) for column in columns]
    for number, (column, width) in enumerate(zip(columns, widths, strict=True), 1):
        heading = sheet.cell(1, number, column)
        heading.font = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
        heading.fill = PatternFill("solid", fgColor="1F3A5F")
        sheet.column_dimensions[get_column_letter(number)].width = width
    for number, row in enumerate(rows, 2):
        sheet.append([_cell(sheet, value) for value in row])
        # Not every program fits a row to its wrapped text by itself.
        sheet.row_dimensions[number].height = _LINE_HEIGHT * max(map(_line_count, row, widths))
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = sheet.dimensions


def _line_count(value: Cell, width: int) -> int:
    lines = sum(len(line) // (width - 2) + 1 for line in str(value).split("\n"))
    return min(lines, _MOST_LINES)


def _cell(sheet: Worksheet, value: Cell) -> SheetCell:
    if isinstance(value, date) and value < _FIRST_EXCEL_DAY:
        value = value.isoformat()
    cell = SheetCell(
        sheet, row=1, column=1, value=plain(value) if isinstance(value, str) else value
    )
    cell.alignment = _WRAPPED
    if isinstance(value, str):
        # Text, whatever it starts with, and still text after someone edits the cell.
        cell.data_type = "s"
        cell.quotePrefix = True
    return cell
