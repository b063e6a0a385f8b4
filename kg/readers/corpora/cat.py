"""The XML of the Content Annotation Tool, as in ECB+, MEANTIME and the SemEval timeline task."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree.ElementTree import Element

from kg.model import DOCUMENT_TIME, Annotations, EventMention, Sentence, TimeMention, TLink, Token
from kg.readers.corpora.given import creation_date, given_layers, is_creation_time
from kg.readers.documents import make_document
from kg.readers.options import ReadOptions
from kg.readers.safe_xml import parse_xml
from kg.readers.source import Results, Source

_ACTION = re.compile(r"(NEG_)?ACTION_(\w+)")
_TIMEML_CLASSES = {
    "OCCURRENCE",
    "REPORTING",
    "PERCEPTION",
    "ASPECTUAL",
    "STATE",
    "I_ACTION",
    "I_STATE",
}


@dataclass(frozen=True, slots=True)
class CatToken:
    t_id: str
    sentence: int
    text: str
    start: int
    """This and `end` are offsets into `CatFile.text`, which is also the Document's text."""
    end: int


@dataclass(frozen=True, slots=True)
class Markable:
    m_id: str
    tag: str
    attributes: Mapping[str, str]
    token_ids: tuple[str, ...]
    """In the order of the text; empty for an instance, which has no words."""


@dataclass(frozen=True, slots=True)
class Relation:
    tag: str
    attributes: Mapping[str, str]
    sources: tuple[str, ...]
    """This and `targets` are ids of markables."""
    targets: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CatFile:
    id: str
    attributes: Mapping[str, str]
    text: str
    """Tokens with spaces between them, a sentence to a line."""
    tokens: Mapping[str, CatToken]
    """By t_id, in order."""
    markables: Mapping[str, Markable]
    """By m_id."""
    relations: tuple[Relation, ...]

    def span(self, markable: Markable) -> tuple[int, int]:
        return self.tokens[markable.token_ids[0]].start, self.tokens[markable.token_ids[-1]].end


def parse_cat(path: str | Path) -> CatFile:
    """Return all that the file holds, for code that needs a corpus's own labels."""
    return _parse(Source.of_path(path, ReadOptions()))


def read(source: Source) -> Results:
    cat = _parse(source)
    stamps = [mark for mark in cat.markables.values() if is_creation_time(mark.attributes)]
    date = creation_date(source, stamps[0].attributes.get("value")) if stamps else None
    document = make_document(source, cat.text, id=cat.id, date=date)
    anchored = sorted((mark for mark in cat.markables.values() if mark.token_ids), key=cat.span)
    events = {mark.m_id: _event(cat, mark) for mark in anchored if _is_event(mark)}
    times = {m.m_id: _time(cat, m) for m in anchored if m.tag == "TIMEX3" and m not in stamps}
    ids = {m_id: event.id for m_id, event in events.items()}
    ids |= {m_id: time.id for m_id, time in times.items()}
    ids |= {stamp.m_id: DOCUMENT_TIME for stamp in stamps}
    layers = Annotations(
        sentences=_sentences(cat),
        tokens=tuple(Token(token.start, token.end) for token in cat.tokens.values() if token.text),
        events=tuple(events.values()),
        times=tuple(times.values()),
        tlinks=tuple(_links(cat, ids)),
        warnings=document.given.warnings,
    )
    yield replace(document, given=given_layers(source, layers))


def _parse(source: Source) -> CatFile:
    root = parse_xml(source)
    text, tokens = _tokens(source, root)
    markables = [_markable(source, element, tokens) for element in root.findall("Markables/*")]
    relations = tuple(
        Relation(element.tag, element.attrib, _ends(element, "source"), _ends(element, "target"))
        for element in root.findall("Relations/*")
    )
    by_id = {markable.m_id: markable for markable in markables}
    document_id = root.get("doc_id") or root.get("doc_name", "")
    return CatFile(document_id, root.attrib, text, tokens, by_id, relations)


def _tokens(source: Source, root: Element) -> tuple[str, dict[str, CatToken]]:
    parts: list[str] = []
    tokens: dict[str, CatToken] = {}
    size, last_sentence = 0, None
    for element in root.iter("token"):
        t_id, number = element.get("t_id") or element.get("id"), element.get("sentence", "")
        if not t_id or t_id in tokens or not number.isdecimal():
            raise source.error("has a token without its own t_id and a sentence number; repair it")
        word = (element.text or "").strip()
        gap = "" if last_sentence is None else " " if number == last_sentence else "\n"
        parts += gap, word
        size += len(gap) + len(word)
        tokens[t_id] = CatToken(t_id, int(number), word, size - len(word), size)
        last_sentence = number
    return "".join(parts), tokens


def _markable(source: Source, element: Element, tokens: Mapping[str, CatToken]) -> Markable:
    m_id = element.get("m_id") or element.get("id", "")
    anchors = [mark.get("t_id") or mark.get("id", "") for mark in element.iter("token_anchor")]
    if missing := [t_id for t_id in anchors if t_id not in tokens]:
        raise source.error(
            f"markable {m_id} points to token {missing[0]}, which it lacks; repair it"
        )
    anchors.sort(key=lambda t_id: tokens[t_id].start)
    return Markable(m_id, element.tag, element.attrib, tuple(anchors))


def _ends(relation: Element, tag: str) -> tuple[str, ...]:
    return tuple(end.get("m_id") or end.get("id", "") for end in relation.findall(tag))


def _sentences(cat: CatFile) -> tuple[Sentence, ...]:
    spans: dict[int, Sentence] = {}
    for token in cat.tokens.values():
        start = spans[token.sentence].start if token.sentence in spans else token.start
        spans[token.sentence] = Sentence(start, token.end)
    return tuple(spans.values())


def _is_event(markable: Markable) -> bool:
    return markable.tag in ("EVENT_MENTION", "EVENT") or bool(_ACTION.fullmatch(markable.tag))


def _event(cat: CatFile, markable: Markable) -> EventMention:
    attributes = dict(markable.attributes)
    if action := _ACTION.fullmatch(markable.tag):
        attributes |= {"class": action[2], "polarity": "NEG" if action[1] else "POS"}
    event_class = attributes.get("class", "")
    start, end = cat.span(markable)
    return EventMention(
        f"e{markable.m_id}",
        start,
        end,
        # Of "rounded the day off", only the anchored words: the span holds the others too.
        " ".join(cat.tokens[t_id].text for t_id in markable.token_ids),
        pos=attributes.get("pos", ""),
        event_class=event_class if event_class in _TIMEML_CLASSES else "",
        tense=attributes.get("tense", ""),
        aspect=attributes.get("aspect", ""),
        polarity=attributes.get("polarity", ""),
    )


def _time(cat: CatFile, markable: Markable) -> TimeMention:
    start, end = cat.span(markable)
    time_id = f"t{markable.m_id}"
    return TimeMention(
        f"{time_id}_" if time_id == DOCUMENT_TIME else time_id,
        start,
        end,
        cat.text[start:end],
        type=markable.attributes.get("type", ""),
        value=markable.attributes.get("value", ""),
        mod=markable.attributes.get("mod") or None,
    )


def _links(cat: CatFile, ids: Mapping[str, str]) -> Iterator[TLink]:
    for link in cat.relations:
        if link.tag == "TLINK" and link.sources and link.targets:
            relation = link.attributes.get("reltype") or link.attributes.get("relType", "")
            yield TLink(ids.get(link.sources[0], ""), ids.get(link.targets[0], ""), relation)
