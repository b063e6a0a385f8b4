"""How much an event matters within its document."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from kg.annotate.facts.candidate import Candidate
from kg.model import EntityMention

_BIAS = -3.2
_WEIGHTS = {"chance": 1.5, "early": 1.8, "dated": 0.4, "party": 0.5, "retold": 0.5, "happened": 1.2}
"""Near those that best find the key events of TimeSET's tuning articles."""
_SHARE_OF_NO_FACT = 0.3


def weigh(
    events: Sequence[Candidate], entities: Mapping[str, EntityMention]
) -> dict[Candidate, float]:
    weights = {}
    for event, traits in zip(events, describe(events, entities), strict=True):
        score = _BIAS + sum(_WEIGHTS[trait] * value for trait, value in traits.items())
        weight = (1 if event.is_fact else _SHARE_OF_NO_FACT) / (1 + math.exp(-score))
        weights[event] = round(weight, 3)
    return weights


def describe(
    events: Sequence[Candidate], entities: Mapping[str, EntityMention]
) -> list[dict[str, float]]:
    body = dict.fromkeys(event.sentence for event in events if event.sentence.kind == "body")
    places = {sentence: place for place, sentence in enumerate(body)}
    mentioned = Counter(mention.chain for mention in entities.values())
    most = max(mentioned.values(), default=1)
    retold = {
        event.recalls for event in events if event.recalls and event not in event.recalls.folded
    }
    return [
        {
            "chance": event.chance,
            "early": 1 / (1 + places.get(event.sentence, 0)),
            "dated": event.date is not None,
            "party": max(
                (mentioned[entities[p.mention].chain] / most for p in event.participants), default=0
            ),
            "retold": event in retold,
            "happened": event.factuality == "happened",
        }
        for event in events
    ]
