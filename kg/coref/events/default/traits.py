"""What makes a mention likely to have any partner at all."""

from math import log1p

from kg.coref.events.default.profile import MentionProfile
from kg.coref.events.default.terms import Terms, cosine, coverage
from kg.model import EventMention


def traits_of(
    event: EventMention, mention: MentionProfile, story: Terms, lead: Terms, uses: int
) -> tuple[float, ...]:
    """`uses` is how often its document has its word."""
    word, wording, sentence = mention.word, mention.wording, mention.sentence
    return (
        word.rarity,
        log1p(len(word.relations)),
        word.family == "say",
        word.family == "announce",
        bool(word.family),
        event.pos == "VERB",
        event.clause == "main",
        event.factuality == "happened",
        event.factuality == "possible",
        event.tense == "PAST",
        event.tense == "PRESENT",
        event.quoted,
        mention.is_plural,
        wording.is_definite,
        wording.is_indefinite,
        wording.is_repeat,
        log1p(min(uses, 10)),
        mention.is_news,
        log1p(min(sentence.number, 30)),
        min(len(mention.parties), 2),
        any(party.name for party in mention.parties),
        coverage(wording.nearby, lead.keys()),
        cosine(sentence.terms, story),
    )
