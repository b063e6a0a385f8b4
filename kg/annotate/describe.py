"""Says of each event who took part, and where it stands in its sentence."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kg.annotate.parse.clauses import clause_of, governing, source_of
from kg.annotate.parse.quotes import Quotes
from kg.annotate.parse.words import ParsedSentence, Word, WordIndex
from kg.annotate.roles.implicit import EventMemory
from kg.annotate.roles.participants import WordScores, find_arguments, participants
from kg.annotate.roles.referents import Referents
from kg.model import EntityMention, EventMention

RoleScores = Mapping[str, WordScores]
"""By event id."""


def describe_events(
    text: str,
    sentences: Sequence[ParsedSentence],
    events: Sequence[EventMention],
    entities: Sequence[EntityMention],
    role_scores: RoleScores | None = None,
) -> tuple[EventMention, ...]:
    """Fill in each event's participants, clause, governor and quoted."""
    index = WordIndex(sentences)
    referents = Referents(index, entities)
    quotes = Quotes(text, sentences)
    memory = EventMemory(referents)
    heads = [index.head(event.start, event.end) for event in events]
    id_at = {word: event.id for word, event in zip(heads, events, strict=True)}

    def describe(event: EventMention, word: Word) -> EventMention:
        scores = None if role_scores is None else role_scores.get(event.id)
        arguments = memory.complete(word, find_arguments(word, scores, referents, index))
        source = source_of(word, quotes)
        roles = [*arguments, ("SOURCE", source)] if source else arguments
        return replace(
            event,
            participants=tuple(participants(word, roles, referents)),
            clause=clause_of(word),
            governor=next((id_at[above] for above in governing(word) if above in id_at), None),
            quoted=quotes.contains(word),
        )

    return tuple(
        describe(event, word) if word else event for event, word in zip(events, heads, strict=True)
    )
