"""Stores the figures that each mention gives, so that an event can tell when its reports differ."""

from collections.abc import Iterable

from kg.coref.events.words import Words
from kg.coref.figures import figures_by_event
from kg.graph import Transaction
from kg.graph.statements.linking import WRITE_FIGURES
from kg.model import AnnotatedDocument
from kg.model.ids import mention_ids


def store_figures(tx: Transaction, documents: Iterable[AnnotatedDocument]) -> None:
    rows = [
        {
            "id": tx.scope + ids[event],
            "units": list(figures),
            "lows": [figure.low for figure in figures.values()],
            "highs": [figure.high for figure in figures.values()],
            "texts": [figure.text for figure in figures.values()],
        }
        for document in documents
        for ids in [mention_ids(document.key, document.annotations.events)]
        for event, figures in figures_by_event(document, Words(document)).items()
    ]
    tx.run(WRITE_FIGURES, mentions=rows)
