"""What the heads read of each mention, besides the states of its words."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from kg.annotate.context.inputs import row_of
from kg.annotate.entities.mentions import Mention
from kg.annotate.parse.words import Word

MENTION_ROWS = 2048
_TRAITS = 8


def mention_words(mentions: Sequence[Mention]) -> list[Word]:
    """Return three words for each mention: its head, its first and its last.

    A surname takes the first word of the name in full, which tells a man from a woman.
    """
    in_full: dict[str, Word] = {}
    words = []
    for mention in mentions:
        first, last = mention.words[0], mention.words[-1]
        if mention.form == "name" and first is last:
            first = in_full.get(last.lower, first)
        elif mention.form == "name":
            in_full.setdefault(last.lower, first)
        words += [mention.head, first, last]
    return words


def mention_traits(mentions: Sequence[Mention]) -> NDArray[np.int32]:
    seen: Counter[str] = Counter()
    rows = []
    for mention in mentions:
        head, above = mention.head, mention.head.head
        key = mention.words[-1].lower if mention.form == "name" else head.lemma
        article = head.child("det", "poss")
        depth = sum(word.pos in ("VERB", "AUX") for word in head.ancestors())
        opens_sentence = mention.words[0].index == 0
        traits = (
            f"{mention.form} {mention.type} {mention.pronoun} {mention.is_plural}",
            f"function {head.dep} {min(depth, 3)}",
            f"under {head.dep == 'poss'} {above.dep if above else ''}",
            f"article {article and (article.lower if article.tag == 'DT' else article.tag)}",
            f"seen {mention.form} {min(seen[key].bit_length(), 4)}",
            f"place {mention.sentence.kind} {min(mention.position, 2)} {opens_sentence}",
            f"length {mention.form} {min(len(mention.words), 5)}",
            f"restricted {bool(head.child('relcl', 'acl'))} {bool(head.child('prep'))}",
        )
        rows.append([row_of(trait, MENTION_ROWS) for trait in traits])
        seen[key] += mention.form != "list"
    return np.array(rows, np.int32).reshape(-1, _TRAITS)
