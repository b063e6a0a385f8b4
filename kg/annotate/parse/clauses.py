"""Where an event stands in its sentence, and on whose word it is told."""

from kg.annotate.parse.quotes import Quotes
from kg.annotate.parse.syntax import conjunct_head, is_passive, subject_of
from kg.annotate.parse.words import Word
from kg.english.verbs import ATTITUDES, SPEECH

_BY_DEPENDENCY = {
    "xcomp": "complement",
    "csubj": "complement",
    "csubjpass": "complement",
    "acomp": "complement",
    "oprd": "complement",
    "advcl": "adverbial",
    "pcomp": "adverbial",
    "prep": "adverbial",
    "relcl": "relative",
    "amod": "relative",
}


def clause_of(word: Word) -> str:
    """Return main, reported, complement, adverbial, relative or nominal."""
    if word.pos in ("NOUN", "PROPN", "NUM") and word.head:
        return "nominal"
    word = conjunct_head(word)
    if word.dep == "acomp" and word.head:
        word = conjunct_head(word.head)
    if word.dep == "ccomp" and word.head:
        if word.head.lemma in SPEECH:
            return "reported"
        is_juxtaposed = word.index < word.head.index and word.head.lemma not in ATTITUDES
        return "main" if is_juxtaposed else "complement"
    if word.dep == "acl":
        return "complement" if word.child("mark", "aux") else "relative"
    return _BY_DEPENDENCY.get(word.dep) or ("reported" if aside(word) else "main")


def aside(verb: Word) -> Word | None:
    """Return the "said" of "The pit, she said, is closed"."""
    return next((kid for kid in verb.kids("parataxis") if kid.lemma in SPEECH), None)


def governing(word: Word) -> list[Word]:
    """Return the words that an event hangs under, nearest first. Conjuncts are equals."""
    found = []
    while True:
        word = conjunct_head(word)
        if reporting := aside(word):
            found.append(reporting)
        if word.head is None:
            return found
        word = word.head
        found.append(word)


def source_of(word: Word, quotes: Quotes) -> Word | None:
    """Return whoever says or thinks that the event is so."""
    if speaker := quotes.speaker(word):
        return speaker
    for step in (word, *word.ancestors()):
        if cited := _cited(step):
            return cited
        verb = aside(step) or (step.head if _is_content(step) else None)
        if verb and verb is not word and (verb.lemma in SPEECH or verb.lemma in ATTITUDES):
            if not is_passive(verb):
                return subject_of(verb)
            agent = verb.child("agent")
            return agent.child("pobj") if agent else None
    return None


def _is_content(word: Word) -> bool:
    if word.dep == "prep":
        return word.lower in ("of", "with") and bool(word.head and word.head.lemma in ATTITUDES)
    return word.dep in ("ccomp", "xcomp")


def _cited(word: Word) -> Word | None:
    for kid in word.children:
        if kid.lower == "according" and (to := kid.child("prep")):
            return to.child("pobj")
    return None
