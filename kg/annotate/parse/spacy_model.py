"""Loads spaCy's model, set up to parse in less time."""

from collections.abc import Iterable
from typing import Any

import spacy
from spacy.language import Language
from spacy.matcher import Matcher
from spacy.tokens import Doc
from spacy.util import compile_infix_regex
from spacy.vocab import Vocab
from thinc.api import Model, NumpyOps

from kg.runtime.language_model import language_model_path

_SEEN = ("LOWER", "TAG", "DEP")
_REMEMBERED = 50_000


def load_spacy(exclude: Iterable[str]) -> Language:
    nlp = spacy.load(language_model_path(), exclude=exclude)
    for _, component in nlp.pipeline:
        if isinstance(model := getattr(component, "model", None), Model):
            _multiply_with_numpy(model)
    _split_at_quotation_marks(nlp)
    _index_lemmas(nlp.get_pipe("lemmatizer"))
    ruler: Any = nlp.get_pipe("attribute_ruler")
    ruler.matcher = _RememberingMatcher(nlp.vocab, ruler.patterns)
    return nlp


def _multiply_with_numpy(model: Model[Any, Any]) -> None:
    """NumPy's matrix product is much faster than that of BLIS, which spaCy brings along."""
    ops = NumpyOps(use_blis=False)
    for layer in model.walk():
        if layer.ops.name == "numpy":
            layer.ops = ops


def _split_at_quotation_marks(nlp: Language) -> None:
    """Text out of a typesetter's file often has no space in 'said,"We'."""
    infixes = [*(nlp.Defaults.infixes or ()), r'(?<=[a-z]),(?="\w)', r'(?<=[a-z][,.])"(?=\w)']
    tokenizer: Any = nlp.tokenizer
    tokenizer.infix_finditer = compile_infix_regex(infixes).finditer


def _index_lemmas(lemmatizer: Any) -> None:
    """It looks each new word up in lists of many thousand."""
    known = lemmatizer.lookups.get_table("lemma_index")
    for part_of_speech, lemmas in list(known.items()):
        known[part_of_speech] = frozenset(lemmas)


class _RememberingMatcher:
    """Nearly all attribute rules look at one token, so like tokens need be matched only once."""

    def __init__(self, vocab: Vocab, rules: list[dict[str, Any]]) -> None:
        self._lone, self._others = Matcher(vocab), Matcher(vocab)
        self._known: dict[tuple[int, ...], list[int]] = {}
        for number, rule in enumerate(rules):
            for pattern in rule["patterns"]:
                is_lone = len(pattern) == 1 and pattern[0].keys() <= {*_SEEN, "IS_SPACE"}
                (self._lone if is_lone else self._others).add(str(number), [pattern])

    def __call__(self, doc: Doc, **options: Any) -> list[tuple[int, int, int]]:
        if len(self._known) > _REMEMBERED:
            self._known.clear()
        matches = list(self._others(doc, **options))
        for place, token in enumerate(map(tuple, doc.to_array(list(_SEEN)).tolist())):
            if token not in self._known:
                found = self._lone(doc[place : place + 1], **options)
                self._known[token] = [rule for rule, _, _ in found]
            matches += [(rule, place, place + 1) for rule in self._known[token]]
        return matches
