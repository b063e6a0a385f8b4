"""What a statement can leave out and stay true."""

from kg.annotate.parse.verb_group import is_finite, is_negated, is_verb
from kg.annotate.parse.words import Word
from kg.annotate.statements.reach import openers, opens_with, passes_on
from kg.english.connectives import (
    AWAITING,
    DISCOURSE,
    FACTIVE,
    IN_PASSING,
    POINTING_BACK,
    SET_PHRASES,
)
from kg.english.hedges import CONDITIONS, DISPUTING, QUALIFIERS

_LONG_SETTING = 15
"""Words."""
_PAIRS = (("or", "so"), ("whether", "or"))
_MORE = ("prep", "acl", "relcl", "ccomp")
BREAKS = (",", "-", "--", "—", "–", ";", ":")


def is_side_matter(word: Word, sentence: list[Word], *, has_source: bool) -> bool:
    above = word.head
    if above is None or word.lower in QUALIFIERS or word.pos == "PUNCT":
        return False
    if word.lower == "according":
        return has_source
    if word.dep == "parataxis" or (word.dep == "ccomp" and _is_beside(word, above, sentence)):
        return has_source if passes_on(word) else not _is_comment(word)
    if word.dep == "advcl" and is_verb(word):
        return _is_circumstance(word, above, sentence)
    if word.dep in ("relcl", "acl"):
        return _is_set_off(word, sentence) and not _is_in_list(above)
    if word.dep == "appos":
        is_name = word.pos == "PROPN" or (word.tag == "CD" and above.pos == "NOUN")
        # In "charged with, among others, theft", it is the noun before that is the aside.
        is_object = above.dep == "pobj" and _is_set_off(above, sentence)
        is_aside = _is_set_off(word, sentence) and not word.child("conj", "cc")
        return is_aside and not (is_name or is_object)
    if not is_verb(above):
        return word.dep == "prep" and word.lower in IN_PASSING and _is_set_off(word, sentence)
    if word.dep in ("npadvmod", "dep") and word.index > above.index and word.child("det", "poss"):
        return _is_set_off(word, sentence)  # "won an order, the largest in years"
    return _is_connective(word, above, sentence)


def _first_word(phrase: Word) -> Word:
    while phrase.children and phrase.children[0].index < phrase.index:
        phrase = phrase.children[0]
    return phrase


def _is_set_off(phrase: Word, sentence: list[Word]) -> bool:
    first = _first_word(phrase)
    before = sentence[first.index - 1] if first.index else first
    is_hyphen = before.text == "-" and before.end == first.start
    return (before.text in BREAKS and not is_hyphen) or first.text in BREAKS


def _is_in_list(noun: Word) -> bool:
    return bool(noun.child("conj"))


def _is_beside(clause: Word, verb: Word, sentence: list[Word]) -> bool:
    between = sentence[min(clause.index, verb.index) : max(clause.index, verb.index)]
    is_only_content = verb.lemma in DISPUTING and len(verb.kids("ccomp")) == 1
    return not is_only_content and any(w.text == ";" and w.head is verb for w in between)


def _is_comment(verb: Word) -> bool:
    """Recognise a short "he claims" or "it seems"."""
    return is_verb(verb) and not verb.child("dobj", "ccomp", "attr", "xcomp", "prep")


def _is_circumstance(clause: Word, verb: Word, sentence: list[Word]) -> bool:
    if opens_with(clause, CONDITIONS | AWAITING):
        return False
    if clause.lemma in DISPUTING and any(link.lower == "as" for link in openers(clause)):
        return False  # "as the union claims"
    is_limited = is_negated(verb) or any(aux.tag == "MD" for aux in verb.kids("aux"))
    is_limited = is_limited or any(kid.lower == "only" for kid in clause.children)
    if clause.index < verb.index or _is_set_off(clause, sentence):
        if not is_finite(clause) and clause.index > verb.index:
            is_purpose = any(aux.tag == "TO" for aux in clause.kids("aux"))
            return not is_purpose and not clause.child("ccomp", "xcomp")  # "sued, arguing that"
        return not is_limited or any(w.lower in ("although", "though") for w in openers(clause))
    is_temporal = opens_with(clause, FACTIVE - {"because", "as", "where", "since"})
    return is_temporal and is_finite(clause) and not is_limited and verb.lemma != "be"


def _is_connective(word: Word, verb: Word, sentence: list[Word]) -> bool:
    is_before = word.index < verb.index
    subject = verb.child("nsubj", "nsubjpass", "expl")
    is_opening = is_before and subject is not None and word.index < subject.index
    last = sentence[word.index - 1] if word.index else word
    is_object = last.pos == "ADP" or (last.lower, word.lower) in _PAIRS  # "by then"
    is_lone = all(kid.pos == "PUNCT" for kid in word.children) and not is_object
    if word.dep in ("advmod", "cc", "intj") and is_lone:
        is_pointing = word.lower in POINTING_BACK and verb.dep != "acl"  # Not "also known as".
        is_bare_link = is_before and (word.dep != "advmod" or is_pointing)
        return is_bare_link or word.lower == "however" or (is_opening and word.lower in DISCOURSE)
    if word.dep == "prep" and (word.index == 0 or _is_set_off(word, sentence)):
        noun = word.child("pobj")
        is_set_phrase = noun is not None and noun.lower in SET_PHRASES and not noun.child(*_MORE)
        is_long = is_opening and _is_long_setting(word, verb)
        return word.lower in IN_PASSING or is_set_phrase or is_long
    return is_before and word.dep in ("meta", "nummod", "dep") and word.pos in ("NUM", "X")


def _is_long_setting(phrase: Word, verb: Word) -> bool:
    """Recognise an opening phrase that buries a plain past event, and does not limit it."""
    is_plain = verb.tag == "VBD" and not is_negated(verb) and verb.head is None
    words = phrase.subtree() if is_plain else []
    is_free = all(word.lower not in QUALIFIERS and word.lemma not in DISPUTING for word in words)
    return len(words) >= _LONG_SETTING and is_free
