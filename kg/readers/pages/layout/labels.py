"""What a page is cited by: its Bates number, else the number that is printed on it."""

import re
from collections import Counter

from kg.readers.pages.layout.geometry import Line, Page

_NUMBER = r"\d{1,4}|(?-i:(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3}))"
PAGE_NUMBER = re.compile(
    rf"[-–—\[ ]*(?:page |p\. ?)?(?!(?:19|20)\d\d$)({_NUMBER})(?: ?(?:of|/) ?\d+)?[-–—\] ]*", re.I
)
_IN_HEAD = re.compile(r"\bpage (\d{1,4})\b|^(\d{1,4})\s|\s(\d{1,4})$", re.IGNORECASE)
_BATES = re.compile(
    r"(?:^|\s)((?:[A-Z][A-Za-z&]*[-_.]?){1,4}(?:\d{1,4}[-_.]){0,2}(?:\d{6,10}| ?0\d{3,9}))(?:\t|$)"
    r"|(?:^|\t)(0\d{5,8})$"
)


def bates_number(text: str) -> str:
    match = _BATES.search(text) if len(text) < 200 else None
    # A company's or a telephone's number is spelt alike, but its name is not in capitals.
    return match[1] or match[2] if match and not re.search(r"[a-z]\.? ", match[0]) else ""


def bates_numbers(running: list[list[Line]]) -> list[str]:
    """A reference that stands on several pages is no Bates number."""
    found = [[bates_number(line.text) for line in lines] for lines in running]
    counts = Counter(number for numbers in found for number in numbers)
    return [next((n for n in numbers if n and counts[n] == 1), "") for numbers in found]


def printed_numbers(pages: list[Page], running: list[list[Line]]) -> list[str]:
    """Return each page's own number, or else its place in the file."""
    seen = [_numbers_in(lines) for lines in running]

    def printed(place: int) -> str:
        for line in running[place]:
            if alone := PAGE_NUMBER.fullmatch(line.text):
                return alone[1]
        # Among other words, a number counts only if it counts on.
        neighbours = [
            (step, seen[place + step]) for step in (-1, 1) if 0 <= place + step < len(seen)
        ]
        counted = (n for n in seen[place] if any(n + step in near for step, near in neighbours))
        return str(next(counted, ""))

    return [printed(place) or page.label or str(place + 1) for place, page in enumerate(pages)]


def page_labels(stamps: list[str], numbers: list[str]) -> list[str]:
    """Empty for a page whose place in the file says all."""
    counts = Counter(numbers)

    def label(place: int, number: str) -> str:
        if number == str(place):
            return ""
        return f"p. {number}" if counts[number] == 1 else f"p. {number} (PDF p. {place})"

    pairs = enumerate(zip(stamps, numbers, strict=True), 1)
    return [stamp or label(place, number) for place, (stamp, number) in pairs]


def _numbers_in(lines: list[Line]) -> list[int]:
    found = (groups for line in lines for groups in _IN_HEAD.findall(line.text))
    alone = [int(line.text) for line in lines if line.text.isdecimal() and len(line.text) < 5]
    return [int("".join(groups)) for groups in found] + alone
