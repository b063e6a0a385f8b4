"""Transcripts: turns that open with a speaker's name, or with "Q." and "A."."""

import re
from bisect import bisect_right
from collections import Counter
from dataclasses import replace
from functools import cache
from operator import attrgetter

from kg.english.correspondence import COURT_ROLES
from kg.model import Document, Label
from kg.model.speech import Party, Turn
from kg.readers.speech.names import NAME, is_name, named

_TIME = r"[\[(]?\d\d?:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?[\])]?"
LABEL = re.compile(
    rf"^[ \t]*(?:(?P<side>[QA])(?:[.:][ \t]*(?=[^\s.])(?![A-Z]\.)|\t| {{2,}})"
    rf"|(?:(?P<before>{_TIME})[ \t]+)?(?P<by>BY )?(?P<name>{NAME})(?:,? (?:QC|KC))?"
    rf"(?:(?:[ \t]+(?P<after>{_TIME})| \([^()\n]{{1,60}}\))?:(?:[ \t]+|$)"
    rf"|(?:\t| {{2,}})(?P<above>{_TIME})[ \t]*$))",
    re.MULTILINE,
)
_WITNESS = re.compile(
    rf"(?i:\b(?:deposition|examination|testimony|evidence|interview) (?:of|with)):?\s+(?P<a>{NAME})"
    rf"|(?:^|(?<=, ))[ \t]*(?P<b>{NAME})(?:,\s+| \()"
    r"(?i:(?:[^.]{0,200}?\bduly\s+)?(?:sworn|affirmed))"
    rf"|(?i:\byour (?:full )?name\b)[^\n]{{0,60}}\s+A[.:]?\s+"
    rf"(?:(?:My name is|It's|It is) )?(?P<c>{NAME})",
    re.MULTILINE,
)
_EXAMINER = re.compile(
    rf"(?:^[ \t]*BY|(?i:examination|examined|questions) (?i:by))\s+({NAME})", re.M
)
_SPOKEN = re.compile(r"\b(?:I|[Ww]e|[Yy]ou|[Mm]y|me)\b|\?")
_SIDES = {"question": "Q", "answer": "A", "the witness": "A", "the deponent": "A"}


def as_transcript(document: Document) -> Document | None:
    text = document.text
    labels = _speakers_labels(text)
    if not labels:
        return None
    party_at = cache(lambda written: named(text, *first[written].span("name")))
    first = {label["name"]: label for label in reversed(labels)}
    witnesses = _introduced(_WITNESS, text)
    examiners = _introduced(_EXAMINER, text)
    people = {party_at(name).name: party_at(name) for name in first if name and _is_person(name)}

    def turn(label: re.Match[str], end: int) -> Turn:
        side, start = _side(label), label.start()
        witness, examiner = _latest(witnesses, label.end()), _latest(examiners, label.end())
        if side:
            speaker, hearer = (examiner, witness) if side == "Q" else (witness, examiner)
        else:
            speaker = party_at(label["name"]) if _is_person(label["name"]) else None
            pair = people.values() if speaker and len(people) == 2 and not witnesses else ()
            hearer = next((one for one in pair if speaker and one.name != speaker.name), None)
        return Turn(start, label.end(), end, speaker, (hearer,) if hearer else ())

    # One speech among other text ends with its paragraph.
    last = text.find("\n\n", labels[0].end() + 2) if len(labels) == 1 else -1
    ends = [*(label.start() for label in labels[1:]), len(text) if last < 0 else last]
    times = [Label(m.start(), t.strip("[]()")) for m in labels if (t := _time(m))]
    turns = tuple(map(turn, labels, ends))
    return replace(document, turns=turns, labels=document.labels or tuple(times))


def _time(label: re.Match[str]) -> str | None:
    return label["before"] or label["after"] or label["above"]


def _side(label: re.Match[str]) -> str | None:
    return label["side"] or _SIDES.get(label["name"].lower())


def _is_person(name: str) -> bool:
    return is_name(name) and not name.lower().startswith("the ")


def _speakers_labels(text: str) -> list[re.Match[str]]:
    """Return the labels, if they are a dialogue's and not those of a form or a list."""
    found = list(LABEL.finditer(text))
    uses = Counter(_side(label) or label["name"].lower().split()[-1] for label in found)
    is_examination = bool(uses["Q"] and uses["A"])

    def is_speaker(label: re.Match[str]) -> bool:
        if _side(label):
            return is_examination
        words = label["name"].lower().split()
        if words[-1] in COURT_ROLES:
            return label["name"].isupper() or uses[words[-1]] > 1
        return _is_person(label["name"]) and (len(words) > 1 or uses[words[-1]] > 1)

    labels = [label for label in found if is_speaker(label)]
    if is_examination or not labels:
        return labels
    spoken = sum(bool(_SPOKEN.search(_opening(text, label))) for label in labels)
    if len(labels) == 1:
        return labels if spoken and labels[0]["name"].isupper() else []
    return labels if spoken * 4 >= len(labels) else []


def _opening(text: str, label: re.Match[str]) -> str:
    """Return the start of a turn, as far as any quotation."""
    return re.split(r'["“\n]', text[label.end() : label.end() + 300].lstrip(), maxsplit=1)[0]


def _introduced(pattern: re.Pattern[str], text: str) -> list[Turn]:
    """Return each place from which someone is the witness, or the examiner."""
    parties: dict[str, Party] = {}
    places = []
    for match in pattern.finditer(text):
        written = match[match.lastindex or 0]
        if _is_person(written):
            if written not in parties:
                parties[written] = named(text, *match.span(match.lastindex or 0))
            places.append(Turn(match.start(), match.end(), match.end(), parties[written]))
    return places


def _latest(places: list[Turn], offset: int) -> Party | None:
    """Before anyone is introduced it is the first to be, who may give a name only when asked."""
    place = bisect_right(places, offset, key=attrgetter("start"))
    return places[max(place - 1, 0)].speaker if places else None
