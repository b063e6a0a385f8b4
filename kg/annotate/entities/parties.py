"""Joins a court paper's bare "Plaintiff" and "Defendant" to the party that bears the title."""

from collections import defaultdict
from collections.abc import Sequence

from kg.annotate.entities.lexicon import PARTIES
from kg.annotate.entities.mentions import Mention, merge


def join_parties(mentions: Sequence[Mention]) -> None:
    bearers: dict[str, list[Mention]] = defaultdict(list)
    for name in mentions:
        title = name.neighbour(-1)
        if name.form == "name" and title and title.lower in PARTIES:
            bearers[title.lower].append(name)
    sole = {
        title: names[0]
        for title, names in bearers.items()
        if all(name.chain is names[0].chain for name in names)
    }
    for mention in mentions:
        is_bare = all(word is mention.head or word.lower == "the" for word in mention.words)
        if is_bare and not mention.chain.is_named and (party := sole.get(mention.head.lower)):
            mention.chain.votes.clear()  # A defendant need not be a person.
            merge(party, mention)
