"""TLINKs as an order among the starts and ends of events."""

from collections.abc import Iterator

Point = tuple[str, str]
"""An event, and "start" or "end"."""


def point_order(source: str, relation: str, target: str) -> Iterator[tuple[Point, Point]]:
    """Yield each two points of which the link says that the first is not after the second."""
    if relation in ("BEFORE", "IBEFORE"):
        yield (source, "end"), (target, "start")
        return
    yield (target, "start"), (source, "start")
    yield (source, "end"), (target, "end")
    if relation in ("SIMULTANEOUS", "IDENTITY", "BEGINS"):
        yield (source, "start"), (target, "start")
    if relation in ("SIMULTANEOUS", "IDENTITY", "ENDS"):
        yield (target, "end"), (source, "end")
