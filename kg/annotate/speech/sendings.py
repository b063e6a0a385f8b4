"""Adds what headings say: that a mail was sent, and on whose word the rest stands."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import attrgetter
from textwrap import shorten

from kg.annotate.speech.speakers import mention_id
from kg.model import (
    DOCUMENT_TIME,
    Annotations,
    Document,
    EventMention,
    Interval,
    Participant,
    Sentence,
    TimeMention,
    TLink,
    Token,
)
from kg.model.speech import Party, Sending, Turn

_EVENT_WORDS = (r"\b(?:Sent(?=\W{0,2}:)|wrote|writes)", r"\b(?:From|To)(?=\W{0,2}:)", r"\w+")
_NAMES_SHOWN = 3
_WEIGHT = 0.3
"""That a mail was sent matters less than most of what it tells."""


def with_headings(document: Document, annotations: Annotations) -> Annotations:
    if not document.turns:
        return annotations
    sentences, tokens, times = [*annotations.sentences], [*annotations.tokens], [*annotations.times]
    events, tlinks = list(_attributed(document, annotations)), [*annotations.tlinks]
    for turn in document.turns:
        heading = document.text[turn.start : turn.body].rstrip()
        if turn.sending or any(turn.start <= party.start < turn.body for party in turn.parties):
            words = [
                Token(turn.start + word.start(), turn.start + word.end(), word[0].lower(), "X")
                for word in re.finditer(r"\w+|\S", heading)
            ]
            sentences += [Sentence(words[0].start, words[-1].end, "dateline")] if words else []
            tokens += words
        if turn.sending and (turn.speaker or turn.sending.date):
            events.append(event := _sending(document.text, turn, turn.sending))
            time = _time(document, turn, turn.sending)
            times += [time] if time else []
            tlinks.append(TLink(event.id, time.id if time else DOCUMENT_TIME, "IS_INCLUDED"))
    start = attrgetter("start")
    return replace(
        annotations,
        sentences=tuple(sorted(sentences, key=start)),
        tokens=tuple(sorted(tokens, key=start)),
        events=tuple(sorted(events, key=start)),
        times=tuple(sorted(times, key=start)),
        tlinks=tuple(tlinks),
    )


def _attributed(document: Document, annotations: Annotations) -> Iterator[EventMention]:
    """What a speaker tells of others is so according to the speaker, unless she cites someone."""
    chains = {mention.id: mention.chain for mention in annotations.entities}
    for event in annotations.events:
        turn = document.turn_at(event.start)
        speaker = mention_id(turn.speaker) if turn and turn.speaker else ""
        if speaker in chains and not any(
            part.role == "SOURCE" or chains[part.mention] == chains[speaker]
            for part in event.participants
        ):
            yield replace(event, participants=(*event.participants, Participant("SOURCE", speaker)))
        else:
            yield event


def _sending(text: str, turn: Turn, sending: Sending) -> EventMention:
    found = (re.compile(word).search(text, turn.start, turn.body) for word in _EVENT_WORDS)
    word = next(match for match in found if match)
    sender = [Participant("ARG0", mention_id(turn.speaker))] if turn.speaker else []
    recipients = [Participant("ARG2", mention_id(p)) for p in (*turn.addressees, *sending.copied)]
    return EventMention(
        f"sent{turn.start}",
        *word.span(),
        word[0],
        lemma="email",
        pos="VERB",
        event_class="OCCURRENCE",
        tense="PAST",
        aspect="NONE",
        polarity="POS",
        statement=_statement(text, turn, sending),
        participants=(*sender, *recipients),
        clause="header",
        weight=_WEIGHT,
    )


def _time(document: Document, turn: Turn, sending: Sending) -> TimeMention | None:
    """The day is the document's, which the user may have corrected."""
    if not sending.date or not (day := document.date_at(turn.start)):
        return None
    kind, value = ("TIME", f"{day}T{sending.time}") if sending.time and day[8:] else ("DATE", day)
    written = document.text[slice(*sending.date)]
    return TimeMention(
        f"at{turn.start}", *sending.date, written, kind, value, bounds=Interval.of(day)
    )


def _statement(text: str, turn: Turn, sending: Sending) -> str:
    """Return `Nora Vance [emailed] Tom Reyl: “Lease”`, in the header's own words and order."""
    done = turn.start

    def cut(start: int, end: int, words: str) -> str:
        nonlocal done
        if start < done or " ".join(text[start:end].split()) != words:
            return f"[{words}]"
        done = end
        return words

    def listed(parties: Sequence[Party]) -> str:
        shown = parties[: _NAMES_SHOWN - (len(parties) > _NAMES_SHOWN)]
        names = [cut(party.start, party.end, party.name) for party in shown]
        if others := len(parties) - len(shown):
            names.append(f"[{others} others]")
        return " [and] ".join(filter(None, (", ".join(names[:-1]), names[-1])))

    line = listed([turn.speaker]) if turn.speaker else "[Someone]"
    is_mail = sending.time or "@" in text[turn.start : turn.body]  # Else it may be a memorandum.
    if turn.addressees:
        line += f" [{'emailed' if is_mail else 'wrote to'}] {listed(turn.addressees)}"
    else:
        line += " [sent an email]" if is_mail else " [wrote a message]"
    if sending.copied:
        line += f", [copying] {listed(sending.copied)}"
    if sending.subject:
        subject = cut(*sending.subject, " ".join(text[slice(*sending.subject)].split()))
        line += f": “{shorten(subject, 200, placeholder=' …')}”"
    return re.sub(r"\](,? )\[", r"\1", line)
