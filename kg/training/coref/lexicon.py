"""Builds the default method's lexicon from news, WordNet and two sets of word vectors."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from math import log
from pathlib import Path

import numpy as np
import torch
from scipy.sparse import coo_array
from transformers import AutoModel, AutoTokenizer

from kg.coref.events.arrays import Array, pack_words, unit_rows
from kg.coref.events.default.lexicon import Relation
from kg.coref.events.vectors import spacy_vectors
from kg.training.coref.relations import Thesaurus

Relations = Mapping[str, Mapping[str, Sequence[float]]]

_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
_DIMENSIONS = 112
_WORD = re.compile(r"[a-z]+|\d+(?:[.,]\d+)*")
_PULL = {Relation.SYNONYM: 1.0, Relation.DERIVED: 2.0, Relation.BROADER: 0.15}
_MAIN_SENSE = 0.55


def build_lexicon(texts: Iterable[str], wordnet: Path) -> dict[str, Array]:
    """Return the arrays that `Lexicon` reads."""
    rarities = _rarities(texts)
    thesaurus, families = Thesaurus(wordnet), _listed_families()
    relations = thesaurus.relations()
    derived = (w for w, kin in relations.items() if any(s[Relation.DERIVED] for s in kin.values()))
    lemmas = {*families, *thesaurus.verbs, *(thesaurus.words & rarities.keys())}
    lemmas.update(word for word in derived if word.endswith(("ion", "ment", "al", "nce", "ure")))
    rows = {lemma: row for row, lemma in enumerate(sorted(lemmas))}
    related = {w: {o: s for o, s in relations.get(w, {}).items() if o in rows} for w in rows}
    words = [*rows, *sorted(rarities.keys() - lemmas)]
    roots = {lemma: _root(lemma, related, rarities, thesaurus.verbs, families) for lemma in rows}
    vectors = _retrofit(_word_vectors(list(rows)), rows, related, families)
    return {
        "words": pack_words(words),
        "rarities": _as_bytes([_phrase_rarity(word, rarities) for word in words]),
        "vectors": np.round(127 * vectors).astype(np.int8),
        "families": np.array([rows[families[w]] if w in families else -1 for w in rows], np.int32),
        "roots": np.array([rows[families.get(root, root)] for root in roots.values()], np.int32),
        "relative_counts": np.array([len(kin) for kin in related.values()], np.int32),
        "relatives": np.array([rows[other] for kin in related.values() for other in kin], np.int32),
        "strengths": _as_bytes([s for kin in related.values() for s in kin.values()]),
    }


def _as_bytes(shares: Sequence[object]) -> Array:
    return np.round(255 * np.array(shares)).astype(np.uint8)


def _rarities(texts: Iterable[str]) -> dict[str, float]:
    holders: Counter[str] = Counter()
    total = 0
    for text in texts:
        holders.update(set(_WORD.findall(text.lower())))
        total += 1
    return {word: log(total / count) / log(total) for word, count in holders.items() if count > 1}


def _phrase_rarity(phrase: str, rarities: Mapping[str, float]) -> float:
    """The news is counted by spelling, so a lemma is as common as its commonest regular form."""
    word, *particles = phrase.split()
    forms = (word, f"{word}s", f"{word.removesuffix('e')}ed") if len(word) > 2 else (word,)
    return min(min(rarities.get(form, 1.0) for form in forms) + 0.2 * len(particles), 1)


def _listed_families() -> dict[str, str]:
    lines = files("kg.english").joinpath("families.txt").read_text().splitlines()
    listed = [line.split(", ") for line in lines if line and not line.startswith("#")]
    return {word: family[0] for family in listed for word in family}


def _root(
    lemma: str,
    related: Relations,
    rarities: Mapping[str, float],
    verbs: frozenset[str],
    families: Mapping[str, str],
) -> str:
    """Return the commonest of the verbs that share the lemma's main sense, listed ones first."""
    if lemma in families:
        return lemma
    kin = [
        other
        for other, strengths in related[lemma].items()
        if strengths[Relation.SYNONYM] == 1 or strengths[Relation.DERIVED] >= _MAIN_SENSE
    ]
    return min(
        [lemma, *kin],
        key=lambda w: (w not in verbs, w not in families, _phrase_rarity(w, rarities), w),
    )


def _word_vectors(lemmas: Sequence[str]) -> Array:
    base = spacy_vectors()
    static = np.stack([base.total(map(base.find, lemma.split())) for lemma in lemmas])
    parts = [unit_rows(part) for part in (_encode(lemmas), static)]
    contextual, static = (unit_rows(part - part.mean(axis=0)) for part in parts)
    joined = np.hstack([contextual, 0.6 * static])
    directions = np.linalg.eigh(joined.T @ joined).eigenvectors[:, -_DIMENSIONS:]
    return unit_rows(joined @ directions)


@torch.no_grad()
def _encode(lemmas: Sequence[str]) -> Array:
    tokenizer, model = AutoTokenizer.from_pretrained(_ENCODER), AutoModel.from_pretrained(_ENCODER)
    pieces = tokenizer(list(lemmas))["input_ids"]
    lengths = np.array([len(piece) for piece in pieces])
    vectors = np.zeros((len(lemmas), model.config.hidden_size), np.float32)
    for length in np.unique(lengths):  # Batches of one length need no padding.
        rows = np.flatnonzero(lengths == length)
        for batch in np.array_split(rows, 1 + len(rows) // 256):
            states = model(torch.tensor([pieces[row] for row in batch])).last_hidden_state
            vectors[batch] = states.mean(dim=1).numpy()
    return vectors


def _retrofit(
    vectors: Array, rows: Mapping[str, int], related: Relations, families: Mapping[str, str]
) -> Array:
    """Draw each word towards its relatives (Faruqui et al. 2015)."""
    pulls = [
        (rows[word], rows[other], sum(pull * strengths[kind] ** 2 for kind, pull in _PULL.items()))
        for word, kin in related.items()
        for other, strengths in kin.items()
    ]
    pulls += [
        (rows[word], rows[other], 1.0)
        for word, family in families.items()
        for other, its_family in families.items()
        if family == its_family and word != other
    ]
    sources, targets, weights = zip(*pulls, strict=True)
    graph = coo_array((weights, (sources, targets)), shape=(len(rows), len(rows))).tocsr()
    # However many relatives a word has, together they weigh no more than the word itself.
    share = 1 / np.maximum(graph.sum(axis=1), 1)[:, None]
    fitted = vectors
    for _ in range(3):
        fitted = unit_rows(vectors + share * (graph @ fitted))
    return fitted
