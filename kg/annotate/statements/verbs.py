"""Words the verb of a statement, so that it shows the event's tense, negation and modality."""

from kg.annotate.factuality.verdict import CONDITIONS, Verdict
from kg.annotate.parse.syntax import is_passive
from kg.annotate.parse.verb_group import auxiliaries
from kg.annotate.parse.words import Word
from kg.annotate.statements.inflection import past, singular, stem
from kg.annotate.statements.lines import Line
from kg.english import word_set
from kg.model import Factuality

_HEDGES = word_set(
    """allegedly reportedly supposedly purportedly possibly probably perhaps likely nearly almost
    longer falsely wrongly"""
)
_IN_FULL = {"n't": "not", "wo": "will", "ca": "can", "'ll": "will", "'d": "would"}
_IN_FULL |= {"'re": "are", "'ve": "have", "'m": "am"}
_FINITE = ("VBD", "VBZ", "VBP", "MD")


def is_finite(verb: Word) -> bool:
    if [*auxiliaries(verb), verb][0].tag in _FINITE:
        return True
    is_bare = verb.tag == "VBG" or (verb.tag == "VB" and verb.dep == "ccomp")
    return not is_bare and bool(verb.child("nsubj")) and not verb.child("aux")


def hedge(verb: Word, verdict: Verdict) -> Line:
    """Return a word of doubt where a finite verb's own words would show none."""
    if verdict.factuality == "denied" and verdict.cause:
        return ["supposedly"]
    is_shown = any(aux.tag == "MD" and aux.lemma != "will" for aux in auxiliaries(verb)) or any(
        kid.lower in _HEDGES or kid.lower in CONDITIONS for kid in verb.children
    )
    return ["possibly"] if verdict.factuality == "possible" and not is_shown else []


def alleged(verb: Word, *, is_plural: bool) -> Line:
    group = as_written(verb)
    if not is_finite(verb):
        group = conjugated(verb, "happened", is_plural=is_plural)
        if verb.tag == "VB" and verb.dep != "xcomp" and verb.child("aux"):  # "plans to close"
            return ["are" if is_plural else "is", "allegedly to", verb.lemma]
    if "allegedly" in group:
        return group
    return [*group[:1], "allegedly", *group[1:]] if len(group) > 1 else ["allegedly", *group]


def as_written(verb: Word, *, to_singular: bool = False) -> Line:
    """Return the verb with its auxiliaries; `to_singular` where a name has replaced "we"."""
    group = [*auxiliaries(verb), verb]
    holder = group[0].head if len(group) > 1 and group[0].head else verb
    adverbs = [kid for kid in holder.children if kid.dep == "neg" or kid.lower in _HEDGES]
    adverbs += [kid for adverb in adverbs for kid in adverb.kids("neg")]
    line: Line = []
    for word in sorted({*group, *adverbs}, key=lambda word: word.index):
        is_plural = word is group[0] and (word.tag == "VBP" or word.lower == "were")
        if to_singular and is_plural:
            line.append(singular(word.lower))
        elif word.lower == "'s":
            line.append("has" if verb.tag == "VBN" and word.dep == "aux" else "is")
        else:
            line.append(_IN_FULL.get(word.lower, word.lower))
    return line


def conjugated(verb: Word, factuality: Factuality, *, is_plural: bool) -> Line:
    """Return a finite form of an infinitive or participle."""
    was = "were" if is_plural else "was"
    passive = is_passive(verb)
    bare: Line = ["be", verb.lower] if passive else [stem(verb)]
    if factuality == "planned":
        return ["are to" if is_plural else "is to", *bare]
    if factuality == "possible":
        if any(kid.lower == "allegedly" for kid in verb.children):
            return alleged(verb, is_plural=is_plural)
        return ["may", *bare]
    if factuality == "denied":
        return [was, "not", verb.lower] if passive else ["did not", stem(verb)]
    if passive:
        return [was, verb.lower]
    return [was if verb.lemma == "be" else past(stem(verb))]
