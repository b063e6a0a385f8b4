"""The names that a statement supplies, in square brackets, for pronouns and descriptions."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from kg.annotate.parse.verb_group import is_verb
from kg.annotate.parse.words import Word, WordIndex
from kg.model import EntityMention

_LONGEST_NAME = 5
"""Words; a longer name gives way to its short form where the document has one."""
_LONGEST_DESCRIPTION = 4
_SURE = 0.6
"""A wrong name in brackets makes a false sentence, so it needs more than a place on a timeline."""
_SPEAKING = ("i", "me", "my", "you", "your")
_NO_BRACKETS = str.maketrans("", "", "[]")


@dataclass(frozen=True, slots=True)
class Supplied:
    words: Sequence[Word]
    """Those that it stands for."""
    name: str
    follows: bool = False
    """The words stay, as their verb would not agree with a name: "I [Nora Vell] have"."""


class Names:
    def __init__(self, index: WordIndex, entities: Sequence[EntityMention]) -> None:
        self._index = index
        self._headed_by: dict[Word, list[EntityMention]] = defaultdict(list)
        by_chain: dict[int, list[EntityMention]] = defaultdict(list)
        self._with_article: set[str] = set()
        for mention in entities:
            by_chain[mention.chain].append(mention)
            if head := index.head(mention.start, mention.end):
                self._headed_by[head].append(mention)
                if mention.type != "PERSON" and any(w.lower == "the" for w in head.kids("det")):
                    self._with_article.add(mention.text)
        self._named = {mention.chain for mention in entities if mention.form == "name"}
        self._labels = {chain: self._label(mentions) for chain, mentions in by_chain.items()}

    def supply(self, kept: Collection[Word]) -> Iterator[Supplied]:
        """Name each party once, unless the statement names it already."""
        heads = sorted((word for word in kept if word in self._headed_by), key=lambda w: w.index)
        known = {m.chain for word in heads for m in self._headed_by[word] if m.form == "name"}
        for head in heads:
            mention = self._headed_by[head][0]
            chains = list(dict.fromkeys(other.chain for other in self._headed_by[head]))
            labels = [self._labels[chain] for chain in chains]
            if not known.isdisjoint(chains) or not all(labels):
                continue
            if mention.confidence < _SURE or not _is_worth_naming(head, mention, kept):
                continue
            words = self._index.within(mention.start, mention.end)
            if mention.form == "pronoun":
                is_group = head.lower in ("we", "us", "our") and mention.type == "PERSON"
                if supplied := _for_pronoun(head, labels, is_group=is_group and len(labels) == 1):
                    known.update(chains)
                    yield supplied
                continue
            known.update(chains)
            if mention.chain in self._named and _is_bare(head, words, kept):
                yield Supplied([word for word in words if word.tag != "POS"], _listed(labels))

    def _label(self, mentions: list[EntityMention]) -> str:
        """Return a chain's fullest name, else a short description: "the applicant"."""
        names = [mention.text for mention in mentions if mention.form == "name"]
        if not names:
            described = (m.text.split() for m in mentions if m.form == "description")
            short = (w for w in described if 1 < len(w) <= _LONGEST_DESCRIPTION)
            words = next((w for w in short if w[0].lower() == "the"), None)
            return " ".join(["the", *words[1:]]).translate(_NO_BRACKETS) if words else ""
        best = max(names, key=_merit)
        needs_article = best in self._with_article and not best.lower().startswith("the ")
        return " ".join(["the"] * needs_article + best.split()).translate(_NO_BRACKETS)


def _is_worth_naming(head: Word, mention: EntityMention, kept: Collection[Word]) -> bool:
    """Each name supplied may be wrong, so the lesser parts of a statement keep their words."""
    steps = [step for step in (head, *head.ancestors()) if step in kept]
    verbs = [step for step in steps if is_verb(step)]
    in_subject = not verbs or steps[steps.index(verbs[0]) - 1].dep in ("nsubj", "nsubjpass")
    if len(verbs) <= 1 and in_subject:
        return True
    if head.lower in _SPEAKING:
        return True
    is_party = mention.type in ("PERSON", "ORGANIZATION") and head.tag != "PRP$"
    return is_party and head.lower not in ("it", "they", "them") and len(verbs) <= 2


def _merit(name: str) -> tuple[bool, int, bool]:
    length = len(name.split())
    is_plain = not (length > 1 and name.isupper()) and "@" not in name and "," not in name
    return is_plain, length if length <= _LONGEST_NAME else -length, not name.isupper()


def _listed(labels: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(labels[:-1]), labels[-1])))


def _for_pronoun(word: Word, labels: list[str], *, is_group: bool) -> Supplied | None:
    """With `is_group`, the one name is only that of whoever says "we"."""
    labels = [*labels, "others"] if is_group else labels
    name = _listed(labels)
    if word.lower.endswith(("self", "selves")) or word.tag.startswith("W"):
        return None
    if is_group and word.lower != "we":
        return None
    if word.tag == "PRP$":
        return Supplied([word], name + ("'" if name[-1] == "s" else "'s"))
    verb = word.head if word.dep in ("nsubj", "nsubjpass") else None
    first = next(iter(verb.kids("aux", "auxpass")), verb) if verb else None
    if first is None:
        return Supplied([word], name)
    if first.start == word.end:
        return Supplied([word, first], name, follows=True)
    is_plural = first.tag == "VBP" or first.lower == "were"
    return Supplied([word], name, follows=is_plural and len(labels) == 1)


def _is_bare(head: Word, words: list[Word], kept: Collection[Word]) -> bool:
    """Recognise "the company": a description that only points, and tells nothing."""
    is_predicate = head.dep in ("attr", "oprd", "appos") or (head.head and head.head.lower == "as")
    is_short = words[0].lower == "the" and len(words) <= _LONGEST_DESCRIPTION
    is_whole = all(word in kept for word in words) and head.tag == "NN"
    is_whole = is_whole and all(word.index <= head.index or word.tag == "POS" for word in words)
    is_short = is_short and not any(
        word.entity == "ORDINAL" or word.lower == "other" for word in words
    )
    goes_on = any(kid in kept for kid in head.kids("prep", "appos", "acl") if kid.lower != "in")
    return is_short and is_whole and not is_predicate and not goes_on
