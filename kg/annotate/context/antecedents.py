"""The mentions that each mention may refer back to, and what is plain about each such pair."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from kg.annotate.entities.mentions import Mention, by_word
from kg.annotate.parse.quotes import Quotes
from kg.annotate.parse.syntax import subject_of
from kg.annotate.parse.words import Word

_NEAR, _AHEAD, _SAME_HEAD, _FAR_NAMES = 28, 3, 3, 8
CANDIDATES = _NEAR + _AHEAD + _SAME_HEAD + _FAR_NAMES
_SENTENCES_APART = np.array([1, 2, 3, 4, 6, 10])
_MENTIONS_APART = np.array([0, 2, 3, 4, 6, 9, 13, 19, 29])
_RIVALS_BETWEEN = np.array([1, 2, 3])

_EQUAL = (
    *("head head", "text text", "first first", "last last", "first last", "last first"),
    *("text initials", "initials text", "modifier modifier", "modifier last", "last modifier"),
    *("type type", "plural plural", "function function", "clause clause", "clause outer"),
    *("outer clause", "above above", "self above", "above self", "subject self", "owner self"),
    *("self owner", "begin end", "end begin", "speaker self", "speaker speaker", "word word"),
    "speaker above",
)
"""Pairs of columns, the mention's and the candidate's, that are compared."""
PAIR_FEATURES = len(_EQUAL) + len(_SENTENCES_APART) + len(_MENTIONS_APART) + 2 * 3 + 6


def find_candidates(mentions: Sequence[Mention]) -> NDArray[np.int32]:
    """Return a row of numbers for each mention, filled up with -1."""
    table = np.full((len(mentions), CANDIDATES), -1, np.int32)
    same_head: dict[str, list[int]] = defaultdict(list)
    far_names: dict[str, int] = {}
    for number, mention in enumerate(mentions):
        if number > _NEAR:
            gone = mentions[leaving := number - _NEAR - 1]
            same_head[_head(gone)].append(leaving)
            if gone.form == "name":
                far_names.pop(_head(gone), None)
                far_names[_head(gone)] = leaving
                if len(far_names) > _FAR_NAMES:
                    del far_names[next(iter(far_names))]
        near = range(number - 1, max(number - _NEAR, 0) - 1, -1)
        far = sorted({*same_head[_head(mention)][-_SAME_HEAD:], *far_names.values()}, reverse=True)
        row = [*near, *far, *_names_ahead(mentions, number)]
        table[number, : len(row)] = row
    return table


def _names_ahead(mentions: Sequence[Mention], number: int) -> list[int]:
    """In "After he resigned, Pask left", the name comes later."""
    mention = mentions[number]
    if mention.form in ("name", "list"):
        return []
    ahead = enumerate(mentions[number + 1 : number + 12], number + 1)
    return [n for n, m in ahead if m.form == "name" and m.sentence is mention.sentence][:_AHEAD]


class PairFeatures:
    def __init__(self, mentions: Sequence[Mention], quotes: Quotes) -> None:
        codes: dict[Hashable, int] = {None: 0}
        at: dict[Hashable, Hashable] = dict(by_word(mentions).items())
        columns: dict[str, list[int]] = {name: [] for pair in _EQUAL for name in pair.split()}
        for mention in mentions:
            for name, value in _columns(mention, quotes):
                # A word stands for the mention that it is part of.
                columns[name].append(codes.setdefault(at.get(value, value), len(codes)))
        self._codes = {name: np.array(column, np.int32) for name, column in columns.items()}
        self._positions = np.array([mention.position for mention in mentions])
        self._starts = np.array([mention.words[0].start for mention in mentions])
        self._ends = np.array([mention.words[-1].end for mention in mentions])
        self._subjects = np.cumsum([m.head.dep.startswith("nsubj") for m in mentions])
        self._people = np.cumsum([m.form == "name" and m.type == "PERSON" for m in mentions])

    def of(self, numbers: NDArray[np.int32], candidates: NDArray[np.int32]) -> NDArray[np.bool_]:
        """Return an array of shape (mentions, candidates, features)."""
        own, other = numbers[:, None], candidates
        found = []
        for first, second in map(str.split, _EQUAL):
            codes = self._codes[first][own]
            found.append((codes == self._codes[second][other]) & (codes > 0))
        modifiers, speakers = self._codes["modifier"], self._codes["speaker"]
        starts, ends, before = self._starts, self._ends, np.maximum(own - 1, 0)
        found += [
            (modifiers[own] > 0) & (modifiers[other] > 0) & (modifiers[own] != modifiers[other]),
            (speakers[own] > 0) & (speakers[other] == 0),
            (speakers[own] == 0) & (speakers[other] > 0),
            (starts[own] <= starts[other]) & (ends[other] <= ends[own]),
            (starts[other] <= starts[own]) & (ends[own] <= ends[other]),
            self._positions[other] == 0,
        ]
        steps = (
            (self._positions[own] - self._positions[other], _SENTENCES_APART),
            (own - other, _MENTIONS_APART),
            (self._subjects[before] - self._subjects[other], _RIVALS_BETWEEN),
            (self._people[before] - self._people[other], _RIVALS_BETWEEN),
        )
        reached = [distance[..., None] >= marks for distance, marks in steps]
        return np.concatenate([np.stack(found, axis=-1), *reached], axis=-1)


def _columns(mention: Mention, quotes: Quotes) -> Iterator[tuple[str, Hashable]]:
    head, words, is_name = mention.head, mention.words, mention.form == "name"
    verbs = [word for word in head.ancestors() if word.pos in ("VERB", "AUX")]
    modifiers = [] if is_name else head.kids("compound", "amod", "nummod", "nmod")
    capitals = "".join(word.lower[0] for word in words if word.text[0].isupper())
    yield from {
        "self": mention,
        "word": head,
        "head": _head(mention),
        "text": "".join(word.lower for word in words).replace(".", ""),
        "first": words[0].lower if is_name else None,
        "last": words[-1].lower if is_name else head.lemma,
        "initials": capitals if len(capitals) > 1 else None,
        "modifier": modifiers[0].lower if modifiers else None,
        "type": mention.type,
        "plural": f"plural {mention.is_plural}",
        "function": head.dep,
        "above": head.head,
        "clause": verbs[0] if verbs else None,
        "outer": verbs[1] if len(verbs) > 1 else None,
        "subject": subject_of(verbs[0]) if verbs else None,
        "owner": _owner(head),
        "begin": (mention.position, words[0].index),
        "end": (mention.position, words[-1].index + 1),
        "speaker": quotes.speaker(head) or ("quoted" if quotes.contains(head) else None),
    }.items()


def _head(mention: Mention) -> str:
    if mention.form == "name":
        return mention.words[-1].lower
    return mention.pronoun or mention.head.lemma + "+" * (mention.form == "list")


def _owner(head: Word) -> Word | None:
    """Return "Korvane" for the head of "Korvane's chairman" or "the chairman of Korvane"."""
    preposition = head.child("prep")
    return head.child("poss") or (preposition.child("pobj") if preposition else None)
