"""Clauses that the parser took for noun phrases, or whose verb it misread."""

from kg.annotate.parse.repairs.tree import attach
from kg.annotate.parse.words import Word


def find_subject(verb: Word) -> None:
    """A finite verb has no adjective: in "Korvane denies...", the name is its subject."""
    before = [kid for kid in verb.kids("amod", "compound") if kid.index == verb.index - 1]
    if before and verb.tag in ("VBZ", "VBD") and not verb.child("nsubj", "nsubjpass"):
        before[0].dep = "nsubj"


def find_past_tense(verb: Word) -> None:
    """In "after a door opened", a subject and no auxiliary show that the verb is finite."""
    is_clause = verb.tag == "VBN" and verb.child("mark") and verb.child("nsubj")
    if is_clause and not verb.child("aux", "auxpass", "agent") and verb.lower.endswith("ed"):
        verb.tag = "VBD"


def free_main_verb(verb: Word, noun: Word) -> None:
    """Read "Korvane suspended production" as a clause, not as a kind of production."""
    if noun.head or noun.pos != "NOUN" or verb.pos != "VERB" or not verb.child("nsubj"):
        return
    attach(verb, None, "ROOT")
    for kid in noun.kids("npadvmod", "punct", "advcl"):
        attach(kid, verb, kid.dep)
    attach(noun, verb, "dobj")


def free_ranked_subject(noun: Word) -> None:
    """In "The largest miner after Orr sold 40 ships", Orr sold nothing."""
    verb = noun.child("advcl")
    if noun.pos != "NOUN" or verb is None or not any(kid.tag == "JJS" for kid in noun.children):
        return
    link, rival = verb.child("mark"), verb.child("nsubj")
    if link and rival and link.lower == "after":
        attach(verb, None, "ROOT")
        attach(noun, verb, "nsubj")
        attach(link, noun, "prep")
        attach(rival, link, "pobj")


def free_market_move(unit: Word) -> None:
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
    attach(verb, None, "ROOT")
    attach(before[-1], verb, "nsubj")
    for kid in before[:-1]:
        attach(kid, before[-1], kid.dep)
    for kid in unit.kids("prep"):
        attach(kid, verb, "prep")
    attach(unit, verb, "npadvmod")


def demote_participle(verb: Word, words: list[Word]) -> None:
    """In "The case, opened in May, lasted a year", the second verb is the main one."""
    subject, main = verb.child("nsubj", "nsubjpass"), verb.child("conj")
    if verb.head or verb.tag not in ("VBN", "VBD") or subject is None or main is None:
        return
    if verb.child("aux", "auxpass", "dobj", "cc") or main.child("nsubj", "nsubjpass"):
        return
    between = [word.text for word in words[subject.index : verb.index]]
    if between.count(",") != 1 or between[-1] != "," or main.pos != "VERB":
        return
    attach(main, None, "ROOT")
    for kid in [kid for kid in verb.children if not verb.index < kid.index < main.index]:
        attach(kid, main, kid.dep)
    subject.dep, verb.tag = "nsubjpass" if main.child("auxpass") else "nsubj", "VBN"
    attach(verb, subject, "acl")


def detach_afterthoughts(first: Word, verb: Word, words: list[Word]) -> None:
    """In "won an order, the largest in years", the phrase after the comma is no object."""
    for other in verb.kids("dobj"):
        if other.index > first.index and words[other.subtree()[0].index - 1].text == ",":
            other.dep = "dep"
