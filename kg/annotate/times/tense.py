"""What the grammar round a time expression says about it.

A lean runs from -1, surely before the reference date, to 1, surely after it. In between it only
tilts the choice, so that a near date on the other side can still win.
"""

from dataclasses import dataclass
from itertools import islice

from kg.annotate.parse.verb_group import auxiliaries
from kg.annotate.parse.words import Word, WordIndex
from kg.annotate.times.meaning import AHEAD, BACK
from kg.english.time_signals import ACHIEVING, APPOINTING, INTENDING, LIMITING, TIMELESS

VERY_LIKELY, LIKELY, SLIGHTLY = 0.8, 0.6, 0.25

_MODALS = {"would": LIKELY, "'d": LIKELY, "could": 0.0, "might": LIKELY, "may": LIKELY}
_OF_TIME = ("DATE", "TIME")
_DEPTH = 12
_MARK_REACH = 40


@dataclass(frozen=True, slots=True)
class Grammar:
    start: int
    sentence_start: int
    lean: float = 0
    opens_sentence: bool = False
    is_aside: bool = False
    """Whether the date is background, as in "the firm, founded in 1990, ..."."""
    is_pluperfect: bool = False
    is_bracketed: bool = False
    """As the year of a citation is."""
    is_quoted: bool = False


def grammar_of(index: WordIndex, start: int, end: int) -> Grammar:
    head, sentence = index.head(start, end), index.sentence(start)
    if head is None or sentence is None:
        return Grammar(start, start)
    if sentence.kind == "body":
        lean = _lean_of(head)
    else:  # Headlines tell the past in the present tense, and the future with "to".
        lean = LIKELY if any(word.tag in ("TO", "MD") for word in sentence.words) else -LIKELY
    place = index.within(start, end)[0].index
    before = sentence.words[max(place - _MARK_REACH, 0) : place]
    is_bracketed, is_quoted = _is_bracketed(before), sum(w.text == '"' for w in before) % 2 == 1
    labels_a_thing = head.text.isdigit() and bool(before) and before[-1].tag in ("DT", "PRP$")
    is_aside = is_bracketed or labels_a_thing or _is_aside(head)
    marks = is_aside, _is_pluperfect(head), is_bracketed, is_quoted
    return Grammar(start, sentence.start, lean, place <= 2, *marks)


def _lean_of(word: Word) -> float:
    """Return how surely the tense puts the word's date in the past or the future."""
    path: list[Word] = []
    for above in islice(word.ancestors(), _DEPTH):
        if above.lower == "since":
            return BACK
        if _is_verb(above) and not _is_tenseless(above):
            lean = _lean_of_clause(above, path)
            # "The 7 November election" need not share the tense of its sentence.
            return lean * 0.4 - SLIGHTLY / 2 if _modifies_a_noun(word) else lean
        path.append(above)
    return LIKELY if any(above.lemma in INTENDING for above in path) else -SLIGHTLY


def _lean_of_clause(verb: Word, path: list[Word]) -> float:
    """`path` holds the words between the time and its clause's verb, from the time up."""
    first = (*auxiliaries(verb), verb)[0]
    is_perfect = verb.tag != "VB" and any(aux.lemma == "have" for aux in auxiliaries(verb))
    if first.tag == "MD":
        return BACK if is_perfect and first.lemma != "will" else _MODALS.get(first.lower, AHEAD)
    has_infinitive = any(each.tag == "VB" for each in path)
    is_limit = bool(path) and path[0].lower in LIMITING
    lemmas = {each.lemma for each in (*path, verb)}
    if first.tag == "VBN" and lemmas & INTENDING and (is_limit or has_infinitive):
        return LIKELY  # "A hearing, set for 5 June"
    if first.tag in ("VBD", "VBN") or is_perfect:
        if has_infinitive and verb.lemma not in ACHIEVING:
            return 2 * SLIGHTLY if lemmas & INTENDING or verb.lemma == "be" else -SLIGHTLY
        if is_limit and lemmas & INTENDING:
            return LIKELY if is_perfect or verb.lemma in APPOINTING else 0
        return BACK if len(path) < 4 else -LIKELY
    if lemmas & APPOINTING or (has_infinitive and (lemmas & INTENDING or verb.lemma == "be")):
        return AHEAD
    if first is not verb and verb.tag == "VBG" and len(path) <= 2:
        return VERY_LIKELY  # "She is leaving on Friday"
    if verb.lemma in TIMELESS or len(path) > 1:
        return SLIGHTLY if lemmas & INTENDING or has_infinitive else -SLIGHTLY
    return VERY_LIKELY  # "The lease expires on 9 March"


def _is_bracketed(before: list[Word]) -> bool:
    marks = [word.text for word in before if word.text in ("(", ")", "[", "]")]
    return bool(marks) and marks[-1] in "(["


def _is_aside(word: Word) -> bool:
    return (
        _modifies_a_noun(word)
        or thing_named_by(word) is not None
        or any(
            above.dep in ("relcl", "acl") or above.lower == "since"
            for above in islice(word.ancestors(), _DEPTH)
        )
    )


def thing_named_by(word: Word) -> Word | None:
    """Return the Act of "the Act of 1964" or the judgment of 5 May; not "the end of May"."""
    preposition = word.head if word.dep == "pobj" else None
    thing = preposition.head if preposition and preposition.lower == "of" else None
    is_thing = thing and thing.pos in ("NOUN", "PROPN") and thing.entity not in _OF_TIME
    return thing if is_thing else None


def _is_pluperfect(word: Word) -> bool:
    verb = next(filter(_is_verb, islice(word.ancestors(), _DEPTH)), None)
    return verb is not None and any(aux.lower == "had" for aux in auxiliaries(verb))


def _is_verb(word: Word) -> bool:
    return word.pos in ("VERB", "AUX")


def _is_tenseless(verb: Word) -> bool:
    first = (*auxiliaries(verb), verb)[0]
    return first.tag in ("TO", "VBG") and verb.head is not None


def _modifies_a_noun(word: Word) -> bool:
    is_modifier = word.dep in ("compound", "nmod", "amod", "nummod", "poss")
    return is_modifier and word.head is not None and word.head.pos == "NOUN"
