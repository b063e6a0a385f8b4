"""Recognises references to law reports, statutes and the record, which tell of no event."""

import re

from kg.annotate.parse.layout import Span

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_PAGE = r"(?:\d{1,6}[a-z]?(?:\s?[–-]\s?\d{1,6}[a-z]?)?\b|_{2,5})"
_SECTION = r"§§?\s?\d[\w.–/-]{0,20}(?<!\.)(?:\(\w{1,4}\)){0,5}"
_PINS = rf"(?:,\s(?:at\s|(?:and\s)?nn?\.\s)?(?:{_PAGE}(?!\s[A-Z%a-z])|{_SECTION})){{0,5}}"
_COURT_AND_YEAR = r"(?:\s?\([^()]{0,60}\b(?:1[6-9]|20)\d\d(?:\sed\.[^()]{0,30})?\))"
_SERIES = rf"(?!{_MONTH})(?:[A-Z][A-Za-z]{{0,6}}\.\s?){{1,5}}(?:[2-5](?:d|th)\b)?|WL|[A-Z]{{2,5}}R"
_FORMS = (
    rf"\b\d{{1,4}}\s(?:{_SERIES})(?:,\sat)?\s?(?:{_PAGE}|{_SECTION})",
    r"\[(?:1[6-9]|20)\d\d\]\s(?:\d\s)?[A-Z][A-Za-z]{1,6}(?:\s[A-Z][A-Za-z]{1,6})?\s\d{1,5}",
    rf"\b(?:[Ii]d|[Ii]bid)\.(?:,?\sat\s{_PAGE})?",
    rf"\b(?:[Ss]upra|[Aa]nte|[Pp]ost|[Ii]nfra|slip\sop\.),\sat\s{_PAGE}",
    rf"\b(?:App\.(?:\sto\sPet\.\sfor\sCert\.)?|Tr\.|Dkt\.|ECF)(?:\sNo\.)?\s{_PAGE}",
    rf"\b[Nn]os?\.\s\d[\w:–/-]{{0,24}}(?={_PINS}{_COURT_AND_YEAR})",
    r"(?<=\()nos?\.\s\d[\w/–-]{0,24}(?=\))",
    rf"(?:(?<=,\s)|(?<=,[\"”]\s)){_SECTION}(?={_PINS}(?:[.;](?:\s|$)|,\s(?:id\.|\d+\s[A-Z])))",
    r"(?<=\()\s?(?:see|compare|cf\.)[ ,](?:[^()]|\([^()]{0,60}\)){1,600}(?=\))",
)
_CITATION = re.compile(rf"(?:{'|'.join(_FORMS)}){_PINS}{_COURT_AND_YEAR}?")
_NAME = r"[A-Z][\w.'’&-]{0,30},?(?:\s(?:of|and|the|&|[A-Z][\w.'’&-]{0,30},?)){0,8}"
_SIGNAL = re.compile(
    rf"(?:\b(?:[Ss]ee|[Cc]f\.)(?:\salso|\sgenerally|,\se\.\s?g\.,)?\s(?:{_NAME}\sv\.?\s{_NAME}\s)?"
    rf"|(?<=[.;,]\s){_NAME}\sv\.?\s{_NAME}\s)$"
)
_LONGEST_SIGNAL = 160


def citation_spans(text: str, start: int = 0, end: int | None = None) -> list[Span]:
    """Return the citations in a stretch, each with its "see" and its bracketed court and year.

    The name of a case belongs to it only where the sentence has no use for the name.
    """
    spans: list[Span] = []
    for found in _CITATION.finditer(text, start, len(text) if end is None else end):
        earliest = max(found.start() - _LONGEST_SIGNAL, spans[-1][1] if spans else start)
        signal = _SIGNAL.search(text, earliest, found.start())
        spans.append(((signal or found).start(), found.end()))
    return spans
