"""Entity mentions and their coreference within a document."""

from collections.abc import Sequence

from kg.annotate.words import ParsedSentence, Word, head_of
from kg.model import EntityMention, TimeMention

_TYPES = {"PERSON": "PERSON", "ORG": "ORGANIZATION", "GPE": "PLACE", "PRODUCT": "PRODUCT"}


def find_entities(
    text: str, sentences: Sequence[ParsedSentence], times: Sequence[TimeMention]
) -> tuple[EntityMention, ...]:
    runs: list[list[Word]] = []
    for word in (w for s in sentences for w in s.words if w.entity in _TYPES):
        if word.opens_entity or not runs:
            runs.append([])
        runs[-1].append(word)
    chains: dict[str, int] = {}
    found = []
    for number, run in enumerate(runs, 1):
        start, end = run[0].start, run[-1].end
        chain = chains.setdefault(text[start:end], len(chains))
        kind, head = _TYPES[run[0].entity], head_of(run).lemma
        found.append(
            EntityMention(f"m{number}", start, end, text[start:end], "name", kind, head, chain)
        )
    return tuple(found)
