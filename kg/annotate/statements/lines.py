"""A statement in the making, and how it is spelled out."""

import re

from kg.annotate.words import Word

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
    is_plural = isinstance(last, Word) and last.lower.endswith("s") and last.tag in ("NNS", "NNPS")
    return [*owner, "'" if is_plural else "'s"]


def is_article(piece: Word | str) -> bool:
    return piece in ("a", "an") if isinstance(piece, str) else piece.dep == "det"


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
