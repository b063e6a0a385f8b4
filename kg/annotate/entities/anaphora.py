"""Resolves pronouns and descriptions, reading the document once from the top."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from math import log1p

from kg.annotate.entities import lexicon
from kg.annotate.entities.appositions import MentionAt
from kg.annotate.entities.lexicon import ORGANIZATION, PERSON, PLACE, PRODUCT
from kg.annotate.entities.mentions import PRONOUNS, Chain, Mention, merge
from kg.annotate.entities.pronouns import Pronouns, prominence
from kg.annotate.parse.quotes import Quotes
from kg.english import word_set

_DEFINITE = word_set("the this these that those")
_ANOTHER_ONE = word_set("other another same next previous rival second third only")
_FOREMOST = word_set("top leading no.")
_STOCK_WORDS = word_set("benchmark chip key share stock tech technology market")
_NAMES_IN_VIEW = 60
_MENTIONS_IN_VIEW = 40
_SAME_NOUN_REACH = 30
"""Sentences."""


class Resolver:
    """Keeps what a reader has in mind: the latest mentions, and how often each thing came up."""

    def __init__(self, at: MentionAt, quotes: Quotes) -> None:
        self._at = at
        self._quotes = quotes
        self._recent: deque[Mention] = deque(maxlen=_MENTIONS_IN_VIEW)
        self._named: deque[Mention] = deque(maxlen=_NAMES_IN_VIEW)
        self._by_noun: dict[tuple[str, bool], Mention] = {}
        self._lead: Mention | None = None
        self._pronouns = Pronouns(at, quotes)

    def resolve(self, mentions: Sequence[Mention]) -> None:
        first_person = []
        for mention in mentions:
            antecedent = None
            if mention.form == "description":
                antecedent = self._described(mention)
                self._by_noun[mention.head.lemma, mention.is_plural] = mention
            elif mention.form == "pronoun":
                if PRONOUNS[mention.head.lower] in ("i", "we"):
                    # Its speaker may be named only after the quotation.
                    first_person.append((mention, self._topic(mention)))
                    continue
                antecedent = self._pronouns.antecedent(mention, self._recent, self._named)
            if antecedent:
                merge(antecedent, mention)
            self._recent.appendleft(mention)
            if mention.chain.is_named:
                self._named.appendleft(mention)
                if self._lead is None and mention.head.dep == "nsubj":
                    self._lead = mention
        self._resolve_speakers(first_person)

    def _described(self, mention: Mention) -> Mention | None:
        if mention.chain.is_named or not _is_definite(mention):
            return None
        same_noun = self._by_noun.get((mention.head.lemma, mention.is_plural))
        if same_noun and not _can_repeat(mention, same_noun):
            same_noun = None
        ranked = list(self._named_candidates(mention))
        if same_noun and not same_noun.chain.is_named:
            is_unexplained = _is_definite(same_noun.chain.mentions[0])
            ranked.append((3 - 1.5 * is_unexplained - _distance(mention, same_noun), same_noun))
        score, best = max(ranked, key=lambda pair: pair[0], default=(0, None))
        return best if score > 0 else same_noun

    def _named_candidates(self, mention: Mention) -> Iterator[tuple[float, Mention]]:
        sense = lexicon.sense_of(mention.head.lemma)
        is_thing = sense is not None and sense.type == PRODUCT and sense.sort != "index"
        if _is_restricted(mention) or (mention.is_plural and not is_thing):
            return
        novelty = self._novelty(mention, sense)
        fits: dict[Chain, float | None] = {}
        for other in self._named:
            chain = other.chain
            if chain not in fits:
                fits[chain] = _fit(mention, sense, chain)
            fit = fits[chain]
            if chain.type == PLACE and other.head.dep == "compound":
                continue  # "The US firm" does not bring the country into view.
            if fit is not None and not self._pronouns.is_disjoint(mention, other):
                is_compatriot = chain.nationality and chain.nationality == mention.chain.nationality
                is_lead = self._lead is not None and chain is self._lead.chain
                fit += bool(is_compatriot) + 0.3 * is_lead
                yield 1 + fit + prominence(other) - _distance(mention, other) - novelty, other

    def _novelty(self, mention: Mention, sense: lexicon.Sense | None) -> float:
        """Return how strongly a description's modifiers suggest something not yet named."""
        nouns = [word for word in mention.head.kids("compound") if word.lower not in _STOCK_WORDS]
        if mention.chain.nationality and sense and sense.type == ORGANIZATION:
            nouns = [word for word in nouns if word.entity not in ("GPE", "NORP")]
        names = [m for word in nouns if (m := self._at.get(word)) and m.form == "name"]
        if sense and sense.sort == "index":
            return 9 if nouns else 0
        is_product = sense is not None and sense.type == PRODUCT
        allowed = (PLACE, ORGANIZATION) if is_product else (PLACE,)
        return 9 if any(name.chain.type not in allowed for name in names) else 0.5 * bool(nouns)

    def _topic(self, mention: Mention) -> Mention | None:
        """Return the organisation that the text has lately been about."""
        weights: dict[Chain, float] = defaultdict(float)
        latest: dict[Chain, Mention] = {}
        for other in self._named:
            if other.chain.type == ORGANIZATION:
                latest.setdefault(other.chain, other)
                weight = 2 if other.head.dep == "nsubj" else 1
                weights[other.chain] += weight / (1 + mention.position - other.position)
        return latest[max(weights, key=lambda chain: weights[chain])] if latest else None

    def _resolve_speakers(self, pronouns: list[tuple[Mention, Mention | None]]) -> None:
        unquoted: dict[str, Mention] = {}
        for mention, topic in pronouns:
            person = PRONOUNS[mention.head.lower]
            if not self._quotes.contains(mention.head):
                if len(mention.chain.mentions) == 1:
                    merge(unquoted.setdefault(person, mention), mention)
                continue
            word = self._quotes.speaker(mention.head)
            speaker = self._at.get(word) if word else None
            if person == "we":
                speaker = _spoken_for(speaker, topic)
            elif speaker and speaker.chain.type != PERSON:
                speaker = None
            if speaker and speaker.head.lower not in ("i", "we"):
                merge(speaker, mention)


def _spoken_for(speaker: Mention | None, topic: Mention | None) -> Mention | None:
    """Return whom "we" means in a speaker's mouth."""
    if speaker is None:
        return topic
    chain = speaker.chain
    if chain.employer:
        return chain.employer
    if chain.type in (ORGANIZATION, PLACE):
        return speaker
    is_outsider = chain.nouns and not chain.nouns & lexicon.INSIDERS
    return None if is_outsider else topic


def _distance(mention: Mention, earlier: Mention) -> float:
    return 0.9 * log1p(mention.position - earlier.position)


def _is_definite(mention: Mention) -> bool:
    article = mention.head.child("det")
    if (article is None or article.lower not in _DEFINITE) and not _is_epithet(mention):
        return False
    return _is_epithet(mention) or not any(w.lower in _ANOTHER_ONE for w in mention.head.children)


def _is_superlative(mention: Mention) -> bool:
    return any(word.tag in ("JJS", "RBS") or word.lower in _FOREMOST for word in mention.words)


def _is_epithet(mention: Mention) -> bool:
    """Recognise "The world's largest miner said", by which news avoids repeating a name."""
    head = mention.head
    return (
        head.dep in ("nsubj", "nsubjpass") and bool(head.child("poss")) and _is_superlative(mention)
    )


def _is_restricted(mention: Mention) -> bool:
    """Tell whether a description picks out its own referent: "the firm that won"."""
    head, after = mention.head, mention.neighbour(1)
    if mention.words[-1] is not head or (_is_superlative(mention) and not _is_epithet(mention)):
        return True
    return bool(after and after.lower in ("that", "which", "who") and head.child("relcl"))


def _modifiers(mention: Mention) -> set[str]:
    words = mention.words
    nouns = {word.lower for word in words if word.pos in ("NOUN", "PROPN", "NUM")}
    return nouns | {
        word.lower for word in words if word.entity == "NORP" or word.lower == "central"
    }


def _can_repeat(mention: Mention, earlier: Mention) -> bool:
    """A repeated description may drop words, but brings no new noun, name or number."""
    is_near = mention.position - earlier.position <= _SAME_NOUN_REACH
    return is_near and _modifiers(mention) <= _modifiers(earlier)


def _fit(mention: Mention, sense: lexicon.Sense | None, chain: Chain) -> float | None:
    """Return how well a description suits a named thing, or None where it cannot be it."""
    if chain.nationality and mention.chain.nationality not in ("", chain.nationality):
        return None
    if mention.head.lemma == "bank" and any(word.lower == "central" for word in mention.words):
        return 2 if "central bank" in chain.sorts else None
    if mention.head.lemma in chain.nouns and (sense is None or sense.type == chain.type):
        return 1.5 if sense is None or sense.sort != "firm" else 0.7
    if sense is None or sense.type != chain.type:
        return None
    if sense.sort in chain.sorts:
        return 0.3 if sense.sort == "firm" else 1.2
    if sense.type == PERSON:
        is_office = mention.head.lemma in lexicon.OFFICES and not mention.head.child("conj")
        return -0.7 if is_office and not chain.nouns else None
    if sense.type == PLACE:
        return -0.7 if sense.sort == "city" and not chain.sorts else None
    if sense.sort in lexicon.SELF_EVIDENT or sense.sort == "index":
        return None
    if sense.sort == "firm":
        return 0 if not chain.sorts or chain.sorts & lexicon.COMMERCIAL else None
    if sense.sort in lexicon.COMMERCIAL and chain.sorts == {"firm"}:
        return -0.7
    return None if sense.sort and chain.sorts else -0.2
