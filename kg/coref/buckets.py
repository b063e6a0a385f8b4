"""Which documents are compared: those that are filed in one bucket.

An entry is a key and then a place, which is the document's date and some bits of a hash. A bucket
is the shortest start of an entry that few enough entries have. So a common key splits by time, and
then by lot, and the buckets depend only on which documents there are.
"""

from collections.abc import Iterable, Iterator
from datetime import date
from itertools import combinations, groupby
from typing import NamedTuple

from kg.model import stable_id

BUCKET_SIZE = 50

_LONGEST_KEY = 200
_LOT_BITS = 14

DocumentPair = tuple[str, str]
"""The lesser first."""


class Filed(NamedTuple):
    entry: str
    document: str


def entry_for(key: str, document: str, day: date | None) -> str:
    """Each key draws its own lots, so that two reports which one key parts meet under another."""
    lot = int(stable_id(key, document), 16) % 2**_LOT_BITS
    period = day.isoformat().replace("-", "") if day else "-"
    return f"{whole_entry(key)}{period}{lot:0{_LOT_BITS}b}"


def whole_entry(key: str) -> str:
    """Return an entry with no place. Its bucket never splits."""
    return " ".join(key[:_LONGEST_KEY].split()) + "\t"


def key_length(entry: str) -> int:
    return entry.rindex("\t") + 1


def split(filed: Iterable[Filed], length: int) -> Iterator[list[Filed]]:
    """Yield the buckets of entries that agree in their first `length` characters."""
    filed = sorted(filed)
    if len(filed) <= BUCKET_SIZE or len(filed[0].entry) <= length:
        yield filed
        return
    for _, part in groupby(filed, key=lambda each: each.entry[length]):
        yield from split(part, length + 1)


def pairs_in(buckets: Iterable[Iterable[Filed]]) -> set[DocumentPair]:
    documents = (sorted({each.document for each in bucket}) for bucket in buckets)
    return {pair for own in documents for pair in combinations(own, 2)}


def all_pairs(filed: Iterable[Filed]) -> set[DocumentPair]:
    keys = groupby(sorted(filed), key=lambda each: each.entry[: key_length(each.entry)])
    return pairs_in(bucket for key, own in keys for bucket in split(own, len(key)))
