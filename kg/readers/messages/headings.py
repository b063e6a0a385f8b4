"""Finds the lines with which a mail program introduces a message that it quotes or prints."""

import re
from collections.abc import Sequence

from kg.readers.dates import CLOCK, MONTH, WEEKDAY

FIELD = re.compile(
    r"^[ \t>]*\*{0,2}(from|sent by|sent|date|to|cc|bcc|subject|re|reply-to|importance|sensitivity"
    r"|attachments|received|return-path|message-id|in-reply-to|references|mime-version|sender"
    r"|x-[\w-]+|content-[\w-]+)\*{0,2} ?:\*{0,2}",
    re.IGNORECASE | re.MULTILINE,
)
_DAY = (
    rf"(?:{WEEKDAY},?\s+)?(?:\d{{1,4}}[-/.]\d\d?[-/.]\d{{2,4}}"
    rf"|\d\d?\w{{0,2}}[ -]{MONTH},?[ -]\d{{2,4}}"
    rf"|{MONTH}[ -]\d\d?\w{{0,2}}(?:,?\s+\d{{4}}|-\d\d))"
)
MOMENT = re.compile(
    rf"(?<![\w/])(?:{CLOCK},?\s+)?(?P<day>{_DAY})(?!\d)(?:,?\s+(?:at\s+)?{CLOCK}| [+-]\d{{4}})?",
    re.IGNORECASE,
)
_ATTRIBUTION = re.compile(
    r"(?:(?:On|At|In a message dated) .{4,250}|.{1,150}) (?:wrote|writes)(?: on .{6,60}| ?):"
    r"|\d{4}[-/]\d\d?[-/]\d\d? .{1,120}<\S+@\S+>:?|>>> .{1,150} \d{1,4}/\d\d?/\d.{1,20}>>>"
)
_DIVIDER = re.compile(
    r"[-_ ]*(?:original (?:message|appointment)|(?:begin )?forwarded message|reply message)[-_: ]*"
    r"|-{2,} ?forwarded (?:by|message from) .{1,200}?-{2,}",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-_=]{5,}")
_ASIDE = re.compile(r"Please respond to |Sent by:")
_LONGEST_FIELD = 400
"""Lines. A list of recipients can be very long."""
_LONGEST_GAP = 4
_WIDTH = 76


def label_of(field: re.Match[str]) -> str:
    """A memorandum's "Re:" is its subject."""
    return "subject" if field[1].lower() == "re" else field[1].lower()


def divider_end(lines: Sequence[str], start: int) -> int:
    """Return the line after "-----Original Message-----" and its like, or else `start`."""
    joined = ""
    for end in range(start + 1, min(start + 3, len(lines)) + 1):
        joined = f"{joined} {lines[end - 1].strip()}".strip()
        if len(joined) < 300 and _DIVIDER.fullmatch(joined):
            return end
        if "forwarded" not in joined.lower():
            break
    return start


def attribution_end(lines: Sequence[str], start: int) -> int:
    """Return the line after "On 5 January 2015, Nora Vance wrote:", or else `start`."""
    may_wrap = lines[start].lstrip().startswith(("On ", "In a message dated "))
    joined = ""
    for end, line in enumerate(lines[start : start + (3 if may_wrap else 1)], start + 1):
        if not line.strip() or (joined and line.lstrip().startswith("On ")):
            break
        joined = f"{joined} {line.strip()}".strip()
        if joined.endswith((":", ">")) and _ATTRIBUTION.fullmatch(joined):
            is_prose = end > start + 1 and not MOMENT.match(joined, joined.index(" ") + 1)
            return start if is_prose and joined.startswith("On ") else end
    return start


def header_end(lines: Sequence[str], start: int, *, announced: bool = False) -> int:
    """Return the line after a block of fields such as From, Sent and To, or else `start`."""
    first = _notes_opening_end(lines, start)
    labels: set[str] = set()
    end = first
    while (place := next_text(lines, end)) < len(lines):
        field = FIELD.match(lines[place])
        label = label_of(field) if field else ""
        is_new = label not in labels or label.startswith(("received", "x-"))
        is_body = place > end and "subject" in labels and label in ("from", "date")
        if not label or not is_new or (is_body and (first > start or labels & {"sent", "date"})):
            break
        labels.add(label)
        end = _field_end(lines, place, label)
    has_sender = first > start or "from" in labels
    # "From: Leeds, To: York, Date: 4 May" is a journey.
    is_mail = announced or first > start or bool(labels & {"subject", "sent"}) or "to" not in labels
    is_mail = is_mail or any("@" in line for line in lines[start:end])
    if has_sender and is_mail and labels & {"to", "sent", "date", "subject"}:
        return end
    return end if labels >= {"to", "cc", "subject"} else start


def next_text(lines: Sequence[str], start: int) -> int:
    """Return the next line that is not blank, if it is near; else the number of lines."""
    near = range(start, min(start + _LONGEST_GAP + 1, len(lines)))
    return next((place for place in near if lines[place].strip()), len(lines))


def is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line.strip()))


def _notes_opening_end(lines: Sequence[str], start: int) -> int:
    """Lotus Notes gives the sender and the time no labels, and puts them above "To:"."""
    opening: list[str] = []
    end = start
    while end < min(start + 5, len(lines)) and lines[end].strip():
        line = lines[end].strip()
        if opening and line.startswith("To:"):
            break
        if not _ASIDE.match(line):
            opening.append(line)
        end += 1
    while (after := next_text(lines, end)) < len(lines) and _ASIDE.match(lines[after].strip()):
        end = after + 1
    if after == len(lines) or not lines[after].lstrip().startswith("To:") or not opening:
        return start
    joined = " ".join(opening)
    moment = MOMENT.search(joined)
    if not moment or moment.end() < len(joined) - 4 or ":" not in moment[0]:
        return start
    # The sender starts on the line of the date or on the line before, unless an address wrapped.
    is_wrapped = len(opening) > 1 and opening[1].startswith("<")
    name = joined[: moment.start()].removesuffix("on ").strip()
    is_one_name = len(name) <= len(opening[0]) or is_wrapped
    return end if name and is_one_name and not any(map(FIELD.match, opening[1:])) else start


def _field_end(lines: Sequence[str], start: int, label: str) -> int:
    """A value runs on down to the next field, or as far as it was broken at the margin."""
    end = start + 1
    limit = min(start + (_LONGEST_FIELD if label in ("to", "cc", "bcc") else 4), len(lines))
    while end < limit and lines[end].strip() and not FIELD.match(lines[end]):
        end += 1
    if label != "subject" and (after := next_text(lines, end)) < len(lines):
        following = FIELD.match(lines[after])
        if following and (after == end or following[1].lower() != "from"):
            return end
    last = start + 1
    while last < end and _is_broken(lines[last - 1], lines[last]):
        last += 1
    return last


def _is_broken(line: str, following: str) -> bool:
    is_full = len(line) <= _WIDTH + 4 and len(line) + len(following.split()[0]) >= _WIDTH
    return is_full or line.rstrip().endswith((",", ";"))
