"""Trains and tunes the methods of Kenyon-Dean et al."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kg.coref.events.arrays import Array, unit_rows
from kg.coref.events.kenyon_dean.features import Features
from kg.coref.events.kenyon_dean.methods import VARIANTS, document_numbers, lemma_groups
from kg.coref.events.kenyon_dean.model import Model, Thresholds
from kg.coref.events.kenyon_dean.space import Space, tf_idf
from kg.coref.events.vectors import spacy_vectors
from kg.coref.events.words import Words
from kg.evaluation.coref_corpus import Corpus
from kg.runtime.language_model import PARSER
from kg.runtime.progress import announce
from kg.training.coref.hourglass import Recipe, train_hourglass
from kg.training.coref.search import Dendrogram, tune_both, tune_delta, tune_tau

RECIPES = {
    "cce": Recipe(cross_entropy=True, attract=0, repulse=0),
    "core": Recipe(cross_entropy=False, attract=2, repulse=2, learning_rate=0.000085),
    "core-cce": Recipe(cross_entropy=True, attract=2, repulse=0),
}
"""The paper's best settings."""

_COMPONENTS = 100
_FULL_VECTORS = dict.fromkeys(("cce", "core-cce"), "en_core_web_lg")
"""The parser's 20,000 vectors cost these several points. The others are spared the download."""


def train_core(variant: str, train: Corpus, dev: Corpus, **changes: float) -> Model:
    """Return the model that serves the variant. `changes` replace fields of the paper's recipe."""
    name = VARIANTS[variant]
    space = fit_space([Words(document) for document in train.documents])
    model = _as_stored(Model(space, None, {}, _FULL_VECTORS.get(name, PARSER)))
    gold, features = dev.chain_numbers(), _features(dev, model)
    if name in RECIPES:
        encoder = train_hourglass(
            _features(train, model),
            train.chain_numbers(),
            features,
            lambda embeddings: tune_tau(gold, _dendrogram(embeddings))[0],
            replace(RECIPES[name], **changes),  # type: ignore[arg-type]
        )
        model = _as_stored(replace(model, encoder=encoder))
    mentions = _dendrogram(model.encoder(features) if model.encoder else features)
    lemmas = Dendrogram(_lemma_similarities(dev, model.space))
    served = [method for method, its_model in VARIANTS.items() if its_model == name]
    return replace(model, thresholds={m: _tune(m, gold, mentions, lemmas) for m in served})


def fit_space(documents: Sequence[Words]) -> Space:
    counts = Counter(lemma for words in documents for lemma in words.lemmas)
    ranks = {lemma: rank for rank, (lemma, _) in enumerate(counts.most_common())}
    holders = Counter(lemma for words in documents for lemma in set(words.lemmas))
    idf = np.log1p(len(documents) / np.array([holders[lemma] for lemma in ranks], np.float32))
    vectors = tf_idf(documents, ranks, idf).toarray()
    mean = vectors.mean(axis=0)
    components = np.linalg.svd(vectors - mean, full_matrices=False)[2][:_COMPONENTS].T
    return Space(ranks, idf, components, mean @ components)


def _tune(method: str, gold: Array, mentions: Dendrogram, lemmas: Dendrogram) -> Thresholds:
    tau = delta = None
    if method == "lemma-delta":
        score, delta = tune_delta(gold, lemmas)
    elif method == "core-cce-lemma":
        score, tau, delta = tune_both(gold, mentions, lemmas)
    else:
        score, tau = tune_tau(gold, mentions)
    announce(f"{method}: development B3 {score:.1f} with tau {tau} and delta {delta}")
    return Thresholds(tau, delta)


def _as_stored(model: Model) -> Model:
    """Round the weights as saving will, so that thresholds are tuned on what users run."""
    return Model.from_arrays(model.to_arrays())


def _features(corpus: Corpus, model: Model) -> Array:
    features = Features(corpus.documents, model.space, spacy_vectors(model.vectors))
    return features.dense(np.arange(len(features))).astype(np.float32)


def _dendrogram(vectors: Array) -> Dendrogram:
    units = unit_rows(vectors)
    return Dendrogram(units @ units.T)


def _lemma_similarities(corpus: Corpus, space: Space) -> Array:
    """For two mentions of one lemma, the cosine of their documents; for others, 0."""
    vectors = tf_idf([Words(document) for document in corpus.documents], space.ranks, space.idf)
    cosines = (vectors @ vectors.T).toarray()
    np.fill_diagonal(cosines, 1)
    owners = document_numbers(corpus.documents)
    similarities = np.zeros((len(owners), len(owners)))
    for _, members in lemma_groups(corpus.documents):
        similarities[np.ix_(members, members)] = cosines[np.ix_(owners[members], owners[members])]
    return similarities
