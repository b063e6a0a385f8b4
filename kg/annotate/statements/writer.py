"""Builds a statement from an event's own clause: subject, verb, object, and what else fits."""

from collections.abc import Iterator

from kg.annotate.arguments import Argument
from kg.annotate.factuality import Verdict, judge
from kg.annotate.referents import Referents
from kg.annotate.statements.phrases import Line, Phrases, spell
from kg.annotate.statements.verbs import as_written, conjugated, is_finite
from kg.annotate.syntax import antecedent, is_passive, subject_of
from kg.annotate.words import Word, WordIndex, word_set

_ROOM = 12
"""Words. What a clause cannot do without may overrun it; nothing else does."""
_DEEPEST = 3
_ASIDES = word_set("according including despite after before since during following like unlike")
_DIRECTIONS = word_set("up down back ahead away out higher lower public bankrupt")


class StatementWriter:
    def __init__(self, index: WordIndex, referents: Referents, dates: set[Word]) -> None:
        self._phrases = Phrases(index, referents, dates)
        self._referents = referents

    def write(self, word: Word, verdict: Verdict, arguments: list[Argument]) -> str:
        if word.pos == "ADJ" and word.dep == "acomp" and word.head:
            word = word.head
        if word.pos not in ("VERB", "AUX"):
            return spell(self._nominal(word, arguments))
        cause = self._telling_cause(word, verdict)
        if cause:
            path = {word, *word.ancestors()}
            return spell(self._sentence(cause, judge(cause), [], path))
        return spell(self._sentence(word, verdict, arguments, set()))

    def _telling_cause(self, verb: Word, verdict: Verdict) -> Word | None:
        """Return the verb to start from where the clause alone would assert too much."""
        cause = verdict.cause
        if cause is None or verdict.factuality == "happened":
            return None
        if verdict.factuality == "planned" and not is_finite(verb):
            return None
        if cause.dep == "acomp":
            cause = cause.head
        if cause is None or cause.pos not in ("VERB", "AUX"):
            return None
        steps = [verb, *verb.ancestors()]
        below = steps[: steps.index(cause)] if cause in steps else steps
        is_complement = all(s.dep in ("xcomp", "ccomp", "pcomp", "prep", "acomp") for s in below)
        return cause if is_complement and len(below) <= _DEEPEST else None

    def _sentence(
        self, verb: Word, verdict: Verdict, arguments: list[Argument], path: set[Word]
    ) -> Line:
        subject = self._subject(verb, arguments)
        if subject is None:
            return self._without_subject(verb, verdict, path)
        line = self._phrases.coordinated(subject)
        if is_finite(verb):
            if verdict.cause and verdict.factuality in ("possible", "denied"):
                line.append("possibly" if verdict.factuality == "possible" else "supposedly")
            line += as_written(verb, to_singular=self._phrases.is_renamed(subject))
        else:
            is_plural = subject.tag in ("NNS", "NNPS") or subject.lower in ("we", "they", "you")
            is_plural &= not self._phrases.is_renamed(subject) and subject.pos != "PROPN"
            is_plural |= bool(subject.child("conj"))
            line += conjugated(verb, verdict.factuality, is_plural=is_plural)
        gap = [w for role, w in arguments if role == "ARG1" and w is verb.head and w is not subject]
        return line + self._rest(verb, subject, _ROOM - len(line), path, gap)

    def _subject(self, verb: Word, arguments: list[Argument]) -> Word | None:
        parsed = subject_of(verb)
        roles = ("ARG1", "ARG2") if is_passive(verb) else ("ARG0",)
        if verb.child("nsubj", "nsubjpass") or any(word is parsed for _, word in arguments):
            return parsed
        found = (word for role, word in arguments if role in roles and word.pos != "VERB")
        return next(found, parsed or verb.child("expl"))

    def _without_subject(self, verb: Word, verdict: Verdict, path: set[Word]) -> Line:
        group = as_written(verb)
        if verdict.factuality == "denied" and not verb.child("neg"):
            group = ["not", *group]
        return group + self._rest(verb, None, _ROOM - len(group), path, [])

    def _rest(
        self, verb: Word, subject: Word | None, room: int, path: set[Word], gap: list[Word]
    ) -> Line:
        """Word what follows a verb: its complements, then as many phrases as there is room for."""
        if room < -_ROOM:
            return []
        needed = {
            kid: self._complement(kid, subject, room, path) for kid in self._needed(verb, path)
        }
        if gap and not verb.child("dobj"):
            needed[verb] = self._phrases.coordinated(gap[0], subject)
        room -= sum(map(len, needed.values()))
        for kid in self._optional(verb, needed):
            part = self._complement(kid, subject, room, path)
            if len(part) <= room or not any(needed.values()):
                needed[kid] = part
                room -= len(part)
        order = sorted(needed, key=lambda kid: max(kid.index, verb.index + (kid.dep != "prt")))
        return [piece for kid in order for piece in needed[kid]]

    def _needed(self, verb: Word, path: set[Word]) -> Iterator[Word]:
        has_clause = False
        for kid in verb.children:
            if kid in self._phrases.dates:
                continue
            if kid.dep in ("ccomp", "xcomp"):
                is_wanted = kid in path or not (has_clause or path & set(verb.children))
                if is_wanted and (kid.index > verb.index or verb.lemma != "be"):
                    has_clause = True
                    yield kid
            elif (
                kid in path
                or kid.dep in ("prt", "dobj", "dative", "attr", "acomp", "oprd")
                or (kid.index > verb.index and (kid.dep == "agent" or _is_extent(kid)))
            ):
                yield kid

    def _optional(self, verb: Word, needed: dict[Word, Line]) -> Iterator[Word]:
        if any(kid.dep == "ccomp" for kid in needed):
            return
        holders = [verb, *(kid for kid in needed if kid.dep in ("dobj", "acomp", "attr"))]
        kids = [kid for holder in holders for kid in holder.kids("prep", "advcl", "acl")]
        for kid in sorted(kids, key=lambda kid: kid.index):
            if kid.index < verb.index or kid in needed or kid.lower in _ASIDES:
                continue
            if (kid.dep == "prep" and (kid.lower != "of" or kid.head is verb)) or (
                kid.tag == "VB" and kid.child("aux") and not kid.child("nsubj", "mark")
            ):
                yield kid

    def _complement(self, word: Word, subject: Word | None, room: int, path: set[Word]) -> Line:
        if word.dep in ("prep", "agent") or word.pos == "ADP":
            return self._prepositional(word, subject, room, path)
        if word.pos in ("VERB", "AUX") and word.dep not in ("acomp", "dobj"):
            return self._clause(word, subject, room, path)
        if word.pos in ("ADJ", "VERB") and word.dep != "dobj":
            own = [*word.kids("nsubj"), *(k for k in word.kids("advmod") if k.index < word.index)]
            line = [piece for kid in own for piece in self._phrases.phrase(kid, subject)]
            return [*line, word, *self._rest(word, subject, min(room, 0) - 1, path, [])]
        line = self._phrases.coordinated(word, subject)
        extent = word.child("npadvmod") if word.pos in ("ADV", "ADP") else None
        return [*line, *self._phrases.phrase(extent)] if extent else line

    def _prepositional(self, word: Word, subject: Word | None, room: int, path: set[Word]) -> Line:
        target = word.child("pobj", "pcomp", "prep")
        if target is None:
            return [word] if word.dep == "prt" else []
        if target in self._phrases.dates or antecedent(target) is not target:
            return []
        rest = self._complement(target, subject, room - 1, path)
        return [word, *rest] if rest else []

    def _clause(self, verb: Word, outer: Word | None, room: int, path: set[Word]) -> Line:
        line: Line = [mark for mark in verb.kids("mark") if mark.lower != "that" or path]
        line += [kid for kid in verb.kids("advmod") if kid.tag == "WRB"]
        subject = verb.child("nsubj", "nsubjpass", "expl")
        if subject:
            line += self._phrases.coordinated(subject, outer)
        line += as_written(verb, to_singular=bool(subject and self._phrases.is_renamed(subject)))
        is_same = subject is None or self._phrases.chain(subject) == self._phrases.chain(outer)
        inner = outer if is_same else subject
        return line + self._rest(verb, inner, room - len(line), path, [])

    def _nominal(self, noun: Word, arguments: list[Argument]) -> Line:
        """Word "Korvane's purchase of Tessaly", also where the buyer stands elsewhere."""
        if noun.dep in ("compound", "amod", "nmod") and noun.head and noun.head.pos == "NOUN":
            noun = noun.head
        line: Line = [*self._phrases.modifiers(noun, noun, None), noun]
        inside = set(noun.subtree())
        outside = [w for role, w in arguments if role in ("ARG0", "ARG1") and w not in inside]
        owner = next((word for word in outside if self._referents.at(word)), None)
        if owner and not noun.child("poss") and not any(k.lower == "no" for k in noun.children):
            bare = [p for p in line if p not in ("a", "an") and getattr(p, "dep", "") != "det"]
            line = [*self._phrases.phrase(owner, with_of=False), "'s", *bare]
        for kid in noun.kids("prep", "acl", "relcl"):
            is_infinitive = any(aux.tag == "TO" for aux in kid.children)
            if (kid.dep == "prep" and kid.lower not in _ASIDES) or is_infinitive:
                part = self._complement(kid, owner, _ROOM - len(line), set())
                line += part if len(line) + len(part) <= _ROOM or kid.lower == "of" else []
        return line


def _is_extent(word: Word) -> bool:
    """Recognise the "3%" of "fell 3%" and the "lower" of "closed lower"."""
    if word.dep == "npadvmod":
        return bool(word.child("nummod"))
    return word.dep == "advmod" and word.lower in _DIRECTIONS
