"""Builds a statement from an event's own clause: subject, verb, object, and what else fits."""

from kg.annotate.factuality.verdict import CONDITIONS, Verdict, judge
from kg.annotate.parse.syntax import antecedent
from kg.annotate.parse.verb_group import follows_neither
from kg.annotate.parse.words import Word
from kg.annotate.roles.arguments import Argument
from kg.annotate.roles.referents import Referents
from kg.annotate.statements.complements import ASIDES, needed_complements, optional_complements
from kg.annotate.statements.doubts import is_alleged, is_left_undone, rebuttal
from kg.annotate.statements.lines import Line, as_alleged, is_article, possessive, spell
from kg.annotate.statements.phrases import Phrases
from kg.annotate.statements.subjects import stated_subject, telling_cause
from kg.annotate.statements.verbs import alleged, as_written, conjugated, hedge, is_finite
from kg.english import word_set
from kg.english.verbs import ALLEGING

_ROOM = 12
"""Words. What a clause cannot do without may overrun it; nothing else does."""
_PLURALS = ("we", "they", "you", "these", "those", "many", "some", "both", "several")
_AWAITING = word_set("once until")
_AIMED_AT = ALLEGING | word_set("lawsuit suit complaint attack")
"""Their target is not their owner."""
_TAKES_OF = word_set("purchase takeover acquisition sale delivery launch recall approval")


class StatementWriter:
    def __init__(self, referents: Referents, dates: set[Word]) -> None:
        self._phrases = Phrases(referents, dates)
        self._dates = dates
        self._referents = referents

    def write(self, word: Word, verdict: Verdict, arguments: list[Argument]) -> str:
        if word.pos == "ADJ" and word.dep in ("acomp", "oprd") and word.head:
            word = word.head
        is_gerund = word.tag == "VBG" and word.dep in ("pobj", "dobj", "compound", "amod", "prep")
        is_nominal = word.pos not in ("VERB", "AUX") or is_gerund or word.dep == "amod"
        if is_nominal and is_alleged(verdict):
            accused = next((actor for role, actor in arguments if role == "ARG0"), None)
            line = self._nominal(word, arguments, is_doubted=True)
            return spell(line + rebuttal(verdict, accused, self._phrases))
        subject = None if is_nominal else stated_subject(word, arguments)
        if subject and is_alleged(verdict):
            line = self._sentence(word, verdict, arguments, set())
            return spell(line + rebuttal(verdict, subject, self._phrases))
        stands_alone = subject and is_left_undone(verdict) and not is_finite(word)
        if not stands_alone and (cause := telling_cause(word, verdict)):
            path = {word, *word.ancestors()}
            return spell(self._sentence(cause, judge(cause), [], path))
        if is_nominal:
            return spell(self._nominal(word, arguments))
        return spell(self._sentence(word, verdict, arguments, set()))

    def _sentence(
        self, verb: Word, verdict: Verdict, arguments: list[Argument], path: set[Word]
    ) -> Line:
        subject = stated_subject(verb, arguments)
        if subject is None:
            return self._without_subject(verb, verdict, path)
        line = self._phrases.coordinated(subject)
        marks = CONDITIONS | _AWAITING if verdict.factuality == "planned" else CONDITIONS
        condition = [mark for mark in verb.kids("mark") if mark.lower in marks]
        line = [*condition, *subject.kids("neg"), *line, *self._verb(verb, subject, verdict)]
        above = {noun for noun in verb.ancestors() if noun.pos in ("NOUN", "PROPN")}
        gap = [w for role, w in arguments if role == "ARG1" and w in above and w is not subject]
        return line + self._rest(verb, subject, _ROOM - len(line), path, gap)

    def _verb(self, verb: Word, subject: Word, verdict: Verdict) -> Line:
        is_renamed = self._phrases.is_renamed(subject)
        is_plural = subject.tag in ("NNS", "NNPS") or subject.lower in _PLURALS
        is_plural &= not is_renamed and subject.pos != "PROPN"
        is_plural |= bool(subject.child("conj"))
        if is_alleged(verdict):
            return alleged(verb, is_plural=is_plural)
        if not is_finite(verb) or (verb.tag == "VBD" and follows_neither(verb)):
            return conjugated(verb, verdict.factuality, is_plural=is_plural)
        return [*hedge(verb, verdict), *as_written(verb, to_singular=is_renamed)]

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
            kid: self._complement(kid, subject, room, path)
            for kid in needed_complements(verb, path, self._dates)
        }
        if gap and not verb.child("dobj"):
            needed[verb] = self._phrases.coordinated(gap[0], subject)
        room -= sum(map(len, needed.values()))
        for kid in optional_complements(verb, needed):
            part = self._complement(kid, subject, room, path)
            if len(part) <= room or not any(needed.values()):
                needed[kid] = part
                room -= len(part)
        order = sorted(needed, key=lambda kid: _place(kid, verb))
        return [piece for kid in order for piece in needed[kid]]

    def _complement(self, word: Word, subject: Word | None, room: int, path: set[Word]) -> Line:
        if word.dep in ("prep", "agent") or word.pos == "ADP":
            return self._prepositional(word, subject, room, path)
        if word.pos in ("VERB", "AUX") and word.dep not in ("acomp", "dobj"):
            return self._clause(word, subject, room, path)
        if word.pos in ("ADJ", "VERB") and word.dep != "dobj":
            kids = word.kids("nsubj", "npadvmod", "advmod", "neg")
            own = [kid for kid in kids if kid.index < word.index and kid not in self._dates]
            line = [piece for kid in own for piece in self._phrases.phrase(kid, subject)]
            return [*line, word, *self._rest(word, subject, min(room, 0) - 2, path, [])]
        line = self._phrases.coordinated(word, subject)
        content = word.child("acl") if word.dep == "dobj" else None
        if content and (that := content.child("mark")) and that.lower == "that" and not path:
            return [*line, that, *self._clause(content, subject, room - len(line), path)]
        extent = word.child("npadvmod") if word.pos in ("ADV", "ADP") else None
        if extent is None or extent in self._dates:
            return line
        amount = self._phrases.phrase(extent)
        return [*amount, *line] if extent.index < word.index else [*line, *amount]

    def _prepositional(self, word: Word, subject: Word | None, room: int, path: set[Word]) -> Line:
        target = word.child("pobj", "pcomp", "prep")
        if target is None:
            return [word] if word.dep == "prt" else []
        if room < -_ROOM or target in self._dates or antecedent(target) is not target:
            return []
        rest = self._complement(target, subject, room - 1, path)
        to = word.child("prep") if word.lower == "from" and target.dep != "prep" else None
        if rest and to:
            rest += self._prepositional(to, subject, room - len(rest), path)
        return [word, *rest] if rest else []

    def _clause(self, verb: Word, outer: Word | None, room: int, path: set[Word]) -> Line:
        line: Line = [mark for mark in verb.kids("mark") if mark.lower != "that" or path]
        line += [kid for kid in verb.kids("advmod") if kid.tag == "WRB"]
        subject = verb.child("nsubj", "nsubjpass", "expl")
        if subject and outer and self._phrases.is_same_firm(subject, outer):
            line.append("it")
        elif subject:
            line += self._phrases.coordinated(subject, outer)
        line += as_written(verb, to_singular=bool(subject and self._phrases.is_renamed(subject)))
        is_same = subject is None or self._phrases.chain(subject) == self._phrases.chain(outer)
        inner = outer if is_same else subject
        return line + self._rest(verb, inner, room - len(line), path, [])

    def _nominal(self, noun: Word, arguments: list[Argument], *, is_doubted: bool = False) -> Line:
        """Word "Korvane's purchase of Tessaly", also where the buyer stands elsewhere."""
        mention = self._referents.at(noun)
        if mention and mention.form == "name":
            return [*self._referents.words(mention)]
        if noun.dep == "amod" and noun.tag == "VBN":
            arguments = []  # Whoever found "damaged pipes" does not own them.
        if noun.dep in ("compound", "amod", "nmod") and noun.head and noun.head.pos == "NOUN":
            is_doubted &= noun.head.lemma not in ALLEGING
            noun = noun.head
        line: Line = [*self._phrases.modifiers(noun, noun, None), noun]
        if is_doubted:
            line = as_alleged(line)
        owner = self._owner(noun, arguments)
        if owner:
            bare = [piece for piece in line if not is_article(piece)]
            line = [*possessive(self._phrases.coordinated(owner)), *bare]
        line += [piece for kid in noun.kids("pobj", "dobj") for piece in self._phrases.phrase(kid)]
        for kid in noun.kids("prep", "acl", "relcl"):
            is_infinitive = any(aux.tag == "TO" for aux in kid.children)
            if (kid.dep == "prep" and kid.lower not in ASIDES) or is_infinitive:
                part = self._complement(kid, owner, _ROOM - len(line), set())
                line += part if len(line) + len(part) <= _ROOM or kid.lower == "of" else []
        return line + self._recalled_object(noun, owner, arguments)

    def _recalled_object(self, noun: Word, owner: Word | None, arguments: list[Argument]) -> Line:
        """Complete "Korvane's purchase" with what an earlier sentence says it bought."""
        if owner is None or noun.child("prep") or noun.lemma not in _TAKES_OF:
            return []
        for role, word in arguments:
            is_other = self._phrases.chain(word) != self._phrases.chain(owner)
            if role == "ARG1" and is_other and word not in noun.subtree():
                return ["of", *self._phrases.phrase(word)]
        return []

    def _owner(self, noun: Word, arguments: list[Argument]) -> Word | None:
        """Return the named participant that a noun's own phrase leaves out."""
        if noun.dep == "prep" or any(
            kid.dep == "poss" or kid.lower == "no" for kid in noun.children
        ):
            return None
        roles = ("ARG0",) if noun.lemma in _AIMED_AT else ("ARG0", "ARG1")
        inside = {self._phrases.chain(word) for word in noun.subtree()}
        for role, word in sorted(arguments, key=lambda argument: argument[0]):
            mention = self._referents.at(word)
            if role in roles and mention:
                is_news = mention.chain not in inside and not word.child("nummod")
                return word if is_news and self._referents.name(mention) else None
        return None


def _place(word: Word, verb: Word) -> tuple[bool, int]:
    """A quotation that opened the sentence comes last: "told workers it would close"."""
    is_fronted = word.dep == "ccomp" and word.index < verb.index
    return is_fronted, max(word.index, verb.index + (word.dep != "prt"))
