"""Markdown, less its markup, with YAML or TOML front matter."""

import re
import tomllib
from typing import Any

import yaml
from markdown_it import MarkdownIt

from kg.errors import UsageError
from kg.readers.documents import checked_length, make_document, with_title
from kg.readers.source import Results, Source
from kg.readers.tables.columns import Columns, cell_date
from kg.readers.web.markup import element_text, parse_html
from kg.readers.wrapping import unwrap

_FRONT_MATTER = re.compile(
    r"\s*(?P<fence>---|\+\+\+)[ \t]*\n(?P<fields>\s*(?:#.*\n\s*)*[\"']?[\w -]+[\"']? *[:=](?s:.*?))"
    r"^(?:(?P=fence)|\.\.\.)[ \t]*$",
    re.MULTILINE,
)


def read(source: Source) -> Results:
    text = checked_length(source, source.text())
    front = _FRONT_MATTER.match(text)
    fields = _fields(source, front["fence"], front["fields"]) if front else {}
    columns = Columns.among(fields, source.options)
    try:
        date = cell_date(fields.get(columns.date, ""), source.options.day_first)
    except UsageError as error:
        raise source.error(f"in its front matter, {error}") from None
    markdown = text[front.end() :] if front else text
    page = parse_html(
        MarkdownIt().enable(["table", "strikethrough"]).render(_with_breaks(markdown))
    )
    title = fields.get(columns.title, "")
    body = with_title(title, element_text(page))
    title = title or "".join(page.xpath("/html/body/*[1][self::h1 or self::h2]//text()"))
    yield make_document(source, body, id=fields.get(columns.id, ""), title=title, date=date)


def _with_breaks(markdown: str) -> str:
    """Keep the line breaks that the writer meant, as after a byline, though Markdown would not."""
    return re.sub(r"(?<=[^\s\\|])\n(?=[^\s|=-])", "  \n", unwrap(markdown))


def _fields(source: Source, fence: str, text: str) -> dict[str, str]:
    fields: Any
    try:
        # The base loader makes only strings, so "1.10" and "no" stay as they were typed.
        fields = tomllib.loads(text) if fence == "+++" else yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, tomllib.TOMLDecodeError):
        # People write `title: Ferries: a history`, which is plain enough, but not YAML.
        pairs = re.findall(r"^([\w -]+?) *[:=] +(.*)$", text, re.MULTILINE)
        fields = {name: value.strip().strip("\"'") for name, value in pairs}
    if not isinstance(fields, dict) or not fields:
        raise source.error("has malformed front matter; write it as lines of `name: value`")
    return {
        name: str(value) for name, value in fields.items() if not isinstance(value, list | dict)
    }
