"""Gives the local Neo4j Browser our colours and captions, as a command that it runs on login."""

import json
import re
from pathlib import Path

STYLE_SHEET = Path(__file__).parents[1] / "cypher" / "examples" / "style.grass"

_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_RULE = re.compile(r"""([\w.]+)\s*\{((?:"[^"]*"|'[^']*'|[^}"'])*)\}""")
_PROPERTY = re.compile(r"""([\w-]+)\s*:\s*["']?([^;"']*[^;"'\s])""")


def style_command(sheet: Path) -> str:
    """`style {...}` for a GraSS file, as JSON because Browser splits commands at semicolons."""
    if not sheet.is_file():
        return ""
    rules = _RULE.findall(_COMMENT.sub("", sheet.read_text(encoding="utf-8")))
    style = {selector: dict(_PROPERTY.findall(body)) for selector, body in rules}
    return f"style {json.dumps(style)}"
