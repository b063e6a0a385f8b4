"""Documents in one voice: a witness's statement, and a signed letter."""

import re
from dataclasses import replace

from kg.english.correspondence import VALEDICTIONS
from kg.model import Document
from kg.model.speech import Turn
from kg.readers.speech.names import NAME, is_name, named

_OATH = re.compile(
    rf"^[ \t]*(?:\d\.?\s+)?I,? (?P<name>{NAME})(?:,| (?=of |will |do |hereby ))"
    r"(?P<formula>[^\n]{0,400}?\b(?i:say|state|declare|swear|sworn|depose|affirm|make oath)\b)?"
    r"(?P<end>[^\n]{0,150}?(?:(?i:as follows)[.:]?|:)-?[ \t]*$)?",
    re.MULTILINE,
)
_HEADING = re.compile(
    rf"^[ \t]*(?i:(?:\w+ )?(?:witness statement|affidavit|statutory declaration) of):?\s+({NAME})",
    re.MULTILINE,
)
_GREETING = re.compile(rf"^[ \t]*Dear (?P<name>{NAME})?[^\n]{{0,40}}$", re.MULTILINE)
_SIGNED = re.compile(
    rf"^[ \t]*(?i:(?:{'|'.join(sorted(VALEDICTIONS))})\b[ ,]*){{1,4}}\s+(?:/s/ ?)?(?P<name>{NAME})"
    r"(?:,[^\n]{0,40})?[ \t]*$",
    re.MULTILINE,
)
_TOP = 3_000
"""Characters. Further down, an oath or a greeting is one that another writer quotes."""
_LONGEST_SIGNATURE = 300


def as_statement(document: Document) -> Document | None:
    """Several statements may follow each other in a bundle."""
    text = document.text
    oaths = [m for m in _OATH.finditer(text) if m["formula"] or " " in m["name"]]
    oaths = [oath for oath in oaths if is_name(oath["name"])]
    if oaths and oaths[0].start() < _TOP:
        ends = [*(oath.start() for oath in oaths[1:]), len(text)]
        turns = [
            Turn(m.start(), m.end() if m["end"] else m.start(), end, named(text, *m.span("name")))
            for m, end in zip(oaths, ends, strict=True)
        ]
        return replace(document, turns=tuple(turns))
    heading = _HEADING.search(text, 0, _TOP)
    if not heading or not is_name(heading[1]):
        return None
    maker = named(text, *heading.span(1))
    return replace(document, turns=(Turn(heading.start(), heading.end(), len(text), maker),))


def as_letter(document: Document) -> Document | None:
    text = document.text
    greeting = _GREETING.search(text, 0, _TOP)
    signed = _SIGNED.search(text, greeting.end()) if greeting else None
    if not greeting or not signed or not is_name(signed["name"]):
        return None
    is_named = greeting["name"] and is_name(greeting["name"])
    hearers = (named(text, *greeting.span("name")),) if is_named else ()
    writer = named(text, *signed.span("name"))
    end = len(text) if len(text) - signed.end() < _LONGEST_SIGNATURE else signed.end()
    end = signed.end() if re.search(r"P\.? ?S\b", text[signed.end() : end]) else end
    turns = (
        Turn(greeting.start(), greeting.end(), signed.start(), writer, hearers),
        Turn(signed.start(), end, end, writer),
    )
    return replace(document, turns=turns)
