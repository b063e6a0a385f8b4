"""Makes the profile of a document."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from math import log
from sys import intern

import numpy as np

from kg.coref.events.arrays import as_int8
from kg.coref.events.default.lexicon import Lexicon
from kg.coref.events.default.parties import NOT_DISTINCTIVE, Parties, Party
from kg.coref.events.default.profile import MentionProfile, Profile, SentenceProfile
from kg.coref.events.default.projection import Projection
from kg.coref.events.default.terms import Terms, unit_terms
from kg.coref.events.default.traits import traits_of
from kg.coref.events.default.wording import wording_of
from kg.coref.events.words import Span, Words
from kg.coref.figures import figures_by_event
from kg.model import AnnotatedDocument, EventMention, Interval

_CONTENT_TAGS = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "NUM"})
_MOST_TERMS = 100
_LEAD_TERMS = 30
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
        self._figures = figures_by_event(document, words)
        kinds = [sentence.kind for sentence in document.annotations.sentences]
        self._first_of_body = kinds.index("body") if "body" in kinds else len(kinds)
        self._sentences: dict[int, SentenceProfile] = {}

    def profile(self, projection: Projection) -> Profile:
        document, lexicon = self._document, self._lexicon
        # A message is stored once however often it is quoted, so its sending has no other mention.
        told = [event for event in document.annotations.events if event.clause != "header"]
        by_id = {event.id: self._mention(event) for event in told}
        # "The deal" has nothing to add to what it recalls, but the "bid" of "made a bid" has.
        events = [e for e in told if e.recalls not in by_id or e.recalls == e.governor]
        mentions = tuple(by_id[event.id] for event in events)
        names = [word for words in self._names.values() for word in words]
        size = (len(events), lexicon.dimensions)
        heads = lexicon.vectors([mention.word for mention in mentions])
        around = np.array([lexicon.meaning(mention.nearby) for mention in mentions]).reshape(size)
        meanings = {n: lexicon.meaning(sentence.terms) for n, sentence in self._sentences.items()}
        whole = np.array([meanings[mention.sentence.number] for mention in mentions]).reshape(size)
        states = projection.states([event.vector for event in events])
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
            retellings=tuple((by_id[e.id], by_id[e.recalls]) for e in told if e.recalls in by_id),
            heads=heads,
            surroundings=as_int8(around),
            sentences=as_int8(whole),
            states=states,
            embeddings=projection.embed(states, heads),
            traits=np.array(list(map(self._traits, events, mentions)), np.float16),
            length=len(document.annotations.sentences),
        )

    def _traits(self, event: EventMention, mention: MentionProfile) -> tuple[float, ...]:
        uses = self._counts[mention.word.lemma.partition(" ")[0]]
        return traits_of(event, mention, self._story, self._lead, uses)

    def _mention(self, event: EventMention) -> MentionProfile:
        sentence = self._sentence(self._words.sentence_number(event))
        places = self._words.of(self._document.annotations.sentences[sentence.number])
        agents, patients = self._in_roles(event, "ARG0"), self._in_roles(event, "ARG1")
        objects = [party.kind.lemma for party in patients if party.kind]
        rarity = self._rarities.__getitem__
        wording = wording_of(event, places, self._words, self._term_at, rarity, objects)
        word, nearby = self._lexicon.word(wording.sense), wording.nearby
        others = self._in_roles(event, "ARG2", "PLACE")
        figures = self._figures.get(event.id, {})
        numbers = frozenset() if figures else sentence.numbers
        framing = sentence.times.union(self._terms_of(event), *[agent.words for agent in agents])
        return MentionProfile(
            key=(self._document.key, event.id),
            start=event.start,
            word=word,
            wording=wording,
            factuality=event.factuality,
            is_past=event.factuality == "happened" and event.tense == "PAST",
            is_verb=event.pos == "VERB",
            is_negated=event.polarity == "NEG",
            is_plural=event.pos == "NOUN" and event.text.lower() == f"{word.lemma}s",
            is_news=word.root in self._lead_roots or word.lemma.partition(" ")[0] in self._lead,
            sentence=sentence,
            figures=figures,
            labels=tuple((self._proper.intersection(nearby) | numbers) - sentence.times),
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

    def _sentence(self, number: int) -> SentenceProfile:
        if number not in self._sentences:
            sentence = self._document.annotations.sentences[number]
            words, times = self._words, frozenset(self._times[number])
            numbers = {words.lemmas[p] for p in words.of(sentence) if words.tags[p] == "NUM"}
            self._sentences[number] = SentenceProfile(
                number,
                sentence.kind == "headline",
                number <= self._first_of_body,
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
