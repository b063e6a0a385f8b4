"""Recognises what a text only reports as alleged, or as denied, however it is phrased."""

from kg.annotate.parse.syntax import conjunct_head, subject_of
from kg.annotate.parse.verb_group import is_negated
from kg.annotate.parse.words import Word
from kg.english.modality import (
    ACCUSERS,
    ASSERTIONS,
    PROCEEDINGS,
    PROOFS,
    UNCERTAIN,
    UNTRUE,
    VERDICTS,
)
from kg.english.verbs import ALLEGING, CLEARING, REJECTING, SPEECH
from kg.model import Factuality


def doubt_about(word: Word) -> Factuality | None:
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


def _of_charge(preposition: str, holder: Word) -> Factuality | None:
    if holder.lemma in VERDICTS and preposition in ("of", "to", "for"):
        is_cleared = is_negated(holder) or (holder.head and is_negated(holder.head))
        return "denied" if is_cleared else None
    if preposition == "of" and holder.lemma in CLEARING:
        return "denied"
    if preposition == "of" and holder.pos == "NOUN" and holder.lemma in ALLEGING | PROOFS:
        return _of_assertion(holder)
    is_sought = holder.lemma not in ("try", "want") or holder.tag == "VBN"
    if preposition == "for" and holder.lemma in PROCEEDINGS and is_sought:
        return "possible"
    return None


def _of_assertion(noun: Word) -> Factuality | None:
    """Judge the content of "claims that..." by what is done with the claims."""
    if noun.lemma in PROOFS:
        return "possible" if is_negated(noun) else None
    if noun.lemma not in ASSERTIONS:
        return None
    verb = noun.head
    if verb and noun.dep == "pobj":
        verb = verb.head
    if verb and verb.lemma in REJECTING | CLEARING and not is_negated(verb):
        return "denied"
    if verb and noun.dep == "nsubj" and any(w.lower in UNTRUE for w in verb.kids("acomp")):
        return "denied"
    is_proved = verb is not None and verb.lemma in ("convict", "admit", "confirm", "guilty")
    return "possible" if noun.lemma in ALLEGING and not is_proved else None


def _of_reported(word: Word, verb: Word) -> Factuality | None:
    if any(kid.lower in UNCERTAIN for kid in verb.kids("advmod")):
        return "possible"
    for kid in verb.kids("acomp", "advmod"):
        if kid.lower in UNTRUE or (kid.lower == "true" and is_negated(verb)):
            return "denied"
    for kid in verb.kids("dobj", "attr", "nsubjpass"):  # "Claims that..." often hangs on the verb.
        if kid.index < word.index and (doubt := _of_assertion(kid)):
            return doubt
    return "possible" if _is_accusers_word(verb) else None


def _is_accusers_word(verb: Word) -> bool:
    speaker = subject_of(verb) if verb.lemma in SPEECH else None
    return speaker is not None and speaker.lemma in ACCUSERS


def _of_attribution(verb: Word) -> Factuality | None:
    """Recognise "according to the indictment" and a headline's "..., lawsuit claims"."""
    if verb.pos != "VERB":
        return None
    for kid in verb.children:
        to = kid.child("prep") if kid.lower == "according" else None
        cited = to.child("pobj") if to else None
        if cited and cited.lemma in ACCUSERS:
            return "possible"
        if kid.dep == "parataxis" and (kid.lemma in ALLEGING or _is_accusers_word(kid)):
            return "possible"
    if verb.head is None and len(words := verb.subtree()) > 4:
        comma, speaker, last = words[-3:]
        is_claim = last.lower in ("claims", "claim", "alleges", "allege")
        if comma.text == "," and last is not verb and (is_claim or speaker.lemma in ACCUSERS):
            return "possible"
    return None
