"""Turns labelled documents into sentences with a target for each head that their corpus covers."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from kg.annotate.encoder.labels import PAIR_HEADS, TIME_TYPES, WORD_HEADS
from kg.annotate.encoder.pieces import Piecer, Window
from kg.annotate.parse.words import ParsedSentence, Word, WordIndex, head_of
from kg.model import DOCUMENT_TIME, EventMention
from kg.training.annotator.labelled import Labelled
from kg.training.annotator.relations import orders_by_pair

_EVENT_HEADS = {
    "timebank": "timebank_event",
    "silver": "silver_event",
    "meantime": "broad_event",
    "ecb": "broad_event",
}


@dataclass(slots=True)
class Example:
    corpus: str
    window: Window
    targets: dict[str, list[tuple[int, ...]]] = field(default_factory=lambda: defaultdict(list))
    """By head, rows of one or two word indexes followed by a label's index."""

    def add(self, head: str, label: str, *words: Word) -> None:
        labels = WORD_HEADS.get(head) or PAIR_HEADS[head]
        if label in labels:
            self.targets[head].append((*(word.index for word in words), labels.index(label)))


def make_examples(labelled: Labelled, piecer: Piecer) -> Iterator[Example]:
    labels = _Labels(labelled)
    for sentence in labelled.sentences:
        window, *overflow = piecer.windows([word.text for word in sentence.words])
        if not overflow and len(sentence.words) > 2:
            yield labels.example(sentence, window)


class _Labels:
    """One document's labels, moved from character offsets to words."""

    def __init__(self, labelled: Labelled) -> None:
        given, index = labelled.document.given, WordIndex(labelled.sentences)
        self._corpus = labelled.corpus
        self._events = {
            _event_head(words): event
            for event in given.events
            if (words := index.within(event.start, event.end))
        }
        self._times: dict[Word, str] = {}
        self._time_tags: dict[Word, str] = {}
        for time in given.times:
            if (words := index.within(time.start, time.end)) and time.type in TIME_TYPES:
                self._times[head_of(words)] = time.id
                self._time_tags |= dict.fromkeys(words, f"I-{time.type}")
                self._time_tags[words[0]] = f"B-{time.type}"
        self._orders = orders_by_pair([*labelled.orders, *given.tlinks])
        self._predicates = {_event_head(index.within(*span)) for span in labelled.predicates}
        self._roles = {
            (_event_head(index.within(*argument.predicate)), word): argument.role
            for argument in labelled.arguments
            for word in _argument_heads(index.within(*argument.span))
        }

    def example(self, sentence: ParsedSentence, window: Window) -> Example:
        example = Example(self._corpus, window)
        for word in sentence.words:
            self._add_tags(example, word)
            if word in self._events:
                self._add_attributes(example, word, self._events[word])
                self._add_orders(example, word, sentence)
            if word in self._predicates:
                self._add_roles(example, word, sentence)
        return example

    def _add_tags(self, example: Example, word: Word) -> None:
        name = f"{'B' if word.opens_entity else 'I'}-{word.entity}" if word.entity else "O"
        example.add("name", name, word)
        if self._corpus in _EVENT_HEADS:
            example.add(_EVENT_HEADS[self._corpus], "EVENT" if word in self._events else "O", word)
        if self._corpus in ("timebank", "silver", "meantime"):
            example.add("time", self._time_tags.get(word, "O"), word)

    def _add_attributes(self, example: Example, word: Word, event: EventMention) -> None:
        if self._corpus in ("timebank", "silver"):
            example.add("event_class", event.event_class, word)
            example.add("document_order", self._orders.get((event.id, DOCUMENT_TIME), ""), word)
        if self._corpus == "timebank":  # The silver news gives infinitives and nouns a tense.
            for name in ("tense", "aspect", "polarity"):
                example.add(name, getattr(event, name), word)

    def _add_orders(self, example: Example, word: Word, sentence: ParsedSentence) -> None:
        source = self._events[word].id
        for other in sentence.words:
            if other in self._times:
                order = self._orders.get((source, self._times[other]), "NONE")
                example.add("time_order", order, word, other)
            elif other in self._events and other.index > word.index and self._corpus != "silver":
                order = self._orders.get((source, self._events[other].id), "")
                example.add("event_order", order, word, other)

    def _add_roles(self, example: Example, predicate: Word, sentence: ParsedSentence) -> None:
        for word in sentence.words:
            # MEANTIME labels only the arguments that are entities of certain types.
            if self._corpus == "meantime" and not (
                word.pos in ("PROPN", "PRON") or (predicate, word) in self._roles
            ):
                continue
            example.add("role", self._roles.get((predicate, word), "NONE"), predicate, word)


def _event_head(words: list[Word]) -> Word:
    return head_of([word for word in words if word.pos not in ("ADP", "PART", "AUX")] or words)


def _argument_heads(words: list[Word]) -> list[Word]:
    """Return the word that heads the phrase, below any preposition, and its conjuncts."""
    head = head_of(words)
    while (below := head.child("pobj", "pcomp")) and below in words:
        head = below
    heads = [head]
    for word in heads:
        heads.extend(conjunct for conjunct in word.kids("conj") if conjunct in words)
    return heads
