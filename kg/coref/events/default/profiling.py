"""Makes the profile of a document."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from math import log, log1p
from sys import intern

import numpy as np

from kg.coref.events.arrays import as_int8
from kg.coref.events.default.lexicon import Lexicon
from kg.coref.events.default.parties import NOT_DISTINCTIVE, Parties, Party
from kg.coref.events.default.profile import MentionProfile, Profile, SentenceProfile
from kg.coref.events.default.projection import Projection
from kg.coref.events.default.terms import Terms, cosine, coverage, unit_terms
from kg.coref.events.words import Span, Words, head_lemma
from kg.model import AnnotatedDocument, EventMention, Interval

_CONTENT_TAGS = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "NUM"})
_MOST_TERMS = 100
_LEAD_TERMS = 30
_WINDOW = 8
_UNBOUNDED = Interval()


def profile_of(document: AnnotatedDocument, lexicon: Lexicon, projection: Projection) -> Profile:
    return _Profiler(document, lexicon).profile(projection)


class _Profiler:
    def __init__(self, document: AnnotatedDocument, lexicon: Lexicon) -> None:
        self._document, self._lexicon = document, lexicon
        self._words = words = Words(document)
        self._term_at = [
            intern(lemma.replace(".", "").removesuffix("'s") if tag == "PROPN" else lemma)
            if tag in _CONTENT_TAGS and lemma[:1].isalnum()
            else ""
            for lemma, tag in zip(words.lemmas, words.tags, strict=True)
        ]
        # Not a method: `Parties` keeps it, and a cycle would keep the whole document in memory.
        self._terms_of = partial(_terms_of, words, self._term_at)
        self._terms = [term for term in self._term_at if term]
        self._rarities = {term: lexicon.rarity(term) for term in set(self._terms)}
        self._counts = Counter(self._terms)
        self._story = self._weigh(self._terms)
        self._lead = self._weigh(self._terms[:_LEAD_TERMS])
        self._lead_roots = {lexicon.root(term) for term in self._lead}
        self._parties = Parties(document.annotations.entities, lexicon, self._terms_of)
        self._names = self._by_sentence(
            (entity, self._parties.name_of(entity)) for entity in document.annotations.entities
        )
        self._proper = self._proper_terms()
        self._times = self._by_sentence(
            (time, self._terms_of(time)) for time in document.annotations.times
        )
        self._sentences: dict[int, SentenceProfile] = {}

    def profile(self, projection: Projection) -> Profile:
        document, lexicon = self._document, self._lexicon
        events = document.annotations.events
        mentions = tuple(map(self._mention, events))
        names = [word for words in self._names.values() for word in words]
        size = (len(events), lexicon.dimensions)
        heads = np.array([mention.word.vector for mention in mentions], np.int8).reshape(size)
        around = np.array([lexicon.meaning(mention.nearby) for mention in mentions]).reshape(size)
        states = projection.states(events)
        return Profile(
            key=document.key,
            written=Interval.of(document.date) if document.date else None,
            terms=self._story,
            lead=self._lead,
            names=unit_terms(
                {name: lexicon.rarity(name) * n**0.5 for name, n in Counter(names).items()}
            ),
            vocabulary=frozenset([*self._terms, *names]),
            mentions=mentions,
            heads=heads,
            surroundings=as_int8(around),
            states=states,
            embeddings=projection.embed(states, heads),
            traits=np.array(list(map(self._traits, events, mentions)), np.float16),
        )

    def _mention(self, event: EventMention) -> MentionProfile:
        word = self._lexicon.word(head_lemma(event))
        sentence = self._sentence(self._words.sentence_number(event))
        nearby = self._nearby(event, sentence.number)
        agents, patients = self._in_roles(event, "ARG0"), self._in_roles(event, "ARG1")
        others = self._in_roles(event, "ARG2", "PLACE")
        framing = sentence.times.union(self._terms_of(event), *[agent.words for agent in agents])
        return MentionProfile(
            key=(self._document.key, event.id),
            word=word,
            is_verb=event.pos == "VERB",
            is_negated=event.polarity == "NEG",
            is_plural=event.pos == "NOUN" and event.text.lower() == f"{word.lemma}s",
            is_news=word.root in self._lead_roots or word.lemma.partition(" ")[0] in self._lead,
            sentence=sentence,
            nearby=nearby,
            labels=tuple((self._proper.intersection(nearby) | sentence.numbers) - sentence.times),
            gist=unit_terms({t: w for t, w in sentence.terms.items() if t not in framing}),
            agents=agents,
            patients=patients,
            others=others,
            party_words=frozenset(
                w
                for party in agents + patients + others
                for w in (*party.words, party.initials)
                if w
            ),
            stated=self._document.stated.get(event.id, _UNBOUNDED),
            presumed=self._document.presumed.get(event.id),
        )

    def _in_roles(self, event: EventMention, *roles: str) -> tuple[Party, ...]:
        return tuple(self._parties.party(p.mention) for p in event.participants if p.role in roles)

    def _traits(self, event: EventMention, mention: MentionProfile) -> tuple[float, ...]:
        word, sentence = mention.word, mention.sentence
        term = word.lemma.partition(" ")[0]
        return (
            word.rarity,
            word.family == "say",
            word.family == "announce",
            bool(word.family),
            event.pos == "VERB",
            event.clause == "main",
            event.factuality == "happened",
            event.quoted,
            log1p(min(self._counts[term], 10)),
            mention.is_news,
            log1p(min(sentence.number, 10)),
            min(len(mention.parties), 2),
            coverage(mention.nearby, self._lead.keys()),
            cosine(sentence.terms, self._story),
        )

    def _nearby(self, event: EventMention, sentence_number: int) -> Terms:
        own = self._words.of(event)
        sentence = self._words.of(self._document.annotations.sentences[sentence_number])
        before = range(sentence.start, own.start)[::-1]
        weights: dict[str, float] = {}
        for side in (before, range(own.stop, sentence.stop)):
            for distance, place in enumerate(side[:_WINDOW]):
                if term := self._term_at[place]:
                    weights.setdefault(term, self._rarities[term] * 0.87**distance)
        return unit_terms(weights)

    def _sentence(self, number: int) -> SentenceProfile:
        if number not in self._sentences:
            sentence = self._document.annotations.sentences[number]
            words, times = self._words, frozenset(self._times[number])
            numbers = {words.lemmas[p] for p in words.of(sentence) if words.tags[p] == "NUM"}
            self._sentences[number] = SentenceProfile(
                number,
                sentence.kind == "headline",
                self._weigh(self._terms_of(sentence)),
                frozenset(self._names[number]),
                frozenset(numbers - times),
                times,
            )
        return self._sentences[number]

    def _proper_terms(self) -> set[str]:
        """Return the proper nouns of the body; a headline capitalises other words too."""
        return {
            self._term_at[place]
            for sentence in self._document.annotations.sentences
            if sentence.kind != "headline"
            for place in self._words.of(sentence)
            if self._words.tags[place] == "PROPN"
        } - NOT_DISTINCTIVE

    def _by_sentence(self, spans: Iterable[tuple[Span, Sequence[str]]]) -> Mapping[int, list[str]]:
        found: defaultdict[int, list[str]] = defaultdict(list)
        for span, terms in spans:
            found[self._words.sentence_number(span)] += terms
        return found

    def _weigh(self, terms: Iterable[str]) -> Terms:
        weights = {term: (1 + log(n)) * self._rarities[term] for term, n in Counter(terms).items()}
        heaviest = sorted(weights, key=weights.__getitem__, reverse=True)[:_MOST_TERMS]
        return unit_terms({term: weights[term] for term in heaviest})


def _terms_of(words: Words, term_at: Sequence[str], span: Span) -> list[str]:
    places = words.of(span)
    return [term for term in term_at[places.start : places.stop] if term]
