"""Mends the parser's recurring mistakes, where grammar alone shows that they are mistakes."""

import re

from kg.annotate.parse.repairs import charges, clauses, conjuncts
from kg.annotate.parse.repairs.tree import attach
from kg.annotate.parse.words import Word
from kg.english.verbs import DENYING

_LETTER_AND_STOP = re.compile(r"(?:[IVX]+|[A-Z])\.")


def repair(words: list[Word]) -> None:
    for word in words:
        if word.lemma == "accuse":
            charges.find_charge(word, words)
        clauses.find_past_tense(word)
        if word.head is None:
            clauses.find_subject(word)
            charges.find_passive(word)
            clauses.free_ranked_subject(word)
            clauses.free_market_move(word)
            clauses.demote_participle(word, words)
        elif word.dep in ("amod", "compound") and word.index < word.head.index:
            clauses.free_main_verb(word, word.head)
            charges.free_gerund(word)
        elif word.dep == "dobj" and words[word.index - 1].text != ",":
            clauses.detach_afterthoughts(word, word.head, words)
        elif word.dep == "conj" and word.head.lemma in DENYING:
            charges.extend_denial(word, word.head)
        elif word.dep == "conj":
            charges.end_denial(word, word.head)
            conjuncts.join_like_forms(word, word.head)
            conjuncts.join_like_tenses(word, word.head)
        elif word.dep == "dep" and word.index > word.head.index:
            conjuncts.find_listed_verb(word, word.head, words)


def split_full_stop(words: list[Word]) -> None:
    """Take the sentence's full stop off "Fund V.", which the tokeniser reads as an initial."""
    last = words[-1]
    if len(words) > 1 and _LETTER_AND_STOP.fullmatch(last.text) and last.end - last.start > 1:
        stop = Word(len(words), last.end - 1, last.end, ".", ".", ".", "PUNCT", ".", "punct")
        last.end -= 1
        last.text, last.lower, last.lemma = last.text[:-1], last.lower[:-1], last.lower[:-1]
        attach(stop, next(word for word in words if word.head is None), "punct")
        words.append(stop)
