"""The factuality that an event's own words show: negation, modals, conditions and modifiers."""

from kg.annotate.parse.syntax import conjunct_head
from kg.annotate.parse.verb_group import auxiliaries, is_negated, is_verb
from kg.annotate.parse.words import Word
from kg.english.hedges import CONDITIONS, FUTURE, MODALS, NOBODY
from kg.english.modality import NARROWLY_NOT, OUTCOMES, TO_COME, UNCERTAIN
from kg.english.verbs import CHANGING_BY, LIGHT, SPEECH
from kg.model import Factuality

_CERTAINTY: list[Factuality] = ["happened", "planned", "possible", "denied"]
_FORETELLING = SPEECH | LIGHT | {"promise", "pledge", "vow", "decide"}
_MODIFIERS = ("amod", "advmod", "det", "npadvmod")


def least_certain(*factualities: Factuality) -> Factuality:
    return max(factualities, key=_CERTAINTY.index, default="happened")


def has_kid(word: Word, *written: str) -> bool:
    return any(kid.lower in written for kid in word.children)


def marked(word: Word) -> Factuality:
    group = auxiliaries(word) if is_verb(word) else []
    modal = next((aux.lower for aux in group if aux.lower in MODALS), "")
    if _is_denied(word, group):
        return "possible" if modal in ("may", "might") else "denied"
    marks = [_of_modifier(kid, word) for kid in word.children]
    if word.dep == "conj" and word.head and not word.child("nsubj", "nsubjpass"):
        shared = [kid for kid in word.head.kids("advmod") if kid.index < word.head.index]
        marks += ["possible" for kid in shared if kid.lower in UNCERTAIN]
    if is_verb(word) and has_kid(conjunct_head(word), "either") and _is_joined(word):
        marks.append("possible")
    if modal:
        marks.append(_of_modal(modal, word, group))
    if _is_supposed(word) or (modal and any(has_kid(c, "if") for c in word.kids("advcl"))):
        marks.append("possible")
    return least_certain(*marks)


def _of_modifier(kid: Word, word: Word) -> Factuality:
    is_question = kid.text == "?" and not has_kid(word, '"')
    if is_question or (kid.lower in CONDITIONS and kid.dep == "mark"):
        return "possible"
    if kid.dep in _MODIFIERS and kid.lower in UNCERTAIN:
        return "possible"
    is_next = kid.dep == "npadvmod" and has_kid(kid, "next") and not has_kid(kid, "the")
    is_to_come = kid.dep in _MODIFIERS and kid.lower in TO_COME
    return "planned" if (is_next or is_to_come) and word.tag != "VBD" else "happened"


def _of_modal(modal: str, verb: Word, group: list[Word]) -> Factuality:
    if modal in FUTURE:
        return "planned"
    if modal not in ("would", "'d") or any(aux.lemma == "have" for aux in group):
        return "possible"
    if any(above.lemma in _FORETELLING for above in verb.ancestors()):
        return "planned"
    return "happened" if has_kid(verb, "later", "eventually") else "possible"  # Hindsight.


def _is_joined(verb: Word) -> bool:
    return verb.dep == "conj" or verb.child("conj") is not None


def _is_supposed(verb: Word) -> bool:
    """Recognise "Had the firm looked, ..."."""
    first, subject = verb.child("aux", "auxpass"), verb.child("nsubj", "nsubjpass")
    is_inverted = first is not None and subject is not None and first.index < subject.index
    return is_inverted and verb.dep == "advcl" and has_kid(verb, "had", "were", "should")


def _is_denied(word: Word, group: list[Word]) -> bool:
    if is_negated(word):
        return True
    if word.tag == "VBD" and has_kid(word, *NARROWLY_NOT):
        return word.lemma not in CHANGING_BY | OUTCOMES
    shares_group = word.dep == "conj" and group and group[0].head is not word
    if shares_group and word.head and is_negated(word.head):
        return not has_kid(word.head, "but")
    if word.dep in ("pcomp", "pobj") and word.head:
        return word.head.lower == "without" or has_kid(word.head, "instead")
    return any(map(_is_nobody, word.kids("nsubj", "nsubjpass", "dobj")))


def _is_nobody(noun: Word) -> bool:
    articles = noun.kids("det", "preconj")
    return noun.lower in NOBODY or any(kid.lower in ("no", "neither") for kid in articles)
