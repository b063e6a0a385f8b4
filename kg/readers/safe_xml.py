"""XML without entities, external or internal."""

import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from kg.readers.source import Source

_DECLARED = re.compile(rb"""<\?xml[^>]*encoding=["']([\w.-]+)""")
_ENTITIES = "declares XML entities, which are never resolved; remove its DOCTYPE"


def xml_text(source: Source) -> str:
    declared = _DECLARED.search(source.data[:200])
    text = source.text(declared[1].decode() if declared else None).strip()
    if re.search(r"<!ENTITY\s", text):
        raise source.error(_ENTITIES)
    return text


def parse_xml(source: Source) -> Element:
    try:
        root: Element = fromstring(xml_text(source))
    except DefusedXmlException:
        raise source.error(_ENTITIES) from None
    except ParseError as error:
        raise source.error(f"is malformed XML ({error}); repair it or export it again") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root
