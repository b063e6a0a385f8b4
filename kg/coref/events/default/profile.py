"""What the default method keeps of a document."""

from dataclasses import dataclass
from typing import NamedTuple

from kg.coref.events.arrays import Array
from kg.coref.events.default.lexicon import Word
from kg.coref.events.default.parties import Party
from kg.coref.events.default.terms import Terms
from kg.coref.events.method import MentionKey
from kg.model import Interval

_NOTE_TERMS = 25


@dataclass(frozen=True, slots=True)
class SentenceProfile:
    number: int
    is_headline: bool
    terms: Terms
    names: frozenset[str]
    """The words of the names that it mentions, also by a pronoun or a description."""
    numbers: frozenset[str]
    times: frozenset[str]


@dataclass(frozen=True, slots=True)
class MentionProfile:
    key: MentionKey
    word: Word
    is_verb: bool
    is_negated: bool
    is_plural: bool
    is_news: bool
    """Whether the first lines of its document name such an event."""
    sentence: SentenceProfile
    nearby: Terms
    """The terms around it; the nearer, the heavier."""
    labels: tuple[str, ...]
    """The proper nouns near it and the numbers of its sentence, in no order."""
    gist: Terms
    """What its sentence says besides who acts, how and when."""
    agents: tuple[Party, ...]
    patients: tuple[Party, ...]
    others: tuple[Party, ...]
    """Who benefits, and the place."""
    party_words: frozenset[str]
    """The words and initials of all three: a quick test of whether two mentions share any."""
    stated: Interval
    """Unbounded where the document does not say."""
    presumed: Interval | None

    @property
    def parties(self) -> tuple[Party, ...]:
        return self.agents + self.patients + self.others

    @property
    def when(self) -> Interval | None:
        """Its date, if both ends are known."""
        return self.stated if self.stated.earliest and self.stated.latest else self.presumed


@dataclass(frozen=True, slots=True)
class Profile:
    key: str
    written: Interval | None
    terms: Terms
    """The heaviest first."""
    lead: Terms
    names: Terms
    vocabulary: frozenset[str]
    mentions: tuple[MentionProfile, ...]
    heads: Array
    """This and the next three have an int8 row for each mention."""
    surroundings: Array
    states: Array
    embeddings: Array
    traits: Array
    """For each mention, what makes it likely to have any partner at all."""

    @property
    def is_note(self) -> bool:
        """Whether it has only a sentence or two, so that each word is there for a reason."""
        return len(self.terms) <= _NOTE_TERMS


class Pair(NamedTuple):
    """Two mentions, with their documents."""

    a: Profile
    b: Profile
    one: MentionProfile
    other: MentionProfile
