"""Office files that are zips of XML: edits that their libraries do not make."""

import io
from collections.abc import Mapping
from zipfile import ZipFile

from lxml import etree

from kg.readers import limits
from kg.readers.confinement import refusal

ENCRYPTED = "is encrypted; save a copy without the password"


def xml_part(package: ZipFile, name: str) -> etree._Element:
    if package.getinfo(name).file_size > limits.PART_BYTES:
        raise refusal(limits.too_large(limits.PART_BYTES))
    parser = etree.XMLParser(resolve_entities=False, no_network=True, huge_tree=True)
    return etree.fromstring(package.read(name), parser)


def with_parts(package: ZipFile, parts: Mapping[str, etree._Element]) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as copy:
        for name in package.namelist():
            copy.writestr(
                name, etree.tostring(parts[name]) if name in parts else package.read(name)
            )
    return buffer.getvalue()
