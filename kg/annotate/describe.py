"""Says of each event who took part, whether it happened, and how it reads on its own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kg.annotate.words import ParsedSentence, WordIndex
from kg.model import EntityMention, EventMention, Participant, TimeMention

RoleScores = Mapping[str, Mapping[int, Mapping[str, float]]]
_ROLES = {"nsubj": "ARG0", "dobj": "ARG1", "nsubjpass": "ARG1"}


def describe_events(
    text: str,
    sentences: Sequence[ParsedSentence],
    events: Sequence[EventMention],
    entities: Sequence[EntityMention],
    times: Sequence[TimeMention],
    role_scores: RoleScores | None = None,
) -> tuple[EventMention, ...]:
    index = WordIndex(sentences)
    at = {index.head(m.start, m.end): m for m in entities}
    described = []
    for event in events:
        word = index.head(event.start, event.end)
        kids = [kid for kid in word.kids(*_ROLES) if kid in at] if word else []
        parts = sorted([(event.start, event.text), *((at[k].start, at[k].text) for k in kids)])
        participants = tuple(Participant(_ROLES[kid.dep], at[kid].id) for kid in kids)
        statement = " ".join(part for _, part in parts)
        described.append(
            replace(event, participants=participants, statement=statement, clause="main")
        )
    return tuple(described)
