"""Finds, through an index, the documents with which new ones must be compared."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from kg.coref.buckets import BUCKET_SIZE, DocumentPair, Filed, key_length, pairs_in, split
from kg.graph import Transaction
from kg.graph.statements.linking import FILED_UNDER, LINK_KEYS, WRITE_LINK_KEYS

_ALL = 2**31


class Pairing(NamedTuple):
    new: set[DocumentPair]
    """Each has a document that is being filed."""
    unsettled: set[DocumentPair]
    """Others, that a bucket's splitting has parted. They may share another."""


class _Bucket(NamedTuple):
    length: int
    """Of the start that its entries share."""
    stored: list[Filed]
    asked: list[Filed]
    """Those that it was looked up for."""

    def with_asked(self) -> list[list[Filed]]:
        return list(split({*self.stored, *self.asked}, self.length))

    def parted(self) -> set[DocumentPair]:
        """Return the stored pairs that are apart when the asked entries are filed too."""
        if len(self.stored) + len(self.asked) <= BUCKET_SIZE:
            return set()
        return pairs_in([self.stored]) - pairs_in(self.with_asked())


def pair_up(tx: Transaction, entries: Mapping[str, Iterable[str]]) -> Pairing:
    """Tell what filing documents under their entries would bring about."""
    filed = [Filed(tx.scope + entry, id) for id, own in entries.items() for entry in own]
    pairing = Pairing(set(), set())
    for bucket in _buckets(tx, filed):
        for part in bucket.with_asked():
            ids = {each.document for each in part}
            pairing.new.update(_pairs_of(ids.intersection(entries), ids))
        pairing.unsettled.update(bucket.parted())
    return pairing


def file_and_pair(tx: Transaction, entries: Mapping[str, Collection[str]]) -> Pairing:
    pairing = pair_up(tx, entries)
    rows = [{"id": id, "entries": sorted(own)} for id, own in entries.items()]
    tx.run(WRITE_LINK_KEYS, documents=rows)
    return pairing


def joined_without(tx: Transaction, removed: Iterable[Filed]) -> set[DocumentPair]:
    """Return the pairs that have come into one bucket, now that these entries are gone."""
    return {pair for bucket in _buckets(tx, removed) for pair in bucket.parted()}


def sharing_a_bucket(tx: Transaction, pairs: set[DocumentPair]) -> set[DocumentPair]:
    documents = sorted({one for one, _ in pairs})
    filed = [Filed(*row) for row in tx.column(LINK_KEYS, documents=documents)]
    return pairs & pairs_in(bucket.stored for bucket in _buckets(tx, filed))


def _pairs_of(some: Iterable[str], everyone: Collection[str]) -> Iterator[DocumentPair]:
    return ((a, b) if a < b else (b, a) for a in some for b in everyone if a != b)


def _buckets(tx: Transaction, filed: Iterable[Filed]) -> Iterator[_Bucket]:
    """Lengthen each entry's start until few enough stored entries have it, or it is the whole."""
    sought = [(key_length(each.entry), each) for each in filed]
    while sought:
        asked: defaultdict[str, list[Filed]] = defaultdict(list)
        for length, each in sought:
            asked[each.entry[:length]].append(each)
        whole = {start for start, own in asked.items() if own[0].entry == start}
        found = _filed_under(tx, whole, _ALL) | _filed_under(tx, asked.keys() - whole, BUCKET_SIZE)
        sought = []
        for start, own in asked.items():
            if (stored := found.get(start, [])) is None:
                sought += ((len(start) + 1, each) for each in own)
            else:
                yield _Bucket(len(start), [Filed(*row) for row in stored], own)


def _filed_under(
    tx: Transaction, starts: set[str], most: int
) -> dict[str, list[tuple[str, str]] | None]:
    rows = tx.rows(FILED_UNDER, starts=sorted(starts), most=most) if starts else []
    return {row["start"]: row["filed"] for row in rows}
