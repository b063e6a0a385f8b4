"""An event on its way to being a row, or not."""

from dataclasses import dataclass, field

from kg.annotate.parse.words import ParsedSentence, Word
from kg.annotate.statements import Statement
from kg.model import Factuality, Participant


@dataclass(slots=True, eq=False)
class Candidate:
    word: Word
    sentence: ParsedSentence
    chance: float
    """That a careful reader would write it down, by the model."""
    factuality: Factuality
    statement: Statement
    participants: tuple[Participant, ...]
    date: str | None
    """The value of the date that its own words give it."""
    written_date: str | None
    """The value of the date that it is linked to, if that is written in figures."""
    is_fact: bool = False
    recalls: "Candidate | None" = None
    folded: "list[Candidate]" = field(default_factory=list)
    """The events that its statement tells too, and that are therefore no rows."""

    @property
    def has_source(self) -> bool:
        return any(participant.role == "SOURCE" for participant in self.participants)
