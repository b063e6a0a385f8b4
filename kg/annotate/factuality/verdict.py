"""The factuality that an event has from the words above it in the parse."""

from kg.annotate.factuality.allegations import doubt_about
from kg.annotate.factuality.marks import has_kid, least_certain, marked
from kg.annotate.parse.syntax import conjunct_head
from kg.annotate.parse.verb_group import auxiliaries, is_finite, is_negated
from kg.annotate.parse.words import Word
from kg.english.connectives import AWAITING
from kg.english.modality import (
    ALREADY_MADE,
    CANCELLING,
    ENTERTAINING,
    IMPLYING,
    INTENDING,
    OUTCOMES,
    TAKING_PLACE,
    TRYING,
)
from kg.english.verbs import SPEECH
from kg.model import Factuality

_EFFECTS: dict[str, Factuality] = {
    **dict.fromkeys(CANCELLING, "denied"),
    **dict.fromkeys(INTENDING, "planned"),
    **dict.fromkeys(ENTERTAINING, "possible"),
}
_MOST_STEPS = 12


def judge(word: Word, steps: int = _MOST_STEPS) -> Factuality:
    own = marked(word)
    inherited = _inherited(word, steps - 1) if steps > 0 else "happened"
    if own == inherited == "denied" and word.pos != "NOUN":
        return "possible"
    return least_certain(own, inherited)


def _effect(governor: Word) -> Factuality | None:
    phrasal = (f"{governor.lemma} {particle.lower}" for particle in governor.kids("prt"))
    return _EFFECTS.get(next((verb for verb in phrasal if verb in _EFFECTS), governor.lemma))


def _inherited(word: Word, steps: int) -> Factuality:
    if doubt := doubt_about(word):
        return doubt
    above = word.head
    is_infinitive = any(kid.tag == "TO" for kid in word.children)
    if above is None:
        return "planned" if is_infinitive or has_kid(word, "please") else "happened"
    if word.dep == "conj":
        return _of_conjunct(word, steps)
    if word.pos in ("NOUN", "PROPN"):
        return _of_noun(word, above, steps)
    if word.dep == "pcomp":
        return _of_gerund(conjunct_head(above), steps)
    if is_infinitive:
        return _of_infinitive(word, above, steps)
    if word.dep in ("ccomp", "xcomp", "acomp") or (word.dep == "acl" and word.child("mark")):
        return _of_clause(word, above, steps)
    return _of_adverbial(word, above, steps) if word.dep == "advcl" else "happened"


def _of_conjunct(word: Word, steps: int) -> Factuality:
    first = conjunct_head(word)
    is_tensed = word.child("nsubj", "nsubjpass") or word.tag == "VBD"
    is_tensed = is_tensed or any(aux.tag == "VBD" for aux in word.kids("aux", "auxpass"))
    if is_tensed and first.dep not in ("ccomp", "acl"):
        is_shared = not word.child("nsubj", "nsubjpass") and first.head is None
        return (doubt_about(first) if is_shared else None) or "happened"
    is_bare = word.tag == "VB" and not word.child("aux") and not is_negated(first)
    return judge(first, steps) if is_bare else _inherited(first, steps)


def _of_adverbial(word: Word, above: Word, steps: int) -> Factuality:
    if has_kid(word, *AWAITING):
        return _following(above, steps)
    if word.tag not in ("VBG", "VBZ", "VBP") or word.child("aux"):
        return "happened"
    shared = _following(above, steps)
    is_reason = has_kid(word, "because", "although", "as", "since")
    return shared if (shared == "planned" or word.tag == "VBG") and not is_reason else "happened"


def _of_gerund(preposition: Word, steps: int) -> Factuality:
    above, link = preposition.head, preposition.lower
    if above is None:
        return "happened"
    if link == "against" and _effect(above) == "planned":
        return "denied"
    if link in ("of", "from", "with", "on", "to", "about", "in", "at"):
        return _of_complement(above, steps) or "happened"
    if link == "by" and is_negated(above) and has_kid(above, "will"):
        return "possible"
    is_step = link in ("by", "before") or (link == "after" and not is_finite(above))
    return _following(above, steps) if is_step else "happened"


def _following(above: Word, steps: int) -> Factuality:
    """Share a governor's uncertainty, but not its negation."""
    factuality = judge(above, steps)
    return "happened" if factuality == "denied" else factuality


def _of_complement(above: Word, steps: int) -> Factuality | None:
    effect = _effect(above)
    if effect is None:
        return None
    governor = judge(above, steps)
    is_dropped = above.dep == "dobj" and above.head and above.head.lemma in ("abandon", "drop")
    if governor == "denied" or is_dropped:
        return "denied" if effect == "planned" or above.lemma in TRYING else "possible"
    return "possible" if governor == "possible" else effect


def _of_clause(word: Word, above: Word, steps: int) -> Factuality:
    is_settled = above.lemma in ("go", "agree", "decide", "set")
    if not is_settled and (effect := _of_complement(above, steps)):
        return effect
    governor = judge(above, steps)
    if above.lemma in SPEECH or word.tag in ("VBD", "VBZ", "VBP") or word.child("aux"):
        is_unsaid = governor == "denied" and above.lemma in SPEECH and word.index > above.index
        return "possible" if is_unsaid else "happened"
    return governor


def _of_infinitive(word: Word, above: Word, steps: int) -> Factuality:
    if effect := _of_complement(above, steps):
        is_past = any(aux.lemma == "have" for aux in word.kids("aux"))
        return "possible" if is_past and effect == "planned" else effect
    if word.lemma in OUTCOMES and above.pos == "VERB" and above.lemma != "be":
        return _following(above, steps)
    if has_kid(above, "yet") or has_kid(word, "yet"):
        return "denied"
    is_implied = (above.lemma in IMPLYING and word.dep != "advcl") or above.lemma == "cause"
    had_to = above.lower == "had" and word.dep == "xcomp" and not auxiliaries(above)
    is_first = has_kid(above, "first", "second", "last", "only", "latest")
    if is_implied or is_first or (had_to and conjunct_head(above).dep != "ccomp"):
        return judge(above.head if above.dep == "acomp" and above.head else above, steps)
    if above.lemma in SPEECH and word.dep == "xcomp":
        return "possible"
    return least_certain("planned", _following(above, steps))


def _of_noun(noun: Word, above: Word, steps: int) -> Factuality:
    if noun.dep == "pobj" and above.head and above.lower in ("of", "with", "for"):
        above = above.head
        if above.lemma not in ("plan", "accuse", "suspect", "charge", "risk", "due", "prepare"):
            return "happened"
    elif noun.dep == "nsubj":
        is_to_come = above.lemma in TAKING_PLACE and above.child("aux")
        return _following(above, steps) if is_to_come else "happened"
    elif noun.dep not in ("dobj", "nsubjpass"):
        return "happened"
    is_plain = above.lemma in ("set", "claim", "forget", "submit", "maintain")  # "set a record"
    if (above.child("xcomp") or not is_plain) and (effect := _of_complement(above, steps)):
        is_known = effect == "denied" or has_kid(noun, "the")
        return "happened" if is_known and noun.lemma in ALREADY_MADE else effect
    is_new = not any(kid.lower == "the" or kid.dep == "poss" for kid in noun.children)
    is_made = above.lemma in ("make", "take", "hold", "begin", "start")
    return judge(above, steps) if is_made or is_new else "happened"
