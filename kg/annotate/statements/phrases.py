"""Words a noun phrase briefly, with names in the place of pronouns and descriptions."""

from kg.annotate.parse.syntax import antecedent, conjuncts
from kg.annotate.parse.words import Word
from kg.annotate.roles.referents import Referents
from kg.annotate.statements.lines import Line, possessive, with_fitting_article
from kg.english import word_set
from kg.model import EntityMention

_PREMODIFIERS = word_set("det predet poss amod compound nummod nmod quantmod")
_ESSENTIAL = word_set("det predet poss nummod quantmod")
_UNSPOKEN = word_set("\" `` '' `")
_LEGAL_FORMS = word_set(", . inc inc. corp corp. co co. ltd ltd. plc llc n.v. nv ag s.a. sa gmbh")
_LONGEST_OWNER = 30
_MOST_MODIFIERS = 5
_MOST_CONJUNCTS = 3


class Phrases:
    def __init__(self, referents: Referents, dates: set[Word]) -> None:
        self._referents = referents
        self._dates = dates

    def chain(self, word: Word | None) -> int | None:
        mention = self._referents.at(word)
        return mention.chain if mention else None

    def is_renamed(self, word: Word) -> bool:
        """Tell whether a name stands in for this pronoun."""
        mention = self._referents.at(word)
        return bool(mention and mention.form == "pronoun" and self._referents.name(mention))

    def is_same_firm(self, one: Word, other: Word) -> bool:
        mention = self._referents.at(one)
        if mention is None or one.child("conj") or other.child("conj"):
            return False
        is_firm = mention.type == "ORGANIZATION" and self._referents.name(mention) is not None
        return is_firm and mention.chain == self.chain(other)

    def coordinated(self, head: Word, subject: Word | None = None) -> Line:
        """Word a phrase with its conjuncts. Pronouns for the subject stay as they are."""
        head = antecedent(head)
        line = self.phrase(head, subject)
        if not head.child("conj"):
            return line
        nouns = [word for word in conjuncts(head) if word.pos not in ("VERB", "AUX")]
        others = list({self._referents.at(noun) or noun: noun for noun in nouns}.values())[1:]
        conjunction = next((word for noun in nouns for word in noun.kids("cc")), None)
        if conjunction is None or (conjunction.lower == "or" and head.child("nummod")):
            return line  # An afterthought: "12 points, or 1 percent".
        link = conjunction.lower if conjunction.lower in ("or", "nor") else "and"
        for place, noun in enumerate(others[: _MOST_CONJUNCTS - 1], 1):
            negation = [kid for kid in noun.children if kid.dep == "neg"]
            line += ["," if place < len(others) else link, *negation, *self.phrase(noun, subject)]
        line = ["neither", *line] if link == "nor" else line
        return [*line, link, "others"] if len(others) >= _MOST_CONJUNCTS else line

    def phrase(self, head: Word, subject: Word | None = None, *, with_of: bool = True) -> Line:
        mention = self._referents.at(head)
        if mention and mention.form == "pronoun":
            return self._pronoun(head, mention, subject)
        if mention and mention.form == "name":
            return self._name(head, mention, subject)
        name = self._referents.name(mention) if mention else None
        if name and head.tag != "NNS" and head.dep != "attr" and not self._is_counted(head):
            return self._standing_alone(name)
        line = [*self.modifiers(head, head, subject), head]
        of = head.child("prep") if with_of else None
        whole = of.child("pobj") if of else None
        other = self._referents.at(whole)
        says_whose = head.dep in ("nsubj", "nsubjpass") and other and other.form == "name"
        if of and whole and whole not in self._dates and (of.lower == "of" or says_whose):
            line += [of, *self.phrase(antecedent(whole), subject, with_of=False)]
        return line

    def modifiers(self, head: Word, first: Word, subject: Word | None) -> Line:
        """Word what stands before a noun; where that is long, only what it cannot do without."""
        groups = _hyphenated([kid for kid in head.children if kid.index < first.index])
        if head not in self._dates:
            groups = [group for group in groups if self._dates.isdisjoint(group)]
        parts = [
            [p for kid in kids for p in self._modifier(kid, first, subject)] for kids in groups
        ]
        spare = sum(map(len, parts)) - _MOST_MODIFIERS
        line: Line = []
        for group, part in zip(groups, parts, strict=True):
            is_spare = group[0].dep not in _ESSENTIAL and not self._referents.at(group[-1])
            if spare > 0 and is_spare and group is not groups[-1]:
                spare -= len(part)
            else:
                line += part
        return with_fitting_article(line, first)

    def _is_counted(self, noun: Word) -> bool:
        return any(self._referents.at(number) is None for number in noun.kids("nummod"))

    def _modifier(self, word: Word, first: Word, subject: Word | None) -> Line:
        mention = self._referents.at(word)
        marker = word.child("case")
        is_inside_name = mention and marker and marker.start < mention.end
        if word.dep == "poss" and not is_inside_name and len(word.subtree()) < _LONGEST_OWNER:
            owner = self.phrase(word, subject, with_of=False)
            is_pronoun = word.pos == "PRON" and owner[0] in (word, "its")
            return owner if is_pronoun else possessive(owner)
        words = [w for w in word.subtree() if w.index < first.index and w.text not in _UNSPOKEN]
        bracket = next((place for place, w in enumerate(words) if w.text == "("), len(words))
        return [*words[:bracket][-_LONGEST_OWNER:]]

    def _name(self, head: Word, mention: EntityMention, subject: Word | None) -> Line:
        written = self._referents.words(mention)
        if mention.type == "PRODUCT" and head.dep != "appos" and head.children:
            return [*self.modifiers(head, written[0], subject), *written]
        return self._standing_alone(self._referents.name(mention) or mention)

    def _standing_alone(self, name: EntityMention) -> Line:
        words = list(self._referents.words(name))
        if self._referents.takes_article(name):
            return ["the", *words]
        while len(words) > 1 and words[-1].lower in _LEGAL_FORMS and words[-2].pos != "CCONJ":
            words.pop()
        return [*words]

    def _pronoun(self, word: Word, mention: EntityMention, subject: Word | None) -> Line:
        name, description = self._referents.name(mention), self._referents.description(mention)
        if subject is not None and self.chain(subject) == mention.chain:
            is_firm = name and mention.type == "ORGANIZATION" and not subject.child("conj")
            if is_firm and not word.lower.endswith(("self", "selves")):
                return ["its" if word.tag == "PRP$" else "it"]
            if not name or word.lower not in ("i", "me", "my"):
                return [word]
        if name:
            return self._standing_alone(name)
        if description and description.start < word.start and not description.child("poss"):
            return [*self.modifiers(description, description, None), description]
        return [word]


def _hyphenated(kids: list[Word]) -> list[list[Word]]:
    """Group a noun's modifiers, so that "post", "-" and "war" stay or go together."""
    groups: list[list[Word]] = []
    for kid in kids:
        if groups and (kid.text == "-" or groups[-1][-1].text == "-"):
            groups[-1].append(kid)
        elif kid.dep in _PREMODIFIERS:
            groups.append([kid])
    return groups
