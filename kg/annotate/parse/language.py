"""Notices text that is not English, which the models would misread without complaint.

A language identifier (py3langid) takes 100 MB a worker, and raises ten times the false alarms on
short mail.
"""

import re

from kg.english.frequent import FOREIGN, FREQUENT

NOT_ENGLISH = "the text does not look like English, so its events and dates will be unreliable"

_SAMPLE = 20_000
_WORD = re.compile(r"[^\W\d_]+")


def is_english(text: str) -> bool:
    """Give short texts and lists of names the benefit of the doubt."""
    words = _WORD.findall(text[:_SAMPLE])
    letters = "".join(words)
    if 2 * sum(letter > "\u024f" for letter in letters) > len(letters):
        return False
    plain = [word for word in words if word.islower()]
    english = sum(word.lower() in FREQUENT for word in words)
    foreign = sum(word in FOREIGN for word in plain)
    if foreign >= 2 and foreign > 2 * english:
        return False
    return len(plain) < 20 or english >= 0.05 * len(plain)
