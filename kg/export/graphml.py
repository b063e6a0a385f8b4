"""GraphML for Gephi, yEd, Cytoscape and networkx.

Written as a stream: networkx would hold the whole of a collection in memory, twice.
"""

import json
import os
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO
from xml.sax.saxutils import escape, quoteattr

from kg.export.safe_text import plain
from kg.runtime.files import replacing

Properties = Mapping[str, object]
Node = tuple[str, str, Properties]
"""Id, label and properties."""
Edge = tuple[str, str, str, Properties]
"""Source, target, type and properties."""

_TYPES = {bool: "boolean", int: "long", float: "double"}
_OPENING = (
    '<?xml version="1.0" encoding="UTF-8"?>\n'
    '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
)


def write_graphml(
    nodes: Iterable[Node], edges: Iterable[Edge], file: BinaryIO | str | os.PathLike[str]
) -> None:
    """A node's label and an edge's type become `label`; lists become JSON; None is left out."""
    if isinstance(file, str | os.PathLike):
        with replacing(Path(file)) as stream:
            return write_graphml(nodes, edges, stream)
    keys = _Keys()
    # The keys come first in the file, but are known only when all properties have been seen.
    with TemporaryFile() as body:
        for node_id, label, properties in nodes:
            data = keys.data("node", {**properties, "label": label})
            body.write(f"<node id={_quoted(node_id)}>{data}</node>\n".encode())
        for source, target, kind, properties in edges:
            data = keys.data("edge", {**properties, "label": kind})
            ends = f"source={_quoted(source)} target={_quoted(target)}"
            body.write(f"<edge {ends}>{data}</edge>\n".encode())
        file.write(f'{_OPENING}{keys.declarations()}<graph edgedefault="directed">\n'.encode())
        body.seek(0)
        shutil.copyfileobj(body, file)
    file.write(b"</graph>\n</graphml>\n")
    return None


class _Keys:
    """The properties seen so far, each with its number and the types of its values."""

    def __init__(self) -> None:
        self._seen: dict[tuple[str, str], tuple[int, set[str]]] = {}

    def data(self, domain: str, properties: Properties) -> str:
        elements = []
        for name, value in properties.items():
            if value is not None:
                number, types = self._seen.setdefault((domain, name), (len(self._seen), set()))
                types.add(_TYPES.get(type(value), "string"))
                elements.append(f'<data key="k{number}">{escape(plain(_text(value)))}</data>')
        return "".join(elements)

    def declarations(self) -> str:
        return "".join(
            f'<key id="k{number}" for="{domain}" attr.name={_quoted(name)} '
            f'attr.type="{_widest(types)}"/>\n'
            for (domain, name), (number, types) in self._seen.items()
        )


def _widest(types: set[str]) -> str:
    if len(types) == 1:
        return next(iter(types))
    return "double" if types == {"long", "double"} else "string"


def _text(value: object) -> str:
    if isinstance(value, bool | list | tuple):
        return json.dumps(value, ensure_ascii=False, default=str)
    return str(value)


def _quoted(value: object) -> str:
    return quoteattr(plain(str(value)))
