"""Joins the "I" of a message to whoever sent it."""

from collections.abc import Sequence
from itertools import pairwise

from kg.annotate.entities.lexicon import PERSON
from kg.annotate.entities.mentions import PRONOUNS, Mention, merge
from kg.annotate.parse.quotes import Quotes
from kg.annotate.parse.words import ParsedSentence


def join_senders(
    sentences: Sequence[ParsedSentence], mentions: Sequence[Mention], quotes: Quotes
) -> None:
    """Each "From:" line and each "wrote:" opens another message, perhaps from no one named."""
    names = {m.position: m for m in reversed(mentions) if m.form == "name"}
    senders: list[Mention | None] = []
    sender = None
    for position, sentence in enumerate(sentences):
        if _opens_message(sentence):
            sender = names.get(position)
        senders.append(sender)
    for mention in mentions:
        sender = senders[mention.position]
        is_writer = mention.form == "pronoun" and PRONOUNS[mention.head.lower] == "i"
        if sender and is_writer and not quotes.contains(mention.head):
            sender.chain.vote(PERSON, 5)
            merge(sender, mention)


def _opens_message(sentence: ParsedSentence) -> bool:
    labels = [word for word, after in pairwise(sentence.words) if after.text == ":"]
    return any(
        word.lower == "wrote" or (word.lower == "from" and word.index < 3) for word in labels
    )
