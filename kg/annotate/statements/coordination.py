"""Whether two verbs that "and" joins make two statements, and what the second then borrows."""

from kg.annotate.parse.syntax import conjunct_head
from kg.annotate.parse.verb_group import auxiliaries, is_verb
from kg.annotate.parse.words import Word
from kg.annotate.statements.dates import Dates
from kg.annotate.statements.reach import openers, opens_with
from kg.english.hedges import CONDITIONS, HEDGES, NEGATIONS

SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")
_ONE_OCCASION = 25
"""Words between two verbs; beyond it, one statement for both is too long to read."""
_LINKS = ("cc", "conj", "punct", "prt", "preconj")


def can_part(first: Word, second: Word, top: Word, dates: Dates) -> bool:
    if not is_verb(first) or not is_verb(second):
        return False
    if any(link.lower in ("or", "nor") for link in first.kids("cc") + second.kids("cc")):
        return False
    if conjunct_head(first) is not top and top.dep != "relcl" and is_verb(top):
        # One allegation makes one row, unless its parts have dates of their own.
        return bool(dates.of(first) and dates.of(second))
    if second.child(*SUBJECTS):
        return True
    if _share_a_date(first, second, dates) or _is_misparsed(first, second):
        return False
    is_negated = any(kid.lower in NEGATIONS for kid in first.children)
    is_ambiguous = first.child("ccomp") and second.tag != "VBD"
    shares_negation = is_negated and auxiliaries(second) and not second.child("aux", "auxpass")
    is_ambiguous = is_ambiguous or (second.tag == "VB" and first.tag != "VB")
    return _is_complete(first) and _is_complete(second) and not (is_ambiguous or shares_negation)


def shared(first: Word, later: list[Word], dates: Dates) -> list[Word]:
    """Return the dependents of the first verb that hold for the last of the later ones too."""
    kept = [*openers(first), *(c for c in first.kids("advcl") if opens_with(c, CONDITIONS))]
    before = [kid for kid in first.children if kid.index < first.index]
    kept += [kid for kid in before if kid.lower in ("according", "that") or kid.dep == "parataxis"]
    if any(verb.child(*SUBJECTS) for verb in later):
        return kept
    kept += [kid for kid in before if kid.dep == "prep" and kid not in dates.of(first)]
    kept += first.kids(*SUBJECTS) + [kid for kid in before if kid.lower in HEDGES]
    group = [aux for aux in auxiliaries(later[-1]) if aux.head is first]
    is_passive = any(aux.dep == "auxpass" for aux in group)
    is_tensed = later[-1].tag == "VBP" or (later[-1].tag == "VBD" and not is_passive)
    return kept if is_tensed else kept + group


def _share_a_date(first: Word, second: Word, dates: Dates) -> bool:
    """In "On 5 May the court convicted him and fined him", both tell of one occasion."""
    is_fronted = any(word.index < first.index for word in dates.of(conjunct_head(first)))
    is_short = second.index - first.index <= _ONE_OCCASION
    is_joined = not any(link.lower == "but" for link in first.kids("cc"))
    is_linked = dates.written(first) is not None and dates.written(first) is dates.written(second)
    return is_short and is_joined and (is_linked or (is_fronted and not dates.of(second)))


def _is_misparsed(first: Word, second: Word) -> bool:
    """In "a note sent by Orr quoted Lund" and "notes that Orr paid and left", no two are alike."""
    between = [word for word in first.subtree() if first.index < word.index < second.index]
    is_joined = any(word.pos in ("CCONJ", "PUNCT") for word in between)
    return not is_joined or (first.tag in ("VBZ", "VBP") and second.tag == "VBD")


def _is_complete(verb: Word) -> bool:
    """A bare verb shares its neighbour's object: "sought out and hired a baker"."""
    return any(kid.index > verb.index and kid.dep not in _LINKS for kid in verb.children)
