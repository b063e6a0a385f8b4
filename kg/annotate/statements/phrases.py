"""Words a noun phrase briefly, with names in the place of pronouns and descriptions."""

import re

from kg.annotate.referents import Referents
from kg.annotate.syntax import antecedent, conjuncts
from kg.annotate.words import Word, WordIndex, word_set
from kg.model import EntityMention

Line = list[Word | str]
"""Words of the text keep their spacing; strings are ours."""

_PREMODIFIERS = word_set("det predet poss amod compound nummod nmod quantmod")
_ESSENTIAL = word_set("det predet poss nummod quantmod")
_UNSPOKEN = word_set("\" `` '' `")
_LOOSE_SPACE = re.compile(r"(?<=[$£€#(]) | (?=[,%)]|'s\b|'(?: |$)|n't\b)")
_MOST_MODIFIERS = 5
_MOST_CONJUNCTS = 3


def spell(line: Line) -> str:
    parts: list[str] = []
    previous: Word | str = ""
    for piece in line:
        touches = isinstance(piece, Word) and isinstance(previous, Word)
        if not (touches and previous.end == piece.start):  # type: ignore[union-attr]
            parts.append(" ")
        parts.append(piece if isinstance(piece, str) else _in_mid_sentence(piece))
        previous = piece
    text = _LOOSE_SPACE.sub("", " ".join("".join(parts).split()))
    return text[:1].upper() + text[1:] if text.partition(" ")[0].islower() else text


def _in_mid_sentence(word: Word) -> str:
    is_common = word.pos != "PROPN" and not word.entity and word.text != "I"
    return word.lower if word.index < 2 and is_common and word.text.istitle() else word.text


class Phrases:
    def __init__(self, index: WordIndex, referents: Referents, dates: set[Word]) -> None:
        self._index = index
        self._referents = referents
        self.dates = dates

    def chain(self, word: Word | None) -> int | None:
        mention = self._referents.at(word)
        return mention.chain if mention else None

    def is_renamed(self, word: Word) -> bool:
        """Tell whether a name stands in for this pronoun."""
        mention = self._referents.at(word)
        return bool(mention and mention.form == "pronoun" and self._referents.name(mention))

    def coordinated(self, head: Word, subject: Word | None = None) -> Line:
        """Word a phrase with its conjuncts. Pronouns for the subject stay as they are."""
        nouns = [word for word in conjuncts(antecedent(head)) if word.pos not in ("VERB", "AUX")]
        distinct = list({self._referents.at(noun) or noun: noun for noun in nouns}.values())
        line = self.phrase(nouns[0] if nouns else head, subject)
        for place, noun in enumerate(distinct[1:_MOST_CONJUNCTS], 2):
            conjunction = noun.head.child("cc") if noun.head else None
            line.append("," if place < len(distinct) else (conjunction or "and"))
            line += self.phrase(noun, subject)
        return line + (["and others"] if len(distinct) > _MOST_CONJUNCTS else [])

    def phrase(self, head: Word, subject: Word | None = None, *, with_of: bool = True) -> Line:
        mention = self._referents.at(head)
        if mention and mention.form == "pronoun":
            return self._pronoun(head, mention, subject)
        if mention and mention.form == "name":
            return self._name(head, mention, subject)
        name = self._referents.name(mention) if mention else None
        if name and head.tag != "NNS" and not head.child("nummod") and head.dep != "attr":
            return self._standing_alone(name)
        line = [*self.modifiers(head, head, subject), head]
        of = head.child("prep")
        if with_of and of and of.lower == "of" and (whole := of.child("pobj")):
            rest = self.phrase(whole, subject, with_of=False)
            line += [of, *rest] if whole not in self.dates else []
        return line

    def modifiers(self, head: Word, first: Word, subject: Word | None) -> Line:
        """Word what stands before a noun; where that is long, only what it cannot do without."""
        kids = [k for k in head.children if k.index < first.index and k.dep in _PREMODIFIERS]
        parts = [
            (kid, self._modifier(kid, first, subject)) for kid in kids if kid not in self.dates
        ]
        spare = sum(len(part) for _, part in parts) - _MOST_MODIFIERS
        line: Line = []
        for kid, part in parts:
            if spare > 0 and kid.dep not in _ESSENTIAL and kid is not kids[-1]:
                spare -= len(part)
            else:
                line += part
        if len(line) > 1 and isinstance(line[0], Word) and line[0].lower in ("a", "an"):
            is_intact = isinstance(line[1], Word) and line[1].index == line[0].index + 1
            line[0] = line[0] if is_intact else _article(spell(line[1:2]))
        return line

    def _modifier(self, word: Word, first: Word, subject: Word | None) -> Line:
        if word.dep == "poss":
            owner = self.phrase(word, subject, with_of=False)
            return owner if word.pos == "PRON" else [*owner, "'s"]
        words = [w for w in word.subtree() if w.index < first.index and w.text not in _UNSPOKEN]
        bracket = next((place for place, w in enumerate(words) if w.text == "("), len(words))
        following = self._index.within(word.end, word.end + 1)
        hyphen = [w for w in following if w.text == "-" and w not in words]
        return [*words[:bracket], *hyphen]

    def _name(self, head: Word, mention: EntityMention, subject: Word | None) -> Line:
        written = self._referents.words(mention)
        if mention.type == "PRODUCT" or head.child("poss"):
            before = [] if head.dep == "appos" else self.modifiers(head, written[0], subject)
            return [*before, *written]
        return self._standing_alone(self._referents.name(mention) or mention)

    def _standing_alone(self, name: EntityMention) -> Line:
        words = self._referents.words(name)
        articles = [kid for word in words for kid in word.kids("det") if kid not in words]
        is_modifier = words[-1].dep in ("compound", "nmod", "nummod")
        has_article = bool(articles) or (name.type == "PRODUCT" and is_modifier)
        return ["the", *words] if has_article and name.type != "PERSON" else [*words]

    def _pronoun(self, word: Word, mention: EntityMention, subject: Word | None) -> Line:
        is_possessive = word.tag == "PRP$"
        name, description = self._referents.name(mention), self._referents.description(mention)
        if subject is not None and self.chain(subject) == mention.chain:
            if name and mention.type == "ORGANIZATION" and not word.lower.endswith("self"):
                return ["its" if is_possessive else "it"]
            if not name or word.lower not in ("i", "me", "my"):
                return [word]
        if name:
            line = self._standing_alone(name)
        elif description and description.start < word.start and not description.child("poss"):
            line = [*self.modifiers(description, description, None), description]
        else:
            return [word]
        return [*line, "'s"] if is_possessive else line


def _article(word: str) -> str:
    return "an" if word[:1].lower() in "aeio" else "a"
