"""A chat as WhatsApp exports it, on either kind of phone."""

import re
from itertools import pairwise

from kg.readers.dates import date_or_none, infer_day_first
from kg.readers.documents import warned
from kg.readers.source import Results, Source
from kg.readers.speech.chat import Post, chat_document

_POST = re.compile(
    r"^\[?(?P<stamp>(?P<day>\d{1,4}[-/.]\d\d?[-/.]\d{1,4}),? \d\d?[:.]\d\d(?:[:.]\d\d)?"
    r"(?: ?[AaPp]\.? ?[Mm]\.?)?)(?:\] | [-–] )(?:(?:~ ?)?(?P<author>[^:\n\"“]{1,50}):(?: |$))?",
    re.MULTILINE,
)
_DIRECTION = re.compile("[\u200e\u200f\u202a-\u202e\u2068\u2069]")
_FILE = re.compile(r"<?\w+ omitted>?$|<attached: .{1,200}>$|^.{1,200} \(file attached\)", re.M)
_NOTICE = re.compile(
    r"Messages and calls are end-to-end encrypted|(?:This message was|You) deleted|Missed \w+ call"
)


def read(source: Source) -> Results:
    text = _DIRECTION.sub("", source.text())
    starts = list(_POST.finditer(text))
    order = _day_first([start["day"] for start in starts], source.options.day_first)
    ends = [*(start.start() for start in starts[1:]), len(text)]
    posts = [Post("", None, "", text[: starts[0].start()])]
    for start, end in zip(starts, ends, strict=True):
        said = text[start.end() : end].replace("<This message was edited>", "")
        author = "" if _NOTICE.match(said) else start["author"] or ""
        day = None if order is None else date_or_none(start["day"], order)
        omitted = said.rstrip().endswith(("omitted", "omitted>"))
        posts.append(Post(start["stamp"], day, author, _FILE.sub("", said), int(omitted)))
    document = chat_document(source, posts)
    if order is None:
        document = warned(
            document,
            f"left undated: {starts[0]['day']!r} could be day first or month first; "
            "give --day-first or --month-first",
        )
    yield document


def _day_first(days: list[str], chosen: bool | None) -> bool | None:
    """Where no date proves the order, take the only one in which the chat runs forwards."""
    days = list(dict.fromkeys(days))
    if (known := infer_day_first(days) if chosen is None else chosen) is not None:
        return known
    readings = {o: [date_or_none(day, o) or "" for day in days] for o in (True, False)}
    forwards = [o for o, read in readings.items() if all(a <= b for a, b in pairwise(read))]
    return forwards[0] if len(forwards) == 1 else readings[True] == readings[False] or None
