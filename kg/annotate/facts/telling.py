"""The annotator's last stage."""

from collections.abc import Sequence
from dataclasses import replace

from kg.annotate.factuality.scope import within_doubt
from kg.annotate.factuality.verdict import judge
from kg.annotate.layers import Layers
from kg.annotate.parse.words import WordIndex
from kg.annotate.statements import Cutter
from kg.model import EntityMention, EventMention


def tell_events(
    layers: Layers, events: Sequence[EventMention], entities: Sequence[EntityMention]
) -> tuple[EventMention, ...]:
    """Fill in the factuality and the statement of events that have their participants."""
    index = WordIndex(layers.sentences)
    cutter = Cutter(index, entities, layers.times)

    def tell(event: EventMention) -> EventMention:
        word = index.head(event.start, event.end)
        if word is None:
            return replace(event, statement=event.text)
        sentence = index.sentence(word)
        factuality = within_doubt(word, judge(word), sentence.words if sentence else []).factuality
        has_source = any(participant.role == "SOURCE" for participant in event.participants)
        statement = cutter.cut(word, factuality, has_source=has_source)
        return replace(event, factuality=factuality, statement=statement.text)

    return tuple(map(tell, events))
