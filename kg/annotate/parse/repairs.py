"""Mends the parser's recurring mistakes, where grammar alone shows that they are mistakes."""

import re

from kg.annotate.parse.syntax import conjunct_head
from kg.annotate.parse.words import Word
from kg.english import word_set
from kg.english.verbs import ALLEGING, CLEARING, DENYING

_TAKES_GERUND = DENYING | word_set("admit avoid")
_TAKES_OF_GERUND = ALLEGING | CLEARING | word_set("convict guilty")
_JUDGING = CLEARING | word_set("accuse charge suspect convict")
_ADJECTIVES = word_set("growing mounting ongoing continuing rising existing outstanding damaging")
_LETTER_AND_STOP = re.compile(r"(?:[IVX]+|[A-Z])\.")


def repair(words: list[Word]) -> None:
    for word in words:
        if word.lemma == "accuse":
            _find_charge(word, words)
        _find_past_tense(word)
        if word.head is None:
            _find_subject(word)
            _find_passive(word)
            _free_ranked_subject(word)
            _free_market_move(word)
        elif word.dep in ("amod", "compound") and word.index < word.head.index:
            _free_main_verb(word, word.head)
            _free_gerund(word)
        elif word.dep == "dobj" and words[word.index - 1].text != ",":
            _detach_afterthoughts(word, word.head, words)
        elif word.dep == "conj" and word.head.lemma in DENYING:
            _extend_denial(word, word.head)
        elif word.dep == "conj":
            _end_denial(word, word.head)
            _join_like_forms(word, word.head)
        elif word.dep == "dep" and word.index > word.head.index:
            _find_listed_verb(word, word.head, words)


def split_full_stop(words: list[Word]) -> None:
    """Take the sentence's full stop off "Fund V.", which the tokeniser reads as an initial."""
    last = words[-1]
    if len(words) > 1 and _LETTER_AND_STOP.fullmatch(last.text) and last.end - last.start > 1:
        stop = Word(len(words), last.end - 1, last.end, ".", ".", ".", "PUNCT", ".", "punct")
        last.end -= 1
        last.text, last.lower, last.lemma = last.text[:-1], last.lower[:-1], last.lower[:-1]
        _attach(stop, next(word for word in words if word.head is None), "punct")
        words.append(stop)


def _attach(word: Word, head: Word | None, dep: str) -> None:
    if word.head:
        word.head.children.remove(word)
    word.head, word.dep = head, dep
    if head:
        head.children.append(word)
        head.children.sort(key=lambda kid: kid.index)


def _find_subject(verb: Word) -> None:
    """A finite verb has no adjective: in "Korvane denies...", the name is its subject."""
    before = [kid for kid in verb.kids("amod", "compound") if kid.index == verb.index - 1]
    if before and verb.tag in ("VBZ", "VBD") and not verb.child("nsubj", "nsubjpass"):
        before[0].dep = "nsubj"


def _find_past_tense(verb: Word) -> None:
    """In "after a door opened", a subject and no auxiliary show that the verb is finite."""
    is_clause = verb.tag == "VBN" and verb.child("mark") and verb.child("nsubj")
    if is_clause and not verb.child("aux", "auxpass", "agent") and verb.lower.endswith("ed"):
        verb.tag = "VBD"


def _find_passive(verb: Word) -> None:
    """A headline's "Korvane accused of fraud" leaves out its "is"."""
    subject, charge = verb.child("nsubj"), verb.child("prep")
    if verb.lemma not in _JUDGING or verb.child("dobj", "ccomp", "xcomp", "aux"):
        return
    if subject and charge and charge.lower in ("of", "with") and verb.tag in ("VBD", "VBN"):
        subject.dep, verb.tag = "nsubjpass", "VBN"


def _find_charge(verb: Word, words: list[Word]) -> None:
    """In "accuse the firm of misleading buyers and hiding losses", the firm did both."""
    accused = verb.child("dobj")
    of = accused.child("prep") if accused else None
    if of is None or of.lower != "of" or any(kid.lower == "of" for kid in verb.children):
        return
    charge = words[min(of.index + 1, len(words) - 1)]
    if not charge.text.islower() or not charge.lower.endswith("ing"):
        return
    _attach(of, verb, "prep")
    _free_gerund(charge)
    for other in verb.kids("conj"):
        if other.tag == "VBG" and other.subtree()[0].index > charge.index:
            _attach(other, charge, "conj")


def _free_main_verb(verb: Word, noun: Word) -> None:
    """Read "Korvane suspended production" as a clause, not as a kind of production."""
    if noun.head or noun.pos != "NOUN" or verb.pos != "VERB" or not verb.child("nsubj"):
        return
    _attach(verb, None, "ROOT")
    for kid in noun.kids("npadvmod", "punct", "advcl"):
        _attach(kid, verb, kid.dep)
    _attach(noun, verb, "dobj")


def _free_ranked_subject(noun: Word) -> None:
    """In "The largest miner after Orr sold 40 ships", Orr sold nothing."""
    verb = noun.child("advcl")
    if noun.pos != "NOUN" or verb is None or not any(kid.tag == "JJS" for kid in noun.children):
        return
    link, rival = verb.child("mark"), verb.child("nsubj")
    if link and rival and link.lower == "after":
        _attach(verb, None, "ROOT")
        _attach(noun, verb, "nsubj")
        _attach(link, noun, "prep")
        _attach(rival, link, "pobj")


def _free_market_move(unit: Word) -> None:
    """Read "The Tessaly 40 advanced 12 points" as a clause, not as a kind of point."""
    moves = [kid for kid in unit.kids("amod") if kid.lower.endswith("ed")]
    if unit.head or unit.lemma not in ("point", "percent", "%") or not moves:
        return
    verb = moves[0]
    before = [kid for kid in unit.children if kid.index < verb.index]
    if not before or before[-1].pos not in ("NOUN", "PROPN", "NUM"):
        return
    verb.pos, verb.tag = "VERB", "VBD"
    verb.lemma = "advance" if verb.lower == "advanced" else verb.lemma
    _attach(verb, None, "ROOT")
    _attach(before[-1], verb, "nsubj")
    for kid in before[:-1]:
        _attach(kid, before[-1], kid.dep)
    for kid in unit.kids("prep"):
        _attach(kid, verb, "prep")
    _attach(unit, verb, "npadvmod")


def _free_gerund(word: Word) -> None:
    """Read "denies hiding losses" as a denial of hiding, not of a kind of loss."""
    noun = word.head
    above = noun.head if noun else None
    if noun is None or above is None or above.index != word.index - 1:
        return
    if not word.lower.endswith("ing") or len(word.lower) < 6 or word.lower in _ADJECTIVES:
        return
    holder = conjunct_head(above).head
    is_of = above.lower in ("of", "with") and holder and holder.lemma in _TAKES_OF_GERUND
    if noun.lemma in ALLEGING or word.pos == "PROPN":
        return
    if is_of or above.lemma in _TAKES_GERUND:
        word.pos, word.tag = "VERB", "VBG"
        _attach(word, above, "pcomp" if is_of else "xcomp")
        _attach(noun, word, "dobj")


def _detach_afterthoughts(first: Word, verb: Word, words: list[Word]) -> None:
    """In "won an order, the largest in years", the phrase after the comma is no object."""
    for other in verb.kids("dobj"):
        if other.index > first.index and words[other.subtree()[0].index - 1].text == ",":
            other.dep = "dep"


def _end_denial(verb: Word, clause: Word) -> None:
    """In "denied that it paid, and said it would sue", the saying is not denied."""
    denial = clause.head
    is_denied = clause.dep == "ccomp" and denial is not None and denial.lemma in DENYING
    if is_denied and verb.lemma in ("say", "add", "insist") and not verb.child("nsubj"):
        _attach(verb, denial, "conj")


def _extend_denial(verb: Word, denial: Word) -> None:
    """In "denied it knew or hid the loss", what follows "or" is denied as well."""
    clause, link = denial.child("ccomp", "xcomp"), denial.child("cc")
    if clause and link and link.lower == "or" and denial.index < clause.index < verb.index:
        _attach(link, clause, "cc")
        _attach(verb, clause, "conj")


def _join_like_forms(verb: Word, first: Word) -> None:
    """In "was to drive a van and give a speech", "give" goes with the infinitive."""
    if verb.tag not in ("VB", "VBG") or verb.child("nsubj", "nsubjpass", "aux", "auxpass"):
        return
    like = [kid for kid in first.kids("xcomp") if kid.tag == verb.tag and kid.index < verb.index]
    if like and first.tag in ("VBD", "VBZ", "VBN") and first.index < like[-1].index:
        link = next((cc.index for cc in first.kids("cc") if cc.index > like[-1].index), verb.index)
        for kid in [kid for kid in first.children if link <= kid.index <= verb.index]:
            _attach(kid, like[-1], kid.dep)


def _find_listed_verb(verb: Word, first: Word, words: list[Word]) -> None:
    """In "was pushed, kicked and robbed", the verb after the comma is a conjunct."""
    is_listed = words[verb.index - 1].text == "," and not verb.child("nsubj", "nsubjpass")
    if is_listed and verb.pos == first.pos == "VERB":
        verb.dep = "conj"
