"""For each event, the dates that it might hang on, and what the parse says about each."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

import numpy as np

from kg.annotate.anchoring import traits
from kg.annotate.anchoring.batch import Batch
from kg.annotate.anchoring.dates import RECENT_DAYS, Date, announces, find_dates, is_news
from kg.annotate.encoder.heads import Floats
from kg.annotate.layers import Layers
from kg.annotate.parse.words import ParsedSentence, Word, WordIndex
from kg.model import DOCUMENT_TIME, Document, TLink

_IN_SENTENCE = 5
_BEFORE, _AFTER, _OPENING = 3, 1, 2
_RECALLED_WITHIN = 30
"""Among how many dates on either side an event looks for one that was told in like words."""
_ALIKE = 0.45


class Options:
    def __init__(self, document: Document, layers: Layers) -> None:
        self._document, self._reading = document, layers.reading
        self.index = WordIndex(layers.sentences)
        heads = {e.id: word for e in layers.events if (word := self.index.head(e.start, e.end))}
        self.event_at = {heads[event.id]: event for event in layers.events if event.id in heads}
        self._links = _links_to_times(layers.tlinks, heads)
        owners = {time: word for (word, time) in self._links}
        self.dates = list(find_dates(document, self.index, layers.times, owners))
        self._told: dict[ParsedSentence | None, list[Word]] = defaultdict(list)
        for word in self.event_at:
            self._told[self.index.sentence(word)].append(word)
        self._lead = next((s for s in self._told if s and s.kind == "body" and _tells(s)), None)
        self.is_news = is_news(self.dates, self._lead)
        self.cites_cases = any(date.word.is_cited for date in self.dates)
        self._places = _places(document.text, layers.sentences, self._told)
        self._starts = [date.word.start for date in self.dates]
        self._scenes = [place for place, date in enumerate(self.dates) if date.sets_the_scene]
        self._opening = [place for place, date in enumerate(self.dates) if date.owner][:_OPENING]
        self._owner_states = self._unit_states([date.owner or date.word for date in self.dates])
        self._lead_states = self._unit_states(self._told[self._lead] if self._lead else [])
        self._of_document = traits.of_document(self.dates, self._lead, is_news=self.is_news)

    def batches(self, size: int = 1024) -> Iterator[Batch]:
        batch, described = Batch(), dict[int, int]()
        for sentence, words in self._told.items():
            if sentence:
                self._add_sentence(batch, described, sentence, words)
            if len(batch.events) >= size:
                yield batch
                batch, described = Batch(), {}
        if batch.events:
            yield batch

    def reads_as_a_report(self) -> bool:
        """A text with no dates passes for news, but only some tell the latest first."""
        is_topical = any(
            date.age is not None and abs(date.age) <= RECENT_DAYS for date in self.dates
        )
        is_headed = any(sentence and sentence.kind == "headline" for sentence in self._told)
        return self.is_news and (is_topical or is_headed or announces(self._lead))

    def date_within(self, start: int, end: int) -> Date | None:
        place = bisect_left(self._starts, start)
        return self.dates[place] if place < bisect_left(self._starts, end) else None

    def _add_sentence(
        self, batch: Batch, described: dict[int, int], sentence: ParsedSentence, words: list[Word]
    ) -> None:
        """`described` holds the bag of each date that the batch has met."""
        first, end = (bisect_left(self._starts, edge) for edge in (sentence.start, sentence.end))
        scene = bisect_left(self._scenes, first)
        around = {
            *range(max(first - _BEFORE, 0), first),
            *range(end, min(end + _AFTER, len(self.dates))),
            *self._scenes[max(scene - 1, 0) : scene],
            *self._opening,
        } - {*range(first, end)}
        low = max(first - _RECALLED_WITHIN, 0)
        states = self._unit_states(words)
        likeness = states @ self._owner_states[low : end + _RECALLED_WITHIN].T
        echoes = (states @ self._lead_states.T).max(axis=1, initial=0).tolist()
        setting = [*self._of_document, *self._of_sentence(sentence, first, end)]
        if scene:
            last = self.dates[self._scenes[scene - 1]]
            steps = self._places[sentence][0] - self._places[last.sentence][0]
            setting.append(f"last scene={traits.age_of(last)},{min(steps, 3)}")
        between: dict[int, int] = {}
        for word, alike, echo in zip(words, likeness, echoes, strict=True):
            echoed = f"like the lead={max(int(echo * 10), 3)}"
            event = batch.add_bag([*setting, echoed, *self._of_event(word, first, end)])
            batch.events.append(self.event_at[word])
            batch.words.append(word)
            batch.starts.append(len(batch.rows))
            batch.dates += None, None
            batch.rows += (event, 1, 0, 0), (event, 2, 0, 0)
            own = sorted(range(first, end), key=lambda p: abs(self._starts[p] - word.start))
            recalled = [low + int(alike.argmax())] if alike.max(initial=0) > _ALIKE else []
            grades = (alike * 10).astype(int).tolist()
            for place in sorted({*own[:_IN_SENTENCE], *around, *recalled}):
                date = self.dates[place]
                if not self.can_reach(word, date):
                    continue
                if place not in described:
                    described[place] = batch.add_bag(self._of_date(date))
                if place not in between:
                    between[place] = batch.add_bag(self._between(sentence, place, first, scene))
                grade = grades[place - low] if 0 <= place - low < len(grades) else 0
                pair = traits.of_pair(word, date, grade)
                if date.sentence is sentence:
                    pair += traits.in_sentence(word, date, self._link(word, date), own.index(place))
                batch.dates.append(date)
                batch.rows.append((event, described[place], between[place], batch.add_bag(pair)))

    def can_reach(self, word: Word, date: Date) -> bool:
        """No date crosses into a footnote, or into what was written on another day."""
        here, there, document = word.start, date.word.start, self._document
        if document.notes and document.note_at(here) != document.note_at(there):
            return False
        return not document.passages or document.date_at(here) == document.date_at(there)

    def _of_sentence(self, sentence: ParsedSentence, first: int, end: int) -> list[str]:
        root = self.event_at.get(sentence.root)
        return [
            f"kind={sentence.kind},{sentence is self._lead}",
            f"place={min(self._places[sentence][0].bit_length(), 6)}",
            f"dates={min(end - first, 3)}",
            f"written={self._document.date_at(sentence.start) is not None}",
            f"opens={sentence.words[0].lower}",
            f"root={root.tense},{root.aspect},{root.event_class}" if root else "root=",
            *traits.of_adverbs("root", sentence.root),
        ]

    def _of_event(self, word: Word, first: int, end: int) -> list[str]:
        links = (self._link(word, date) for date in self.dates[first:end][: 2 * _IN_SENTENCE])
        written = self._links.get((word, DOCUMENT_TIME))
        above = next(filter(None, map(self.event_at.get, word.ancestors())), None)
        return [
            *traits.of_event(self.event_at[word], word),
            *(f"linked={traits.of_link(link)}" for link in links if link),
            f"now={written.type if written else ''}",
            f"above={above.tense},{above.event_class}" if above else "above=",
        ]

    def _of_date(self, date: Date) -> list[str]:
        owner = self.event_at[date.owner] if date.owner else None
        return [*traits.of_date(date, owner), f"in lead={date.sentence is self._lead}"]

    def _between(self, sentence: ParsedSentence, place: int, first: int, scene: int) -> list[str]:
        other = self.dates[place].sentence
        if other is sentence:
            return ["same sentence"]
        here, there = self._places[sentence], self._places[other]
        steps, breaks = here[0] - there[0], abs(here[1] - there[1])
        side = "back" if place < first else "ahead"
        scenes = abs(scene - bisect_left(self._scenes, place + (place < first)))
        return [
            side,
            f"steps={side},{min(abs(steps), 4)}",
            f"far={min(abs(steps).bit_length(), 6)}",
            f"breaks={side},{min(breaks, 3)}",
            f"scenes={side},{min(scenes, 2)}",
            f"rank={max(min(first - place, 4), -2)}",
        ]

    def _link(self, word: Word, date: Date) -> TLink | None:
        return next(filter(None, (self._links.get((word, t.id)) for t in date.times)), None)

    def _unit_states(self, words: Sequence[Word]) -> Floats:
        if self._reading is None:
            return np.zeros((len(words), 1), np.float32)
        states = self._reading.states(words)
        unit: Floats = states / np.linalg.norm(states, axis=1, keepdims=True)
        return unit


def _links_to_times(
    tlinks: Sequence[TLink], heads: dict[str, Word]
) -> dict[tuple[Word, str], TLink]:
    """By event and time, the surest last."""
    ranked = sorted(tlinks, key=lambda link: link.confidence)
    return {
        (heads[k.source], k.target): k
        for k in ranked
        if k.source in heads and k.target not in heads
    }


def _tells(sentence: ParsedSentence) -> bool:
    return any(word.tag in ("VBD", "VBZ", "VBP", "MD") for word in sentence.words)


def _places(
    text: str, sentences: Sequence[ParsedSentence], told: dict[ParsedSentence | None, list[Word]]
) -> dict[ParsedSentence, tuple[int, int]]:
    """Count the sentences that tell of events, and the paragraphs, up to each sentence."""
    steps = accumulate(sentence in told for sentence in sentences)
    gaps = (text.count("\n", one.end, other.start) > 1 for one, other in pairwise(sentences))
    paragraphs = accumulate(gaps, initial=0)
    return dict(zip(sentences, zip(steps, paragraphs, strict=False), strict=True))
