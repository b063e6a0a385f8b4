"""Makes documents of a message: its own words, each message that it quotes, each attachment."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from email.utils import parsedate_tz
from functools import partial
from itertools import groupby

from kg.errors import InputError
from kg.model import Document, Passage
from kg.model.speech import Turn
from kg.readers.dates import date_or_none, infer_day_first
from kg.readers.documents import make_document, warned
from kg.readers.formats import read_source
from kg.readers.messages.boilerplate import find_boilerplate
from kg.readers.messages.header import Calendar, day_of, read_header, title_of
from kg.readers.messages.replies import Voice, split_thread
from kg.readers.source import Results, Source, numbered
from kg.readers.wrapping import unwrap

_SHOWN_FIELDS = ("From", "Date", "To", "Cc", "Bcc", "Subject")


@dataclass(frozen=True, slots=True)
class Message:
    """A mail, out of whatever file held it."""

    fields: Mapping[str, str]
    """Any of `_SHOWN_FIELDS` and "Message-ID", decoded."""
    body: str
    """With ">" before what it quotes."""
    attachments: Sequence[tuple[str, "bytes | Message"]] = ()
    warnings: Sequence[str] = ()


def read_message(source: Source, message: Message) -> Results:
    fields = {name: " ".join(value.split()) for name, value in message.fields.items()}
    heading = "\n".join(f"{name}: {fields[name]}" for name in _SHOWN_FIELDS if fields.get(name))
    date = _date(fields.get("Date", ""), source)
    own, *quoted = split_thread(heading, message.body)
    id = fields.get("Message-ID", "").strip("<> ")
    try:
        document = _document(source, own, id, date)
    except InputError as error:
        if not quoted and not message.attachments:
            yield error
    else:
        for warning in message.warnings:
            document = warned(document, warning)
        yield document
        id = document.id
    calendar = Calendar(source.options.day_first, date, infer_day_first([message.body]))
    yield from _quoted(source, id or source.name, quoted, calendar)
    names = numbered(name for name, _ in message.attachments)
    for name, (_, content) in zip(names, message.attachments, strict=True):
        member = replace(source.member(name, b""), sent=date)
        if isinstance(content, Message):
            yield from read_source(member, partial(read_message, message=content))
        else:
            yield from read_source(replace(member, data=content))


def _date(written: str, source: Source) -> str | None:
    """Return the day in the sender's own time zone."""
    date = date_or_none(written, source.options.day_first)
    if date is None and (parts := parsedate_tz(written)):
        return date_or_none("{}-{}-{}".format(*parts))
    return date


def _document(source: Source, voice: Voice, id: str, date: str | None) -> Document:
    text, foreign = voice.heading, []
    for is_foreign, lines in groupby(voice.lines, key=lambda line: line.is_foreign):
        wrapped = "\n".join(line.text for line in lines).replace("\n-- \n", "\n\n--\n\n")
        if block := re.sub(r"\n{3,}", "\n\n", unwrap(wrapped).strip()):
            text += "\n\n" if text else ""
            if is_foreign:
                foreign.append(Passage(len(text), len(text) + len(block), None))
            text += block
    body = len(voice.heading)
    turn = read_header(text, 0, body, len(text), date)
    top = text[body : foreign[0].start if foreign else None]
    return replace(
        make_document(source, text, id=id, title=title_of(text, turn), date=date, top=top),
        passages=tuple(foreign),
        turns=tuple(_around(turn, foreign)),
        boilerplate=tuple(
            find_boilerplate(text, body, len(text), turn.speaker.name if turn.speaker else "")
        ),
    )


def _around(turn: Turn, foreign: Sequence[Passage]) -> Iterator[Turn]:
    """The author speaks everywhere but in the stretches that are quoted from nobody."""
    ends = [*(passage.start for passage in foreign), turn.end]
    yield replace(turn, end=ends[0])
    for passage, end in zip(foreign, ends[1:], strict=True):
        if passage.end < end:
            yield replace(turn, start=passage.end, body=passage.end, end=end, sending=None)


def _quoted(source: Source, id: str, voices: Sequence[Voice], calendar: Calendar) -> Results:
    latest: dict[Voice | None, str | None] = {}
    for number, voice in enumerate(voices, 1):
        turn = read_header(voice.heading, 0, len(voice.heading), len(voice.heading))
        bound = latest.get(voice.quoted_by, calendar.latest)
        date = day_of(voice.heading, turn, replace(calendar, latest=bound))
        latest[voice] = date or bound
        part = replace(source, name=f"{source.name}!quoted-{number}", filename="")
        document = _document(part, voice, f"{id}!quoted-{number}", date)
        # Only its header can date it: `--date` is meant for the mail that quotes it.
        document = replace(
            document, date=date, date_origin="metadata" if date else None, quoted_in=id
        )
        if not date and turn.sending and (written := turn.sending.date):
            document = warned(
                document,
                f"left undated: {voice.heading[slice(*written)]!r} is no clear date; "
                "give --day-first or --month-first, or set the date with `kg correct`",
            )
        yield document
