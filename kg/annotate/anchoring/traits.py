"""The features from which the model chooses, each a short text."""

import re
from collections.abc import Sequence
from itertools import islice

from kg.annotate.anchoring.dates import Date
from kg.annotate.encoder.link_candidates import step_of
from kg.annotate.parse.clauses import clause_of
from kg.annotate.parse.words import ParsedSentence, Word
from kg.annotate.tlinks import STATED
from kg.model import EventMention, TLink

_MAX_DEPTH = 30
_MAX_PATH = 4


def of_document(dates: Sequence[Date], lead: ParsedSentence | None, *, is_news: bool) -> list[str]:
    opening = [date for date in dates if date.sentence is lead and date.sets_the_scene]
    return [f"news={is_news}", f"lead={age_of(opening[0]) if opening else ''}"]


def of_event(event: EventMention, word: Word) -> list[str]:
    subject = word.child("nsubj", "nsubjpass")
    return [
        f"tense={event.tense},{event.aspect}",
        f"class={event.event_class}",
        f"tag={word.tag}",
        f"lemma={word.lemma}",
        f"dep={word.dep}",
        f"clause={clause_of(word)}",
        f"subject={subject and (subject.lower if subject.pos == 'PRON' else subject.pos)}",
        f"under={word.head.lower if word.head and word.dep in ('pobj', 'pcomp') else ''}",
        *(f"with={kid.lower}" for kid in word.kids("aux", "mark", "neg", "det", "poss")[:3]),
        *of_adverbs("own", word),
    ]


def of_adverbs(whose: str, word: Word) -> list[str]:
    """Return the likes of "then", "later" and "after", which move a story on or do not."""
    return [f"{whose} adverb={kid.lower}" for kid in word.kids("advmod", "prep")[:4]]


def of_date(date: Date, owner: EventMention | None) -> list[str]:
    time, word, grammar = date.times[0], date.word, date.grammar
    earliest, latest = time.bounds.earliest, time.bounds.latest
    return [
        f"days={(latest - earliest).days.bit_length() if earliest and latest else ''}",
        f"age={age_of(date)}",
        f"form={bool(re.search(r'[0-9]{4}', time.text))},{time.type},{len(date.times) > 1}",
        f"date dep={word.dep}",
        f"date under={word.head.lower if word.head and word.dep == 'pobj' else ''}",
        f"date kind={date.sentence.kind}",
        f"opens sentence={grammar.opens_sentence}",
        f"aside={grammar.is_aside},{grammar.is_bracketed}",
        f"owner={owner.tense},{owner.aspect}" if owner else "owner=",
        f"owner class={owner.event_class},{owner.pos}" if owner else "owner class=",
        f"owner clause={clause_of(date.owner) if date.owner else ''}",
    ]


def of_pair(word: Word, date: Date, likeness: int) -> list[str]:
    """`likeness` is that of the event's state and the owner's, in tenths."""
    if date.owner is None or date.owner is word:
        return ["owns" if date.owner else "unowned"]
    return [f"alike={max(likeness, 1)},{date.owner.lemma == word.lemma}"]


def in_sentence(word: Word, date: Date, link: TLink | None, rank: int) -> list[str]:
    distance = date.word.index - word.index
    features = [
        f"link={of_link(link) if link else ''}",
        f"nearest={rank}",
        f"distance={distance > 0},{abs(distance).bit_length()}",
        *of_path(word, date.word),
    ]
    if date.owner and date.owner is not word:
        steps = _path(word, date.owner)
        features.append(f"to owner={' '.join(steps) if len(steps) < _MAX_PATH else 'long'}")
    return features


def of_path(source: Word, target: Word) -> list[str]:
    steps = _path(source, target)
    whole = " ".join(steps) if len(steps) <= _MAX_PATH else "long"
    return [f"path={whole}", *(f"step={step}" for step in steps[: _MAX_PATH + 2])]


def of_link(link: TLink) -> str:
    return f"{link.type},{'stated' if link.confidence == STATED else int(link.confidence * 5)}"


def age_of(date: Date) -> str:
    return (
        "unknown" if date.age is None else f"{date.age < 0},{(abs(date.age).bit_length() + 1) // 2}"
    )


def _path(source: Word, target: Word) -> list[str]:
    above, below = ([word, *islice(word.ancestors(), _MAX_DEPTH)] for word in (source, target))
    up = [f"{step_of(word)}^" for word in above if word not in below]
    return up + [f"v{step_of(word)}" for word in reversed(below) if word not in above]
