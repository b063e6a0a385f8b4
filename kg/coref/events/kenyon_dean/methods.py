"""Single-linkage clustering of embeddings, from scratch or from the chains of lemma-δ."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from kg.coref.events.arrays import SHIPPED, Array, unit_rows
from kg.coref.events.forest import Forest, cosines
from kg.coref.events.kenyon_dean.features import Features
from kg.coref.events.kenyon_dean.model import Model
from kg.coref.events.kenyon_dean.space import tf_idf
from kg.coref.events.method import Link, Method
from kg.coref.events.vectors import spacy_vectors
from kg.coref.events.words import Words, head_lemma, in_order, mention_keys
from kg.errors import InputError, UsageError
from kg.model import AnnotatedDocument

VARIANTS = {
    "lemma-delta": "baselines",
    "unsupervised": "baselines",
    "cce": "cce",
    "core": "core",
    "core-cce": "core-cce",
    "core-cce-lemma": "core-cce",
}
"""For each method that needs training, the name of the model that serves it."""

_BATCH = 1024


class LemmaMethod(Method):
    """Links all mentions that have one head lemma."""

    name = "lemma"

    def link(self, documents: Sequence[AnnotatedDocument]) -> list[Link]:
        documents = in_order(documents)
        keys = mention_keys(documents)
        return sorted(
            Link.between(keys[members[0]], keys[member], 1, f"same lemma '{lemma}'")
            for lemma, members in lemma_groups(documents)
            for member in members[1:]
        )


class TrainedMethod(Method):
    """Lemma-δ where the method has a δ, then single linkage where it has a τ."""

    def __init__(self, name: str, model: Model) -> None:
        self.name = name
        self._model = model
        self._thresholds = model.thresholds[name]

    def link(self, documents: Sequence[AnnotatedDocument]) -> list[Link]:
        documents = in_order(documents)
        keys = mention_keys(documents)
        if not keys:
            return []
        forest = Forest(keys)
        if self._thresholds.delta is not None:
            self._join_lemmas(forest, documents, self._thresholds.delta)
        if self._thresholds.tau is not None:
            self._join_embeddings(forest, documents, self._thresholds.tau)
        return forest.links

    def _join_lemmas(
        self, forest: Forest, documents: Sequence[AnnotatedDocument], delta: float
    ) -> None:
        space = self._model.space
        vectors = tf_idf([Words(document) for document in documents], space.ranks, space.idf)
        owners = document_numbers(documents)

        def document_cosines(rows: Array, columns: Array) -> Array:
            block = (vectors[owners[rows]] @ vectors[owners[columns]].T).toarray()
            return np.where(owners[rows, None] == owners[columns], 1, block)

        for lemma, members in lemma_groups(documents):
            reason = f"same lemma '{lemma}' in one document or in similar ones"
            forest.join_similar(members, document_cosines, delta, reason)

    def _join_embeddings(
        self, forest: Forest, documents: Sequence[AnnotatedDocument], tau: float
    ) -> None:
        features = Features(documents, self._model.space, spacy_vectors(self._model.vectors))
        mentions = np.arange(len(features))
        encoder = self._model.encoder

        def feature_cosines(rows: Array, columns: Array) -> Array:
            return unit_rows(features.dense(rows)) @ unit_rows(features.dense(columns)).T

        if encoder is None:
            forest.join_similar(mentions, feature_cosines, tau, "similar words and context")
            return
        batches = np.split(mentions, mentions[_BATCH::_BATCH])
        embeddings = unit_rows(np.vstack([encoder(features.dense(batch)) for batch in batches]))
        forest.join_similar(mentions, cosines(embeddings), tau, "close in the learnt embedding")


def lemma_groups(documents: Sequence[AnnotatedDocument]) -> Iterator[tuple[str, Array]]:
    """Yield each head lemma that repeats, with the places of its mentions."""
    groups: defaultdict[str, list[int]] = defaultdict(list)
    events = (event for document in documents for event in document.annotations.events)
    for place, event in enumerate(events):
        groups[head_lemma(event)].append(place)
    return ((lemma, np.array(members)) for lemma, members in groups.items() if len(members) > 1)


def document_numbers(documents: Sequence[AnnotatedDocument]) -> Array:
    """Return, for each mention, the place of its document."""
    return np.repeat(np.arange(len(documents)), [len(d.annotations.events) for d in documents])


def load_kenyon_dean(name: str, path: Path | None) -> Method:
    if name == "lemma":
        if path:
            raise UsageError("the lemma method takes no model; leave the model out")
        return LemmaMethod()
    path = path or SHIPPED / f"{VARIANTS[name]}.npz"
    model = Model.load(path)
    if name not in model.thresholds:
        served = " and ".join(model.thresholds)
        remedy = f"run `kg train core --variant {name}`"
        raise InputError(str(path), f"was trained for {served}, not for {name}; {remedy}")
    return TrainedMethod(name, model)
