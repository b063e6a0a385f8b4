"""Who speaks in a mail, a chat or a transcript. Offsets count characters of `Document.text`."""

from dataclasses import dataclass

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Party:
    """Someone who speaks or is spoken to, by a place where the text names them."""

    start: int
    end: int
    name: str
    """As prose would have it: "Nora Vance" for "VANCE, Nora" or nora.vance@brindle.example."""
    address: Span | None = None
    """Where a mail address stands beside the name."""


@dataclass(frozen=True, slots=True)
class Sending:
    """What a mail's header says besides who wrote to whom."""

    copied: tuple[Party, ...] = ()
    subject: Span | None = None
    date: Span | None = None
    time: str | None = None
    """`14:05`, by the clock of whoever wrote the header."""
    day: str | None = None
    """By the same clock, for a message that is a document of its own."""


@dataclass(frozen=True, slots=True)
class Turn:
    """What one party says at one go. From `start` to `body` is its heading, which is not prose."""

    start: int
    body: int
    end: int
    speaker: Party | None = None
    addressees: tuple[Party, ...] = ()
    sending: Sending | None = None
    """For a mail."""

    @property
    def parties(self) -> tuple[Party, ...]:
        speaker = (self.speaker,) if self.speaker else ()
        return (*speaker, *self.addressees, *(self.sending.copied if self.sending else ()))
