"""Trains the default method: the projection, then the pair scorer, then the threshold."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np

from kg.coref.events.arrays import Array, open_weights
from kg.coref.events.default.features import compare
from kg.coref.events.default.lexicon import ENTRIES, Lexicon
from kg.coref.events.default.linkage import average_linkage
from kg.coref.events.default.method import SHIPPED_WEIGHTS, DefaultMethod
from kg.coref.events.default.profile import Profile
from kg.coref.events.default.profiling import profile_of
from kg.coref.events.default.projection import Projection
from kg.coref.events.wordnet import find_wordnet
from kg.errors import InputError
from kg.evaluation import coref as evaluation
from kg.evaluation.coref_corpus import Corpus, annotate_corpus
from kg.evaluation.coref_meantime import read_meantime
from kg.evaluation.ecb import read_ecb
from kg.model import AnnotatedDocument
from kg.runtime.progress import announce
from kg.training.coref.fitting import fit_projection, fit_scorer
from kg.training.coref.knowledge import texts_at

_FOLDS = 4
_STATE_SIZE = 384
_THRESHOLDS = np.arange(0.25, 0.45, 0.025).round(3).tolist()
_TOLERANCE = 0.2


def shipped_lexicon() -> dict[str, Array]:
    with open_weights(SHIPPED_WEIGHTS, "kg train coref") as arrays:
        return {name: arrays[name] for name in ENTRIES}


def new_lexicon(corpora: Path, wordnet: Path | None) -> dict[str, Array]:
    from kg.training.coref.lexicon import build_lexicon

    news = corpora / "tempeval3" / "silver"
    if not news.is_dir():
        raise InputError(str(news), "is missing; add it, or use --keep-lexicon")
    announce("Building the lexicon...")
    return build_lexicon(texts_at(news), find_wordnet(wordnet))


def read_corpora(corpora: Path, cache: Path | None) -> tuple[Corpus, Corpus]:
    """Return the training set (ECB+ and MEANTIME's Apple articles) and the development set."""
    train = read_ecb(corpora / "ecbplus", "train") + read_meantime(corpora / "meantime", "train")
    dev = read_ecb(corpora / "ecbplus", "dev")
    return annotate_corpus(train, cache), annotate_corpus(dev, cache)


def train_default(
    words: Mapping[str, Array], train: Corpus, dev: Corpus, seed: int
) -> dict[str, Array]:
    """Return the arrays that `DefaultMethod` reads."""
    lexicon = Lexicon(words)
    blank = _blank_projection(train.documents, lexicon)
    profiles = [profile_of(document, lexicon, blank) for document in train.documents]
    features, labels = _examples(train, list(_cross_fitted(train, profiles, blank, seed)))
    announce(f"Training on {len(labels):,} pairs, of which {labels.sum():,} corefer...")
    arrays = {
        **words,
        **asdict(_fit(train, profiles, blank, seed)),
        **asdict(fit_scorer(features, labels, seed)),
    }
    return arrays | {"threshold": np.array(_best_threshold(arrays, dev))}


def _blank_projection(documents: Sequence[AnnotatedDocument], lexicon: Lexicon) -> Projection:
    vectors = b"".join(event.vector for d in documents for event in d.annotations.events)
    states = np.frombuffer(vectors or bytes(_STATE_SIZE), np.int8).reshape(-1, _STATE_SIZE)
    return Projection(
        states.mean(axis=0, dtype=np.float32), np.zeros((_STATE_SIZE + lexicon.dimensions, 1))
    )


def _fit(corpus: Corpus, profiles: Sequence[Profile], blank: Projection, seed: int) -> Projection:
    inputs = np.vstack([np.hstack([profile.states, profile.heads]) for profile in profiles])
    chains = [corpus.labels[m.key].chain for profile in profiles for m in profile.mentions]
    weights = fit_projection(inputs, np.unique(chains, return_inverse=True)[1], seed)
    return replace(blank, weights=weights)


def _cross_fitted(
    corpus: Corpus, profiles: Sequence[Profile], blank: Projection, seed: int
) -> Iterator[list[Profile]]:
    """Yield the documents of each topic, embedded by a projection that has not seen the topic.

    Embeddings of its own training set would look far better to the scorer than they are.
    """
    topics: dict[str, list[Profile]] = {}
    for profile in profiles:
        topics.setdefault(corpus.labels[profile.mentions[0].key].topic, []).append(profile)
    groups = list(topics.values())
    for fold in range(_FOLDS):
        rest = [p for number, group in enumerate(groups) if number % _FOLDS != fold for p in group]
        projection = _fit(corpus, rest, blank, seed)
        for group in groups[fold::_FOLDS]:
            yield [replace(p, embeddings=projection.embed(p.states, p.heads)) for p in group]


def _examples(corpus: Corpus, topics: Sequence[Sequence[Profile]]) -> tuple[Array, Array]:
    features, labels = [], []
    for profiles in topics:
        for a, b in combinations_with_replacement(profiles, 2):
            for comparison in compare(a, b):
                features.append(comparison.features)
                labels += [
                    corpus.labels[pair.one.key].chain == corpus.labels[pair.other.key].chain
                    for pair in comparison.pairs
                ]
    return np.vstack(features), np.array(labels)


def _best_threshold(arrays: Mapping[str, Array], dev: Corpus) -> float:
    """Return the strictest threshold that is about as good as any: false merges cost more."""
    method = DefaultMethod({**arrays, "threshold": np.array(0)})
    profiles = [method.profile(document) for document in dev.documents]
    pairs = [pair for a, b in method.candidates(profiles) for pair in method.pairs(a, b)]
    scores = {}
    for threshold in _THRESHOLDS:
        chains = evaluation.chains_of(dev, average_linkage(pairs, threshold))
        scores[threshold] = evaluation.compare(dev, chains)["across"].conll()
    best = max(t for t, score in scores.items() if score >= max(scores.values()) - _TOLERANCE)
    announce(f"Threshold {best}: development CoNLL F1 {scores[best]:.1f}")
    return best
