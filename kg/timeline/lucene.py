"""Queries of the full-text index. Only quoted words reach it, so no text is ever its syntax."""

import re
from collections.abc import Iterable

from kg.errors import UsageError
from kg.model.words import fold, stem

_MOST_WORDS = 40


def words_of(text: str) -> list[str]:
    """Split it much as the index does, which keeps "U.S.", "o'clock" and "1,500" whole."""
    words = re.findall(r"\w+(?:(?:[.'’]|(?<=\d),(?=\d))\w+)*", text.lower())
    if not 0 < len(words) <= _MOST_WORDS:
        raise UsageError(f"give 1 to {_MOST_WORDS} words to look for")
    return words


def any_of(words: Iterable[str]) -> str:
    """Require one of the words, in any inflection."""
    forms = {form for word in words for form in (word, stem(fold(word)))}
    return "+({})".format(
        " ".join(f'"{form}"' for form in sorted(forms) if not {'"', "\\"} & set(form))
    )


def phrase(words: Iterable[str]) -> str:
    return '+text:"{}"'.format(" ".join(words))
