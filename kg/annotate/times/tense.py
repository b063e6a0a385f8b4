"""What the grammar round a time expression says about it."""

from kg.annotate.times.lexicon import words
from kg.annotate.times.meaning import AHEAD, BACK, HERE
from kg.annotate.verb_group import auxiliaries
from kg.annotate.words import Word

_LOOKS_AHEAD = words(
    "schedule expect due plan set slate postpone delay adjourn reschedule intend propose promise"
    " agree hope aim pledge vow forecast predict payable deadline until till effective extend"
)
_MODALS_AHEAD = words("will shall 'll wo must should may might can could ca")
_DEPTH = 12


def lean_of(word: Word) -> int:
    """Return BACK or AHEAD by the tense of the verb that the word dates, else HERE."""
    if word.dep in ("compound", "nmod", "amod", "nummod") and word.head and word.head.pos == "NOUN":
        return HERE  # "The 7 November election" is whichever is nearest.
    looks_ahead = False
    for above, _ in zip(word.ancestors(), range(_DEPTH), strict=False):
        looks_ahead |= above.lemma in _LOOKS_AHEAD and above.lemma not in ("until", "till")
        if above.lower == "since":
            return BACK
        if above.pos not in ("VERB", "AUX"):
            continue
        first = (*auxiliaries(above), above)[0]
        if first.tag == "TO" or (first.tag == "VBG" and above.head):
            continue
        return _lean_of_verb(above, first, looks_ahead, _is_infinitive(word, above))
    return AHEAD if looks_ahead else HERE


def _lean_of_verb(verb: Word, first: Word, looks_ahead: bool, in_infinitive: bool) -> int:
    is_perfect = any(aux.lemma == "have" for aux in auxiliaries(verb)) and verb.tag != "VB"
    if first.lower in _MODALS_AHEAD and (not is_perfect or first.lower == "will"):
        return AHEAD
    if first.lower == "would" and not is_perfect:
        return AHEAD
    if first.tag == "VBN" and looks_ahead:
        return AHEAD
    if first.tag in ("VBD", "VBN") or is_perfect:
        return HERE if looks_ahead else BACK
    return AHEAD if looks_ahead or in_infinitive else HERE


def _is_infinitive(word: Word, finite: Word) -> bool:
    """Tell whether a "to" verb stands between the word and its finite verb."""
    for above in word.ancestors():
        if above is finite:
            break
        if any(aux.tag == "TO" for aux in above.kids("aux")):
            return True
    return False


def is_aside(word: Word) -> bool:
    """Tell whether a date is background, as in "the firm, founded in 1990, ..."."""
    if word.dep in ("compound", "nmod", "nummod") and word.head and word.head.pos == "NOUN":
        return True
    chain = zip(word.ancestors(), range(_DEPTH), strict=False)
    return any(
        above.dep in ("relcl", "acl", "appos") or above.lower == "since" for above, _ in chain
    )


def is_pluperfect(word: Word) -> bool:
    verb = next((above for above in word.ancestors() if above.pos in ("VERB", "AUX")), None)
    return verb is not None and any(aux.lower == "had" for aux in auxiliaries(verb))
