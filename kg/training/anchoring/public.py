"""The public corpora in which people have tied events to times."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from pathlib import Path

import networkx as nx

from kg.errors import InputError
from kg.evaluation.ecb import TOPICS
from kg.model import DOCUMENT_TIME, Annotations, Document, Interval
from kg.readers import parse_date, read_file
from kg.readers.corpora.cat import CatFile, parse_cat
from kg.training.anchoring.answers import CONVENTION, Answer, Answered, untokenised

_TDG_HEADER = re.compile(r'title="(?P<title>.*)"><paragraph:(?P<openings>[\d_]*)>')


def read_tdg(folder: Path) -> Iterator[Answered]:
    """Temporal dependency graphs (Yao et al. 2020). Sentence 0 is the article's date."""
    for split in ("train", "dev"):
        for entry in (folder / f"{split}.txt").read_text(encoding="utf-8").split("filename:")[1:]:
            with suppress(ValueError):  # A few open with something else.
                yield _tdg_article(entry, is_held_out=split == "dev")


def _tdg_article(entry: str, *, is_held_out: bool) -> Answered:
    listed, _, edges = entry.partition("\nEDGE_LIST\n")
    header, *lines = listed.split("\n")
    about = _TDG_HEADER.search(header)
    title, openings = (about["title"], about["openings"].split("_")) if about else ("", [])
    gaps = ("\n\n" if str(n) in ("0", "1", *openings) else " " for n in range(len(lines)))
    text, places = untokenised(zip(gaps, map(str.split, lines), strict=True), title)
    date = parse_date(lines[0].replace(" ,", ","))

    def span(node: str) -> tuple[int, int]:
        sentence, first, last = map(int, node.split("_"))
        return places[sentence][first][0], places[sentence][last][1]

    rows = [line.split("\t") for line in edges.strip().splitlines()]
    times = {child for child, kind, _, _ in rows if kind == "Timex"}
    answers: dict[int, Answer] = {}
    for child, kind, parent, relation in rows:
        if kind == "Event" and parent in times:
            is_written = parent.startswith("0_")
            if relation == "included":
                answers[span(child)[0]] = Interval.of(date) if is_written else span(parent)
            elif is_written or relation != "overlap":
                answers[span(child)[0]] = None
    orders = tuple((span(a)[0], span(b)[0]) for a, b in _tdg_orders(rows) if not {a, b} & times)
    document = Document(title, text, title=title, date=date)
    return Answered("tdg", document, answers, is_held_out, orders)


def _tdg_orders(rows: list[list[str]]) -> Iterator[tuple[str, str]]:
    """Yield the pairs that a chain of edges orders. A time's start and end are nodes of it."""
    follows = nx.DiGraph()
    for child, kind, parent, relation in rows:
        follows.add_edge((child, "start"), (child, "end"))
        if kind == "Event" and relation == "before":
            follows.add_edge((child, "end"), (parent, "start"))
        elif kind == "Event" and relation == "after":
            follows.add_edge((parent, "end"), (child, "start"))
        elif relation == "included":
            nx.add_path(follows, product([parent, child], ["start"]))
            nx.add_path(follows, product([child, parent], ["end"]))
    for child in dict.fromkeys(row[0] for row in rows):
        later = sorted(nx.descendants(follows, (child, "end")))
        yield from ((child, node) for node, side in later if side == "start" and node != child)


def read_storyline(folder: Path) -> Iterator[Answered]:
    """The Event StoryLine Corpus (Caselli and Vossen 2017), less ECB+'s test topics."""
    for split in ("train", "dev"):
        for path in (p for topic in sorted(TOPICS[split]) for p in _files(folder / str(topic))):
            cat = parse_cat(path)
            with suppress(InputError):  # Its date is no date.
                (document,) = read_file(path)
                answers = dict(_storyline_answers(cat, document.date))
                orders = tuple(_storyline_orders(cat))
                yield Answered("storyline", _bare(document), answers, split == "dev", orders)


def _storyline_orders(cat: CatFile) -> Iterator[tuple[int, int]]:
    """A cause comes before its effect."""
    for link in cat.relations:
        ends = [cat.markables[id] for id in (*link.sources[:1], *link.targets[:1])]
        if link.tag == "PLOT_LINK" and len(ends) == 2 and all(end.token_ids for end in ends):
            first, second = (cat.span(end)[0] for end in ends)
            relation = link.attributes.get("relType")
            if relation in ("PRECONDITION", "FALLING_ACTION"):
                yield (first, second) if relation == "PRECONDITION" else (second, first)


def _storyline_answers(cat: CatFile, date: str | None) -> Iterator[tuple[int, Answer]]:
    for link in cat.relations:
        if link.tag != "TLINK" or not (link.sources and link.targets):
            continue
        time, event = cat.markables[link.sources[0]], cat.markables[link.targets[0]]
        if not (time.tag.startswith("TIME") and "ACTION" in event.tag and event.token_ids):
            continue
        start, relation = cat.span(event)[0], link.attributes.get("relType")
        if relation in ("BEFORE", "AFTER"):
            yield start, None
        elif relation == "CONTAINS" and time.attributes.get("DCT") == "TRUE" and date:
            yield start, Interval.of(date)
        elif relation == "CONTAINS" and time.token_ids:
            yield start, cat.span(time)


def read_timelines(corpus: Path) -> Iterator[Answered]:
    """One corpus of SemEval-2015 Task 4, whose gold timelines give each event's date."""
    dates: dict[str, Answer] = {}
    for path in sorted(corpus.glob("TimeLines_Gold_Standard/*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            with suppress(ValueError):  # The entity's name, or a corrupt line.
                _, anchor, *mentions = line.split("\t")
                known = anchor.partition("X")[0].strip("- ")
                dates |= dict.fromkeys(mentions, Interval.of(known) if known else None)
    for path in _files(corpus / "corpus_trackB_CAT"):
        (document,) = read_file(path)
        tokens = parse_cat(path).tokens.values()
        sentence = {token.start: token.sentence for token in tokens}
        names = {
            event.start: "_".join(f"{document.id}-{sentence[event.start]}-{event.text}".split())
            for event in document.given.events
        }
        answers = {start: dates[name] for start, name in names.items() if name in dates}
        yield Answered(CONVENTION, _bare(document), answers)


def read_meantime(folder: Path) -> Iterator[Answered]:
    """MEANTIME (Minard et al. 2016), whose links the timelines' anchors were made from."""
    for path in _files(folder):
        (document,) = read_file(path)
        times: dict[str, Answer] = {t.id: (t.start, t.end) for t in document.given.times}
        times[DOCUMENT_TIME] = Interval.of(document.date) if document.date else None
        starts = {event.id: event.start for event in document.given.events}
        answers: dict[int, Answer] = {}
        for link in document.given.tlinks:
            if link.source in starts and link.target in times:
                if link.type in ("IS_INCLUDED", "SIMULTANEOUS", "BEGUN_BY", "ENDED_BY"):
                    answers[starts[link.source]] = times[link.target]
                else:
                    answers.setdefault(starts[link.source], None)
        yield Answered("meantime", _bare(document), answers)


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.xml"))


def _bare(document: Document) -> Document:
    return replace(document, given=Annotations(document.given.sentences, document.given.tokens))
