"""Scores roles, entity coreference and factuality against MEANTIME."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from kg.evaluation.coref_metrics import Overlap, Score
from kg.evaluation.meantime import Article, GoldEvent, GoldMention
from kg.model import Annotations, EntityMention, EventMention

_CORE = ("ARG0", "ARG1")


def evaluate(annotated: Iterable[tuple[Article, Annotations]]) -> dict[str, Score]:
    """Return each measure, summed over the articles."""
    core: Counter[str] = Counter()
    every: Counter[str] = Counter()
    unreal: Counter[str] = Counter()
    key: list[str] = []
    response: list[str] = []
    for number, (article, annotations) in enumerate(annotated):
        entities = {mention.id: mention for mention in annotations.entities}
        for event in annotations.events:
            if gold := article.events.get(event.id):
                found = [(p.role, entities[p.mention]) for p in event.participants]
                core.update(_role_outcomes(found, gold, article, _CORE))
                every.update(_role_outcomes(found, gold, article, (*_CORE, "ARG2", "PLACE")))
                unreal.update(_factuality_outcomes(event, gold))
        for place, mention in enumerate(article.mentions):
            ours = _counterpart(mention, annotations.entities)
            key.append(f"{number} {mention.chain}")
            response.append(f"{number} {ours.chain}" if ours else f"{number} alone {place}")
    return {
        "ARG0 and ARG1": counted_score(core),
        "all roles": counted_score(every),
        **chain_scores(key, response),
        "not happened": counted_score(unreal),
    }


def chain_scores(key: list[str], response: list[str], singletons: bool = True) -> dict[str, Score]:
    overlap = Overlap(key, response, singletons)
    chains = {"MUC": overlap.muc(), "B3": overlap.b_cubed(), "CEAF-e": overlap.ceaf_e()}
    return {**chains, "CoNLL": _mean(list(chains.values()))}


def _role_outcomes(
    found: list[tuple[str, EntityMention]], gold: GoldEvent, article: Article, roles: Sequence[str]
) -> Iterator[str]:
    """MEANTIME labels only participants that are entities, so no other is held against us."""
    expected = [(role, mention) for role, mention in gold.participants if role in roles]
    for role, mention in expected:
        yield "expected"
        if any(role == our_role and _matches(ours, mention) for our_role, ours in found):
            yield "found"
    for role, ours in found:
        if role in roles and any(_matches(ours, mention) for mention in article.mentions):
            yield "given"
            if any(role == wanted and _matches(ours, mention) for wanted, mention in expected):
                yield "right"


def _factuality_outcomes(event: EventMention, gold: GoldEvent) -> Iterator[str]:
    if gold.factuality is None:
        return
    expected, given = gold.factuality != "happened", event.factuality != "happened"
    yield from ["expected"] * expected + ["given"] * given + ["found", "right"] * (expected & given)


def _matches(ours: EntityMention, gold: GoldMention) -> bool:
    """Our spans are tight and MEANTIME's are whole phrases, so one inside the other will do."""
    is_inside = gold.start <= ours.start and ours.end <= gold.end
    return is_inside or (ours.start <= gold.start and ours.end == gold.end)


def _counterpart(gold: GoldMention, entities: Sequence[EntityMention]) -> EntityMention | None:
    """Return the longest of our mentions that matches, or better the one with the same span."""
    matching = [ours for ours in entities if _matches(ours, gold)]
    exact = [ours for ours in matching if (ours.start, ours.end) == (gold.start, gold.end)]
    leading = [ours for ours in matching if gold.start <= ours.start <= gold.start + len("The ")]
    return max(exact or leading or matching, key=lambda ours: len(ours.text), default=None)


def counted_score(counts: Counter[str]) -> Score:
    return Score.of(counts["found"], counts["expected"], counts["right"], counts["given"])


def _mean(scores: list[Score]) -> Score:
    columns = zip(*((score.recall, score.precision, score.f1) for score in scores), strict=True)
    return Score(*(sum(column) / len(scores) for column in columns))
