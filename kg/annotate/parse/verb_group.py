"""TimeML's part of speech, tense, aspect and polarity, read from a word's auxiliaries."""

from kg.annotate.parse.words import Word
from kg.english.hedges import FUTURE

_PARTS_OF_SPEECH = {
    "VERB": "VERB",
    "AUX": "VERB",
    "NOUN": "NOUN",
    "PROPN": "NOUN",
    "ADJ": "ADJECTIVE",
    "ADP": "PREPOSITION",
}
_TENSES = {"VBD": "PAST", "VBZ": "PRESENT", "VBP": "PRESENT", "VBG": "PRESPART", "VBN": "PASTPART"}


def is_verb(word: Word) -> bool:
    return word.pos in ("VERB", "AUX")


def is_finite(verb: Word) -> bool:
    return [*auxiliaries(verb), verb][0].tag in ("VBD", "VBZ", "VBP", "MD")


def auxiliaries(verb: Word) -> list[Word]:
    """Return a verb's auxiliaries, also those it shares: "will buy and sell"."""
    own = verb.kids("aux", "auxpass")
    while not own and verb.dep == "conj" and verb.head and not verb.child("nsubj", "nsubjpass"):
        if verb.tag == "VBZ" or (verb.tag == "VBD" and not _shares_auxiliary(verb, verb.head)):
            break
        verb = verb.head
        own = verb.kids("aux", "auxpass")
    return own


def _shares_auxiliary(verb: Word, first: Word) -> bool:
    """Tell "was built and sold" from "was founded and bought a mill"."""
    return first.tag == "VBN" and not (first.child("auxpass") and verb.child("dobj", "ccomp"))


def follows_neither(verb: Word) -> bool:
    """Recognise both verbs of "neither admitted nor denied"."""
    first = verb.head if verb.dep == "conj" and verb.head else verb
    return verb.pos == "VERB" and any(kid.lower == "neither" for kid in first.children)


def is_negated(word: Word) -> bool:
    """Tell whether "not", "never" or "no" stands on the word itself."""
    if any(child.lower in ("only", "just", "until") for child in word.children[:5]):
        return False
    return follows_neither(word) or any(
        child.dep == "neg"
        or (child.lower == "nowhere" and child.index < word.index)
        or (child.dep in ("det", "preconj") and child.lower in ("no", "neither"))
        for child in word.children
    )


def verb_attributes(word: Word) -> tuple[str, str, str, str]:
    """Return the part of speech, tense, aspect and polarity of an event's word."""
    pos = _PARTS_OF_SPEECH.get(word.pos, "OTHER")
    polarity = "NEG" if is_negated(word) else "POS"
    if pos != "VERB":
        return pos, "NONE", "NONE", polarity
    group = [*auxiliaries(word), word]
    return pos, _tense(group), _aspect(group), polarity


def _tense(group: list[Word]) -> str:
    first = group[0]
    if first.lower in FUTURE:
        return "FUTURE"
    if first.tag == "TO":
        return "INFINITIVE"
    return _TENSES.get(first.tag, "NONE")


def _aspect(group: list[Word]) -> str:
    perfective = any(word.lemma == "have" or word.lower == "'ve" for word in group[:-1])
    progressive = len(group) > 1 and any(word.tag == "VBG" for word in group[1:])
    if perfective:
        return "PERFECTIVE_PROGRESSIVE" if progressive else "PERFECTIVE"
    return "PROGRESSIVE" if progressive else "NONE"
