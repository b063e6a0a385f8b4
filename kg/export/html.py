"""One page that needs no other file, runs no script and calls no server."""

import html
import re
from importlib.resources import files
from itertools import groupby

from kg.export import wording
from kg.export.safe_text import one_line
from kg.model import Event, Timeline

_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Timeline of {name}</title>
<style>
{style}</style>
</head>
<body>
<header>
<p class="kicker">Timeline</p>
<h1>{name}</h1>
<p>{summary}</p>
<p>{other_names}</p>
<p>{provenance}</p>
</header>
<main>
{years}
</main>
<footer>
<dl>{marks}</dl>
<p>{caution}</p>
</footer>
</body>
</html>
"""


def render(timeline: Timeline) -> bytes:
    citations = wording.Citations(timeline)
    years = (
        f"<section>\n<h2>{year}</h2>\n{''.join(_event(e, citations) for e in events)}</section>"
        for year, events in groupby(timeline.events, _year)
    )
    marks = wording.used_marks(timeline).items()
    return _PAGE.format(
        name=escaped(wording.entity_name(timeline)),
        style=files("kg.export").joinpath("page.css").read_text(encoding="utf-8"),
        summary=wording.summary(timeline),
        other_names=escaped(wording.other_names(timeline)),
        provenance=escaped(wording.provenance(timeline)),
        years="\n".join(years),
        marks="".join(f"<dt>{_mark(mark)}</dt><dd>{meaning}</dd>" for mark, meaning in marks),
        caution=wording.CAUTION,
    ).encode()


def table(timeline: Timeline, rows: int) -> str:
    """Return the first rows as a bare table, for a notebook to style."""
    citations = wording.Citations(timeline)
    lines = [_row("th", "Date", "What happened", "Quote", "Sources")]
    for event in timeline.events[:rows]:
        marks = "".join(f" <i>({mark})</i>" for mark in event.marks)
        cited = "<br>".join(dict.fromkeys(escaped(citations.cite(m)) for m in event.mentions))
        quote = stressed(wording.quotations(event)[0].pieces)
        lines.append(_row("td", event.when, escaped(event.name) + marks, quote, cited))
    caption = f"<b>{escaped(wording.entity_name(timeline))}</b>: {wording.summary(timeline)}"
    if len(timeline.events) > rows:
        caption += f"; the first {rows} are shown"
    # The classes keep MathJax from reading "$4 million to $6 million" as a formula.
    return (
        '<table class="tex2jax_ignore mathjax_ignore">'
        f"<caption>{caption}</caption>{''.join(lines)}</table>"
    )


def escaped(text: str) -> str:
    return html.escape(one_line(text))


def remarks(event: Event) -> str:
    lines = filter(None, (wording.attribution(event), *wording.annotations(event)))
    return "".join(f"<p><i>{escaped(line)}</i></p>" for line in lines)


def stressed(pieces: list[tuple[str, bool]]) -> str:
    return "".join(f"<b>{escaped(text)}</b>" if names else escaped(text) for text, names in pieces)


def _row(tag: str, when: str, *others: str) -> str:
    style = "text-align:left;vertical-align:top"
    cells = "".join(f'<{tag} style="{style}">{cell}</{tag}>' for cell in others)
    return f'<tr><{tag} style="{style};white-space:nowrap">{when}</{tag}>{cells}</tr>\n'


def _year(event: Event) -> str:
    day = event.earliest or event.latest
    return str(day.year) if day else "Undated"


def _event(event: Event, citations: wording.Citations) -> str:
    first, *others = (_quote(each, citations) for each in wording.quotations(event))
    if others:
        label = f"{wording.count(len(others), 'more quote')} · {wording.support(event)}"
        first += f"<details><summary>{label}</summary>{''.join(others)}</details>"
    when = "".join(f"<span>{part}</span> " for part in re.split(r" (?=to )", event.when)).rstrip()
    return (
        f'<article id="event-{escaped(event.id)}" class="{event.factuality}">\n'
        f'<p class="when">{when}</p>\n<div>\n'
        f"<h3>{escaped(event.name)} {' '.join(map(_mark, event.marks))}</h3>\n"
        f"{remarks(event)}{first}\n</div>\n</article>\n"
    )


def _quote(quotation: wording.Quotation, citations: wording.Citations) -> str:
    mention, pieces = quotation
    title = [f"<cite>{escaped(mention.title)}</cite>"] if mention.title else []
    details = map(escaped, (citations.place(mention), *citations.remarks(mention)))
    return (
        f"<figure><blockquote>{stressed(pieces)}</blockquote>"
        f"<figcaption>{' · '.join([*title, *details])}</figcaption></figure>"
    )


def _mark(mark: str) -> str:
    return f'<span class="mark" title="{wording.MARKS.get(mark, mark)}">{mark}</span>'
