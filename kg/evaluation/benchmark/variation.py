"""Makes a new document of an annotated one: other names and other years, at the same offsets.

Places keep their names, so the busiest entities grow with the collection as they would in life.
"""

import re
from dataclasses import replace
from datetime import date
from string import ascii_lowercase

from dateutil.relativedelta import relativedelta

from kg.model import Annotations, Document, Interval

_WORD_OR_YEAR = re.compile(r"\b(?:[A-Za-z]+|(?:1[89]|20)\d\d)\b")


def vary(document: Document, annotations: Annotations, copy: int) -> tuple[Document, Annotations]:
    change = _Change(annotations, copy)
    text = change.text
    varied = replace(
        document,
        id=f"{document.id} copy {copy}",
        text=text(document.text),
        title=text(document.title),
        date=document.date and text(document.date),
    )
    return varied, replace(
        annotations,
        entities=tuple(
            replace(entity, text=text(entity.text), head=change.head(entity.head))
            for entity in annotations.entities
        ),
        events=tuple(
            replace(event, text=text(event.text), statement=text(event.statement))
            for event in annotations.events
        ),
        times=tuple(
            replace(t, text=text(t.text), value=text(t.value), bounds=change.bounds(t.bounds))
            for t in annotations.times
        ),
    )


class _Change:
    def __init__(self, annotations: Annotations, copy: int) -> None:
        self._years = 4 * copy  # Leap days stay valid.
        shift = 1 + (copy - 1) % 25
        letters = ascii_lowercase[shift:] + ascii_lowercase[:shift]
        self._cipher = str.maketrans(
            ascii_lowercase + ascii_lowercase.upper(), letters + letters.upper()
        )
        self._names = {
            word
            for entity in annotations.entities
            if entity.form == "name" and entity.type != "PLACE"
            for word in re.findall(r"\b[A-Z][A-Za-z]+\b", entity.text)
        } - {"The"}

    def text(self, text: str) -> str:
        return _WORD_OR_YEAR.sub(lambda match: self._word(match[0]), text)

    def head(self, head: str) -> str:
        is_name = head.title() in self._names or head.upper() in self._names
        return head.translate(self._cipher) if is_name else head

    def bounds(self, bounds: Interval) -> Interval:
        return Interval(self._day(bounds.earliest), self._day(bounds.latest))

    def _word(self, word: str) -> str:
        if word.isdigit():
            return str(int(word) + self._years)
        return word.translate(self._cipher) if word in self._names else word

    def _day(self, day: date | None) -> date | None:
        if day is None or not 1800 <= day.year < 2100:
            return day
        return day + relativedelta(years=self._years)
