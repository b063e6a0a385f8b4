"""Entity mentions and their coreference within a document."""

from collections.abc import Sequence

from kg.annotate.entities.aliases import join_aliases, join_same_names
from kg.annotate.entities.anaphora import Resolver
from kg.annotate.entities.appositions import find_employers, join_appositions
from kg.annotate.entities.definitions import join_definitions
from kg.annotate.entities.evidence import weigh
from kg.annotate.entities.mentions import Chain, Mention, find_mentions
from kg.annotate.entities.parties import join_parties
from kg.annotate.parse.quotes import Quotes
from kg.annotate.parse.words import ParsedSentence, WordIndex
from kg.model import EntityMention, TimeMention

__all__ = ["find_entities"]


def find_entities(
    text: str, sentences: Sequence[ParsedSentence], times: Sequence[TimeMention]
) -> tuple[EntityMention, ...]:
    """Return the names, descriptions and pronouns, chained from the surest links to the least."""
    index = WordIndex(sentences)
    in_times = {word for time in times for word in index.within(time.start, time.end)}
    mentions = find_mentions(sentences, in_times)
    names = [mention for mention in mentions if mention.form == "name"]
    at = {mention.head: mention for mention in mentions}
    at |= {word: name for name in names for word in name.words}

    first = join_same_names(names)
    for name in names:
        weigh(name)
    join_appositions(mentions, at)
    join_definitions(mentions)
    join_aliases(names, first)
    join_parties(mentions)
    find_employers(mentions, at)
    Resolver(at, Quotes(text, sentences)).resolve(mentions)
    return _frozen(text, mentions)


def _frozen(text: str, mentions: list[Mention]) -> tuple[EntityMention, ...]:
    numbers: dict[Chain, int] = {}
    frozen: list[EntityMention] = []
    spans = [(mention.words[0].start, mention.words[-1].end, mention) for mention in mentions]
    for start, end, mention in sorted(spans, key=lambda span: span[:2]):
        frozen.append(
            EntityMention(
                id=f"m{len(frozen) + 1}",
                start=start,
                end=end,
                text=text[start:end],
                form=mention.form,
                type=mention.chain.type,
                head=mention.head.lemma,
                chain=numbers.setdefault(mention.chain, len(numbers)),
            )
        )
    return tuple(frozen)
