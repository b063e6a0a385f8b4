"""The stage that finds entity mentions and chains them, from the surest links to the least."""

from collections.abc import Iterable, Sequence
from functools import cache, partial

from kg.annotate.context.reading import Context
from kg.annotate.entities.aliases import join_acronyms, join_inverted, join_same_names
from kg.annotate.entities.chains import Chain, Chains
from kg.annotate.entities.completion import complete_names
from kg.annotate.entities.definitions import join_class_nouns, join_definitions, join_litigants
from kg.annotate.entities.generic import (
    common_terms,
    is_generic,
    precedents,
    type_by_company,
    type_initials,
)
from kg.annotate.entities.mentions import Mention, find_mentions
from kg.annotate.entities.names import labelled_names, tagged_names
from kg.annotate.entities.resolver import resolve
from kg.annotate.entities.short_forms import join_short_forms
from kg.annotate.entities.sifting import is_heading, sift_names
from kg.annotate.entities.titles import join_titles
from kg.annotate.layers import Layers
from kg.annotate.parse.quotes import Quotes
from kg.annotate.parse.words import WordIndex
from kg.model import EntityMention

_MOST_MEMBERS = 6
"""Of a list that "they" can stand for."""


def find_entities(text: str, layers: Layers, context: Context | None) -> tuple[EntityMention, ...]:
    """Without the context layers, the names are spaCy's and only their spelling is followed."""
    sentences, reading = layers.sentences, layers.reading
    if not sentences:
        return ()
    index = WordIndex(sentences)
    barred = {word for time in layers.times for word in index.within(time.start, time.end)}
    barred |= {word for sentence in sentences for word in sentence.words if word.is_cited}
    found = (
        tagged_names(reading, context.name_tags())
        if reading and context
        else labelled_names(sentences)
    )
    names = sift_names(text, complete_names(sentences, list(found), barred))
    mentions = find_mentions(sentences, names, barred)
    chains = Chains(mentions)
    _join_names(mentions, chains)
    names_only = [mention for mention in mentions if mention.form == "name"]
    type_initials(names_only, chains)
    type_by_company(mentions, chains)
    for mention in join_titles(mentions, chains):
        chains[mention].is_closed = True
    if context and mentions:
        resolve(mentions, chains, context, Quotes(text, sentences))
    no_parties = [*precedents(names_only, chains, sentences), *common_terms(names_only, chains)]
    for mention in (*filter(is_generic, names_only), *no_parties):
        mention.form = "description" if mention.form == "name" else mention.form
    headings = set(filter(is_heading, sentences))
    in_text = {chains[mention] for mention in mentions if mention.sentence not in headings}
    return _frozen(text, [m for m in mentions if chains[m] in in_text], chains)


def _join_names(mentions: Sequence[Mention], chains: Chains) -> None:
    join_definitions(mentions, chains)
    names = [mention for mention in mentions if mention.form == "name"]
    distinct = join_same_names(names, chains)
    join_inverted(names, chains)
    join_acronyms(distinct, chains)
    join_short_forms(distinct, chains)
    join_class_nouns(mentions, chains)
    join_litigants(mentions, chains)


def _frozen(text: str, mentions: Iterable[Mention], chains: Chains) -> tuple[EntityMention, ...]:
    numbers: dict[Chain, int] = {}
    meant = cache(partial(_meant, chains))
    frozen: list[EntityMention] = []
    spans = [(m.words[0].start, m.words[-1].end, m) for m in mentions]
    for start, end, mention in sorted(spans, key=lambda span: span[:2]):
        if mention.form == "list":
            continue
        for chain in meant(chains[mention]):
            frozen.append(
                EntityMention(
                    id=f"m{len(frozen) + 1}",
                    start=start,
                    end=end,
                    text=text[start:end],
                    form=mention.form,
                    type=chain.type,
                    head=mention.head.lemma,
                    chain=numbers.setdefault(chain, len(numbers)),
                    confidence=round(min(mention.confidence, 1.0), 2),
                )
            )
    return tuple(frozen)


def _meant(chains: Chains, chain: Chain) -> list[Chain]:
    """The "they" of "Vell and Brek" is a mention of each."""
    members = next((mention.members for mention in chain.mentions if mention.members), ())
    is_group = not chain.is_named and 0 < len(members) <= _MOST_MEMBERS
    return list(dict.fromkeys(chains[member] for member in members)) if is_group else [chain]
