"""Recognises what a text only reports as alleged, or as denied, however it is phrased."""

from kg.annotate.parse.syntax import conjunct_head, subject_of
from kg.annotate.parse.verb_group import is_negated
from kg.annotate.parse.words import Word
from kg.english import word_set
from kg.english.verbs import ALLEGING, CLEARING, DENYING, REJECTING, SPEECH
from kg.model import Factuality

Doubt = tuple[Factuality, Word]
"""With the word that casts it."""

_ACCUSERS = word_set(
    """prosecutor prosecution plaintiff claimant accuser complaint lawsuit suit indictment
    affidavit petition whistleblower"""
)
_PROCEEDINGS = word_set(
    "sue arrest detain prosecute investigate investigation probe trial try want indict charge"
)
"""What someone is arrested or sued for has yet to be proved."""
_ASSERTIONS = ALLEGING | word_set("report suggestion speculation assertion notion idea story")
_PROOFS = word_set("evidence proof sign indication truth")
_VERDICTS = word_set("guilty liable")


def doubt_about(word: Word) -> Doubt | None:
    above = word.head
    if above is None or word.dep == "conj":
        return _of_attribution(word)
    if word.dep in ("pobj", "pcomp") and (holder := conjunct_head(above).head):
        return _of_charge(above.lower, holder)
    if word.dep in ("compound", "amod") and above.lemma in ALLEGING and above.pos == "NOUN":
        return _of_assertion(above)
    if word.dep in ("acl", "ccomp", "relcl") and above.pos == "NOUN" and word.child("mark"):
        return _of_assertion(above)
    if word.dep == "ccomp":
        return _of_reported(word, above)
    return _of_attribution(word)


def is_allegation(cause: Word) -> bool:
    """Tell whether a word of doubt speaks of the past, unlike "hopes" or "may"."""
    links = {kid.lower for kid in cause.kids("prep")}
    if cause.lemma in ALLEGING or cause.lemma in _VERDICTS or cause.lemma == "acquit":
        return True
    if cause.lemma in _PROCEEDINGS or cause.lemma in CLEARING:
        return ("of" if cause.lemma in CLEARING else "for") in links
    if cause.lemma in REJECTING - DENYING:  # To reject a bid is not to say that none was made.
        return any(kid.lemma in _ASSERTIONS for kid in cause.kids("dobj", "nsubjpass"))
    is_noun = cause.pos in ("NOUN", "PROPN") and cause.lemma in _ACCUSERS | _PROOFS
    return is_noun or cause.lower in ("falsely", "wrongly") or _is_accusers_word(cause)


def _of_charge(preposition: str, holder: Word) -> Doubt | None:
    if holder.lemma in _VERDICTS and preposition in ("of", "to", "for"):
        is_cleared = is_negated(holder) or (holder.head and is_negated(holder.head))
        return ("denied", holder) if is_cleared else None
    if preposition == "of" and holder.lemma in CLEARING:
        return "denied", holder
    if preposition == "of" and holder.pos == "NOUN" and holder.lemma in ALLEGING | _PROOFS:
        return _of_assertion(holder)
    is_sought = holder.lemma not in ("try", "want") or holder.tag == "VBN"
    if preposition == "for" and holder.lemma in _PROCEEDINGS and is_sought:
        return "possible", holder
    return None


def _of_assertion(noun: Word) -> Doubt | None:
    """Judge the content of "claims that..." by what is done with the claims."""
    if noun.lemma in _PROOFS:
        return ("possible", noun) if is_negated(noun) else None
    if noun.lemma not in _ASSERTIONS:
        return None
    verb = noun.head
    if verb and noun.dep == "pobj":
        verb = verb.head
    if verb and verb.lemma in REJECTING | CLEARING and not is_negated(verb):
        return "denied", verb
    is_proved = verb is not None and verb.lemma in ("convict", "admit", "confirm", "guilty")
    return ("possible", noun) if noun.lemma in ALLEGING and not is_proved else None


def _of_reported(word: Word, verb: Word) -> Doubt | None:
    for kid in verb.kids("acomp"):
        if kid.lower in ("false", "untrue") or (kid.lower == "true" and is_negated(verb)):
            return "denied", kid
    for kid in verb.kids("dobj", "attr"):  # The parser often hangs "claims that..." on the verb.
        if kid.index < word.index and (doubt := _of_assertion(kid)):
            return doubt
    return ("possible", verb) if _is_accusers_word(verb) else None


def _is_accusers_word(verb: Word) -> bool:
    speaker = subject_of(verb) if verb.lemma in SPEECH else None
    return speaker is not None and speaker.lemma in _ACCUSERS


def _of_attribution(verb: Word) -> Doubt | None:
    """Recognise "according to the indictment" and a headline's "..., lawsuit claims"."""
    if verb.pos != "VERB":
        return None
    for kid in verb.children:
        to = kid.child("prep") if kid.lower == "according" else None
        cited = to.child("pobj") if to else None
        if cited and cited.lemma in _ACCUSERS:
            return "possible", cited
        if kid.dep == "parataxis" and (kid.lemma in ALLEGING or _is_accusers_word(kid)):
            return "possible", kid
    if verb.head is None and len(words := verb.subtree()) > 4:
        comma, speaker, last = words[-3:]
        is_claim = last.lower in ("claims", "claim", "alleges", "allege")
        if comma.text == "," and last is not verb and (is_claim or speaker.lemma in _ACCUSERS):
            return "possible", last
    return None
