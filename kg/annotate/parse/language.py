"""Notices text that is not English, which the models would misread without complaint."""

import re

NOT_ENGLISH = "the text does not look like English, so its events and dates will be unreliable"

_SAMPLE = 20_000
_WORD = re.compile(r"[^\W\d_]+")
_ENGLISH = re.compile(
    "the|and|of|to|in|is|was|were|that|with|for|on|it|its|by|at|from|has|have|had|this|be|he|she"
    "|they|we|you|not|are|will"
)
# Frequent in French, Spanish, Portuguese, Italian, German, Dutch or Swedish, and no English word.
_FOREIGN = re.compile(
    "le|la|les|des|du|une?|est|et|dans|avec|pour|el|los|las|una|que|por|con|del|de|en|se|não|uma"
    "|em|il|di|che|della|der|das|und|ist|nicht|mit|eine?|von|im|het|een|van|och|att|som"
)


def is_english(text: str) -> bool:
    """Give short texts and lists of names the benefit of the doubt."""
    words = _WORD.findall(text[:_SAMPLE])
    letters = "".join(words)
    if 2 * sum(letter > "\u024f" for letter in letters) > len(letters):
        return False
    plain = [word for word in words if word.islower()]
    english = sum(1 for word in words if _ENGLISH.fullmatch(word.lower()))
    foreign = sum(1 for word in plain if _FOREIGN.fullmatch(word))
    if foreign >= 2 and foreign > 2 * english:
        return False
    return len(plain) < 20 or english >= 0.05 * len(plain)
