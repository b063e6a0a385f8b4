"""Which mentions of its sentence are a predicate's arguments."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from kg.annotate.context.paths import REACH, ROLES, path_traits
from kg.annotate.context.reading import Context
from kg.annotate.encoder.reading import Reading
from kg.annotate.entities.mentions import Mention
from kg.annotate.parse.syntax import antecedent, is_passive, subject_of
from kg.annotate.parse.words import ParsedSentence, Word

SURE = 0.4
"""Below this probability of taking part, a mention has no role."""
_SECOND_OPINION = 0.3
"""The weight of the encoder's own head, which sees one sentence and no parse."""


class Argument(NamedTuple):
    role: str
    word: Word
    confidence: float = 1.0


class RoleScorer:
    def __init__(self, mentions: Sequence[Mention], reading: Reading, context: Context) -> None:
        self._reading, self._context = reading, context
        self._vectors = context.mention_vectors(mentions)
        self._heads: dict[ParsedSentence, dict[int, Word]] = defaultdict(dict)
        for number, mention in enumerate(mentions):
            self._heads[mention.sentence][number] = mention.head

    def arguments(self, predicate: Word, sentence: ParsedSentence) -> Iterator[Argument]:
        near = {
            number: head
            for number, head in self._heads[sentence].items()
            if 0 < abs(head.index - predicate.index) <= REACH
        }
        if not near:
            return
        heads = list(near.values())
        paths = path_traits(predicate, heads)
        shares = self._context.roles(predicate, self._vectors[list(near)], paths)
        second = self._reading.label_pairs("role", [(predicate, head) for head in heads])
        shares = (1 - _SECOND_OPINION) * shares + _SECOND_OPINION * second[:, : len(ROLES)]
        taking_part = shares[:, 1:].sum(axis=1)
        for row in np.flatnonzero(taking_part >= SURE).tolist():
            yield Argument(ROLES[1 + shares[row, 1:].argmax()], heads[row], float(taking_part[row]))


def parsed_arguments(predicate: Word, sentence: ParsedSentence) -> Iterator[Argument]:
    """Yield the subject and the objects: the baseline."""
    if predicate.pos not in ("VERB", "AUX"):
        yield from (Argument("ARG0", owner) for owner in predicate.kids("poss"))
    elif subject := subject_of(predicate):
        yield Argument("ARG1" if is_passive(predicate) else "ARG0", subject)
    yield from (Argument("ARG1", antecedent(word)) for word in predicate.kids("dobj"))
    for preposition in predicate.kids("agent", "dative", "prep"):
        role = {"by": "ARG0", "of": "ARG1", "to": "ARG2"}.get(preposition.lower)
        yield from (Argument(role, word) for word in preposition.kids("pobj") if role)
