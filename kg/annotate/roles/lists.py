"""Every member of a list takes part, however far from the event it runs."""

import re
from collections.abc import Sequence

from kg.annotate.entities.mentions import Mention
from kg.annotate.parse.words import Word
from kg.annotate.roles.arguments import Argument

_SEPARATOR = re.compile(r"\s*(?:[,;]\s*(?:and\s+)?|and\s+)")
_LONG = 6
"""Names; the parser loses its way in a longer list, so there the punctuation decides."""


class Lists:
    def __init__(self, text: str, mentions: Sequence[Mention]) -> None:
        runs: list[list[Mention]] = []
        for name in (mention for mention in mentions if mention.form == "name"):
            end = runs[-1][-1].words[-1].end if runs else 0
            if not runs or not _SEPARATOR.fullmatch(text, end, name.words[0].start):
                runs.append([])
            runs[-1].append(name)
        long = ([name.head for name in run] for run in runs if len(run) >= _LONG)
        self._long = {head: heads for heads in long for head in heads}

    def spread(self, arguments: Sequence[Argument], event: Word) -> list[Argument]:
        """Return the arguments, and the rest of each one's list in the same role."""
        found: dict[Word, Argument] = {}
        for argument in sorted(arguments, key=lambda argument: -argument.confidence):
            if argument.word not in found:
                for word in self._long.get(argument.word) or _conjuncts(argument.word, event):
                    found.setdefault(word, argument._replace(word=word))
        return list(found.values())


def _conjuncts(first: Word, event: Word) -> list[Word]:
    words = [first]
    for word in words:
        words += [
            other
            for other in word.kids("conj")
            if other.pos in ("NOUN", "PROPN", "PRON") and other not in (event, event.head)
        ]
    return words
