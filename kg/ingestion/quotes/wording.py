"""Tells whether a quoted message is one that another document holds."""

import re
from datetime import date, datetime, timedelta
from functools import cached_property

from kg.model import Document, stable_id
from kg.model.words import fold

UNDATED = "~"
# What a mail program adds to links and pictures when it quotes them.
_ADDED = re.compile(
    r"<(?:mailto|https?|tel):[^<>]{0,2000}>|\[(?:cid|image|mailto):[^\[\]]{0,300}\]"
)
_REPLY = re.compile(r"^(?:(?:re|fwd?) )+")
_ZONES_APART = timedelta(hours=20)
_DISTINCTIVE = 40
"""Characters. Anyone may write a shorter message twice in a day."""


def message_key(document: Document) -> str | None:
    """Return "sender day", by which a mail's copies are looked up; None for other documents."""
    turn = document.turns[0] if document.turns else None
    if not turn or not turn.sending or not turn.speaker:
        return None
    # The last letters are the same in "Nora Vance", nora.vance@ and nvance@.
    letters = re.sub(r"[\W\d_]", "", fold(turn.speaker.name.partition("@")[0]))
    return f"{stable_id(letters[-4:])} {turn.sending.day or UNDATED}"


def key_ranges(document: Document) -> list[tuple[str, str]]:
    """Return where the keys of its copies lie. Time zones may give them the next day."""
    sender, day = (message_key(document) or " ").split(" ")
    undated = f"{sender} {UNDATED}"
    if len(day) < len("2000-01-01"):
        return [(sender, undated)]
    number = date.fromisoformat(day).toordinal()
    first, last = (date.fromordinal(min(max(number + n, 1), date.max.toordinal())) for n in (-1, 1))
    return [(f"{sender} {first}", f"{sender} {last}"), (undated, undated)]


class Wording:
    """A message, less what differs from one copy to the next."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.is_quoted = document.quoted_in is not None
        self.sender = (message_key(document) or "").partition(" ")[0]
        self._turn = document.turns[0]
        sending = self._turn.sending
        subject = document.text[slice(*sending.subject)] if sending and sending.subject else ""
        self._subject = _REPLY.sub("", _words(subject)).replace(" ", "")[:15]
        self._day, self._time = (sending.day, sending.time) if sending else (None, None)

    @cached_property
    def rank(self) -> tuple[object, ...]:
        """The original ranks first, and then the fullest quote."""
        if not self.is_quoted:
            return (False, self.document.id)
        fullness = (sum(map(len, self._paragraphs)), bool(self._day), len(self._turn.parties))
        return (True, [-measure for measure in fullness], self.document.text, self.document.id)

    def holds(self, quote: "Wording") -> bool:
        if self._subject and quote._subject and self._subject != quote._subject:
            return False
        is_short = sum(map(len, quote._paragraphs)) < _DISTINCTIVE
        gap = self._gap(quote)
        if gap is None:
            is_near = not is_short or self._paragraphs == quote._paragraphs
        else:
            # Clocks differ by whole or half hours, and a program may round the minute.
            is_same_minute = (gap.seconds // 60 + 1) % 30 <= 2
            is_near = gap <= _ZONES_APART and (is_same_minute or not is_short)
        return (
            is_near and self._is_near_day(quote) and all(p in self._all for p in quote._paragraphs)
        )

    def _gap(self, other: "Wording") -> timedelta | None:
        if not all(len(copy._day or "") == 10 and copy._time for copy in (self, other)):
            return None
        one, another = (datetime.fromisoformat(f"{c._day}T{c._time}") for c in (self, other))
        return abs(one - another)

    def _is_near_day(self, other: "Wording") -> bool:
        if not all(len(copy._day or "") == 10 for copy in (self, other)):
            return True
        one, another = (date.fromisoformat(copy._day or "") for copy in (self, other))
        return abs(one - another).days <= 1

    @cached_property
    def _all(self) -> str:
        return f" {_words(self.document.text[self._turn.body :])} "

    @cached_property
    def _paragraphs(self) -> list[str]:
        """A reply may quote only some, and a server may add a disclaimer."""
        text = self.document.text
        edges = [
            self._turn.body,
            *(e for span in self.document.boilerplate for e in span),
            len(text),
        ]
        own = "\n\n".join(
            text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)
        )
        return [f" {words} " for part in own.split("\n\n") if (words := _words(part))]


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", _ADDED.sub(" ", text).casefold()))
