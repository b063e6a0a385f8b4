"""Tells the parser where a sentence must or cannot start. It decides the rest itself."""

import re
from collections.abc import Sequence
from itertools import pairwise

from kg.annotate.parse.layout import Span
from kg.english.abbreviations import LEADING
from kg.english.connectives import OPENING

_END = re.compile(r"([^\s(\[]*?)([.!?…]+)[\"”’')\]]*(\s?\d{1,3}|\[\d{1,3}\])?\s*$")
_PARAGRAPH_NUMBER = re.compile(r"(?:\d{1,3}(?:\.\d{1,2})*\.|\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})\))\s+")
_OPENING = re.compile(r"[\"“‘(\[]*[A-Z]")
_GOING_ON = re.compile(r"[a-z;,”’)]")
_ASIDE = re.compile(r"(?<=[^.!?\s]\s)\([^()]{1,250}\)")
_RUN_IN = re.compile(
    r"(?:[A-Z][\w'’-]*[ ,:] ?(?:(?:of|and|the|in|for|to|on|with|an?) ){0,2}){1,16}(?=[a-z\d])"
)
_LINE_AFTER_STOP = re.compile(r"[.!?][\"”’]?\d{0,3}[^\S\n]*\n\s*")
_LOOK_BACK = 40
"""Characters."""


def sentence_starts(text: str, tokens: Sequence[Span], citations: list[Span]) -> list[bool | None]:
    """Return, for each token of a block, whether it starts a sentence; None if either may be."""
    if not tokens:
        return []
    first, last = tokens[0][0], tokens[-1][1]
    whole = [*citations, *(aside.span() for aside in _ASIDE.finditer(text, first, last))]
    inside = {offset for start, end in whole for offset in range(start + 1, end)}
    number = _PARAGRAPH_NUMBER.match(text, first, last)
    lines = [first, *(stop.end() for stop in _LINE_AFTER_STOP.finditer(text, first, last))]
    after_headings = {_end_of_heading(text, line, last) for line in lines}
    starts: list[bool | None] = [True]
    for (_, previous), (start, _) in pairwise(tokens):
        before, after = text[max(start - _LOOK_BACK, first) : start], text[start : start + 5]
        if number and start <= number.end():
            starts.append(start == number.end())
        elif start in after_headings:
            starts.append(True)
        elif start in inside or (start == previous and not after[0].isupper()):
            starts.append(False)
        else:
            starts.append(_starts(before, after))
    return starts


def _end_of_heading(text: str, start: int, end: int) -> int | None:
    """Find the "In" of "The Early Years In 1962 the yard opened", whose line break was lost."""
    run = _RUN_IN.match(text, start, end)
    words = list(re.finditer(r"\S+", run[0])) if run else []
    for place in reversed(range(1, len(words))):
        first, last, word = words[0][0], words[place - 1][0], words[place][0]
        if word.istitle() and word.lower() in OPENING and last[0].isupper() and last[-1].isalpha():
            is_prose = first != "The" and first.istitle() and first.lower() in OPENING
            is_name = word == "The" and (place < 2 or last.lower() in OPENING)  # "Yet The Sun"
            return None if is_prose or is_name else start + words[place].start()
    return None


def _starts(before: str, after: str) -> bool | None:
    words = before.rstrip()
    end = _END.search(before) if any(mark in words[-9:] for mark in ".!?…") else None
    if end is None:  # In mail and notes, a line can be a sentence.
        return None if "\n" in before[len(words) :] or words.endswith(":") else False
    word, mark, _ = end.groups()
    is_plain = word.isalpha() and word.islower()
    if mark == "." and word.lower() in LEADING:
        is_word = (is_plain and len(word) > 1 and word != "vs") or word == "St"  # "He said no."
        return None if is_word and _OPENING.match(after) else False
    if is_plain and len(word) > 4 and words.endswith(f"{word}.") and _OPENING.match(after):
        return True
    return False if _GOING_ON.match(after) and not (is_plain and after[0].isalpha()) else None
