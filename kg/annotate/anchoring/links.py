"""The links between events and dates, made as sure as the ranker is."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from kg.annotate.anchoring.dates import Date
from kg.annotate.parse.words import Word
from kg.annotate.tlinks import STATED
from kg.model import DOCUMENT_TIME, TLink
from kg.model.relations import LIKELY

ORDERS = ("BEFORE", "AFTER")
_DOUBTFUL = LIKELY - 0.1
_SURE_OF_A_STRAY = 0.55


class Links:
    """`relations` holds, by time id, how the words before a date relate events to it."""

    def __init__(self, tlinks: Iterable[TLink], relations: dict[str, str]) -> None:
        self._links = {(link.source, link.target): link for link in tlinks}
        self.relations = relations

    def all(self) -> tuple[TLink, ...]:
        return tuple(self._links.values())

    def add(self, event: str, date: Date, confidence: float, *, within: bool = False) -> None:
        for time in date.times:
            relation = "IS_INCLUDED" if within else self.relations.get(time.id, "IS_INCLUDED")
            link = TLink(event, time.id, relation, round(confidence, 3), "extracted")
            self._links[event, time.id] = link

    def put_before_the_writing(self, event: str) -> None:
        """The networks, which learnt from news, doubt what in a mail is certain."""
        link = self._links.get((event, DOCUMENT_TIME))
        if link is None or link.type == "BEFORE":
            sure = TLink(event, DOCUMENT_TIME, "BEFORE", STATED, "extracted")
            self._links[event, DOCUMENT_TIME] = sure

    def doubt_guessed_orders(self, events: Collection[str]) -> None:
        """The networks follow the order of telling, even against a "two months before"."""
        for ends, link in self._links.items():
            is_guess = (
                link.type in ORDERS and link.confidence != STATED and DOCUMENT_TIME not in ends
            )
            if is_guess and any(end in events for end in ends):
                self._links[ends] = replace(link, confidence=min(link.confidence, _DOUBTFUL))

    def reweigh(self, event: str, word: Word, dates: Sequence[tuple[Date, float]]) -> None:
        """`dates` are those of the event's own sentence, each with the ranker's confidence."""
        found = {date: self._between(event, date) for date, _ in dates}
        stated = [date for date in found if any(k.confidence == STATED for k in found[date])]
        for date, confidence in dates:
            if not stated and _is_told_of(date, word):
                self.add(event, date, STATED, within=True)
                continue
            if any(link.type in ORDERS for link in found[date]):
                continue
            is_rival = stated and date not in stated and date.bounds.days_from(stated[0].bounds)
            if is_rival or date.word.is_cited:  # A citation's year is a fair guess at most.
                confidence = min(confidence, _DOUBTFUL)
            elif date in stated:
                confidence = (confidence + STATED) / 2
            is_missing = len(date.times) > 1 if found[date] else _is_stray(date, word)
            if is_missing and confidence >= _SURE_OF_A_STRAY:
                self.add(event, date, confidence)
            else:
                for link in found[date]:
                    self._links[event, link.target] = replace(link, confidence=round(confidence, 3))

    def _between(self, event: str, date: Date) -> list[TLink]:
        return [link for time in date.times if (link := self._links.get((event, time.id)))]


def _is_told_of(date: Date, word: Word) -> bool:
    """In "shut since June, when a pipe burst", the pipe burst in June."""
    openers = (kid for kid in word.children if kid.lower == "when" and kid.index)
    before = (date.sentence.words[opener.index - 1] for opener in openers)
    return any(mark.text == "," and mark.start == date.times[-1].end for mark in before)


def _is_stray(date: Date, word: Word) -> bool:
    """The parser hangs the date of "barred it from trading on 5 May" too low, or on nothing."""
    if date.owner is None:
        return True
    return word.pos == "VERB" and (date.owner.pos == "NOUN" or word in date.owner.ancestors())
