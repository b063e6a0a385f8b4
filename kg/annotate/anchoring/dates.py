"""The dates of a text that an event could hang on. A range or a list counts as one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from kg.annotate.parse.clauses import clause_of
from kg.annotate.parse.words import ParsedSentence, Word, WordIndex
from kg.annotate.times.tense import Grammar, grammar_of
from kg.english.time_signals import ENDING, LISTING, RANGING, RULING_OUT, WITHIN
from kg.model import Document, Interval, TimeMention

_SIGNAL_REACH = 20
RECENT_DAYS = 31
_LONG_AGO_DAYS = 300
_OLD_PER_RECENT = 4


@dataclass(frozen=True, slots=True, eq=False)
class Date:
    times: list[TimeMention]
    word: Word
    sentence: ParsedSentence
    grammar: Grammar
    owner: Word | None
    """The event that the wording ties it to most closely."""
    words_before: str
    """The last few, less any preposition."""
    age: int | None
    """How many days it lies before the day of writing; negative if after."""

    @property
    def bounds(self) -> Interval:
        return Interval(self.times[0].bounds.earliest, self.times[-1].bounds.latest)

    @property
    def sets_the_scene(self) -> bool:
        is_background = self.grammar.is_aside or self.grammar.is_pluperfect
        return bool(self.owner and not is_background and self.sentence.kind == "body")

    @property
    def is_ruled_out(self) -> bool:
        """As the second of "in 2008, not in 2007" is."""
        return self.words_before.endswith(RULING_OUT)

    def stands_with(self, word: Word) -> bool:
        return self.sentence.start <= word.start < self.sentence.end


def find_dates(
    document: Document,
    index: WordIndex,
    times: Sequence[TimeMention],
    owners: Mapping[str, Word],
) -> Iterator[Date]:
    """`owners` holds, by time id, the event that is most surely linked to it."""
    for group in _groups(document.text, [time for time in times if _is_date(time)], owners):
        first = group[0]
        word = index.head(first.start, first.end)
        if word and (sentence := index.sentence(word)):
            owner = next((owners[time.id] for time in group if time.id in owners), None)
            grammar = grammar_of(index, first.start, first.end)
            nearby = index.within(max(first.start - _SIGNAL_REACH, sentence.start), first.start)
            before = " ".join(each.lower for each in nearby if each.lower not in WITHIN)
            age = _age(first.bounds, document.date_at(first.start))
            yield Date(group, word, sentence, grammar, owner, before, age)


def is_news(dates: Sequence[Date], lead: ParsedSentence | None) -> bool:
    """Tell a report or a letter, which is about its own days, from a judgment or a history."""
    told = [d for d in dates if (d.owner or d.word.is_cited) and d.age is not None]
    recent = sum(abs(date.age or 0) <= RECENT_DAYS and _is_fine(date) for date in told)
    old = [date for date in told if (date.age or 0) > _LONG_AGO_DAYS]
    if announces(lead):
        recent += 2
    citations = sum(date.word.is_cited for date in old)
    if recent:
        return citations < 2 and len(old) < _OLD_PER_RECENT * (recent + 1)
    in_main = [date for date in old if date.owner and clause_of(date.owner) == "main"]
    opens_long_ago = any(date.sentence is lead or date.grammar.opens_sentence for date in in_main)
    return not (opens_long_ago or citations or len(in_main) > 1 or len(old) >= _OLD_PER_RECENT)


def announces(lead: ParsedSentence | None) -> bool:
    auxiliaries = lead.root.kids("aux") if lead else []
    return any(aux.lower in ("has", "have", "will") for aux in auxiliaries)


def _is_fine(date: Date) -> bool:
    return len(date.bounds.iso or "") != len("2019") or not re.search(r"\d", date.times[0].text)


def _is_date(time: TimeMention) -> bool:
    is_point = time.type in ("DATE", "TIME") and not time.value.endswith("REF")
    return is_point or time.bounds != Interval()


def _groups(
    text: str, times: Sequence[TimeMention], owners: Mapping[str, Word]
) -> list[list[TimeMention]]:
    groups: list[list[TimeMention]] = []
    for time in times:
        if groups and _goes_on(text, groups[-1], time, owners):
            groups[-1].append(time)
        else:
            groups.append([time])
    return groups


def _goes_on(
    text: str, group: Sequence[TimeMention], time: TimeMention, owners: Mapping[str, Word]
) -> bool:
    last = group[-1]
    gap = text[last.end : min(time.start, last.end + 30)].lower()
    words = gap.replace(",", " ").split()
    if last.end + len(gap) < time.start or gap.count("\n") > 1 or last.type == "DURATION":
        return False
    if len(words) == 1 and words[0] in RANGING | ENDING:
        return True
    if words == ["or"] and last.bounds == time.bounds:
        return True
    if not (gap.strip() and set(words) <= LISTING) or last.bounds == time.bounds:
        return False
    # "He was born in 1950 and in 1960 moved to Lyon"; "In 2009, on 5 May, he left".
    owned = {owners[each.id] for each in (group[0], last, time) if each.id in owners}
    is_alike = len(last.value) == len(time.value)
    if set(words) <= {"and", "or"}:
        return bool(words) or (is_alike and len(owned) < 2)
    return len(owned) < 2 and (is_alike or "and" in words)


def _age(bounds: Interval, written: str | None) -> int | None:
    if not (written and bounds.earliest and bounds.latest):
        return None
    day = Interval.of(written)
    gap = bounds.days_from(day)
    return -gap if day.latest and bounds.earliest > day.latest else gap
