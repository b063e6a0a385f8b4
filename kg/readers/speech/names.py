"""People's names as transcripts, statements and letters write them."""

import re

from kg.english.correspondence import COURT_ROLES, LABEL_WORDS, NAME_PARTICLES
from kg.english.names import HONORIFICS, TITLES
from kg.model.speech import Party
from kg.readers.messages.parties import prose_name

_WORD = r"(?:[A-ZÀ-Þ][\w'’-]{1,25}|[A-Z]\.?)"
TITLE = rf"(?i:{'|'.join(sorted(HONORIFICS))})\b\.? "
NAME = rf"(?:{TITLE})?{_WORD}(?: (?:(?:{'|'.join(sorted(NAME_PARTICLES))}) )*{_WORD}){{0,3}}"
_SEARCHED = 20_000
"""Characters. People are introduced at the start."""


def is_name(written: str) -> bool:
    words = re.findall(r"\w+", re.sub(rf"^{TITLE}", "", written).lower())
    return LABEL_WORDS.isdisjoint(words) and not COURT_ROLES.issuperset(words)


def named(text: str, start: int, end: int) -> Party:
    """Return the person, under the full name that the text gives for "MR. VERRICK"."""
    words = text[start:end].split()
    while len(words) > 1 and words[0].lower().strip(".") in TITLES | COURT_ROLES:
        del words[0]
    start = text.rindex(words[0], start, end - len(" ".join(words[1:])))
    if len(words) == 1:
        fuller = re.compile(rf"\b{_WORD}(?: [A-Z]\.)? (?i:{re.escape(words[0])})\b")
        found = {
            prose_name(match[0]): match.span()
            for match in reversed(list(fuller.finditer(text, 0, _SEARCHED)))
            if _is_full_name(match)
        }
        if len(found) == 1:
            ((start, end),) = found.values()
    return Party(start, end, prose_name(text[start:end]))


def _is_full_name(match: re.Match[str]) -> bool:
    """The capital of "Then Verrick left" is only that of a sentence."""
    before, after = match.string[: match.start()][-2:], match.string[match.end() : match.end() + 2]
    is_marked = match[0].isupper() or re.match("[a-z,] ", before) or re.match(r":| [ (]", after)
    return bool(is_marked) and match[0].split()[0].lower() not in TITLES | COURT_ROLES | LABEL_WORDS
