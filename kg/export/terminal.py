"""A timeline for the terminal.

The lines are laid out here because a rich Table takes seconds for a few thousand rows.
"""

import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from itertools import zip_longest

import click
from rich.cells import cell_len, chop_cells

from kg.export import wording
from kg.export.safe_text import one_line, plain
from kg.model import Event, Mention, Timeline

__all__ = ["plain", "print_timeline"]

_GAP = "  "
_WIDEST = 120
_WIDEST_PIPED_NAME = 90
_NARROWEST_TEXT = 20
_LISTED_SOURCES = 5
_STYLES = {"bold": "1", "dim": "2", "date": "36", "mark": "33", "event word": "1;4"}

Span = tuple[str, str]
"""Text and the name of its style."""


def print_timeline(timeline: Timeline, quotes: int | None = 1) -> None:
    """Show up to `quotes` quotes for each event; None shows them all.

    Lines are wrapped only on a terminal, so that a piped quote stays whole for grep.
    """
    terminal = sys.stdout.isatty()
    width = min(shutil.get_terminal_size().columns, _WIDEST) if terminal else None
    colour = terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    text = "\n".join(_Table(timeline, quotes, width).lines())
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(text.encode(encoding, "replace").decode(encoding), color=colour)


class _Table:
    def __init__(self, timeline: Timeline, quotes: int | None, width: int | None) -> None:
        self._timeline = timeline
        self._quotes = quotes
        self._width = width
        self._citations = wording.Citations(timeline)
        dates = [line for event in timeline.events for line in self._date_lines(event)]
        self._date_width = max(map(len, ["Date", *dates]))
        self._id_width = max((len(event.id) for event in timeline.events), default=0)
        self._text_width = width and max(width - self._date_width - len(_GAP), _NARROWEST_TEXT)
        self._name_width = self._room_for_names()

    def _room_for_names(self) -> int:
        if self._text_width:
            return self._text_width - self._id_width - len(_GAP)
        names = (sum(cell_len(text) for text, _ in _name(e)) for e in self._timeline.events)
        return min(max([_NARROWEST_TEXT, *names]), _WIDEST_PIPED_NAME)

    def lines(self) -> Iterator[str]:
        timeline = self._timeline
        title = [(wording.entity_name(timeline), "bold"), (f": {wording.summary(timeline)}", "")]
        yield from map(_painted, _wrapped(title, self._width))
        yield from map(_painted, _wrapped([(wording.other_names(timeline), "dim")], self._width))
        if timeline.events:
            yield ""
            heading = self._heading([("What happened", "bold")], ("Id", "bold"))
            yield _painted([("Date".ljust(self._date_width) + _GAP, "bold"), *heading[0]])
            rule = self._date_width + self._name_width + self._id_width + 2 * len(_GAP)
            yield _painted([("─" * (self._width or rule), "dim")])
        for number, event in enumerate(timeline.events):
            if number and self._quotes != 0:
                yield ""
            yield from self._event(event)

    def _event(self, event: Event) -> Iterator[str]:
        body = self._heading(_name(event), (one_line(event.id), "dim"))
        for spans in self._evidence(event):
            body += _wrapped(spans, self._text_width)
        for when, line in zip_longest(self._date_lines(event), body):
            yield _painted(
                [((when or "").ljust(self._date_width), "date"), (_GAP, ""), *(line or [])]
            )

    def _date_lines(self, event: Event) -> list[str]:
        return re.split(r" (?=to )", event.when) if self._width else [event.when]

    def _heading(self, name: list[Span], event_id: Span) -> list[list[Span]]:
        """Return the name's lines, with the id at the right of the first, or under them."""
        room = self._name_width
        if room < _NARROWEST_TEXT:
            return [*_wrapped(name, self._text_width), [event_id]]
        first, *rest = _wrapped(name, self._width and room) or [[]]
        padding = " " * (room - sum(cell_len(text) for text, _ in first))
        return [[*first, (padding + _GAP, ""), event_id], *rest]

    def _evidence(self, event: Event) -> Iterator[list[Span]]:
        yield from ([(line, "mark")] for line in wording.annotations(event))
        quotations = wording.quotations(event)
        quoted = quotations[: self._quotes]
        for mention, pieces in quoted:
            words = ((text, "event word" if names else "") for text, names in pieces)
            yield [("“", ""), *words, ("”", "")]
            yield [(self._citations.cite(mention), "dim")]
        if others := self._listed(mention for mention, _ in quotations[len(quoted) :]):
            yield [(f"{'also ' if quoted else ''}in {others} · {_sources(event)}", "dim")]
        elif support := wording.support(event):
            yield [(support, "dim")]

    def _listed(self, mentions: Iterable[Mention]) -> str:
        places = {
            self._citations.place(m) + (" (near copy)" if m.copy_of else ""): 0 for m in mentions
        }
        hidden = len(places) - _LISTED_SOURCES
        return "; ".join(list(places)[:_LISTED_SOURCES]) + (
            f" and {hidden} more" if hidden > 0 else ""
        )


def _name(event: Event) -> list[Span]:
    # Square brackets are for the words that a statement supplies.
    marks = filter(None, (wording.attribution(event), *event.marks))
    return [(one_line(event.name), "bold"), *((f" ({mark})", "mark") for mark in marks)]


def _sources(event: Event) -> str:
    return wording.support(event) or wording.count(event.sources, "source")


def _wrapped(spans: list[Span], width: int | None) -> list[list[Span]]:
    """Break at spaces; a word that changes its style, such as “sued”, is not split."""
    if not width or sum(cell_len(text) for text, _ in spans) <= width:
        return [spans] if any(text for text, _ in spans) else []
    lines: list[list[Span]] = [[]]
    used = 0
    for word in _words(spans, width):
        size = sum(cell_len(text) for text, _ in word)
        if used and used + 1 + size > width:
            lines.append([])
            used = 0
        lines[-1] += [(" ", ""), *word] if used else word
        used += size + bool(used)
    return lines


def _words(spans: list[Span], width: int) -> list[list[Span]]:
    words: list[list[Span]] = [[]]
    for text, style in spans:
        for index, part in enumerate(text.split(" ")):
            pieces = chop_cells(part, width) if cell_len(part) > width else [part]
            for number, piece in enumerate(pieces):
                if index or number:
                    words.append([])
                if piece:
                    words[-1].append((piece, style))
    return [word for word in words if word]


def _painted(spans: list[Span]) -> str:
    return "".join(
        f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if style and text.strip() else text
        for text, style in spans
    )
