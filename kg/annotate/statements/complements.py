"""Chooses which of a verb's dependents a statement keeps."""

from collections.abc import Collection, Iterator

from kg.annotate.parse.words import Word
from kg.english import word_set
from kg.english.verbs import ATTITUDES, SPEECH

ASIDES = word_set("according including despite after before since during following like unlike")
_OBJECTS = word_set("prt dobj dative attr acomp oprd")
_DIRECTIONS = word_set("up down back ahead away out higher lower public bankrupt apart")


def needed_complements(verb: Word, path: set[Word], dates: set[Word]) -> Iterator[Word]:
    """Yield what the verb is incomplete without, and whatever leads to the words of `path`."""
    clauses = [kid for kid in verb.kids("ccomp", "xcomp") if kid in path or _completes(kid, verb)]
    yield from [clause for clause in clauses if clause in path] or clauses[:1]
    for kid in verb.children:
        if kid in dates or kid in clauses:
            continue
        is_after = kid.index > verb.index and (kid.dep == "agent" or _is_extent(kid, verb))
        if kid in path or kid.dep in _OBJECTS or is_after:
            yield kid


def optional_complements(verb: Word, needed: Collection[Word]) -> list[Word]:
    """Return the phrases that may follow if there is room, nearest first."""
    if any(kid.dep == "ccomp" for kid in needed):
        return []
    holders = [verb, *(kid for kid in needed if kid.dep in ("dobj", "attr") and kid.pos != "ADJ")]
    kids = [kid for holder in holders for kid in holder.kids("prep", "advcl", "acl")]
    later = [kid for kid in kids if kid.index > verb.index and kid not in needed]
    kept = [kid for kid in later if _is_attached(kid, verb) or _is_purpose(kid)]
    return sorted(kept, key=lambda kid: kid.index)


def _completes(clause: Word, verb: Word) -> bool:
    """The parser also calls a clause that merely stands beside another its complement."""
    if clause.dep == "xcomp" or verb.lemma in SPEECH or verb.lemma in ATTITUDES:
        return True
    return clause.index > verb.index and not verb.child("dobj")


def _is_extent(word: Word, verb: Word) -> bool:
    """Recognise the "3%" of "fell 3%" and the "lower" of "closed lower"."""
    if word.dep == "npadvmod":
        return bool(word.child("nummod")) and verb.child("dobj", "npadvmod") is word
    is_comparison = word.child("prep") and verb.child("dobj")  # "sold 40, up from 30"
    return word.dep == "advmod" and word.lower in _DIRECTIONS and not is_comparison


def _is_attached(word: Word, verb: Word) -> bool:
    if word.dep != "prep" or word.lower in ASIDES:
        return False
    if word.lower == "with":  # After a comma it opens a clause of its own.
        return not any(kid.index == word.index - 1 and kid.text == "," for kid in verb.children)
    return word.lower != "of" or word.head is verb


def _is_purpose(word: Word) -> bool:
    is_infinitive = word.tag == "VB" and word.child("aux") and not word.child("nsubj", "mark")
    return bool(is_infinitive and word.child("dobj"))
