"""How strongly WordNet relates words, given that their commoner senses are the likelier ones."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations, product
from pathlib import Path

from kg.coref.events.default.lexicon import Relation
from kg.coref.events.wordnet import records, senses

Sense = tuple[str, float]
"""A lemma, and how likely it is to have a certain meaning, from 0 to 1."""

_POINTERS = {"+": Relation.DERIVED, "@": Relation.BROADER, "!": Relation.OPPOSITE}
# Lexicographer files: nouns of act, communication, event, phenomenon, process and state.
_EVENT_NOUNS = frozenset({"04", "10", "11", "19", "22", "26"})
_WEAKEST = 0.2


class Thesaurus:
    """WordNet's verbs, and its nouns that can name an event."""

    def __init__(self, folder: Path) -> None:
        verbs, nouns = senses(folder, "verb"), senses(folder, "noun")
        self.verbs = frozenset(verbs)
        self.words = frozenset({*verbs, *nouns, *senses(folder, "adj")})
        self._synsets: dict[str, list[Sense]] = {}
        self._pointers: list[tuple[str, str, str, str]] = []
        for part, ranked in (("verb", verbs), ("noun", nouns)):
            for offset, topic, tag, *fields in records(folder, f"data.{part}"):
                if part == "verb" or topic in _EVENT_NOUNS:
                    self._add(tag + offset, fields, ranked)

    def _add(self, synset: str, fields: list[str], ranked: dict[str, list[str]]) -> None:
        end = 1 + 2 * int(fields[0], 16)
        lemmas = [word.lower().replace("_", " ") for word in fields[1:end:2]]
        self._synsets[synset] = [(w, (1 + ranked[w].index(synset)) ** -0.75) for w in lemmas]
        for start in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
            symbol, offset, tag, ends = fields[start : start + 4]
            if symbol in _POINTERS:
                self._pointers.append((synset, symbol, tag + offset, ends))

    def relations(self) -> dict[str, dict[str, list[float]]]:
        """Return, both ways, the strength of each Relation between related lemmas."""
        found: dict[str, dict[str, list[float]]] = defaultdict(dict)
        for relation, (one, likelihood), (other, its_likelihood) in self._related_senses():
            strength = likelihood * its_likelihood
            if strength >= _WEAKEST and one != other:
                strengths = found[one].setdefault(other, [0.0] * len(Relation))
                strengths[relation] = max(strengths[relation], strength)
                found[other][one] = strengths
        return found

    def _related_senses(self) -> Iterator[tuple[Relation, Sense, Sense]]:
        for members in self._synsets.values():
            yield from ((Relation.SYNONYM, *pair) for pair in permutations(members, 2))
        for synset, symbol, target, ends in self._pointers:
            if target not in self._synsets:
                continue
            sources, targets = self._synsets[synset], self._synsets[target]
            if ends != "0000":  # The pointer joins two words, not two whole synsets.
                sources, targets = (
                    [sources[int(ends[:2], 16) - 1]],
                    [targets[int(ends[2:], 16) - 1]],
                )
            yield from ((_POINTERS[symbol], *pair) for pair in product(sources, targets))
