"""Reads the training splits of the public corpora, in their published layout."""

import csv
from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

from kg.errors import InputError
from kg.evaluation.tempeval_split import gold_files, is_dev
from kg.model import DOCUMENT_TIME, Document, EventMention, TimeMention, TLink
from kg.readers import read_file
from kg.readers.corpora.cat import parse_cat
from kg.training.annotator.labelled import ROLE_NAMES, Argument, Labelled
from kg.training.annotator.propbank import read_propbank

_ECB_TOPICS = set(range(1, 36)) - {2, 5, 12, 18, 21, 23, 34, 35}
_ECB_SENTENCES = "ecbplus/ECBplus_coreference_sentences.csv"
_COMPLETE_IN_MEANTIME = range(6)
_DENSE = {"b": "BEFORE", "a": "AFTER", "i": "INCLUDES", "ii": "IS_INCLUDED", "s": "SIMULTANEOUS"}
_NEEDED = (
    *("tempeval3/TimeBank", "tempeval3/AQUAINT", "tempeval3/silver"),
    *("tempeval3/matres/timebank.txt", "tempeval3/matres/aquaint.txt"),
    *("tempeval3/TimebankDense.full.txt", "meantime/corpus_apple", "propbank-ewt", _ECB_SENTENCES),
)


def read_corpora(folder: Path) -> Iterator[Labelled]:
    """Yield every document. Those of the corpus "dev" are for calibration alone."""
    for name in _NEEDED:
        if not (folder / name).exists():
            raise InputError(str(folder), f"has no {name}; docs/annotator.md shows the layout")
    yield from _gold_news(folder / "tempeval3")
    for path in sorted((folder / "meantime/corpus_apple").glob("*.xml")):
        yield read_meantime(path)
    yield from _ecb(folder)
    for path in sorted((folder / "propbank-ewt").glob("*.conll")):
        yield from read_propbank(path)
    for path in sorted((folder / "tempeval3/silver").glob("*.tml")):
        yield Labelled("silver", next(read_file(path)))


def _gold_news(folder: Path) -> Iterator[Labelled]:
    orders = _dense_orders(folder)
    for path in gold_files(folder):
        instances = ElementTree.parse(path).iter("MAKEINSTANCE")
        ids = {instance.attrib["eiid"]: instance.attrib["eventID"] for instance in instances}
        own = [TLink(ids.get(a, a), ids.get(b, b), order) for a, b, order in orders[path.stem]]
        yield Labelled("dev" if is_dev(path) else "timebank", next(read_file(path)), orders=own)


def _dense_orders(folder: Path) -> dict[str, list[tuple[str, str, str]]]:
    """Return MATRES and TimeBank-Dense by document. The first names event instances."""
    orders = defaultdict(list)
    for part in ("timebank", "aquaint"):
        for name, _, _, first, second, order in _rows(folder / f"matres/{part}.txt", "\t"):
            orders[name].append((f"ei{first}", f"ei{second}", order.replace("EQUAL", _DENSE["s"])))
    for name, first, second, order in _rows(folder / "TimebankDense.full.txt", "\t"):
        orders[name].append((first, second, _DENSE.get(order, "VAGUE")))
    return orders


def read_meantime(path: Path) -> Labelled:
    cat, document = parse_cat(path), _keep(next(read_file(path)), _COMPLETE_IN_MEANTIME)
    end = document.given.sentences[-1].end
    spans = {m_id: cat.span(mark) for m_id, mark in cat.markables.items() if mark.token_ids}
    spans = {m_id: span for m_id, span in spans.items() if span[1] <= end}
    arguments = [
        Argument(spans[source], role, spans[target])
        for relation in cat.relations
        if (role := ROLE_NAMES.get(relation.attributes.get("sem_role", "").upper()))
        for source, target in zip(relation.sources, relation.targets, strict=False)
        if source in spans and target in spans
    ]
    # The reader takes the dateline for the document's date; to the time head it is a time.
    stamps = [
        TimeMention(DOCUMENT_TIME, *spans[m_id], "", "DATE")
        for m_id, mark in cat.markables.items()
        if m_id in spans and mark.attributes.get("functionInDocument") == "CREATION_TIME"
    ]
    given = replace(document.given, times=(*stamps, *document.given.times))
    document = replace(document, date=None, given=given)
    return Labelled("meantime", document, sorted({a.predicate for a in arguments}), arguments)


def _ecb(folder: Path) -> Iterator[Labelled]:
    checked = defaultdict(set)
    for topic, name, sentence in _rows(folder / _ECB_SENTENCES, ",")[1:]:
        if int(topic) in _ECB_TOPICS:
            checked[folder / "ecbplus/ECB+" / topic / f"{topic}_{name}.xml"].add(int(sentence))
    for path, numbers in checked.items():
        yield Labelled("ecb", _keep(next(read_file(path)), numbers))


def _keep(document: Document, numbers: Container[int]) -> Document:
    """Leave only the sentences that are labelled in full."""
    given = document.given
    kept = tuple(s for number, s in enumerate(given.sentences) if number in numbers)

    def is_kept(mention: EventMention | TimeMention) -> bool:
        return any(s.start <= mention.start and mention.end <= s.end for s in kept)

    events, times = tuple(filter(is_kept, given.events)), tuple(filter(is_kept, given.times))
    return replace(document, given=replace(given, sentences=kept, events=events, times=times))


def _rows(path: Path, delimiter: str) -> list[list[str]]:
    return list(csv.reader(path.read_text(encoding="utf-8").splitlines(), delimiter=delimiter))
