"""Finds the words and mentions that a corpus's spans stand for."""

from collections.abc import Iterable, Sequence

from kg.annotate.entities.mentions import Mention, by_word
from kg.annotate.parse.syntax import antecedent
from kg.annotate.parse.words import Word, WordIndex, head_of
from kg.english.nouns import PORTIONS
from kg.evaluation.parties.sample import Span


def align(
    spans: Iterable[Span], index: WordIndex, mentions: Sequence[Mention]
) -> dict[Span, Mention]:
    """Return the mention that has each span's head. Of two spans with one, the shorter keeps it."""
    at = by_word(mentions)
    lists = {mention.head: mention for mention in mentions if mention.form == "list"}
    spans_of: dict[Mention, Span] = {}
    for span in sorted(spans, key=lambda span: span[1] - span[0]):
        if head := index.head(*span):
            whole = lists.get(head)
            mention = whole if whole and whole.members[-1].head.end <= span[1] else at.get(head)
            if mention:
                spans_of.setdefault(mention, span)
    return {span: mention for mention, span in spans_of.items()}


def predicate_head(index: WordIndex, span: Span) -> Word | None:
    words = index.within(*span)
    full = [word for word in words if word.pos not in ("ADP", "PART", "AUX")]
    return head_of(full or words) if words else None


def argument_heads(index: WordIndex, span: Span) -> list[Word]:
    """Return the phrase's head, below any preposition, with its conjuncts and appositions."""
    words = index.within(*span)
    if not words:
        return []
    head = head_of(words)
    while (below := head.child("pobj", "pcomp")) and below in words:
        head = below
    heads = [antecedent(head)]
    for word in heads:
        heads += [other for other in word.kids("conj", "appos") if other in words]
        if word.pos == "NUM" or word.lemma in PORTIONS:
            of = [kid for kid in word.kids("prep") if kid.lower == "of"]
            heads += [whole for kid in of for whole in kid.kids("pobj")]
    return heads
