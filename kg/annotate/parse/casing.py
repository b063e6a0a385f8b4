"""Turns a Headline In Title Case, or in capitals, into the prose that the parser was trained on."""

import re

_WORD = re.compile(r"[A-Za-z]+")
_INNER_WORD = re.compile(r"(?<=[\w,] )[A-Za-z]+")


def sentence_case(headline: str, body: str) -> str:
    """Return the headline, at the same length, with only the capitals that the body confirms."""
    long_words = [word for word in _WORD.findall(headline) if len(word) > 3]
    if len(long_words) < 3 or sum(word.islower() for word in long_words) > len(long_words) // 5:
        return headline
    anywhere = set(_WORD.findall(body))
    spellings = {word.lower(): word for word in sorted(anywhere)}  # Lower case sorts last and wins.
    spellings |= {word.lower(): word for word in _INNER_WORD.findall(body) if not word.islower()}
    is_shouted = headline.isupper()

    def respell(match: re.Match[str]) -> str:
        word = match.group()
        if not is_shouted and (not word.istitle() or len(word) == 1):
            return word
        spelled = spellings.get(word.lower(), word.lower())
        return spelled.capitalize() if match.start() == 0 and spelled.islower() else spelled

    return _WORD.sub(respell, headline)
