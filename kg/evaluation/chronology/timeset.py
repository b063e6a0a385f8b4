"""Whose events they are, and their order, against the key events of TimeSET's articles."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import networkx as nx

from kg import KnowledgeGraph
from kg.coref.names import name_key
from kg.evaluation.chronology.marked import Figures, Span, f1, overlap, percent, span_finder
from kg.evaluation.scratch import ingested
from kg.graph import Store
from kg.graph.statements.documents import PARTIES, Party
from kg.ingestion.records import document_key
from kg.model import Event

_NAME = re.compile(r"\b[A-Z][^ ]*(?: \d+)?$|\b[A-Z]\S* (?:of|for|on) .*[A-Z]")
"""A phrase that ends in a capitalised word, or is a title such as "Ministry of Health"."""
_BRACKETS = re.compile(r" \([^()]*\)$")


@dataclass(frozen=True)
class Phrase:
    span: Span
    text: str


@dataclass(frozen=True)
class KeyEvent:
    span: Span
    parties: tuple[tuple[str, Phrase], ...]


def score_timeset(labels: Sequence[Path]) -> Figures:
    counts: Counter[str] = Counter()
    with ingested(*(path.with_suffix(".txt") for path in labels)) as graph:
        for path in labels:
            counts += _score_article(graph, path)
    precision = percent(counts["right"], counts["given"])
    recall = percent(counts["found"], counts["named"])
    return {
        "whose event, F1": f1(precision, recall),
        "whose event, precision": precision,
        "whose event, recall": recall,
        "order": percent(counts["in order"], counts["pairs"]),
    }


def read_brat(path: Path) -> tuple[dict[str, KeyEvent], list[tuple[str, str]]]:
    """Return the events by their ids, and each pair of ids of which the first is the earlier."""
    find, content = span_finder(path.with_suffix(".txt")), path.read_text(encoding="utf-8")
    phrases = {
        id: Phrase(find(int(start), int(end)), text)
        for id, start, end, text in re.findall(
            r"(?m)^(T\d+)\t\w+ (\d+) (?:.* )?(\d+)\t(.*)", content
        )
    }
    events = {
        id: KeyEvent(
            phrases[word].span,
            tuple((role, phrases[t]) for role, t in re.findall(r"(ARG\d)\S*:(T\d+)", rest)),
        )
        for id, word, rest in re.findall(r"(?m)^(E\d+)\tevent:(T\d+)(.*)", content)
    }
    follows = nx.DiGraph(re.findall(r"\tAFTER Arg1:(E\d+) Arg2:(E\d+)", content))
    return events, list(nx.transitive_closure(follows).edges)


def _score_article(graph: KnowledgeGraph, labels: Path) -> Counter[str]:
    events, pairs = read_brat(labels)
    rows = graph.timeline(document=labels.with_suffix(".txt"), all=True).events
    places = {id: _place_of(event, rows) for id, event in events.items()}
    counts = Counter(pairs=len(pairs))
    for earlier, later in pairs:
        first, second = places[earlier], places[later]
        counts["in order"] += first is not None and second is not None and first < second
    for id, event in events.items():
        place = places[id]
        given = [] if place is None else _parties(graph._store, rows[place])
        named = [
            p for role, p in event.parties if role in ("ARG0", "ARG1") and _NAME.search(p.text)
        ]
        counts.update(
            named=len(named),
            found=sum(any(_means(party, phrase) for party in given) for phrase in named),
            given=len(given),
            right=sum(any(_means(party, p) for _, p in event.parties) for party in given),
        )
    return counts


def _place_of(event: KeyEvent, rows: Sequence[Event]) -> int | None:
    places = (
        place
        for place, row in enumerate(rows)
        for mention in row.mentions
        if mention.document == row.mentions[0].document
        and overlap((mention.start, mention.end), event.span)
    )
    return next(places, None)


def _parties(store: Store, row: Event) -> list[Party]:
    document = document_key(store.scope, row.mentions[0].document)
    return store.read(lambda tx: tx.rows(PARTIES, event=tx.scope + row.id, document=document))


def _means(party: Party, phrase: Phrase) -> bool:
    """The entity is named at the phrase's end, before any brackets, or by the whole phrase."""
    plain = _BRACKETS.sub("", phrase.text)
    end = phrase.span[0] + len(plain) if plain != phrase.text else phrase.span[1]
    is_there = any(start < end <= stop for start, stop in party["spans"])
    keys = {name_key(plain), *map(name_key, re.findall(r"\((.*?)\)", phrase.text))}
    return is_there or not keys.isdisjoint(map(name_key, party["aliases"]))
