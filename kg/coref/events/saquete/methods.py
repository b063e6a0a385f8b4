"""Semantic clustering inside each cluster of events at the same time."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from kg.coref.events.arrays import Array, unit_rows
from kg.coref.events.forest import Forest, cosines
from kg.coref.events.method import Link, Method
from kg.coref.events.saquete.temporal import time_clusters
from kg.coref.events.vectors import WordVectors, read_word2vec, spacy_vectors
from kg.coref.events.wordnet import find_wordnet, senses
from kg.coref.events.words import Words, head_lemma, in_order, mention_keys
from kg.model import AnnotatedDocument, EntityMention, EventMention

KnowledgeBase = Callable[[Sequence[AnnotatedDocument]], WordVectors]

THRESHOLD = 0.9
# The weight of the head, the weight of the arguments, and how a reason names them.
_WEIGHTINGS = {
    "both": (0.5, 0.5, "heads and arguments"),
    "head": (1.0, 0.0, "heads"),
    "args": (0.0, 1.0, "arguments"),
}
_CONTENT_TAGS = frozenset({"NOUN", "PROPN", "VERB", "ADJ"})
_COLLECTION_TOPICS = 100


class WordNetMethod(Method):
    """The baseline: the heads have one lemma, or share a synset."""

    name = "wordnet"

    def __init__(self, folder: Path) -> None:
        parts = {"VERB": "verb", "NOUN": "noun", "ADJECTIVE": "adj"}
        self._senses = {pos: senses(folder, part) for pos, part in parts.items()}

    def link(self, documents: Sequence[AnnotatedDocument]) -> list[Link]:
        documents = in_order(documents)
        events = [event for document in documents for event in document.annotations.events]
        forest = Forest(mention_keys(documents))
        for time, members in time_clusters(documents):
            first_with: dict[str, int] = {}
            for member in members:
                for concept in self._concepts(events[member]):
                    first = first_with.setdefault(concept, member)
                    forest.join(
                        first, member, 1, f"{_likeness(events[first], events[member])}; {time}"
                    )
        return forest.links

    def _concepts(self, event: EventMention) -> list[str]:
        lemma = head_lemma(event)
        return [lemma, *self._senses.get(event.pos, self._senses["VERB"]).get(lemma, ())]


class DistributionalMethod(Method):
    """Adds up the vectors of an event's head, ARG0 and ARG1, and links sums that are close."""

    def __init__(self, name: str, knowledge_base: KnowledgeBase) -> None:
        self.name = name
        self._knowledge_base = knowledge_base
        self._head_weight, self._argument_weight, self._parts = _WEIGHTINGS[name.split("-")[1]]

    def link(self, documents: Sequence[AnnotatedDocument]) -> list[Link]:
        documents = in_order(documents)
        keys = mention_keys(documents)
        if not keys:
            return []
        base = self._knowledge_base(documents)
        vectors = unit_rows(np.stack([v for d in documents for v in self._compose(d, base)]))
        forest = Forest(keys)
        for time, members in time_clusters(documents):
            reason = f"{self._parts} close in meaning; {time}"
            forest.join_similar(members, cosines(vectors), THRESHOLD, reason)
        return forest.links

    def _compose(self, document: AnnotatedDocument, base: WordVectors) -> Iterator[Array]:
        words = Words(document)
        entities = {entity.id: entity for entity in document.annotations.entities}

        def rows(argument: EntityMention) -> Iterator[int | None]:
            for place in words.of(argument):
                if words.tags[place] in _CONTENT_TAGS:
                    text = words.texts[place]
                    yield base.find(text, text.lower(), words.lemmas[place])

        for event in document.annotations.events:
            lemma = head_lemma(event)
            head = base.total([base.find(lemma, event.text.lower(), *lemma.split()[:1])])
            arguments = base.total(
                row
                for participant in event.participants
                if participant.role in ("ARG0", "ARG1")
                for row in rows(entities[participant.mention])
            )
            yield self._head_weight * head + self._argument_weight * arguments


def load_saquete(name: str, model: Path | None) -> Method:
    if name == "wordnet":
        return WordNetMethod(find_wordnet(model))
    if model is None and name.startswith("lda"):
        return DistributionalMethod(name, _collection_topics)
    vectors = read_word2vec(model) if model else spacy_vectors()
    return DistributionalMethod(name, lambda _: vectors)


def _collection_topics(documents: Sequence[AnnotatedDocument]) -> WordVectors:
    from kg.coref.events.saquete.topics import word_topics

    texts = [document.text for document in documents]
    words, table = word_topics(texts, _COLLECTION_TOPICS, passes=2, min_count=1)
    return WordVectors(table, {word: row for row, word in enumerate(words)}.get)


def _likeness(one: EventMention, other: EventMention) -> str:
    first, second = head_lemma(one), head_lemma(other)
    return f"same lemma '{first}'" if first == second else f"synonyms '{first}' and '{second}'"
