"""A timeline in the format, and by the conventions, of SemEval-2015 Task 4."""

from collections import defaultdict

from kg.model import Event, Mention, Timeline

_UNKNOWN = "XXXX-XX-XX"
_GRAMMATICAL = ("be", "have", "do", "make")


def render(timeline: Timeline) -> bytes:
    """Events with one anchor share a position; those with none get position 0."""
    by_anchor: defaultdict[str, list[str]] = defaultdict(list)
    for event in (event for event in timeline.events if event.role not in ("ARG2", "PLACE")):
        if mentions := [_name(mention) for mention in event.mentions if _qualifies(mention)]:
            by_anchor[_anchor(event)].append("\t".join(mentions))
    lines = [" ".join(timeline.entity.name.split()) if timeline.entity else ""]
    lines += (f"0\t{_UNKNOWN}\t{row}" for row in by_anchor.pop(_UNKNOWN, ()))
    for position, (anchor, rows) in enumerate(by_anchor.items(), start=1):
        lines += (f"{position}\t{anchor}\t{row}" for row in rows)
    return "".join(f"{line}\n" for line in lines).encode()


def _anchor(event: Event) -> str:
    return event.date + _UNKNOWN[len(event.date) :] if event.date else _UNKNOWN


def _qualifies(mention: Mention) -> bool:
    """Uncertain, counterfactual, adjectival, cognitive and grammatical events do not."""
    return (
        mention.factuality in ("happened", "planned")
        and mention.pos != "ADJECTIVE"
        and mention.event_class not in ("STATE", "I_STATE")
        and mention.lemma not in _GRAMMATICAL
    )


def _name(mention: Mention) -> str:
    return "_".join(f"{mention.document}-{mention.sentence}-{mention.text}".split())
