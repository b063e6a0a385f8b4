"""Trains the default method: the projection, then the screen, then the scorer."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np

from kg.coref.events.arrays import Array, open_weights
from kg.coref.events.default.lexicon import ENTRIES, Lexicon
from kg.coref.events.default.method import SHIPPED_WEIGHTS, DefaultMethod
from kg.coref.events.default.profile import Pair, Profile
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
from kg.training.coref.examples import Answer, Source, fine_examples, rough_examples
from kg.training.coref.fitting import fit_projection, fit_scorer
from kg.training.coref.knowledge import texts_at
from kg.training.coref.piles import Piles, label_by_dates

_FOLDS = 4
_STATE_SIZE = 384
_SAME_WEIGHT, _OTHER_WEIGHT, _DATED_WEIGHT = 15, 30, 1
"""Against 1 for ECB+, which has thirty times as many pairs. A false merge costs double."""
_SAMPLED = 8
_THRESHOLD = 0.28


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
    words: Mapping[str, Array], train: Corpus, piles: Piles, seed: int
) -> dict[str, Array]:
    """Return the arrays that `DefaultMethod` reads."""
    lexicon = Lexicon(words)
    blank = _blank_projection(train.documents, lexicon)
    profiles = [profile_of(document, lexicon, blank) for document in train.documents]
    profiles = [profile for profile in profiles if profile.mentions]
    projection = _fit(train, profiles, blank, seed)
    news = _news(train, _cross_fitted(train, profiles, blank, seed))
    labelled = _piles(piles, lexicon, projection)
    sampled = labelled._replace(answer=lambda pair: labelled.answer(pair) or _unlabelled(pair))
    screen = fit_scorer(rough_examples([news, sampled]), seed, epochs=3)
    examples = fine_examples([news, labelled], screen)
    announce(f"Training on {len(examples.labels):,} pairs; {examples.labels.sum():,} corefer...")
    return {
        **words,
        **asdict(projection),
        **screen.arrays("screen"),
        **fit_scorer(examples, seed).arrays("scorer"),
        "threshold": np.array(_THRESHOLD),
    }


def development_score(arrays: Mapping[str, Array], dev: Corpus) -> float:
    chains = evaluation.chains_of(dev, DefaultMethod(arrays).link(dev.documents))
    return evaluation.compare(dev, chains)["across"].conll()


def _news(corpus: Corpus, topics: Iterable[Sequence[Profile]]) -> Source:
    def answer(pair: Pair) -> Answer:
        return Answer(corpus.labels[pair.one.key].chain == corpus.labels[pair.other.key].chain, 1)

    return Source([p for topic in topics for p in combinations_with_replacement(topic, 2)], answer)


def _piles(piles: Piles, lexicon: Lexicon, projection: Projection) -> Source:
    def answer(pair: Pair) -> Answer | None:
        if (same := piles.labels.get(frozenset({pair.one.key, pair.other.key}))) is not None:
            return Answer(same, _SAME_WEIGHT if same else _OTHER_WEIGHT)
        same = label_by_dates(pair)
        return None if same is None else Answer(same, _DATED_WEIGHT, is_from_dates=True)

    profiles = {d.key: profile_of(d, lexicon, projection) for d in piles.documents}
    compared = {(key, key) for key in profiles}
    compared |= {(min(pair)[0], max(pair)[0]) for pair in piles.labels}
    return Source([(profiles[a], profiles[b]) for a, b in sorted(compared)], answer)


def _unlabelled(pair: Pair) -> Answer | None:
    """Few pairs in a pile corefer, so a sample teaches the screen what to pass over."""
    return Answer(False, 1) if (pair.one.start + pair.other.start) % _SAMPLED == 0 else None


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
