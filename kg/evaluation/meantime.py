"""Reads MEANTIME's entities, roles and factuality."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from kg.errors import InputError
from kg.model import Document, Factuality
from kg.readers import read_file
from kg.readers.corpora.cat import CatFile, Markable, parse_cat

_COMPLETE_SENTENCES = 6
"""Later sentences are labelled for a few entities only."""
_ROLES = {"Arg0": "ARG0", "Arg1": "ARG1", "Arg2": "ARG2", "Argm-LOC": "PLACE"}


@dataclass(frozen=True, slots=True)
class GoldMention:
    start: int
    end: int
    chain: str


@dataclass(frozen=True, slots=True)
class GoldEvent:
    factuality: Factuality | None
    participants: tuple[tuple[str, GoldMention], ...]


@dataclass(frozen=True, slots=True)
class Article:
    document: Document
    """With the corpus's sentences, tokens and event spans, and none of its other labels."""
    mentions: tuple[GoldMention, ...]
    events: Mapping[str, GoldEvent]
    """By id, the events of the completely labelled sentences."""


def article_files(folder: Path) -> list[Path]:
    """Return a folder's articles; of the whole corpus, those about Airbus."""
    airbus = folder / "corpus_airbus"
    files = sorted((airbus if airbus.is_dir() else folder).glob("*.xml"))
    if not files:
        raise InputError(str(folder), "holds no .xml files; name MEANTIME's folder")
    return files


def read_article(path: Path) -> Article:
    cat = parse_cat(path)
    mentions = dict(_mentions(cat))
    if not mentions:
        raise InputError(str(path), "has no ENTITY_MENTION; name a folder of MEANTIME's files")
    events = {
        f"e{mark.m_id}": GoldEvent(_factuality(mark), tuple(_participants(cat, mark, mentions)))
        for mark in _anchored(cat, "EVENT_MENTION")
        if cat.tokens[mark.token_ids[0]].sentence < _COMPLETE_SENTENCES
    }
    document = next(iter(read_file(path)))
    spans = tuple(
        replace(event, pos="", event_class="", tense="", aspect="", polarity="")
        for event in document.given.events
    )
    given = replace(document.given, events=spans, times=(), tlinks=())
    return Article(replace(document, given=given), tuple(mentions.values()), events)


def _anchored(cat: CatFile, tag: str) -> list[Markable]:
    return [mark for mark in cat.markables.values() if mark.tag == tag and mark.token_ids]


def _mentions(cat: CatFile) -> Iterator[tuple[str, GoldMention]]:
    chains = {
        source: relation.targets[0]
        for relation in cat.relations
        if relation.tag == "REFERS_TO" and relation.targets
        for source in relation.sources
    }
    for mark in _anchored(cat, "ENTITY_MENTION"):
        yield mark.m_id, GoldMention(*cat.span(mark), chains.get(mark.m_id, mark.m_id))


def _participants(
    cat: CatFile, event: Markable, mentions: Mapping[str, GoldMention]
) -> Iterator[tuple[str, GoldMention]]:
    for relation in cat.relations:
        role = _ROLES.get(relation.attributes.get("sem_role", ""))
        if relation.tag == "HAS_PARTICIPANT" and role and event.m_id in relation.sources:
            yield from ((role, mentions[m_id]) for m_id in relation.targets if m_id in mentions)


def _factuality(event: Markable) -> Factuality | None:
    labels = event.attributes
    if not labels.get("certainty"):
        return None
    if labels.get("polarity") == "NEG":
        return "denied"
    if labels["certainty"] != "CERTAIN":
        return "possible"
    return "planned" if labels.get("time") == "FUTURE" else "happened"
