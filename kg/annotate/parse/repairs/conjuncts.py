"""Verbs that the parser joined to the wrong partner, or to none."""

from kg.annotate.parse.repairs.tree import attach
from kg.annotate.parse.words import Word

_TENSES = {"VBD": "past", "VBZ": "present", "VBP": "present"}


def join_like_forms(verb: Word, first: Word) -> None:
    """In "was to drive a van and give a speech", "give" goes with the infinitive."""
    if verb.tag not in ("VB", "VBG") or verb.child("nsubj", "nsubjpass", "aux", "auxpass"):
        return
    like = [kid for kid in first.kids("xcomp") if kid.tag == verb.tag and kid.index < verb.index]
    if like and first.tag in ("VBD", "VBZ", "VBN") and first.index < like[-1].index:
        link = next((cc.index for cc in first.kids("cc") if cc.index > like[-1].index), verb.index)
        for kid in [kid for kid in first.children if link <= kid.index <= verb.index]:
            attach(kid, like[-1], kid.dep)


def join_like_tenses(verb: Word, first: Word) -> None:
    """In "sued under a law that covers goods but omits services", it is the law that omits."""
    if verb.pos != "VERB" or verb.child("nsubj", "nsubjpass") or first.pos != "VERB":
        return
    tense = _tense(verb)
    if tense is None or _tense(first) in (None, tense):
        return
    between = [word for word in first.subtree() if first.index < word.index < verb.index]
    rivals = [w for w in between if w.dep in ("relcl", "ccomp") and _tense(w) == tense]
    links = [link for link in first.kids("cc") if link.index < verb.index]
    if (
        rivals
        and links
        and rivals[-1].index < links[-1].index
        and verb not in rivals[-1].ancestors()
    ):
        attach(links[-1], rivals[-1], "cc")
        attach(verb, rivals[-1], "conj")


def _tense(verb: Word) -> str | None:
    return _TENSES.get((verb.child("aux", "auxpass") or verb).tag)


def find_listed_verb(verb: Word, first: Word, words: list[Word]) -> None:
    """In "was pushed, kicked and robbed", the verb after the comma is a conjunct."""
    is_listed = words[verb.index - 1].text == "," and not verb.child("nsubj", "nsubjpass")
    if is_listed and verb.pos == first.pos == "VERB":
        verb.dep = "conj"
