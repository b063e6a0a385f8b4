"""Says of each event who took part, whether it happened, and how it reads on its own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kg.annotate.factuality.scope import within_doubt
from kg.annotate.factuality.verdict import judge
from kg.annotate.parse.clauses import clause_of, governing, source_of
from kg.annotate.parse.quotes import Quotes
from kg.annotate.parse.words import ParsedSentence, Word, WordIndex
from kg.annotate.roles.implicit import EventMemory
from kg.annotate.roles.participants import WordScores, find_arguments, participants
from kg.annotate.roles.referents import Referents
from kg.annotate.statements import Cutter
from kg.model import EntityMention, EventMention, TimeMention

RoleScores = Mapping[str, WordScores]
"""By event id."""


def describe_events(
    text: str,
    sentences: Sequence[ParsedSentence],
    events: Sequence[EventMention],
    entities: Sequence[EntityMention],
    times: Sequence[TimeMention],
    role_scores: RoleScores | None = None,
) -> tuple[EventMention, ...]:
    """Fill in each event's participants, factuality, clause, governor, quoted and statement."""
    index = WordIndex(sentences)
    referents = Referents(index, entities)
    quotes = Quotes(text, sentences)
    memory = EventMemory(referents)
    cutter = Cutter(index, entities, times)
    heads = [index.head(event.start, event.end) for event in events]
    id_at = {word: event.id for word, event in zip(heads, events, strict=True)}

    def describe(event: EventMention, word: Word) -> EventMention:
        scores = None if role_scores is None else role_scores.get(event.id)
        arguments = memory.complete(word, find_arguments(word, scores, referents, index))
        source = source_of(word, quotes)
        roles = [*arguments, ("SOURCE", source)] if source else arguments
        sentence = index.sentence(word)
        verdict = within_doubt(word, judge(word), sentence.words if sentence else [])
        cast = tuple(participants(word, roles, referents))
        has_source = any(participant.role == "SOURCE" for participant in cast)
        return replace(
            event,
            participants=cast,
            factuality=verdict.factuality,
            statement=cutter.cut(word, verdict.factuality, has_source=has_source).text,
            clause=clause_of(word),
            governor=next((id_at[above] for above in governing(word) if above in id_at), None),
            quoted=quotes.contains(word),
        )

    return tuple(
        describe(event, word) if word else replace(event, statement=event.text)
        for event, word in zip(events, heads, strict=True)
    )
