"""The annotator: runs each layer that the document does not bring with it."""

from kg.annotate.describe import describe_events
from kg.annotate.entities import find_entities
from kg.annotate.events import fill_attributes, find_events
from kg.annotate.parsing import Parser
from kg.annotate.tlinks import find_tlinks
from kg.annotate.words import ParsedSentence
from kg.model import Annotations, Document, Sentence, Token


class Annotator:
    """Turns documents into annotations. Models load on first use; keep one for many documents."""

    def __init__(self, *, trained: bool = True) -> None:
        self._trained = trained
        self._parser = Parser()

    def annotate(self, document: Document) -> Annotations:
        from kg.annotate.times import find_times, normalise_times

        text, given = document.text, document.given
        sentences = self._parser.parse(document)
        times = normalise_times(document, sentences, find_times(text, sentences))
        entities = given.entities or find_entities(text, sentences, times)
        found = fill_attributes(sentences, given.events or find_events(text, sentences))
        events = describe_events(text, sentences, found, entities, times)
        return Annotations(
            sentences=_sentences(document, sentences),
            tokens=tuple(Token(w.start, w.end, w.lemma, w.pos) for s in sentences for w in s.words),
            entities=entities,
            events=events,
            times=times,
            tlinks=given.tlinks or tuple(find_tlinks(sentences, events, times)),
            warnings=given.warnings,
        )


def _sentences(document: Document, parsed: list[ParsedSentence]) -> tuple[Sentence, ...]:
    """Return the parsed sentences, and any given ones that hold no word."""
    by_start = {sentence.start: sentence for sentence in document.given.sentences}
    by_start.update({s.start: Sentence(s.start, s.end, s.kind) for s in parsed})
    return tuple(by_start.values())
