"""Words as a search compares them, without a language model."""

import re
import unicodedata

from kg.english.frequent import IGNORED_IN_SEARCH


def fold(text: str) -> str:
    """Return the text in lower case and without accents."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def stem(word: str) -> str:
    """Return what a noun's singular and plural have in common."""
    return re.sub(r"(?<=...)(?:ies|ie|y|(?<!s)s|e|es)$", "", word)


def stems(phrase: str) -> list[str]:
    return [
        stem(word) for word in re.findall(r"\w+", fold(phrase)) if word not in IGNORED_IN_SEARCH
    ]
