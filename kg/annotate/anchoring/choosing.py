"""Turns the ranker's probabilities into links and anchors, or into silence."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from kg.annotate.anchoring.dates import Date
from kg.annotate.anchoring.distances import find_distances
from kg.annotate.anchoring.links import ORDERS, Links
from kg.annotate.anchoring.model import Belief
from kg.annotate.anchoring.options import Options
from kg.annotate.anchoring.periods import Periods
from kg.annotate.anchoring.rulings import citation_of, is_own_ruling
from kg.annotate.layers import Layers
from kg.annotate.parse.clauses import clause_of
from kg.annotate.parse.words import ParsedSentence, Word
from kg.annotate.times.tense import thing_named_by
from kg.annotate.tlinks import STATED, time_relations
from kg.model import DOCUMENT_TIME, Anchor, Document, EventMention, Interval

_ENOUGH = 0.55
"""Below this, the event stays undated."""
_ENOUGH_IN_NEWS = 0.3
"""The same for the days of a report's news, where a miss is seldom more than a few days."""
_ENOUGH_FOR_A_SAYING = 0.1
"""A report seldom quotes old words without saying when."""
_BY_CONVENTION = 0.8
"""The confidence in what follows from the way judgments are written."""
_NEWS_DAYS = 7
_FLASHBACK = 120
"""Characters."""
_NEGLIGIBLE = 0.03


@dataclass(frozen=True, slots=True)
class Choice:
    date: Date | None
    """None is the day of writing."""
    confidence: float
    """That the event lies within the date's days, by this option or by any other."""
    period: str | None = None
    """The date's month or year, where only that much is meant."""


def choose_anchors(
    document: Document, layers: Layers, options: Options, beliefs: Sequence[Belief]
) -> Layers:
    """Add anchors, and weigh the links to times anew."""
    links = Links(layers.tlinks, time_relations(options.index, layers.times))
    anchors = {anchor.event: anchor for anchor in find_distances(options, layers)}
    links.doubt_guessed_orders(anchors.keys())
    is_narrative = not (document.turns or (options.is_news and document.date))
    periods = Periods(options, is_narrative=is_narrative)
    has_own_date = set()
    for belief in beliefs:
        event, word = belief.event, belief.word
        choices = _ranked(document, belief, options)
        own = {c.date: c.confidence for c in choices if c.date and c.date.stands_with(word)}
        if counted := anchors.get(event.id):  # "A year after his death in 1972" is not in 1972.
            own |= {d: 0 for d in own if d.owner and options.event_at[d.owner].id == counted.target}
        links.reweigh(event.id, word, list(own.items()))
        if not counted and (best := _choose(document, belief, choices, options, periods)):
            is_own = best.date in own
            has_own_date |= {event.id} if is_own and not best.period else set()
            if anchor := _anchor(event, best, links.relations, is_own=is_own):
                anchors[event.id] = anchor
    for event, date in _dated_by_layout(document, options):
        if event.id not in has_own_date or date.sentence is options.index.sentence(event.start):
            links.add(event.id, date, STATED)
    for event in layers.events if document.turns else ():
        turn = document.turn_at(event.start)
        if turn and turn.sending and event.tense == "PAST":
            links.put_before_the_writing(event.id)
    return replace(
        layers,
        tlinks=document.given.tlinks or links.all(),
        anchors=tuple(anchors[event.id] for event in layers.events if event.id in anchors),
        is_news=options.is_news,
    )


def _choose(
    document: Document, belief: Belief, choices: list[Choice], options: Options, periods: Periods
) -> Choice | None:
    """A judgment's conventions come first, then the ranker, then what is vaguer."""
    event, word = belief.event, belief.word
    is_report = options.is_news and not document.turns
    may_be_news = is_report and _may_be_news(event, options.index.sentence(word))
    may_be_news = may_be_news and not _follows_a_flashback(word, choices)
    enough = _enough_in_news(event) if may_be_news else _ENOUGH
    best = _ruled(document, belief, options) or _best(choices, enough)
    if best is None or (best.date and best.date.bounds == Interval()):
        best = _vaguer(belief, periods, document.date if is_report else None) or best
    if best is None and is_report and document.date and _is_under_way(event, word):
        return Choice(None, _ENOUGH)
    return best


def _ranked(document: Document, belief: Belief, options: Options) -> list[Choice]:
    """Return the event's choices, from the likeliest option to the least."""
    written = document.date_at(belief.event.start)
    offered = [(share * _can_date(belief.word, date), date) for share, date in belief.options]
    # The day on which a judgment or a history came out says nothing of its past.
    is_of_the_past = belief.event.tense != "PRESENT" and not options.is_news
    if not written or is_of_the_past:
        del offered[0]
    if options.is_news and _is_flashback(belief.event) and clause_of(belief.word) == "main":
        offered = [(s, d) for s, d in offered if d and _reaches_back(d, belief.word)]
    if is_of_the_past and options.cites_cases:  # Nor does its caption.
        offered = [(s, d) for s, d in offered if d and (d.age != 0 or d.stands_with(belief.word))]
    return _choices(offered, Interval.of(written) if written else Interval())


def _is_flashback(event: EventMention) -> bool:
    return event.tense == "PAST" and event.aspect == "PERFECTIVE"


def _reaches_back(date: Date, word: Word) -> bool:
    """In "He was jailed on Monday. He had forged tickets", the forging was not on Monday."""
    return (
        date.stands_with(word)
        or date.grammar.is_pluperfect
        or date.age not in range(_NEWS_DAYS + 1)
    )


def _can_date(word: Word, date: Date | None) -> bool:
    """What has gone on "since" is of no one day, and "the Act of 1964" dates only the Act."""
    if date is None or not date.stands_with(word):
        clauses = (kid for clause in word.kids("advcl") for kid in clause.kids("mark"))
        return not any(kid.lower == "since" for kid in (*word.children, *clauses))
    # "Named her to succeed him in July" was not done in a July that is still to come.
    is_to_come = (
        word.tag == "VBD" and (date.age or 0) < -_NEWS_DAYS and word.child("xcomp", "advcl")
    )
    if date.is_ruled_out or is_to_come:
        return False
    named = thing_named_by(date.word)
    return named is None or named is word or named.pos != "PROPN" or len(date.times[0].value) > 4


def _choices(offered: list[tuple[float, Date | None]], written: Interval) -> list[Choice]:
    offered.sort(key=lambda option: -option[0])
    days = [(share, date.bounds if date else written, date) for share, date in offered]
    likely = [option for option in days if option[0] > _NEGLIGIBLE]
    return [
        Choice(date, share + sum(s for s, d, other in likely if other is not date and own.holds(d)))
        if share > _NEGLIGIBLE
        else Choice(date, share)
        for share, own, date in days
    ]


def _may_be_news(event: EventMention, sentence: ParsedSentence | None) -> bool:
    """Not so what will be, or what always is: "The ferry carries 300"."""
    is_plain_present = event.tense == "PRESENT" and event.aspect == "NONE"
    is_habit = is_plain_present and event.event_class != "REPORTING"
    return event.tense != "FUTURE" and not (is_habit and sentence and sentence.kind == "body")


def _is_under_way(event: EventMention, word: Word) -> bool:
    is_progressive = (event.tense, event.aspect) == ("PRESENT", "PROGRESSIVE")
    return is_progressive and word.lemma != "go" and _can_date(word, None)


def _follows_a_flashback(word: Word, choices: Sequence[Choice]) -> bool:
    """In "It caught fire in 2021. She refused to give it up", the report is still looking back."""
    near = [c.date for c in choices if c.date and 0 < word.start - c.date.word.start < _FLASHBACK]
    last = max(near, key=lambda date: date.word.start, default=None)
    return word.tag == "VBD" and last is not None and (last.age or 0) > _NEWS_DAYS


def _enough_in_news(event: EventMention) -> float:
    is_saying = event.event_class == "REPORTING" and not _is_flashback(event)
    return _ENOUGH_FOR_A_SAYING if is_saying else _ENOUGH_IN_NEWS


def _best(choices: Sequence[Choice], enough_in_news: float) -> Choice | None:
    for choice in choices:
        age = choice.date.age if choice.date else 0
        is_of_the_news = age is not None and 0 <= age <= _NEWS_DAYS
        if choice.confidence >= (enough_in_news if is_of_the_news else _ENOUGH):
            return choice
    return None


def _ruled(document: Document, belief: Belief, options: Options) -> Choice | None:
    event, word = belief.event, belief.word
    if date := citation_of(event, word, options) if options.cites_cases else None:
        return Choice(date, _BY_CONVENTION)
    sentence = options.index.sentence(word)
    is_judgment = document.date and not (options.is_news or document.turns)
    if is_judgment and options.cites_cases and sentence and is_own_ruling(event, word, sentence):
        return Choice(None, _BY_CONVENTION)
    return None


def _vaguer(belief: Belief, periods: Periods, reported: str | None) -> Choice | None:
    found = periods.likely(belief, _ENOUGH)
    if found is None or _is_flashback(belief.event) or not _can_date(belief.word, found[0]):
        return None
    date, period, confidence = found
    if reported and period == reported[:4]:
        return None  # That news is of its own year says nothing, and would sort it into January.
    return Choice(date, confidence, None if Interval.of(period) == date.bounds else period)


def _anchor(
    event: EventMention, choice: Choice, relations: Mapping[str, str], *, is_own: bool
) -> Anchor | None:
    confidence = round(min(choice.confidence, 1), 3)
    if choice.date is None:
        return Anchor(event.id, DOCUMENT_TIME, "writing", confidence)
    time, *others = choice.date.times
    is_list = any(other.bounds != time.bounds for other in others)
    if not choice.period and (is_list or relations.get(time.id) in (*ORDERS, "ENDED_BY")):
        return None  # A list or a limit is no time for another event to share.
    cue: Literal["sentence", "story"] = "sentence" if is_own else "story"
    return Anchor(event.id, time.id, cue, confidence, period=choice.period)


def _dated_by_layout(document: Document, options: Options) -> Iterator[tuple[EventMention, Date]]:
    """Yield the events of dated rows, items and sections, less those that look back or ahead."""
    for event in options.event_at.values() if document.dated_spans else ():
        span = document.dated_span_at(event.start)
        date = options.date_within(span.date_start, span.date_end) if span else None
        if date and not _is_flashback(event) and event.tense != "FUTURE":
            yield event, date
