"""How a correction finds its entities again: by their names, or by what has become of those."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from kg.coref.entities import NameCorrections, document_names
from kg.graph import Transaction
from kg.graph.statements.corrections import (
    AMEND_CORRECTION,
    CORRECTIONS,
    NAMES_IN_USE,
    CorrectionRow,
)
from kg.linking.corrections.places import Reading
from kg.model import EntityMention


def name_corrections(corrections: Iterable[CorrectionRow]) -> NameCorrections:
    merged: list[tuple[str, str]] = []
    apart: set[str] = set()
    renamed: dict[str, str] = {}
    for row in corrections:
        names = row["names"]
        if row["kind"] == "merge-entities":
            merged += [(names[0], other) for other in names[1:]]
        elif row["kind"] == "split-entity":
            apart.update(names)
            merged = [pair for pair in merged if not set(pair) & set(names)]
        elif row["kind"] == "rename-entity" and row["value"]:
            renamed.pop(names[0], None)  # The latest name must come last.
            renamed[names[0]] = row["value"]
    return NameCorrections(tuple(merged), frozenset(apart), renamed)


def note_heirs(tx: Transaction, before: Reading, after: Reading) -> None:
    """Record what a new reading of a text calls the mentions that bore a corrected name.

    An heir takes over only if no document has the name any more, for one reading may be a slip.
    """
    corrections = [row for row in tx.rows(CORRECTIONS) if row["names"]]
    if not corrections:
        return
    apart = name_corrections(corrections).apart
    old, new = (list(_named(reading.annotations.entities, apart)) for reading in (before, after))
    lost = {name for _, name in old} - {name for _, name in new} - apart
    for row in corrections:
        if heirs := [
            f"{name}={heir}"
            for was, name in old
            if name in lost and name in row["names"]
            if (span := after.find_from(before, was.start, was.end))
            for now, heir in new
            if span[0] < now.end and now.start < span[1]
        ]:
            tx.run(AMEND_CORRECTION, id=row["id"], changes={"heirs": row["heirs"] + heirs})


def follow_heirs(tx: Transaction, corrections: Iterable[CorrectionRow]) -> set[str]:
    """Replace the names that are gone; return all that this bears on. No document may wait."""
    touched = set()
    for row in (row for row in corrections if row["heirs"]):
        pairs = [pair.rpartition("=")[::2] for pair in sorted(row["heirs"])]
        in_use = set(tx.column(NAMES_IN_USE, names=list({name for p in pairs for name in p})))
        names = []
        for name in row["names"]:
            votes = Counter(heir for old, heir in pairs if old == name and heir in in_use)
            names.append(name if name in in_use or not votes else votes.most_common(1)[0][0])
        tx.run(AMEND_CORRECTION, id=row["id"], changes={"names": names, "heirs": None})
        touched.update(names)
    return touched


def _named(
    mentions: Sequence[EntityMention], apart: frozenset[str]
) -> Iterator[tuple[EntityMention, str]]:
    fulls = document_names(mentions, apart)[1]
    return ((m, fulls[m.id]) for m in mentions if m.form == "name" and m.id in fulls)
