"""Cuts a printed thread into its messages, each of which keeps its pages and their labels."""

from bisect import bisect_right
from dataclasses import replace

from kg.model import DatedSpan, Document, Label
from kg.readers.messages.header import read_header, title_of


def cut_apart(document: Document) -> list[Document]:
    """A thread whose replies stand between the lines that they answer stays whole."""
    turns = document.turns
    if len(turns) < 2 or document.notes or not all(turn.sending for turn in turns):
        return [document]
    starts = [0, *(turn.start for turn in turns[1:])]
    ends = [*starts[1:], len(document.text)]
    first, *others = (_part(document, *span) for span in zip(starts, ends, strict=True))
    return [first] + [
        replace(
            part,
            id=f"{document.id}!quoted-{number}",
            source=f"{document.source}!quoted-{number}",
            title=title_of(part.text, part.turns[0]),
            date_origin="metadata" if part.date else None,
            quoted_in=document.id,
            given=replace(document.given, warnings=()),
        )
        for number, part in enumerate(others, 1)
    ]


def _part(whole: Document, start: int, end: int) -> Document:
    text = whole.text[start:end]
    turn = whole.turn_at(start) or whole.turns[0]
    edges = (turn.start - start, turn.body - start, min(turn.end, end) - start)
    labels = (
        Label(label.start - start, label.text)
        for label in whole.labels
        if start < label.start < end
    )
    spans = (s for s in whole.dated_spans if start <= min(s.start, s.date_start) and s.end <= end)
    return replace(
        whole,
        text=text,
        date=(date := whole.date_at(turn.start)),
        # Every earlier page starts at 0, which gives the first one here its number.
        pages=tuple(max(page - start, 0) for page in whole.pages[: bisect_right(whole.pages, end)]),
        labels=(Label(0, whole.label_at(start) or ""), *labels) if whole.labels else (),
        passages=(),
        dated_spans=tuple(
            DatedSpan(s.start - start, s.end - start, s.date_start - start, s.date_end - start)
            for s in spans
        ),
        turns=(read_header(text, *edges, day=date),),
        boilerplate=tuple(
            (a - start, b - start) for a, b in whole.boilerplate if start <= a and b <= end
        ),
    )
