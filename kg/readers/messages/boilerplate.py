"""Finds what is no part of a message's own words: greetings, signatures, disclaimers."""

import re
from collections.abc import Iterator
from itertools import takewhile

from kg.english.correspondence import GREETINGS, NOTICE_CUES, NOTICE_SUBJECTS, VALEDICTIONS
from kg.model.speech import Span
from kg.readers.messages.headings import MOMENT

_PARAGRAPH = re.compile(r"\S.*(?:\n[ \t]*\S.*)*")
_LINE = re.compile(r"\S(?:.*\S)?")
_PROGRAMS = re.compile(
    r"(?i:sent (?:from|via|with|using) (?:my |[\w ]{1,20} for )|get outlook for ).{0,70}"
    r"|\W{0,3}(?:CAUTION|WARNING|EXTERNAL)\b.{0,40}(?i:external|outside).{0,300}|\W*EXTERNAL\W*"
    r"|- .{1,100}\.\w{2,4}|(?:(?:<<.{1,150}?>>|\[(?i:cid:|image).{0,100}?\]) *){1,20}"
    r"|\((?:See attached file|Embedded image).{1,150}\)|[-_=*~ ]{3,}"
)
_GREETING = rf"(?i:{'|'.join(sorted(GREETINGS))})\b"
_NAMES = r"(?:(?:Mrs?|Ms|Dr)\.? )?[A-Z][\w'’-]+(?:(?:,? and |, ?| ?[&/] ?| )[A-Z][\w'’-]+){0,4}?"
_SALUTATION = re.compile(
    rf"\s*((?:{_GREETING} )?{_NAMES} ?[,:-]+(?= *$)"
    rf"|{_GREETING}(?: {_NAMES}| all| both)? ?(?:[,:!]|-+|$))",
    re.MULTILINE,
)
_CONTACT = re.compile(r"@\w|www\.|https?:|\d{3}\W{1,2}\d{3,4}\W?\d|\+\d")
_LOWER_CASE_WORD = re.compile(r"(?<![\w@./'’-])(?!(?:of|and|the|for|at|to)\b)[a-z]{2,}(?![\w@.:])")
_PERSONAL = re.compile(r"\b(?:I|[Hh]e|[Ss]he)\b")
_NOTICE = re.compile(rf"\bthis (?:\w+ )?(?:{'|'.join(sorted(NOTICE_SUBJECTS))})|unsubscribe", re.I)
_LONGEST_FOOTER = 400
_SIGNATURE_LINES = 15
_CUES = 3


def find_boilerplate(text: str, start: int, end: int, author: str) -> list[Span]:
    """Return the spans in order. `author` is the name under which the message was sent."""
    notices = [span for part in _PARAGRAPH.finditer(text, start, end) if (span := _notice(part))]
    lines = list(_LINE.finditer(text, start, end))
    stamps = [line.span() for line in lines if _PROGRAMS.fullmatch(line[0])]
    stamps += [greeting.span(1)] if (greeting := _SALUTATION.match(text, start, end)) else []
    above = [line for line in lines if not notices or line.end() <= notices[-1][0]]
    merged: list[Span] = []
    for first, last in sorted([*notices, *stamps, *_signatures(lines, author), *_tail(above)]):
        if merged and first <= merged[-1][1]:
            first, last = merged[-1][0], max(last, merged.pop()[1])
        merged.append((first, last))
    return merged


def _notice(paragraph: re.Match[str]) -> Span | None:
    """Return the lines from the one in which a disclaimer starts."""
    opening = _NOTICE.search(paragraph[0])
    start = paragraph[0].rfind("\n", 0, opening.start()) + 1 if opening else 0
    notice = paragraph[0][start:]
    cues = NOTICE_CUES.intersection(re.findall(r"[a-z]+", notice.lower()))
    is_notice = len(cues) >= _CUES or ("unsubscribe" in cues and len(notice) < _LONGEST_FOOTER)
    if opening and is_notice and not _PERSONAL.search(notice):
        return paragraph.start() + start, paragraph.end()
    return None


def _tail(lines: list[re.Match[str]]) -> list[Span]:
    """Return a last line that is a nickname, or the last lines if they say how to reach someone."""
    tail = list(takewhile(lambda line: _is_label(line[0]), lines[: -_SIGNATURE_LINES - 1 : -1]))
    is_nickname = len(tail) == 1 < len(lines) and re.fullmatch(r"\w+(?: \w+)?", tail[0][0])
    is_card = any(_CONTACT.search(line[0]) for line in tail) and len(tail) < _SIGNATURE_LINES
    return [line.span() for line in tail] if is_nickname or is_card else []


def _signatures(lines: list[re.Match[str]], author: str) -> Iterator[Span]:
    """A signature starts at "Regards" or the author's name, and runs on until there is prose."""
    names = set(re.findall(r"\w\w+", author.lower()))
    left = 0
    is_marked = False
    for number, line in enumerate(lines):
        if line[0] == "--" and len(lines) - number <= _SIGNATURE_LINES:
            is_marked = not any(_PERSONAL.search(below[0]) for below in lines[number:])
        if is_marked or _signs_off(line[0], names):
            left = _SIGNATURE_LINES
        elif left and _is_label(line[0]):
            left -= 1
        else:
            left = 0
        if left:
            yield line.span()


def _signs_off(line: str, names: set[str]) -> bool:
    words = re.findall(r"\w\w+", line[:80].lower())
    if not words or len(line) > 60:
        return False
    is_name = len(words) <= 3 and not names.isdisjoint((words[0], words[-1]))
    return (VALEDICTIONS | names).issuperset(words) or (
        is_name and line.istitle() and not line.endswith(".")
    )


def _is_label(line: str) -> bool:
    """Tell a name, a post, an address or a number from a sentence."""
    if len(line) > 120 or re.match(r"P\.? ?S\b", line) or MOMENT.search(line):
        return False
    return len(_LOWER_CASE_WORD.findall(line)) <= (3 if _CONTACT.search(line) else 0)
