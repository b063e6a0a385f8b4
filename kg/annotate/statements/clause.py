"""The words that a statement keeps, by the parse: a whole clause, less its side matter."""

from dataclasses import dataclass
from itertools import takewhile

from kg.annotate.parse.verb_group import is_verb
from kg.annotate.parse.words import Word
from kg.annotate.statements.coordination import can_part, shared
from kg.annotate.statements.dates import Dates
from kg.annotate.statements.reach import openers
from kg.annotate.statements.side_matter import is_side_matter
from kg.english.hedges import CONDITIONS

_LESSER = ("advcl", "pcomp", "ccomp")
"""Without its date, such a clause would seem to lend it to the verb above: "promised that..."."""


@dataclass(frozen=True, slots=True)
class Clause:
    sentence: list[Word]
    path: list[Word]
    """From the event's word up to the head of what is cut."""
    dates: Dates
    has_source: bool

    @property
    def top(self) -> Word:
        return self.path[-1]

    def words(self) -> set[Word]:
        path, untied = set(self.path), self._ties()
        kept, waiting = set(), [self.top]
        while waiting:
            word = waiting.pop()
            if later := self._later_verbs(word):
                kids = [*shared(word, later, self.dates), later[0]]
            else:
                kept.add(word)
                kids = self._without_other_verbs(word)
            waiting.extend(k for k in kids if k in path or not (k in untied or self._is_aside(k)))
        return kept

    def own_date(self) -> list[Word]:
        """Return the row's date. Where a statement has several, they tell its events apart."""
        lesser = (*_LESSER, "acl", "relcl") if is_verb(self.top) else _LESSER
        if any(step.dep in lesser and self.dates.of(step) for step in self.path[:-1]):
            return []
        for verb in [s for s in self.path if is_verb(s) or s.head is None] or self.path[:1]:
            pairs = [(verb, other) for other in verb.kids("conj") if self.dates.of(other)]
            if verb.dep == "conj" and verb.head and self.dates.of(verb.head):
                pairs += [(verb.head, verb)] if self.dates.of(verb) else []
            if not all(self._can_part(*pair) for pair in pairs):
                return []
            if date := self.dates.of(verb):
                is_predicate = verb.lemma == "be" and not verb.child("attr", "acomp", "xcomp")
                return [] if is_predicate else date  # "The meeting was on 3 May."
        return []

    def _ties(self) -> set[Word]:
        """Return what ties the clause to the rest of its sentence: "six weeks after"."""
        top = self.top
        links = [link for link in openers(top) if top.head and link.lower not in CONDITIONS]
        ties = {kid for link in links for kid in top.children if kid.index <= link.index}
        return ties if is_verb(top) else ties | {*top.kids("conj", "cc", "case")}

    def _is_aside(self, word: Word) -> bool:
        return is_side_matter(word, self.sentence, has_source=self.has_source)

    def _can_part(self, first: Word, second: Word) -> bool:
        return can_part(first, second, self.top, self.dates)

    def _later_verbs(self, verb: Word) -> list[Word]:
        """Return the conjuncts that lead to the event, if its statement can skip this verb."""
        if not verb.child("conj") or verb not in self.path:
            return []
        below = reversed(self.path[: self.path.index(verb)])
        later = list(takewhile(lambda step: step.dep == "conj", below))
        return later if later and self._can_part(verb, later[0]) else []

    def _without_other_verbs(self, verb: Word) -> list[Word]:
        others = [kid for kid in verb.kids("conj") if kid not in self.path]
        if not others or verb not in self.path or not all(self._can_part(verb, o) for o in others):
            return verb.children
        later = [kid.index for kid in (*others, *verb.kids("cc")) if kid.index > verb.index]
        end = min(later, default=len(self.sentence))
        return [k for k in verb.children if k.index < end or k in self.path or k.dep == "parataxis"]
