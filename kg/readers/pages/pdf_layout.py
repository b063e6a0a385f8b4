"""From lines on pages back to paragraphs, without running heads or end-of-line hyphens."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from kg.readers.wrapping import LIST_ITEM, SENTENCE_END

_MARGIN = 0.12
"""The share of a page's height, at top and bottom, in which running lines stand."""
_NUMBERED_LINES = 22
_PAGE_NUMBER = re.compile(r"[-–— ]*(?:page |p\. ?)?\d{1,3}(?: ?(?:of|/) ?\d+)?[-–— ]*", re.I)
_BROKEN_WORD = re.compile(r"([^\W\d]+)[-‐]$")
_USUAL_COMPOUND = re.compile(
    r"(?:self|well|half|third|twenty|thirty|forty|fifty)-\w{3,}"
    r"|\w{3,}-(?:term|based|owned|year|month|led|known|scale|level|class|party|profit)"
)


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    y: float
    """From the top of the page to the foot of the line. All lengths are in points."""
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class Page:
    lines: tuple[Line, ...]
    height: float
    has_image: bool


def without_running_lines(pages: list[Page]) -> list[Page]:
    """Drop page numbers, and what stands at the same place in the margin of many pages."""
    margins = [_margin_lines(page) for page in pages]
    repeats = Counter(key for lines in margins for key in set(map(_key, lines)))
    enough = max(2, min(len(pages) // 3, 4))  # Heads alternate, and change with the chapter.

    def runs(line: Line) -> bool:
        return repeats[_key(line)] >= enough or bool(_PAGE_NUMBER.fullmatch(line.text))

    kept = [
        replace(page, lines=tuple(ln for ln in page.lines if ln not in margin or not runs(ln)))
        for page, margin in zip(pages, margins, strict=True)
    ]
    is_scan = any(page.has_image for page in pages)  # Stamped pictures have no other text.
    return kept if is_scan or any(page.lines for page in kept) else pages


def without_line_numbers(page: Page) -> Page:
    """Drop the numbers that run down the margin of a pleading or a transcript."""
    lines = []
    expected = 1
    for line in page.lines:
        number, _, rest = line.text.partition(" ")
        is_numbered = number == str(expected)
        expected += is_numbered
        if rest or not is_numbered:
            lines.append(replace(line, text=rest) if is_numbered else line)
    return replace(page, lines=tuple(lines)) if expected > _NUMBERED_LINES else page


def prose(pages: list[Page]) -> tuple[str, tuple[int, ...]]:
    """Return the text, and the offset at which each page starts."""
    lines = [line for page in pages for line in page.lines]
    words = {word for line in lines for word in re.findall(r"\w+(?:-\w+)?", line.text.lower())}
    pitch = _pitch(pages)
    full_widths = [_percentile([line.width for line in page.lines], 0.8) for page in pages]
    widths = [width for page, width in zip(pages, full_widths, strict=True) for _ in page.lines]
    parts = [
        _joined(line, width, following, pitch, words)
        for (line, following), width in zip(pairwise(lines), widths, strict=False)
    ] + [line.text for line in lines[-1:]]
    line_starts = [0, *accumulate(map(len, parts))]
    first_lines = [0, *accumulate(len(page.lines) for page in pages[:-1])]
    return "".join(parts), tuple(line_starts[number] for number in first_lines)


def _margin_lines(page: Page) -> set[Line]:
    """Return up to three lines at each end that are in the margin and set off from the body."""
    ordered = sorted(page.lines, key=lambda line: line.y)
    found: set[Line] = set()
    for lines, edge in ((ordered, 0.0), (ordered[::-1], page.height)):
        for count, line in enumerate(lines[:3], 1):
            if abs(line.y - edge) > _MARGIN * page.height:
                break
            if count == len(lines) or abs(lines[count].y - line.y) > 1.5 * line.height:
                found.update(lines[:count])
    return found


def _key(line: Line) -> tuple[str, int]:
    """Numbers may change in a running line, but a sentence with other numbers is another."""
    is_sentence = line.text.endswith(".") and line.text.count(" ") >= 4
    return line.text if is_sentence else re.sub(r"\d+", "0", line.text), round(line.y / 6)


def _pitch(pages: list[Page]) -> float:
    """Return the usual step from line to line within a paragraph, in line heights."""
    steps = [
        (following.y - line.y) / line.height
        for page in pages
        for line, following in pairwise(page.lines)
        if 0 < line.height < 2 * (following.y - line.y) and following.text[0].islower()
    ]
    return _percentile(steps, 0.5) or 1.3


def _joined(line: Line, full_width: float, following: Line, pitch: float, words: set[str]) -> str:
    """Return the line's text, with what stands between it and the following line."""
    if not _continues(line, full_width, following, pitch):
        return f"{line.text}\n\n"
    if broken := _BROKEN_WORD.search(line.text[-40:]):
        rest = re.split(r"\W", following.text, maxsplit=1)[0]
        return line.text if _is_compound(broken[1], rest, words) else line.text[:-1]
    return line.text if re.search(r"\w-$", line.text[-2:]) else f"{line.text} "


def _continues(line: Line, full_width: float, following: Line, pitch: float) -> bool:
    if LIST_ITEM.match(following.text) and SENTENCE_END.search(line.text):
        return False
    if following.text[0].islower():
        return True
    step = following.y - line.y
    is_new_column = step <= 0
    if abs(following.height - line.height) > 0.15 * line.height or following.text[0] in "•▪◦":
        return False
    if SENTENCE_END.search(line.text) if is_new_column else step > 1.25 * pitch * line.height:
        return False
    next_word = following.width * (len(following.text.split()[0]) + 1) / len(following.text)
    return len(line.text) > 25 and line.width + next_word > 0.85 * full_width


def _is_compound(start: str, rest: str, words: set[str]) -> bool:
    """Tell "long-term" from "compa-ny" by how the document writes them elsewhere."""
    if f"{start}{rest}".lower() in words:
        return False
    if not rest[:1].islower():
        return not (start.isupper() and rest.isupper())
    whole = f"{start}-{rest}".lower()
    return whole in words or bool(_USUAL_COMPOUND.fullmatch(whole))


def _percentile(values: list[float], share: float) -> float:
    return sorted(values)[int(len(values) * share)] if values else 0.0
