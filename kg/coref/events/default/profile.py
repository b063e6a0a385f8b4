"""What the default method keeps of a document."""

from dataclasses import dataclass
from typing import NamedTuple

from kg.coref.events.arrays import Array
from kg.coref.events.default.lexicon import Word
from kg.coref.events.default.parties import Party
from kg.coref.events.default.terms import Terms
from kg.coref.events.default.wording import Wording
from kg.coref.events.method import MentionKey
from kg.coref.figures import Figures
from kg.model import Factuality, Interval

_NOTE_TERMS = 25


@dataclass(frozen=True, slots=True)
class SentenceProfile:
    number: int
    is_headline: bool
    is_lead: bool
    """Whether it is the headline or the first sentence after it."""
    terms: Terms
    names: frozenset[str]
    """The words of the names that it mentions, also by a pronoun or a description."""
    numbers: frozenset[str]
    times: frozenset[str]


@dataclass(frozen=True, slots=True)
class MentionProfile:
    key: MentionKey
    start: int
    word: Word
    wording: Wording
    factuality: Factuality
    is_past: bool
    """Whether it is told as over."""
    is_verb: bool
    is_negated: bool
    is_plural: bool
    is_news: bool
    """Whether the first lines of its document name such an event."""
    sentence: SentenceProfile
    figures: Figures
    labels: tuple[str, ...]
    """The proper nouns near it and, if it has no figures, the numbers of its sentence."""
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
    def nearby(self) -> Terms:
        return self.wording.nearby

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
    """Those that are to be scored."""
    retellings: tuple[tuple[MentionProfile, MentionProfile], ...]
    """Each mention that recalls an event of the document, with that event."""
    heads: Array
    """This and the next four have an int8 row for each mention."""
    surroundings: Array
    sentences: Array
    states: Array
    embeddings: Array
    traits: Array
    length: int
    """In sentences."""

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
