"""Reads as few stored aliases as it takes to resolve the names that have come or gone."""

from collections import defaultdict

from kg.coref.entities import Identity, NameCorrections, Names
from kg.coref.names import Alias
from kg.graph import Transaction
from kg.graph.statements.entities import ALIASES, AliasRow


def resolve_around(
    tx: Transaction, touched: set[str], corrections: NameCorrections
) -> tuple[dict[Alias, AliasRow], list[Identity]]:
    """Return the aliases whose entity may have changed, and the entities that they now make."""
    stored = _StoredNames(tx, corrections)
    affected: set[str] = set()
    pending = touched | stored.shorter_names(touched)
    while pending:
        affected |= pending
        pending = stored.joined_to(pending) - affected
    aliases = {alias: row for key in affected for alias, row in stored.rows[key].items()}
    return aliases, stored.names.identities(affected)


class _StoredNames:
    def __init__(self, tx: Transaction, corrections: NameCorrections) -> None:
        self._tx = tx
        self._merged = corrections.merged
        self._loaded: set[str] = set()
        self._names_of_entity: defaultdict[str | None, set[str]] = defaultdict(set)
        self.names = Names({}, corrections)
        self.rows: defaultdict[str, dict[Alias, AliasRow]] = defaultdict(dict)
        """By full name. Those that no document uses any more are here too."""

    def shorter_names(self, keys: set[str]) -> set[str]:
        self._load(keys)
        return {short for key in keys for a in self.rows[key] for short in a.shorter_names()}

    def joined_to(self, keys: set[str]) -> set[str]:
        """Return the names that share an entity with these, or did until now."""
        shorter = self.shorter_names(keys)
        self._load(shorter)
        entities = {row["entity"] for key in keys for row in self.rows[key].values()} - {None}
        return set().union(
            (short for short in shorter - keys if self.names.expansions(short) & keys),
            *map(self.names.expansions, keys),
            *(pair for pair in self._merged if keys.intersection(pair)),
            *(self._names_of_entity[entity] for entity in entities),
        )

    def _load(self, keys: set[str]) -> None:
        if not (missing := keys - self._loaded):
            return
        self._loaded |= missing
        scope, uses = self._tx.scope, {}
        for row in self._tx.value(ALIASES, keys=[scope + key for key in missing]):
            key, full = row["key"].removeprefix(scope), row["full"].removeprefix(scope)
            alias = Alias(row["text"], key, full, row["type"])
            if alias not in self.rows[full]:
                self.rows[full][alias] = row
                self._names_of_entity[row["entity"]].add(full)
                if row["documents"]:
                    uses[alias] = row["documents"]
        self.names.add(uses)
