"""Chooses the words of a statement: a whole clause, less its date and its side matter."""

from collections.abc import Sequence
from dataclasses import dataclass

from kg.annotate.parse.syntax import is_relative
from kg.annotate.parse.verb_group import is_verb
from kg.annotate.parse.words import Word, WordIndex
from kg.annotate.statements.coordination import SUBJECTS, can_part, shared
from kg.annotate.statements.dates import Dates
from kg.annotate.statements.names import Names
from kg.annotate.statements.reach import is_opening_participle, openers, reach
from kg.annotate.statements.safeguards import drops_a_doubt
from kg.annotate.statements.side_matter import (
    cited,
    first_word,
    in_brackets,
    is_side_matter,
    square_brackets,
)
from kg.annotate.statements.spelling import is_mark, spell
from kg.english.hedges import CONDITIONS, HEDGES
from kg.model import EntityMention, Factuality, TimeMention


@dataclass(frozen=True, slots=True)
class Statement:
    text: str
    words: frozenset[Word]
    """Those of the sentence that it keeps."""


@dataclass(slots=True)
class _Cut:
    sentence: list[Word]
    path: list[Word]
    """From the event's word up to the head of what is cut."""
    has_source: bool


class Cutter:
    def __init__(
        self, index: WordIndex, entities: Sequence[EntityMention], times: Sequence[TimeMention]
    ) -> None:
        self._index = index
        self._names = Names(index, entities)
        self.dates = Dates(index, times)

    def cut(self, word: Word, factuality: Factuality, *, has_source: bool) -> Statement:
        """With `has_source` the row names who says so, and "she said" can go."""
        parsed = self._index.sentence(word)
        sentence = parsed.words if parsed else [word]
        is_sure = factuality == "happened"
        path = reach(word, is_sure=is_sure, has_source=has_source, is_dated=self.dates.is_dated)
        cut = _Cut(sentence, path, has_source)
        kept, before = self._kept(cut), {}
        if drops_a_doubt(word, factuality, kept, sentence):
            cut = _Cut(sentence, [word, *word.ancestors()], has_source=False)
            kept = self._kept(cut)
            if drops_a_doubt(word, factuality, kept, sentence):
                kept = set(sentence)
        elif is_sure:
            before = self._make_a_clause(cut, kept)
        unseen = set() if word.is_cited else set(cited(sentence))
        for run in in_brackets(sentence):
            if cut.path[-1] in run and word in run:
                kept &= {*run[1:-1]}
            elif any(inner is word or inner.lower in HEDGES for inner in run):
                kept.update(run)
            else:
                unseen.update(run)
        kept.update(square_brackets(sentence, kept))
        date = [inner for inner in self._own_date(cut) if inner is not word]
        kept = _trimmed(kept - unseen - {*date}, word)
        if date and (last := sentence[date[0].index - 1]) in kept and not _is_link(last):
            unseen.update(date)  # The comma after it stays: "If he pays on 5 May, we sign".
        text = spell(sentence, kept, unseen, self._names.supply(kept), before)
        return Statement(text or word.text, frozenset(kept))

    def _kept(self, cut: _Cut) -> set[Word]:
        top, path = cut.path[-1], set(cut.path)
        links = [link for link in openers(top) if top.head and link.lower not in CONDITIONS]
        dropped = {kid for link in links for kid in top.children if kid.index <= link.index} - path
        if not is_verb(top):
            dropped.update(kid for kid in top.kids("conj", "cc", "case") if kid not in path)
        kept, waiting = set(), [top]
        while waiting:
            word = waiting.pop()
            later = self._later_verbs(word, cut)
            if later:
                kids = [*shared(word, later), later[0]]
            else:
                kept.add(word)
                kids = self._without_other_verbs(word, cut)
            waiting.extend(
                kid
                for kid in kids
                if kid not in dropped
                if kid in path
                or not is_side_matter(kid, word, cut.sentence, has_source=cut.has_source)
            )
        return kept

    def _later_verbs(self, verb: Word, cut: _Cut) -> list[Word]:
        """Return the conjuncts that lead to the event, if its statement can skip this verb."""
        if not verb.child("conj") or verb not in cut.path:
            return []
        later: list[Word] = []
        for step in reversed(cut.path[: cut.path.index(verb)]):
            if step.dep != "conj":
                break
            later.append(step)
        return later if later and can_part(verb, later[0], cut.path[-1], self.dates) else []

    def _without_other_verbs(self, verb: Word, cut: _Cut) -> list[Word]:
        others = [kid for kid in verb.kids("conj") if kid not in cut.path]
        if verb not in cut.path or not others:
            return verb.children
        if not all(can_part(verb, other, cut.path[-1], self.dates) for other in others):
            return verb.children
        later = [kid.index for kid in (*others, *verb.kids("cc")) if kid.index > verb.index]
        end = min(later, default=len(cut.sentence))
        return [k for k in verb.children if k.index < end or k in cut.path or k.dep == "parataxis"]

    def _own_date(self, cut: _Cut) -> list[Word]:
        """Return the row's date. Where a statement has several, they tell its events apart."""
        if any(step.dep in ("advcl", "pcomp") and self.dates.of(step) for step in cut.path[:-1]):
            return []
        verbs = [step for step in cut.path if is_verb(step) or step.head is None] or cut.path[:1]
        for verb in verbs:
            joined = [other for other in verb.kids("conj") if self.dates.of(other)]
            if any(not can_part(verb, other, cut.path[-1], self.dates) for other in joined):
                return []
            if dates := self.dates.of(verb):
                return dates
        return []

    def _make_a_clause(self, cut: _Cut, kept: set[Word]) -> dict[Word, str]:
        """Drop the "which" of "the yard, which closed", or supply a participle's "was"."""
        top = cut.path[-1]
        if top.head and is_opening_participle(top):
            subject = top.head.child(*SUBJECTS) or top
            words = self._kept(_Cut(cut.sentence, [subject], cut.has_source))
            name = spell(cut.sentence, words, (), self._names.supply(words), {})
            return {first_word(top): f"{name.replace('[', '').replace(']', '')} {_was(subject)}"}
        clause = cut.path[-2] if len(cut.path) > 1 and not is_verb(top) else None
        if clause is None or clause.dep not in ("relcl", "acl"):
            return {}
        pronoun = clause.child(*SUBJECTS)
        if pronoun and is_relative(pronoun):
            kept.discard(pronoun)
        elif not pronoun and _is_participle(clause):
            return {first_word(clause): _was(top)}
        return {}


def _trimmed(kept: set[Word], event: Word) -> set[Word]:
    """Leave out marks, which spelling puts back, and a link to words that are gone."""
    words = sorted((word for word in kept if not is_mark(word)), key=lambda word: word.index)
    while words and words[0] is not event and _is_link(words[0]):
        del words[0]
    while words and words[-1] is not event and _is_link(words[-1]):
        del words[-1]
    return set(words)


def _is_participle(verb: Word) -> bool:
    return verb.tag in ("VBN", "VBD") and not verb.child("aux", "auxpass", "dobj")


def _is_link(word: Word) -> bool:
    return word.lower in ("and", "but", "or") or (word.lower == "that" and word.dep == "mark")


def _was(subject: Word) -> str:
    is_plural = subject.tag == "NNS" or subject.lower in ("they", "we", "you")
    return "were" if is_plural else "was"
