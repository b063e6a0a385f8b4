"""Whether an event happened, is planned, is possible or is denied."""

from dataclasses import dataclass

from kg.annotate.factuality.allegations import doubt_about
from kg.annotate.parse.syntax import conjunct_head
from kg.annotate.parse.verb_group import auxiliaries, is_negated
from kg.annotate.parse.words import Word
from kg.english import word_set
from kg.english.verbs import LIGHT, SPEECH
from kg.model import Factuality


def _marked(factuality: Factuality, words: str) -> dict[str, Factuality]:
    return dict.fromkeys(words.split(), factuality)


_OF_COMPLEMENT = {
    **_marked(
        "denied",
        """deny denial refuse refusal fail failure decline reject prevent block bar ban prohibit
        cancel abandon scrap avoid avert neglect forget dispute refute unable untrue false acquit
        shelve""",
    ),
    **_marked(
        "planned",
        """plan intend intention agree agreement promise schedule expect decide decision aim prepare
        set slate due vow pledge commit order contract deal go about poise ready await
        postpone delay""",
    ),
    **_marked(
        "possible",
        """allege allegation accuse accusation claim suspect suspicion charge believe think hope
        want wish try attempt seek consider fear likely unlikely possible possibility suggest rumor
        rumour speculate speculation offer propose proposal urge ask request demand recommend
        threaten threat need doubt wonder predict forecast risk seem appear option willing
        contend potential interested prospect chance idea capable""",
    ),
}
"""What a verb, noun or adjective makes of the event that completes it."""
_IMPLIES = word_set(
    """manage begin start continue finish stop cease resume keep force help cause lead able admit
    use happen prove find see hear make let get remain leave first last come"""
)
_OUTCOMES = word_set("close end finish reach hit become settle trade stand")
_TAKES_PLACE = word_set("begin start commence take happen occur come go follow close last")
_OF_MODIFIER = {
    **_marked("planned", "planned proposed upcoming forthcoming scheduled expected future pending"),
    **_marked("planned", "next tomorrow impending imminent"),
    **_marked("possible", "allegedly reportedly supposedly purportedly possibly perhaps probably"),
    **_marked("possible", "maybe alleged possible potential suspected rumored rumoured likely any"),
}
_OF_MODAL = {
    **_marked("planned", "will shall 'll wo"),
    **_marked("possible", "may might could can ca should must would 'd ought"),
}
CONDITIONS = word_set("if unless whether")
_NOBODY = word_set("nobody none nothing neither")
ALREADY_MADE = word_set(
    """allegation accusation claim charge report offer bid proposal request order plan deal contract
    agreement appeal rumor rumour suggestion application demand motion decision talk comment
    call prediction"""
)
"""Rejecting one of these does not undo that it was made."""
_FORETELLING = SPEECH | LIGHT | word_set("promise pledge vow decide")
_CERTAINTY: list[Factuality] = ["happened", "planned", "possible", "denied"]
_MOST_STEPS = 12


@dataclass(frozen=True, slots=True)
class Verdict:
    factuality: Factuality
    cause: Word | None = None
    """The governing word that it is due to; None where the event's own words show it."""


_HAPPENED = Verdict("happened")


def judge(word: Word, steps: int = _MOST_STEPS) -> Verdict:
    own = _own(word)
    inherited = _inherited(word, steps - 1) if steps > 0 else _HAPPENED
    if inherited.cause is word:
        return Verdict(own)
    if own == "denied" and inherited.factuality == "denied" and word.pos != "NOUN":
        return Verdict("possible", inherited.cause)
    if _CERTAINTY.index(inherited.factuality) > _CERTAINTY.index(own):
        return inherited
    return Verdict(own)


def _own(word: Word) -> Factuality:
    group = auxiliaries(word) if word.pos in ("VERB", "AUX") else []
    modal = next((aux.lower for aux in group if aux.lower in _OF_MODAL), "")
    if _is_denied(word, group):
        return "possible" if modal in ("may", "might") else "denied"
    marked: set[Factuality] = set()
    for kid in word.children:
        if kid.lower in CONDITIONS or kid.text == "?":
            marked.add("possible")
        elif kid.dep in ("amod", "advmod", "det", "npadvmod") and kid.lower in _OF_MODIFIER:
            marked.add(_OF_MODIFIER[kid.lower])
        elif kid.dep == "npadvmod" and word.tag != "VBD" and _modified_by(kid, "next"):
            marked.add("planned")
    if modal in ("would", "'d") and _is_reported_future(word, group):
        marked.add("planned")
    elif modal:
        marked.add(_OF_MODAL[modal])
    if modal and any(_modified_by(clause, "if") for clause in word.kids("advcl")):
        marked.add("possible")
    return max(marked, key=_CERTAINTY.index, default="happened")


def _modified_by(word: Word, modifier: str) -> bool:
    return any(kid.lower == modifier for kid in word.children)


def _is_denied(word: Word, group: list[Word]) -> bool:
    if is_negated(word):
        return True
    shares_group = word.dep == "conj" and group and group[0].head is not word
    if shares_group and word.head and is_negated(word.head):
        return not _modified_by(word.head, "but")
    if word.dep in ("pcomp", "pobj") and word.head:
        return word.head.lower == "without" or _modified_by(word.head, "instead")
    participants = word.kids("nsubj", "nsubjpass", "dobj")
    return any(noun.lower in _NOBODY or _is_none_of(noun) for noun in participants)


def _is_none_of(noun: Word) -> bool:
    return any(kid.lower in ("no", "neither") for kid in noun.kids("det", "preconj"))


def _is_reported_future(verb: Word, group: list[Word]) -> bool:
    is_reported = any(above.lemma in _FORETELLING for above in verb.ancestors())
    return is_reported and all(aux.lemma != "have" for aux in group)


def _inherited(word: Word, steps: int) -> Verdict:
    if doubt := doubt_about(word):
        return Verdict(*doubt)
    above = word.head
    is_infinitive = any(kid.tag == "TO" for kid in word.children)
    if above is None:
        return Verdict("planned") if is_infinitive or _modified_by(word, "please") else _HAPPENED
    if word.dep == "conj":
        is_content = above.dep in ("ccomp", "acl")
        if (word.child("nsubj", "nsubjpass") or word.tag == "VBD") and not is_content:
            return _HAPPENED
        is_bare = word.tag == "VB" and not word.child("aux")
        first = conjunct_head(word)
        return (
            judge(first, steps) if is_bare and not is_negated(first) else _inherited(first, steps)
        )
    if word.pos in ("NOUN", "PROPN"):
        return _of_noun(word, above, steps)
    if word.dep == "pcomp":
        return _of_gerund(conjunct_head(above), steps)
    if is_infinitive:
        return _of_infinitive(word, above, steps)
    if word.dep in ("ccomp", "xcomp", "acomp") or (word.dep == "acl" and word.child("mark")):
        return _of_clause(word, above, steps)
    if word.dep == "advcl" and any(kid.lower in ("once", "until") for kid in word.children):
        return _following(above, steps)
    if word.dep == "advcl" and word.tag in ("VBG", "VBZ", "VBP") and not word.child("aux"):
        is_reason = any(
            kid.lower in ("because", "although", "as", "since") for kid in word.children
        )
        verdict = _following(above, steps)
        is_shared = verdict.factuality == "planned" or word.tag == "VBG"
        return verdict if is_shared and not is_reason else _HAPPENED
    return _HAPPENED


def _of_gerund(preposition: Word, steps: int) -> Verdict:
    above, link = preposition.head, preposition.lower
    if above is None:
        return _HAPPENED
    if link in ("of", "from", "with", "on", "to", "about", "in", "at"):
        return _of_complement(above, steps) if above.lemma in _OF_COMPLEMENT else _HAPPENED
    if link == "by" and is_negated(above) and _modified_by(above, "will"):
        return Verdict("possible")
    return _following(above, steps) if link in ("by", "before") else _HAPPENED


def _following(above: Word, steps: int) -> Verdict:
    """Share a governor's uncertainty, but not its negation."""
    verdict = judge(above, steps)
    if verdict.factuality in ("happened", "denied"):
        return _HAPPENED
    return Verdict(verdict.factuality, verdict.cause or above)


def _of_complement(above: Word, steps: int) -> Verdict:
    effect = _OF_COMPLEMENT[above.lemma]
    governor = judge(above, steps).factuality
    if governor == "denied":
        is_undone = effect == "planned" or above.lemma in ("try", "attempt", "seek", "offer")
        effect = "denied" if is_undone else "possible"
    elif governor == "possible":
        effect = "possible"
    return Verdict(effect, above)


def _of_clause(word: Word, above: Word, steps: int) -> Verdict:
    if above.lemma in _OF_COMPLEMENT and above.lemma not in ("go", "agree", "decide", "set"):
        return _of_complement(above, steps)
    governor = judge(above, steps)
    if above.lemma in SPEECH or word.tag in ("VBD", "VBZ", "VBP") or word.child("aux"):
        is_unsaid = governor.factuality == "denied" and above.lemma in SPEECH
        return Verdict("possible", above) if is_unsaid and word.index > above.index else _HAPPENED
    return Verdict(governor.factuality, governor.cause or above)


def _of_infinitive(word: Word, above: Word, steps: int) -> Verdict:
    is_outcome = word.lemma in _OUTCOMES and above.pos == "VERB" and above.lemma != "be"
    if is_outcome and above.lemma not in _OF_COMPLEMENT:
        return _following(above, steps)
    if above.lemma in _OF_COMPLEMENT:
        verdict = _of_complement(above, steps)
        is_past = any(aux.lemma == "have" for aux in word.kids("aux"))
        return (
            Verdict("possible", above) if is_past and verdict.factuality == "planned" else verdict
        )
    is_first = any(
        kid.lower in ("first", "second", "last", "only", "latest") for kid in above.children
    )
    if (above.lemma in _IMPLIES and word.dep != "advcl") or above.lemma == "cause" or is_first:
        governor = judge(above.head if above.dep == "acomp" and above.head else above, steps)
        return Verdict(governor.factuality, governor.cause or above)
    if above.lemma in SPEECH and word.dep == "xcomp":
        return Verdict("possible", above)
    if _modified_by(above, "yet") or _modified_by(word, "yet"):
        return Verdict("denied", above)
    doubt = _following(above, steps)
    return doubt if doubt.factuality == "possible" else Verdict("planned", above)


def _of_noun(noun: Word, above: Word, steps: int) -> Verdict:
    if noun.dep == "pobj" and above.head and above.lower in ("of", "with", "for"):
        above = above.head
        if above.lemma not in ("plan", "accuse", "suspect", "charge", "risk", "due", "prepare"):
            return _HAPPENED
    elif noun.dep == "nsubj":
        is_to_come = above.lemma in _TAKES_PLACE and above.child("aux")
        return _following(above, steps) if is_to_come else _HAPPENED
    elif noun.dep not in ("dobj", "nsubjpass"):
        return _HAPPENED
    is_plain_verb = above.lemma in ("set", "claim") and not above.child("xcomp")  # "set a record"
    if above.lemma in _OF_COMPLEMENT and not is_plain_verb:
        verdict = _of_complement(above, steps)
        is_known = verdict.factuality == "denied" or _modified_by(noun, "the")
        was_made = is_known and noun.lemma in ALREADY_MADE
        return _HAPPENED if was_made else verdict
    is_new = not any(kid.lower == "the" or kid.dep == "poss" for kid in noun.children)
    if above.lemma in ("make", "take", "hold", "begin", "start") or is_new:
        governor = judge(above, steps)
        return Verdict(governor.factuality, governor.cause or above)
    return _HAPPENED
