"""Finds where a long text goes back over a dated fact, as a court does when it gives reasons."""

from collections import defaultdict
from collections.abc import Sequence

from kg.annotate.facts.candidate import Candidate
from kg.annotate.parse.clauses import clause_of
from kg.annotate.parse.verb_group import auxiliaries, is_verb
from kg.model.words import stems

_APART = 400
"""Characters. Nearer than this, the text is still telling of that day for the first time."""
_DAY = len("2021-06-07")
_ALIKE = 0.5
"""Of the shorter statement's words, the share that the other has."""


def fold_retellings(events: Sequence[Candidate]) -> None:
    told: dict[str, list[Candidate]] = defaultdict(list)
    for event in events:
        if not (event.is_fact and event.written_date):
            continue
        earlier = told[event.written_date]
        alike = [fact for fact in earlier if _retells(event, fact)]
        if not alike:
            earlier.append(event)
            continue
        event.is_fact = False
        same = [fact for fact in alike if _has_same_verb(event, fact)]
        event.recalls = same[0] if len(same) == 1 else None


def _retells(event: Candidate, fact: Candidate) -> bool:
    if event.sentence.start - fact.sentence.end < _APART or event.factuality != fact.factuality:
        return False
    own, other = _content(event), _content(fact)
    share = len(own & other) / max(min(len(own), len(other)), 1)
    is_day = len(event.written_date or "") == _DAY
    if _has_same_verb(event, fact):
        return share >= _ALIKE and (is_day or _looks_back(event))
    return is_day and _looks_back(event) and share >= _ALIKE / 2


def _has_same_verb(event: Candidate, fact: Candidate) -> bool:
    return any(event.word.lemma == told.word.lemma for told in (fact, *fact.folded))


def _looks_back(event: Candidate) -> bool:
    is_perfect = any(aux.lemma == "have" for aux in auxiliaries(event.word))
    return is_perfect or not is_verb(event.word) or clause_of(event.word) != "main"


def _content(event: Candidate) -> set[str]:
    return set(stems(event.statement.text))
