"""Turns samples into arrays: what the network reads, and what it should answer."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kg.annotate.context.antecedents import PairFeatures, find_candidates
from kg.annotate.context.inputs import windows, word_traits
from kg.annotate.context.mentions import mention_traits, mention_words
from kg.annotate.context.paths import REACH, ROLES, path_traits
from kg.annotate.encoder.pieces import Piecer
from kg.annotate.encoder.reading import Reading
from kg.annotate.entities.mentions import Mention, by_word, find_mentions
from kg.annotate.entities.names import NAME_TAGS, labelled_names
from kg.annotate.parse.quotes import Quotes
from kg.annotate.parse.words import ParsedSentence, Word, WordIndex
from kg.evaluation.parties.alignment import argument_heads, predicate_head
from kg.evaluation.parties.sample import Sample
from kg.training.annotator.context.antecedents import Antecedents, antecedent_targets

_WINDOWS_A_PART = 4


@dataclass(slots=True)
class Example:
    corpus: str
    lengths: list[int]
    """Of its windows, in words."""
    pieces: list[list[int]]
    traits: NDArray[np.int32]
    states: NDArray[np.float16]
    """The encoder's."""
    tags: NDArray[np.bool_]
    """The tags that each word may have: all, where nothing is known."""
    mention_words: NDArray[np.int32]
    mention_traits: NDArray[np.int32]
    antecedents: Antecedents
    roles: NDArray[np.int32]
    """Rows of a predicate's word, a mention, their role, and the traits of their path."""


def make_examples(
    sample: Sample, sentences: list[ParsedSentence], reading: Reading, piecer: Piecer
) -> Iterator[Example]:
    for part in _parts(sentences):
        words = [word for sentence in part for word in sentence.words]
        rows, index = {word: row for row, word in enumerate(words)}, WordIndex(part)
        mentions = find_mentions(part, list(labelled_names(part)))
        features = PairFeatures(mentions, Quotes(sample.document.text, part))
        yield Example(
            sample.corpus,
            [len(window) for window in windows(part)],
            [piecer.pieces(word.text) for word in words],
            word_traits(part),
            reading.states(words).astype(np.float16),
            _tags(sample, index, rows),
            np.array([rows[word] for word in mention_words(mentions)], np.int32).reshape(-1, 3),
            mention_traits(mentions),
            antecedent_targets(sample, index, mentions, find_candidates(mentions), features),
            np.array(list(_roles(sample, index, mentions, rows)), np.int32).reshape(-1, 9),
        )


def _parts(sentences: list[ParsedSentence]) -> Iterator[list[ParsedSentence]]:
    """Cut a long document into parts of about a batch."""
    numbers = {word: n for n, window in enumerate(windows(sentences)) for word in window}
    for _, part in groupby(sentences, lambda s: numbers[s.words[0]] // _WINDOWS_A_PART):
        yield list(part)


def _tags(sample: Sample, index: WordIndex, rows: Mapping[Word, int]) -> NDArray[np.bool_]:
    tags = np.full((len(rows), len(NAME_TAGS)), not sample.names)
    tags[:, 0] = True
    for span, types in sample.names.items():
        words = index.within(*span)
        if sample.corpus == "redocred" and words and words[-1].entity in ("NORP", "LANGUAGE"):
            continue  # To it, "German" is a place.
        for word in words:
            place = "B" if word is words[0] else "I"
            tags[rows[word]] = [tag[0] == place and tag[2:] in types for tag in NAME_TAGS]
    return tags


def _roles(
    sample: Sample, index: WordIndex, mentions: Sequence[Mention], rows: Mapping[Word, int]
) -> Iterator[list[Any]]:
    at = by_word(mentions)
    by_sentence = defaultdict(list)
    for number, mention in enumerate(mentions):
        if mention.form != "list":
            by_sentence[mention.sentence].append((number, mention))
    for span, arguments in sample.roles.items():
        predicate = predicate_head(index, span)
        if not predicate or not (sentence := index.sentence(predicate)):
            continue
        roles = {at.get(w): role for role, place in arguments for w in argument_heads(index, place)}
        near = [
            (number, mention)
            for number, mention in by_sentence[sentence]
            if 0 < abs(mention.head.index - predicate.index) <= REACH
            # MEANTIME labels only the arguments that are entities of certain types.
            if sample.corpus != "meantime" or mention.form != "description" or mention in roles
        ]
        traits = path_traits(predicate, [mention.head for _, mention in near])
        for (number, mention), path in zip(near, traits.tolist(), strict=True):
            yield [rows[predicate], number, ROLES.index(roles.get(mention, "NONE")), *path]
