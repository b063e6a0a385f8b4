"""A statement in the making, and how it is spelled out."""

import re

from kg.annotate.parse.words import Word

Line = list[Word | str]
"""Words of the text keep their spacing; strings are ours."""

_LOOSE_SPACE = re.compile(r"(?<=[$£€#(]) | (?=[,%)]|'s\b|'(?: |$)|n't\b)")


def spell(line: Line) -> str:
    parts: list[str] = []
    end = -1
    for piece in line:
        if isinstance(piece, str):
            parts += " ", piece
            end = -1
        else:
            parts += "" if piece.start == end else " ", _in_mid_sentence(piece)
            end = piece.end
    text = _LOOSE_SPACE.sub("", " ".join("".join(parts).split()))
    return text[:1].upper() + text[1:] if text.partition(" ")[0].islower() else text


def possessive(owner: Line) -> Line:
    last = owner[-1]
    is_plural = isinstance(last, Word) and last.lower.endswith("s") and last.tag[:2] == "NN"
    is_plural &= not spell([last]).endswith(("ss", "us", "S"))
    return [*owner, "'" if is_plural else "'s"]


def is_article(piece: Word | str) -> bool:
    return piece in ("a", "an") if isinstance(piece, str) else piece.dep == "det"


def as_alleged(phrase: Line) -> Line:
    """Turn "its theft" into "its alleged theft", and "any theft" into "alleged theft"."""
    words = [piece for piece in phrase if not is_article(piece)]
    if "alleged" in spell(words).lower():
        return phrase
    owned = [
        place + 1
        for place, piece in enumerate(words)
        if piece in ("'s", "'", "its") or (isinstance(piece, Word) and piece.tag == "PRP$")
    ]
    cut = max(owned, default=0)
    return [*words[:cut], "alleged", *words[cut:]]


def with_fitting_article(modifiers: Line, noun: Word) -> Line:
    """Mend "a" and "an" where the word after them has been left out."""
    article, following, *_ = *modifiers, noun, noun
    if not isinstance(article, Word) or article.lower not in ("a", "an") or article is noun:
        return modifiers
    if isinstance(following, Word) and following.index == article.index + 1:
        return modifiers
    if noun.tag == "NNS":
        return modifiers[1:]
    return ["an" if spell([following])[:1].lower() in "aeio" else "a", *modifiers[1:]]


def _in_mid_sentence(word: Word) -> str:
    """Take away a capital that a word owes to its place."""
    if not word.text.istitle() or word.pos == "PROPN" or word.text == "I":
        return word.text
    return (
        word.lower if word.pos in ("DET", "PRON") or not (word.entity or word.index) else word.text
    )
