"""The stage that says of each event who took part, and where it stands in its sentence."""

from collections.abc import Sequence
from dataclasses import replace

from kg.annotate.context.reading import Context
from kg.annotate.layers import Layers
from kg.annotate.parse.clauses import clause_of, governing, source_of
from kg.annotate.parse.quotes import Quotes
from kg.annotate.parse.words import Word, WordIndex
from kg.annotate.roles.arguments import Argument, RoleScorer, parsed_arguments
from kg.annotate.roles.implicit import EventMemory
from kg.annotate.roles.lists import Lists
from kg.annotate.roles.obliques import (
    in_plain_roles,
    opponents,
    owners,
    places,
    principals,
    with_shared_subject,
)
from kg.annotate.roles.referents import Referents
from kg.model import EntityMention, EventMention, Participant


def find_participants(
    text: str, layers: Layers, entities: Sequence[EntityMention], context: Context | None
) -> tuple[EventMention, ...]:
    """Fill in each event's participants, clause, governor and quoted."""
    sentences, reading = layers.sentences, layers.reading
    index, quotes = WordIndex(sentences), Quotes(text, sentences)
    referents = Referents(sentences, entities)
    memory, lists = EventMemory(referents), Lists(text, referents.mentions)
    scorer = RoleScorer(referents.mentions, reading, context) if reading and context else None
    find_arguments = scorer.arguments if scorer else parsed_arguments
    heads = [index.head(event.start, event.end) for event in layers.events]
    id_at = {word: event.id for word, event in zip(heads, layers.events, strict=True)}

    def describe(event: EventMention, word: Word | None) -> EventMention:
        if word is None or (sentence := index.sentence(word)) is None:
            return event
        found = with_shared_subject(list(find_arguments(word, sentence)), word)
        found = list(in_plain_roles(found, word))
        found += [*places(word, referents), *opponents(word, referents), *owners(found, referents)]
        found += list(principals(found, referents))
        arguments = memory.complete(word, lists.spread(found, word))
        if source := source_of(word, quotes):
            arguments += lists.spread([Argument("SOURCE", source)], word)
        return replace(
            event,
            participants=_participants(word, arguments, referents),
            clause=clause_of(word),
            governor=next((id_at[above] for above in governing(word) if above in id_at), None),
            quoted=quotes.contains(word),
        )

    return tuple(map(describe, layers.events, heads))


def _participants(
    event: Word, arguments: list[Argument], referents: Referents
) -> tuple[Participant, ...]:
    """Return one participant for each entity, in its likeliest role."""
    by_chain: dict[tuple[int, bool], Participant] = {}
    for role, word, confidence in sorted(arguments, key=lambda argument: -argument.confidence):
        for mention in referents.at(word) if word is not event else ():
            is_where = mention.type == "PLACE" and role == "ARG2" and word.dep == "pobj"
            participant = Participant(
                "PLACE" if is_where else role, mention.id, round(confidence, 2)
            )
            by_chain.setdefault((mention.chain, role == "SOURCE"), participant)
    return tuple(sorted(by_chain.values(), key=lambda participant: participant.role))
