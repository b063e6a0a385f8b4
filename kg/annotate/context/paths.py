"""What the parse says of a predicate and a word that may be its argument."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from kg.annotate.context.inputs import row_of
from kg.annotate.parse.syntax import conjunct_head, is_passive, subject_of
from kg.annotate.parse.words import Word

ROLES = ("NONE", "ARG0", "ARG1", "ARG2", "PLACE")
REACH = 50
"""Words; no argument is sought further from its predicate."""
PATH_ROWS = 8192
_TRAITS = 6
_LONGEST = 4


def path_traits(predicate: Word, words: Sequence[Word]) -> NDArray[np.int32]:
    """Return a row of traits for each word."""
    line = [predicate, *predicate.ancestors()]
    heights = {word: height for height, word in enumerate(line)}
    is_verb = predicate.pos in ("VERB", "AUX")
    voice = ("passive" if is_passive(predicate) else "active") if is_verb else predicate.pos
    subject = subject_of(predicate)
    frame = f"{voice} {bool(predicate.child('dobj'))} {bool(predicate.child('nsubj', 'poss'))}"
    rows = []
    for word in words:
        word = conjunct_head(word)
        down = list(_way_up(word, heights))
        top = down[-1].head if down else word
        up = [step.dep for step in line[: heights[top]]] if top in heights else ["far"]
        steps = [step.dep for step in down]
        is_short = len(up) + len(steps) <= _LONGEST
        preposition = word.head.lower if word.dep == "pobj" and word.head else word.dep
        distance = word.index - predicate.index
        traits = (
            f"{voice} {up} {steps}" if is_short else "long",
            f"size {min(len(up), 4)} {min(len(steps), 5)}",
            f"by {preposition} {voice} {not up and len(steps) <= 2}",
            f"subject {word is subject} {frame}",
            f"ends {up[:1]} {steps[-1:]}",
            f"distance {distance > 0} {abs(distance).bit_length()}",
        )
        rows.append([row_of(trait, PATH_ROWS) for trait in traits])
    return np.array(rows, np.int32).reshape(-1, _TRAITS)


def _way_up(word: Word | None, line: dict[Word, int]) -> Iterator[Word]:
    for _ in range(2 * _LONGEST):
        if word is None or word in line:
            return
        yield word
        word = word.head
