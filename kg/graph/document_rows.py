"""A document and its annotations as the parameters of documents/write_document."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from textwrap import shorten

from kg.graph.shape import Reference, Report, SentenceNode
from kg.graph.time_rows import LinkRows, Properties, creation_properties, link_row, time_properties
from kg.model import (
    Annotations,
    Document,
    EntityMention,
    EventMention,
    stable_id,
)
from kg.model.ids import Layer, mention_ids, places_of
from kg.model.words import stems


def content_key(document: Document) -> str:
    """Equal for duplicates: documents with the same words and the same date."""
    return stable_id(document.date, " ".join(document.text.split()))


class DocumentRows:
    """Ids come from the content, so they are the same wherever the file lies."""

    def __init__(self, scope: str, document: Document, annotations: Annotations) -> None:
        self._scope = scope
        self._document = document
        self._annotations = annotations
        self._key = content_key(document)
        self._starts = [sentence.start for sentence in annotations.sentences]
        self._entity_starts = [entity.start for entity in annotations.entities]
        self._names = {m.chain: m.text for m in reversed(annotations.entities) if m.form == "name"}
        self._story = {id: place for place, id in enumerate(annotations.story)}

    def parameters(self) -> Properties:
        events, times = self._annotations.events, self._annotations.times
        entities = self._entities_worth_storing()
        event_places = {event.id: place for place, event in enumerate(events)}
        entity_places = {entity.id: place for place, entity in enumerate(entities)}
        dates = sorted({self._document.date_at(start) or "" for start in self._starts} - {""})
        links = LinkRows(self._document, self._annotations, dates)
        return {
            "is_news": self._annotations.is_news,
            "lead": self._lead(),
            "sentences": list(self._sentences()),
            "entities": self._rows("entity", entities, map(self._entity, entities)),
            "events": self._rows("event", events, map(self._event, events)),
            "times": self._rows("time", times, map(time_properties, times)),
            "creation_times": [self._creation_time(date) for date in dates],
            "participants": [
                link_row(place, entity_places[part.mention], role=part.role)
                for place, event in enumerate(events)
                for part in dict.fromkeys(event.participants)
            ],
            "governors": [
                link_row(place, event_places[event.governor])
                for place, event in enumerate(events)
                if event.governor in event_places
            ],
            "tlinks": links.tlinks(),
            "anchors": list(links.anchors()),
        }

    def _lead(self) -> int | None:
        """Return the index of the first sentence of the body that tells of an event."""
        sentences = self._annotations.sentences
        places = (self._sentence_at(event.start) for event in self._annotations.events)
        return next((place for place in places if sentences[place].kind == "body"), None)

    def _sentence_at(self, offset: int) -> int:
        return max(bisect_right(self._starts, offset) - 1, 0)

    def _entities_worth_storing(self) -> list[EntityMention]:
        """Those whose chain has a name, or takes part in an event."""
        entities = self._annotations.entities
        involved = {p.mention for event in self._annotations.events for p in event.participants}
        chains = {entity.chain for entity in entities if entity.id in involved} | set(self._names)
        return [entity for entity in entities if entity.chain in chains]

    def _sentences(self) -> Iterator[Properties]:
        document = self._document
        lemmas = defaultdict(list)
        for token in self._annotations.tokens:
            lemmas[self._sentence_at(token.start)].append(token.lemma)
        for index, sentence in enumerate(self._annotations.sentences):
            text = document.text[sentence.start : sentence.end]
            promised = SentenceNode(
                text=text, index=index, kind=sentence.kind, start=sentence.start, end=sentence.end
            )
            yield {
                **promised,
                "kg_id": self._id(f"s{index}"),
                "name": shorten(text[:200], 60, placeholder="…"),
                "terms": " ".join(dict.fromkeys(stems(" ".join(lemmas[index] or [text])))),
                "page": document.page_at(sentence.start),
                "label": document.label_at(sentence.start),
            }

    def _rows(self, layer: str, mentions: Layer, details: Iterable[Properties]) -> list[Properties]:
        ids, where = mention_ids(self._key, mentions, layer), places_of(mentions)
        repeated = {place[:2] for place in where.values() if place.occasion}
        rows = []
        for mention, own in zip(mentions, details, strict=True):
            start, end, occasion = where[mention.id]
            shared = {
                "kg_id": self._scope + ids[mention.id],
                "local_id": mention.id,
                "name": " ".join(mention.text.split())[:60],
                "text": mention.text,
                "start": start,
                "end": end,
                "occasion": occasion if (start, end) in repeated else None,
            }
            rows.append({"sentence": self._sentence_at(start), "properties": own | shared})
        return rows

    def _entity(self, entity: EntityMention) -> Properties:
        properties: Properties = {
            **Reference(form=entity.form, type=entity.type, chain=entity.chain)
        }
        head = stems(entity.head)
        if entity.form == "description" and head:
            # "Its members" is also found as "the union's members", by the name behind the pronoun.
            first = bisect_left(self._entity_starts, entity.start)
            last = bisect_left(self._entity_starts, entity.end)
            inner = [self._names.get(m.chain, "") for m in self._annotations.entities[first:last]]
            properties["kg_phrase"] = self._scope + head[-1][:100]
            properties["words"] = " ".join(dict.fromkeys(stems(" ".join([entity.text, *inner]))))
        return properties

    def _event(self, event: EventMention) -> Properties:
        published = self._document.date_at(event.start)
        roles = {part.role for part in event.participants} & {"ARG0", "ARG1"}
        place = self._story.get(event.id, len(self._story) + event.start)
        promised: Report = {
            "lemma": event.lemma,
            "pos": event.pos,
            "class": event.event_class,
            "tense": event.tense,
            "aspect": event.aspect,
            "polarity": event.polarity,
            "factuality": event.factuality,
            "statement": event.statement or event.text,
            "page": self._document.page_at(event.start),
            "label": self._document.label_at(event.start),
            "published": published,
            "fact": event.fact,
        }
        return {
            **promised,
            "document_key": self._key,
            "clause": event.clause,
            "scanned": self._document.is_scanned_at(event.start) or None,
            "note": event.note or None,
            "tags": list(event.tags) or None,
            "weight": round(event.weight, 2),
            "position": f"{published or '~'} {self._key[:8]} {event.start:08}",
            "story": f"{published or '~'} {self._key[:8]} {place:08}",
            # Of an event's mentions, the clearest lends it its name.
            "clarity": len(roles) + 2 * (event.pos == "VERB") + (event.tense == "PAST"),
        }

    def _creation_time(self, date: str) -> Properties:
        properties = creation_properties(date, is_news=self._annotations.is_news)
        return properties | {"kg_id": self._id(date)}

    def _id(self, local_id: str) -> str:
        return self._scope + stable_id(self._key, local_id)
