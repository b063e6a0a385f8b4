"""Reduces TimeML's fourteen relations to the five that can be learnt from these corpora."""

from collections.abc import Iterable

from kg.model import TLink

_COARSE = {
    "IBEFORE": "BEFORE",
    "IAFTER": "AFTER",
    "BEGINS": "IS_INCLUDED",
    "ENDS": "IS_INCLUDED",
    "DURING": "IS_INCLUDED",
    "MEASURE": "IS_INCLUDED",
    "BEGUN_BY": "INCLUDES",
    "ENDED_BY": "INCLUDES",
    "DURING_INV": "INCLUDES",
    "IDENTITY": "SIMULTANEOUS",
    "VAGUE": "NONE",
}
_INVERSE = {
    "BEFORE": "AFTER",
    "AFTER": "BEFORE",
    "INCLUDES": "IS_INCLUDED",
    "IS_INCLUDED": "INCLUDES",
}


def orders_by_pair(links: Iterable[TLink]) -> dict[tuple[str, str], str]:
    """Return each link in both directions. Of two links on one pair, the later counts."""
    orders = {}
    for link in links:
        order = _COARSE.get(link.type, link.type)
        orders[link.source, link.target] = order
        orders[link.target, link.source] = _INVERSE.get(order, order)
    return orders
