"""TimeML: the content of TEXT, with the events, times and links that the file marks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

from kg.model import DOCUMENT_TIME, Annotations, EventMention, Sentence, TimeMention, TLink
from kg.readers.corpora.given import creation_date, given_layers, is_creation_time
from kg.readers.documents import make_document
from kg.readers.safe_xml import parse_xml
from kg.readers.source import Results, Source


@dataclass(frozen=True, slots=True)
class _Span:
    element: Element
    start: int
    end: int


def read(source: Source) -> Results:
    root = parse_xml(source)
    body = root.find(".//TEXT")
    text, spans = _flatten(root if body is None else body)
    stamps = [time for time in root.iter("TIMEX3") if is_creation_time(time.attrib)]
    stamps += root.findall(".//DCT//TIMEX3")
    document = make_document(
        source,
        text,
        id=_content(root, "DOCID", "DOCNO"),
        title=_content(root, "TITLE", "HEADLINE"),
        date=creation_date(source, stamps[0].get("value") if stamps else _content(root, "DCT")),
    )
    instances = list(root.iter("MAKEINSTANCE"))
    times = {span.element.get("tid"): span for span in spans if span.element.tag == "TIMEX3"}
    time_ids = _time_ids([span.element for span in times.values()], stamps)
    layers = Annotations(
        sentences=tuple(Sentence(s.start, s.end) for s in spans if s.element.tag == "s"),
        events=tuple(_events(text, spans, instances)),
        times=tuple(_times(text, spans, stamps, time_ids)),
        tlinks=tuple(_links(root, instances, time_ids)),
        warnings=document.given.warnings,
    )
    yield replace(document, given=given_layers(source, layers))


def _content(root: Element, *tags: str) -> str:
    found = (element for tag in tags for element in root.iter(tag))
    return next(("".join(element.itertext()).strip() for element in found), "")


def _flatten(body: Element) -> tuple[str, list[_Span]]:
    """Return the text, and where each element lies in it, less the space at its ends."""
    parts: list[str] = []
    spans: list[_Span] = []
    size = 0

    def write(text: str | None) -> None:
        nonlocal size
        if text:
            parts.append(text)
            size += len(text)

    def visit(element: Element) -> None:
        if element.tag == "s" and parts and not parts[-1][-1].isspace():
            write("\n")
        start = size
        write(element.text)
        for child in element:
            visit(child)
            write(child.tail)
        spans.append(_Span(element, start, size))

    visit(body)
    text = "".join(parts)
    return text, sorted((_trimmed(span, text) for span in spans), key=lambda span: span.start)


def _trimmed(span: _Span, text: str) -> _Span:
    content = text[span.start : span.end]
    start = span.end - len(content.lstrip())
    return _Span(span.element, start, start + len(content.strip()))


def _events(text: str, spans: list[_Span], instances: list[Element]) -> Iterator[EventMention]:
    first_instance = {instance.get("eventID"): instance.attrib for instance in reversed(instances)}
    for span in spans:
        if span.element.tag == "EVENT" and span.end > span.start:
            event_id = span.element.get("eid") or f"e_{span.start}"
            attributes = span.element.attrib | first_instance.get(event_id, {})
            yield EventMention(
                event_id,
                span.start,
                span.end,
                text[span.start : span.end],
                pos=attributes.get("pos", ""),
                event_class=attributes.get("class", ""),
                tense=attributes.get("tense", ""),
                aspect=attributes.get("aspect", ""),
                polarity=attributes.get("polarity", ""),
            )


def _time_ids(times: list[Element], stamps: list[Element]) -> dict[str, str]:
    """Map the file's ids to ours, in which only the creation time is DOCUMENT_TIME."""
    ids = {time.get("tid", ""): time.get("tid", "") for time in times}
    if DOCUMENT_TIME in ids:
        ids[DOCUMENT_TIME] = f"{DOCUMENT_TIME}_"
    return ids | {stamp.get("tid", ""): DOCUMENT_TIME for stamp in stamps}


def _times(
    text: str, spans: list[_Span], stamps: list[Element], ids: dict[str, str]
) -> Iterator[TimeMention]:
    for span in spans:
        time = span.element
        if time.tag == "TIMEX3" and time not in stamps and span.end > span.start:
            given_id = ids.get(time.get("tid", ""))
            yield TimeMention(
                given_id if given_id and given_id != DOCUMENT_TIME else f"t_{span.start}",
                span.start,
                span.end,
                text[span.start : span.end],
                type=time.get("type", ""),
                value=time.get("value", ""),
                mod=time.get("mod") or None,
            )


def _links(root: Element, instances: list[Element], time_ids: dict[str, str]) -> Iterator[TLink]:
    ids = {event.get("eiid", ""): event.get("eid", "") for event in root.iter("EVENT")}
    ids |= {instance.get("eiid", ""): instance.get("eventID", "") for instance in instances}
    ids |= time_ids

    def end(link: Element, *attributes: str) -> str:
        name = next(filter(None, map(link.get, attributes)), "")
        return ids.get(name, name)

    for link in root.iter("TLINK"):
        yield TLink(
            end(link, "eventInstanceID", "eventID", "timeID"),
            end(link, "relatedToEventInstance", "relatedToEvent", "relatedToTime"),
            link.get("relType", ""),
        )
