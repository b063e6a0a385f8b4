"""Scores what the annotator returns against each corpus."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from kg.evaluation.coref_metrics import Score
from kg.evaluation.participants import chain_scores, counted_score
from kg.evaluation.parties.sample import Sample, Span
from kg.model import Annotations, Document, EntityMention, EventMention

Annotated = Iterable[tuple[Sample, Annotations]]

_PARTIES = ("PERSON", "ORGANIZATION", "PLACE")


def to_annotate(sample: Sample) -> Document:
    """Return the sample's document, with its predicates as given events."""
    text = sample.document.text
    events = tuple(
        EventMention(f"e{start}", start, end, text[start:end])
        for start, end in sorted(sample.roles)
    )
    return replace(sample.document, given=replace(sample.document.given, events=events))


def score_gap(annotated: Annotated) -> dict[str, Score]:
    return {"pronouns": _total(_pronoun_outcomes, annotated)}


def score_names(annotated: Annotated) -> dict[str, Score]:
    return {"names": _total(_name_outcomes, annotated)}


def score_roles(annotated: Annotated) -> dict[str, Score]:
    return {"roles of nouns": _total(_role_outcomes, annotated)}


def score_chains(annotated: Annotated) -> dict[str, Score]:
    """Score the corpus's mentions, without chains of one. One that we lack stands alone."""
    key, response = [], []
    for number, (sample, annotations) in enumerate(annotated):
        for chain, spans in enumerate(sample.chains):
            for span in spans:
                ours = _counterpart(span, annotations.entities)
                key.append(f"{number} {chain}")
                response.append(f"{number} {ours.chain if ours else span}")
    return chain_scores(key, response, singletons=False)


def _total(outcomes: Callable[[Sample, Annotations], Iterator[str]], annotated: Annotated) -> Score:
    return counted_score(Counter(outcome for pair in annotated for outcome in outcomes(*pair)))


def _pronoun_outcomes(sample: Sample, annotations: Annotations) -> Iterator[str]:
    assert sample.question
    entities = annotations.entities
    chains = {m.chain for m in entities if (m.start, m.end) == sample.question.pronoun}
    names = [m for m in entities if m.chain in chains]
    for span, expected in sample.question.names.items():
        given = any(_shared(span, m) > 0 and (m.form == "name" or m.end <= span[1]) for m in names)
        yield from (
            ["expected"] * expected + ["given"] * given + ["found", "right"] * (expected & given)
        )


def _name_outcomes(sample: Sample, annotations: Annotations) -> Iterator[str]:
    """The corpus's miscellaneous names are not scored, nor are ours that lie on them."""
    gold = {span: types[0] for span, types in sample.names.items() if types[0] in _PARTIES}
    yield from ["expected"] * len(gold)
    for name in annotations.entities:
        is_other = any(_shared(span, name) > 0 for span in sample.names.keys() - gold.keys())
        if name.form == "name" and name.type in _PARTIES and not is_other:
            yield "given"
            yield from ["found", "right"] * (gold.get((name.start, name.end)) == name.type)


def _role_outcomes(sample: Sample, annotations: Annotations) -> Iterator[str]:
    mentions = {mention.id: mention for mention in annotations.entities}
    for event in annotations.events:
        gold = sample.roles[event.start, event.end]
        ours = [(p.role, mentions[p.mention]) for p in event.participants if p.role != "SOURCE"]
        right = [
            role
            for role, mention in ours
            if any(role == wanted and _shared(span, mention) > 0 for wanted, span in gold)
        ]
        yield from ["expected"] * len({role for role, _ in gold}) + ["found"] * len(set(right))
        yield from ["given"] * len(ours) + ["right"] * len(right)


def _counterpart(span: Span, entities: Sequence[EntityMention]) -> EntityMention | None:
    """Return the mention that shares an edge with the span, and most of its characters."""
    return max(
        (m for m in entities if m.start == span[0] or m.end == span[1]),
        key=lambda m: _shared(span, m) / (max(span[1], m.end) - min(span[0], m.start)),
        default=None,
    )


def _shared(span: Span, mention: EntityMention) -> int:
    return min(span[1], mention.end) - max(span[0], mention.start)
