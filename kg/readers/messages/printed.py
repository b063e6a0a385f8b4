"""A mail or a memorandum that was printed or saved as text."""

import re
from dataclasses import replace
from itertools import accumulate, groupby

from kg.model import Document, Passage
from kg.model.speech import Span, Turn
from kg.readers.dates import infer_day_first
from kg.readers.messages.boilerplate import find_boilerplate
from kg.readers.messages.header import Calendar, day_of, read_header
from kg.readers.messages.replies import Voice, split_thread

_TOP = 600
"""Characters, for a letterhead above the first header."""
_OPENING = re.compile(r"^[ \t>*]*(?:from\*{0,2}:|On .{6,200} wrote:)", re.IGNORECASE | re.MULTILINE)


def as_printed_mail(document: Document) -> Document | None:
    text = document.text
    if not _OPENING.search(text, 0, _TOP):
        return None
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    _, *voices = split_thread("", text)
    if not voices:
        return None
    usual = infer_day_first([text])
    turns: list[Turn] = []
    passages: list[Passage] = []
    hidden: list[Span] = []
    for voice in voices:
        top = starts[voice.heading_lines.start]
        body = max(starts[voice.heading_lines.stop] - 1, top)
        is_first = voice is voices[0] and not voice.heading.startswith("On ")
        latest = None if is_first else document.date
        calendar = Calendar(document.day_first, latest, usual)
        day = day_of(text, read_header(text, top, body, body), calendar)
        if is_first and day and document.date_origin != "dateline":
            document = replace(document, date=day, date_origin="dateline")
        header = read_header(text, top, body, body, day)
        hidden.append((starts[voice.first_line], top))
        for number, (first, last) in enumerate(_runs(voice)):
            start, end = starts[first], max(starts[last] - 1, body)
            turn = replace(header, end=end)
            turns.append(replace(turn, start=start, body=start, sending=None) if number else turn)
            passages += [] if is_first else [Passage(turns[-1].start, end, day)]
            author = header.speaker.name if header.speaker else ""
            hidden += find_boilerplate(text, turns[-1].body, end, author)
    return replace(
        document,
        turns=tuple(sorted(turns, key=lambda turn: turn.start)),
        passages=tuple(sorted(passages, key=lambda passage: passage.start)),
        boilerplate=tuple(sorted(span for span in hidden if span[0] < span[1])),
    )


def _runs(voice: Voice) -> list[tuple[int, int]]:
    """Return the stretches of lines that are the author's, the first from the heading on."""
    numbers = [*voice.heading_lines, *(line.number for line in voice.lines if not line.is_foreign)]
    runs = (list(run) for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]))
    return [(run[0][1], run[-1][1] + 1) for run in runs]
