"""Chooses a sentence's facts, so that no two of them say the same."""

from collections.abc import Sequence

from kg.annotate.facts.candidate import Candidate
from kg.annotate.parse.syntax import conjunct_head
from kg.annotate.parse.verb_group import auxiliaries, is_negated, is_verb
from kg.annotate.parse.words import Word
from kg.annotate.statements.reach import passes_on
from kg.english.verbs import ATTESTING, SPEECH

_LEAST_CHANCE = {6: 0.33, 40: 0.42}
"""By the most sentences that a document has."""
_LEAST_IN_LONG = 0.55
_LIKELY_IF_DATED = 0.2
"""A chronology can least afford to lose what has a date."""
_DATED_IN_LONG = 0.45
"""But a long text also dates its laws, its sources and its formalities."""
_LIKELY_IF_NAMED_BY_DATE = 0.05
"""For "the 7 June fire". Where a verb tells of it too, the noun is later made its recall."""
_FOR_CONTENT = 0.2
"""What is said makes a better row than the saying."""


def least_chance(sentences: int) -> float:
    """All of a short note was worth its writer's while; most of a long text is commentary."""
    return next((p for most, p in _LEAST_CHANCE.items() if sentences <= most), _LEAST_IN_LONG)


def choose_facts(events: Sequence[Candidate], least: float) -> None:
    for clause in _clauses(events):
        chances = sorted((event.chance for event in clause), reverse=True)
        # The model shares its belief among "said" and what was said, "made" and "bid".
        is_likely = sum(chances[:2]) + chances[0] >= 2 * least
        if (
            is_likely or any(_is_dated_fact(event, least) for event in clause)
        ) and not _tells_nothing(clause):
            _choose_rows(clause, least)
    _drop_attributions(events, least)
    _fold_same_day(events)


def _clauses(events: Sequence[Candidate]) -> list[list[Candidate]]:
    """Group each event with the highest one that its statement cannot do without."""
    at = {event.word: event for event in events}
    groups: dict[Candidate, list[Candidate]] = {}
    for event in events:
        top = event
        while above := _carrier(top, at):
            top = above
        groups.setdefault(top, []).append(event)
    return list(groups.values())


def _carrier(event: Candidate, at: dict[Word, Candidate]) -> Candidate | None:
    for word in event.word.ancestors():
        if word in at and word in event.statement.words:
            return at[word]
    return None


def _is_dated_fact(event: Candidate, least: float) -> bool:
    for_verb = _DATED_IN_LONG if least == _LEAST_IN_LONG else _LIKELY_IF_DATED
    enough = for_verb if is_verb(event.word) else _LIKELY_IF_NAMED_BY_DATE
    return event.date is not None and event.chance >= enough


def _tells_nothing(clause: list[Candidate]) -> bool:
    """Recognise a question, a lone word, what somebody never said, and formulas."""
    top = min((event.word for event in clause), key=lambda word: len(list(word.ancestors())))
    statement = max((event.statement.text for event in clause), key=len)
    is_no_claim = statement.endswith("?") or " " not in statement
    is_unsaid = top.lemma in SPEECH and top.child("ccomp") and is_negated(top)
    is_undated = not any(event.date for event in clause)
    is_aside = is_undated and (is_unsaid or _looks_ahead(top))
    return is_no_claim or bool(is_aside) or _is_formula(clause[0])


def _looks_ahead(verb: Word) -> bool:
    """Recognise "the ferry that would make its name": hindsight, and nobody's plan."""
    is_relative = conjunct_head(verb).dep == "relcl"
    return is_relative and any(aux.lower == "would" for aux in auxiliaries(verb))


def _is_formula(event: Candidate) -> bool:
    """Recognise "Done at Oslo", a recital's "Having met", and a citation's "(repealed 1990)"."""
    words = event.sentence.words
    is_attestation = words[0].lower in ATTESTING and words[0].head is None
    is_recital = any(aux.text == "Having" and aux.index for aux in event.word.kids("aux"))
    before = words[max(event.word.index - 2, 0) : event.word.index]
    is_gloss = len(before) == 2 and before[1].text == "(" and event.word.tag in ("VBN", "VBG")
    return is_attestation or is_recital or (is_gloss and any(word.is_cited for word in words))


def _choose_rows(clause: list[Candidate], least: float) -> None:
    """Make a row for each date in a clause, and for a likely event that none of these tells."""
    ranked = sorted(clause, key=_merit, reverse=True)
    dated: dict[str, Candidate] = {}
    for event in ranked:
        if event.date and (_is_dated_fact(event, least) or _is_only_date(event, clause)):
            dated.setdefault(event.date, event)
    rows = list(dated.values()) or [next(filter(_is_denied_deed, ranked), ranked[0])]
    for event in (*rows, *ranked):
        is_told = any(row.is_fact and event.word in row.statement.words for row in clause)
        is_said = any(row.is_fact and row.statement == event.statement for row in clause)
        is_due = event in rows or (event.chance >= least and not is_told)
        # What happened on two days needs a row on each; one allegation does not.
        if is_due and not event.is_fact and not (is_said and event.factuality != "happened"):
            event.is_fact = True
            for other in clause:
                if not other.is_fact and other not in rows:
                    _fold(other, event)


def _merit(event: Candidate) -> float:
    is_content = event.has_source and is_verb(event.word) and event.word.dep != "conj"
    return event.chance + _FOR_CONTENT * is_content


def _is_denied_deed(event: Candidate) -> bool:
    """As the row, what somebody denies can be set against the reports that it happened."""
    above = event.word.head
    is_content = above is not None and above.lemma == "deny" and is_verb(event.word)
    return is_content and event.factuality == "denied"


def _is_only_date(event: Candidate, clause: list[Candidate]) -> bool:
    """In "began to dig in May", the row is the word that has the date."""
    is_carried = event.word.dep in ("xcomp", "pcomp") and event.factuality == "happened"
    return is_carried and sum(other.date is not None for other in clause) == 1


def _fold(event: Candidate, row: Candidate) -> None:
    is_sequel = event.word.head is row.word and event.word.dep == "advcl"
    says_more = event.statement.words > row.statement.words
    if is_sequel and says_more and event.chance >= _LIKELY_IF_DATED:
        row.statement = event.statement  # "A bomb exploded, killing four."
    if event.word in row.statement.words:
        row.folded.append(event)
        row.chance = max(row.chance, event.chance)


def _fold_same_day(events: Sequence[Candidate]) -> None:
    """A row that tells of another on its own date, as "paid and left on 5 May" does, is both."""
    facts = [event for event in events if event.is_fact and event.written_date]
    for row in sorted(facts, key=lambda fact: -len(fact.statement.words)):
        for other in facts if row.is_fact else ():
            is_told = other is not row and other.is_fact and other.word in row.statement.words
            if is_told and other.written_date == row.written_date:
                other.is_fact = False
                row.folded += [other, *other.folded]


def _drop_attributions(events: Sequence[Candidate], least: float) -> None:
    """A "said" is no row where what was said is one. The day that a plan was announced is."""
    at = {event.word: event for event in events}
    told: dict[Candidate, list[Candidate]] = {}
    for event in events:
        saying = next((at[w] for w in event.word.ancestors() if w in at and passes_on(w)), None)
        if saying and saying.word not in event.statement.words:
            steps = [event.word, *event.word.ancestors()]
            if conjunct_head(steps[steps.index(saying.word) - 1]).dep == "ccomp":
                told.setdefault(saying, []).append(event)
    for saying, contents in told.items():
        best = max(contents, key=_merit)
        if not any(content.is_fact for content in contents):
            is_shared = best.chance + saying.chance / 2 >= least and not saying.is_fact
            best.is_fact = is_shared and is_verb(best.word)
        facts = [content for content in contents if content.is_fact]
        is_notice = saying.date and saying.word.lemma == "announce"
        if facts and not (is_notice and all(fact.factuality == "planned" for fact in facts)):
            saying.is_fact = False
