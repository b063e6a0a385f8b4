"""Cuts a statement: reaches up the parse, prunes, checks that no doubt is lost, and spells."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kg.annotate.parse.syntax import is_relative
from kg.annotate.parse.verb_group import is_verb
from kg.annotate.parse.words import Word, WordIndex
from kg.annotate.statements.clause import Clause
from kg.annotate.statements.coordination import SUBJECTS
from kg.annotate.statements.dates import Dates
from kg.annotate.statements.names import Names, Supplied
from kg.annotate.statements.reach import is_opening_participle, lacks_its_object, reach
from kg.annotate.statements.safeguards import drops_a_doubt
from kg.annotate.statements.spelling import is_mark, spell
from kg.annotate.statements.tidying import tidy
from kg.model import EntityMention, Factuality

_OF_A_CLAUSE = (*SUBJECTS, "aux", "auxpass", "dobj")


@dataclass(frozen=True, slots=True)
class Statement:
    text: str
    words: frozenset[Word]
    """Those of the sentence that it keeps."""


class Cutter:
    def __init__(self, index: WordIndex, entities: Sequence[EntityMention], dates: Dates) -> None:
        self._names = Names(index, entities)
        self.dates = dates

    def cut(
        self, word: Word, sentence: list[Word], factuality: Factuality, *, has_source: bool
    ) -> Statement:
        """With `has_source` the row names who says so, and "she said" can go."""
        is_sure = factuality == "happened"
        path = reach(word, self.dates, is_sure=is_sure, has_source=has_source)
        clause = Clause(sentence, path, self.dates, has_source)
        kept = clause.words()
        if drops_a_doubt(word, factuality, kept, sentence):
            clause = replace(clause, path=[word, *word.ancestors()], has_source=False)
            kept, is_sure = clause.words(), False
            if drops_a_doubt(word, factuality, kept, sentence):
                kept = set(sentence)
        kept, unseen = tidy(clause, kept)
        before, moved = {}, []
        verb = _describing_verb(clause) if clause.top in kept else None
        if is_sure and verb and lacks_its_object(verb):
            own = kept.intersection(verb.subtree())
            moved = [self._as_object(clause.sentence, kept - own, verb)]
            kept = own.difference(verb.kids("dobj"))
        elif is_sure:
            before = self._complete(clause, kept)
            kept -= _spare_pronoun(clause)
        text = spell(sentence, kept, unseen, [*self._names.supply(kept), *moved], before)
        return Statement(text or word.text, frozenset(kept))

    @staticmethod
    def _as_object(sentence: list[Word], noun: set[Word], verb: Word) -> Supplied:
        """Make "the fine that the court imposed" read "the court imposed [the fine]"."""
        phrase = spell(sentence, noun, (), (), {}).replace("[", "").replace("]", "")
        first = min(noun, key=lambda word: word.index)
        if first.text.islower() or first.pos == "DET":  # Spelling gave it a capital.
            phrase = phrase[:1].lower() + phrase[1:]
        return Supplied([verb.child("prt") or verb], phrase, follows=True)

    def _complete(self, clause: Clause, kept: set[Word]) -> dict[Word, str]:
        """Return what a participle lacks to be a clause, by the word that it goes before."""
        top, verb = clause.top, _describing_verb(clause)
        if top.head and is_opening_participle(top):
            subject = top.head.child(*SUBJECTS) or top
            words = {w for w in replace(clause, path=[subject]).words() if not is_mark(w)}
            name = spell(clause.sentence, words, (), self._names.supply(words), {})
            verb, lacking = top, f"{name.replace('[', '').replace(']', '')} {_was(subject)}"
        elif verb and top.head and verb.tag in ("VBN", "VBD") and not verb.child(*_OF_A_CLAUSE):
            lacking = _was(top)
        else:
            return {}
        return {next((word for word in verb.subtree() if word in kept), verb): lacking}


def _describing_verb(clause: Clause) -> Word | None:
    """Return the "closed" of "the yard, which closed" or "the yard, closed in May"."""
    verb = clause.path[-2] if len(clause.path) > 1 and not is_verb(clause.top) else None
    return verb if verb and verb.dep in ("relcl", "acl") else None


def _spare_pronoun(clause: Clause) -> set[Word]:
    """Without its "which", "the yard, which closed" is a clause."""
    verb = _describing_verb(clause)
    return {word for word in verb.kids(*SUBJECTS) if is_relative(word)} if verb else set()


def _was(subject: Word) -> str:
    is_plural = subject.tag == "NNS" or subject.lower in ("they", "we", "you")
    return "were" if is_plural else "was"
