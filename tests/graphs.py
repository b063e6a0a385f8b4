"""Small documents for tests, and whole graphs as values that can be compared."""

import re
from dataclasses import replace

from kg.graph import Store
from kg.graph.document_rows import DocumentRows
from kg.graph.statements.documents import WRITE_DOCUMENT
from kg.ingestion.intake import accept, describe
from kg.ingestion.processing import run_job
from kg.ingestion.running.leases import Holder
from kg.model import (
    Annotations,
    Document,
    EventMention,
    Interval,
    Sentence,
    TimeMention,
    TLink,
    Token,
)
from kg.model.codec import encode
from kg.readers import read
from kg.runtime.fingerprint import fingerprint

_NODES = """
CALL () {
  MATCH (node:Document|Job|Event|Entity|Time|Alias|EventMention|Correction)
  WHERE node.kg_id STARTS WITH $scope RETURN node
  UNION
  MATCH (node:Sentence|EntityMention|TimeMention) WHERE node.kg_id STARTS WITH $scope RETURN node
  UNION
  MATCH (node:LinkKey|ShortForm) WHERE node.kg_key STARTS WITH $scope RETURN node
}
RETURN labels(node) AS labels, properties(node) AS properties,
       [(node)-[edge]->(other) | [type(edge), properties(edge), other.kg_id]] AS edges
"""


def snapshot(graph):
    """Every node and edge of a collection, without the collection's name."""
    store = Store(graph.collection)
    with store.database.session() as session:
        rows = session.run(_NODES, scope=store.scope).data()
    store.database.close()

    def shown(value):
        return repr(value).replace(graph.collection, "")

    return sorted(
        (
            row["labels"],
            sorted((key, shown(value)) for key, value in row["properties"].items()),
            sorted(shown((kind, sorted(own.items()), end)) for kind, own, end in row["edges"]),
        )
        for row in rows
    )


def write_articles(folder, articles):
    """Write {"2021-03-10-a": text}: the readers take each date from the file's name."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in articles.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    return [folder / f"{name}.txt" for name in articles]


def store_unlinked(graph, files):
    for job in accept(graph._store, graph._linker, list(read(files))):
        run_job(graph._store, graph._linker, Holder("test", foreground=True), job)


def sketch(id, text, links="", date=None, headline=False, hangs=None, **attributes):
    """A document with given annotations, for testing inference without the annotator.

    Sentences end at "|". Each word is an event and each ISO date a time, with itself as its id.
    `links` reads "docked BEFORE boarded, docked IS_INCLUDED 2021-05-06". `attributes` are by event.
    `hangs` holds the anchors; without it, the document is one that no model has seen.
    """
    events, times = [], []
    for word in re.finditer(r"[\w-]+", text):
        span = word[0], word.start(), word.end(), word[0]
        if word[0][0].isdigit():
            times.append(TimeMention(*span, "DATE", word[0], bounds=Interval.of(word[0])))
        else:
            event = EventMention(*span, word[0], "VERB", "OCCURRENCE", "PAST", "NONE")
            events.append(replace(event, **{"clause": "relative"} | attributes.get(word[0], {})))
    sentences = [
        Sentence(part.start(), part.end(), "headline" if headline and not part.start() else "body")
        for part in re.finditer(r"[^|]+", text)
    ]
    tlinks = [
        TLink(source, target, kind, *([float(rest[0]), "extracted"] if rest else []))
        for source, kind, target, *rest in (link.split() for link in links.split(",") if link)
    ]
    tokens = [Token(event.start, event.end, event.lemma, "VERB") for event in events]
    given = Annotations(*map(tuple, (sentences, tokens, (), events, times, tlinks)))
    if hangs is not None:
        given = replace(given, anchors=tuple(hangs), is_news=attributes.get("is_news", True))
    return Document(id, text, source=id, date=date, given=given)


def store_sketches(graph, *documents):
    """Store the documents as they are and link them. Events of one lemma corefer."""
    store = graph._store
    for document in documents:
        properties = describe(store.scope, document) | {
            "state": "stored",
            "text": document.text,
            "checksum": document.id,
            "fingerprint": fingerprint(),
            "annotations": encode(document.given),
        }
        rows = DocumentRows(store.scope, document, document.given).parameters()
        rows["document"] = properties
        store.write(lambda tx, rows=rows: tx.run(WRITE_DOCUMENT, rows=rows))
    graph.link("lemma")
