"""What a statement can leave out and stay true."""

from collections.abc import Collection
from itertools import groupby, pairwise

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

_BREAKS = (",", "-", "--", "—", "–", ";", ":")


def is_side_matter(word: Word, above: Word, sentence: list[Word], *, has_source: bool) -> bool:
    if word.lower in QUALIFIERS or word.pos == "PUNCT":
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
        return not is_name and _is_set_off(word, sentence) and not word.child("conj", "cc")
    if not is_verb(above):
        return word.dep == "prep" and word.lower in IN_PASSING and _is_set_off(word, sentence)
    if word.dep in ("npadvmod", "dep") and word.index > above.index and word.child("det", "poss"):
        return _is_set_off(word, sentence)  # "won an order, the largest in years"
    return _is_connective(word, above, sentence)


def in_brackets(sentence: list[Word]) -> list[list[Word]]:
    """Return each run of words in round brackets, and each note's number in square ones."""
    runs, opened = [], []
    for word in sentence:
        if word.text == "(":
            opened.append(word.index)
        elif word.text == ")" and opened:
            first = opened.pop()
            is_joined = first > 0 and sentence[first - 1].end == sentence[first].start
            if not opened and not is_joined:  # Else part of a word: "section 12(b)".
                runs.append(sentence[first : word.index + 1])
        elif word.text == "[":
            run = sentence[word.index : word.index + 3]
            if len(run) == 3 and run[1].text.isdigit() and run[2].text == "]":
                runs.append(run)
    return runs


def square_brackets(sentence: list[Word], kept: Collection[Word]) -> list[Word]:
    """Return the text's own square brackets around kept words, wherever the parser hung them."""
    opening = [one for one, after in pairwise(sentence) if one.text == "[" and after in kept]
    return opening + [one for last, one in pairwise(sentence) if one.text == "]" and last in kept]


def cited(sentence: list[Word]) -> list[Word]:
    """Return the citations that commas set off, with those commas."""
    found: list[Word] = []
    for is_cited, group in groupby(sentence, key=lambda word: word.is_cited):
        run = list(group)
        first, last = run[0].index, run[-1].index
        if is_cited and (first == 0 or sentence[first - 1].text in _BREAKS):
            found += sentence[max(first - 1, 0) : last + 1]
    return found


def first_word(phrase: Word) -> Word:
    while phrase.children and phrase.children[0].index < phrase.index:
        phrase = phrase.children[0]
    return phrase


def _is_set_off(phrase: Word, sentence: list[Word]) -> bool:
    first = first_word(phrase)
    before = sentence[first.index - 1] if first.index else first
    is_hyphen = before.text == "-" and before.end == first.start
    return (before.text in _BREAKS and not is_hyphen) or first.text in _BREAKS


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
    is_object = word.index > 0 and sentence[word.index - 1].pos == "ADP"  # "by then"
    is_lone = all(kid.pos == "PUNCT" for kid in word.children) and not is_object
    if word.dep in ("advmod", "cc", "intj") and is_lone:
        is_bare_link = is_before and (word.dep != "advmod" or word.lower in POINTING_BACK)
        return is_bare_link or word.lower == "however" or (is_opening and word.lower in DISCOURSE)
    if word.dep == "prep" and (is_opening or _is_set_off(word, sentence)):
        noun = word.child("pobj")
        is_set_phrase = noun is not None and noun.lower in SET_PHRASES and not noun.child("prep")
        return word.lower in IN_PASSING or is_set_phrase
    return is_before and word.dep in ("meta", "nummod", "dep") and word.pos in ("NUM", "X")
