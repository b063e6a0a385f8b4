"""Links mentions of one lemma that share a name and do not differ in date."""

from collections.abc import Sequence
from pathlib import Path

from kg.coref.events.default.linkage import average_linkage
from kg.coref.events.method import IncrementalMethod, Link, MentionKey
from kg.model import AnnotatedDocument, Interval

Profile = tuple[tuple[MentionKey, str, frozenset[str], Interval], ...]


class DefaultMethod(IncrementalMethod[Profile]):
    name = "default"

    @classmethod
    def load(cls, model: Path | None = None) -> "DefaultMethod":
        return cls()

    def profile(self, document: AnnotatedDocument) -> Profile:
        names = {e.id: e.text for e in document.annotations.entities if e.form == "name"}
        return tuple(
            (
                (document.key, event.id),
                {"acquire": "buy"}.get(event.lemma, event.lemma),
                frozenset(names[p.mention] for p in event.participants if p.mention in names),
                document.stated.get(event.id) or document.presumed.get(event.id) or Interval(),
            )
            for event in document.annotations.events
            if event.event_class != "REPORTING"
        )

    def keys(self, profile: Profile) -> frozenset[str]:
        keys = [f"{lemma}|{name}" for _, lemma, names, _ in profile for name in sorted(names)]
        return frozenset(keys[:30])

    def pairs(self, a: Profile, b: Profile) -> list[Link]:
        return sorted(
            {
                Link.between(key, other, 0.9, f"same word '{lemma}'; same names")
                for key, lemma, names, when in a
                for other, its_lemma, its_names, its_when in b
                if lemma == its_lemma and key != other and names and names == its_names
                if when.days_from(its_when) <= 2
            }
        )

    def cluster(self, pairs: Sequence[Link]) -> list[Link]:
        return average_linkage(pairs, 0.5)
