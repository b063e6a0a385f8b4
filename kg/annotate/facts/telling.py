"""The annotator's last stage."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from kg.annotate.facts.candidate import Candidate
from kg.annotate.facts.dating import linked_times, own_times
from kg.annotate.facts.features import Describer
from kg.annotate.facts.folding import choose_facts, least_chance
from kg.annotate.facts.model import FactModel
from kg.annotate.facts.recalls import find_recalls
from kg.annotate.facts.retellings import fold_retellings
from kg.annotate.facts.weight import weigh
from kg.annotate.layers import Layers
from kg.annotate.parse.words import Word, WordIndex
from kg.annotate.statements import Cutter
from kg.annotate.statements.dates import Dates
from kg.model import Document, EntityMention, EventMention, Interval, Participant, TimeMention


def tell_events(
    document: Document,
    layers: Layers,
    events: Sequence[EventMention],
    entities: Sequence[EntityMention],
    model: FactModel,
) -> tuple[EventMention, ...]:
    """Fill in the factuality, statement, fact, weight and recalls of events with participants."""
    index = WordIndex(layers.sentences)
    words = [index.head(event.start, event.end) for event in events]
    first_at: dict[Word, EventMention] = {}
    for word, event in zip(words, events, strict=True):
        if word:
            first_at.setdefault(word, event)
    candidates = list(_candidates(document, layers, first_at, entities, model))
    for _, in_sentence in groupby(candidates, key=lambda candidate: candidate.sentence):
        choose_facts(list(in_sentence), least_chance(len(layers.sentences)))
    fold_retellings(candidates)
    find_recalls(candidates)
    mentions = {mention.id: mention for mention in entities}
    weights = weigh(candidates, mentions)
    at = {candidate.word: candidate for candidate in candidates}

    def told(event: EventMention, row: Candidate) -> EventMention:
        return replace(
            event,
            factuality=row.factuality,
            statement=row.statement.text,
            participants=(*event.participants, *_further_parties(row, mentions)),
            fact=row.is_fact,
            weight=weights[row],
            recalls=first_at[row.recalls.word].id if row.recalls else None,
        )

    return tuple(
        told(event, at[word]) if word in at else replace(event, statement=event.text)
        for event, word in zip(events, words, strict=True)
    )


def _candidates(
    document: Document,
    layers: Layers,
    events: Mapping[Word, EventMention],
    entities: Sequence[EntityMention],
    model: FactModel,
) -> Iterator[Candidate]:
    index = WordIndex(layers.sentences)
    dates = Dates(index, layers.times, linked_times(layers, events))
    cutter, times = Cutter(index, entities, dates), own_times(events, dates)
    describer = Describer(layers.sentences, dates, layers.reading)
    for word, event in sorted(events.items(), key=lambda item: item[0].start):
        if sentence := index.sentence(word):
            described = describer.describe(word)
            chance, factuality = model.chance(described), described.factuality
            time = times.get(word)
            if factuality == "happened" and _is_to_come(event, time, document):
                factuality = "planned"
            has_source = any(participant.role == "SOURCE" for participant in event.participants)
            statement = cutter.cut(
                word, sentence.words, described.factuality, has_source=has_source
            )
            date = time.value or time.text if time else None
            written = figures.value if (figures := dates.written(word)) else None
            yield Candidate(
                word, sentence, chance, factuality, statement, event.participants, date, written
            )


def _is_to_come(event: EventMention, time: TimeMention | None, document: Document) -> bool:
    """Recognise "The board meets on 9 March", written in February."""
    written = document.date_at(event.start)
    day = time.bounds.earliest if time else None
    last = Interval.of(written).latest if written else None
    is_present = event.tense == "PRESENT" and not event.aspect.startswith("PERFECTIVE")
    is_open = is_present or event.pos == "NOUN"
    return is_open and day is not None and last is not None and day > last


def _further_parties(row: Candidate, mentions: Mapping[str, EntityMention]) -> list[Participant]:
    """Keep "agreed to sell the yard to Orr" on Orr's timeline, though "sell" is no row."""
    known = {mentions[p.mention].chain for p in row.participants if p.role != "SOURCE"}
    further, has_agent = [], any(p.role == "ARG0" for p in row.participants)
    for participant in (p for event in row.folded for p in event.participants):
        mention = mentions[participant.mention]
        is_told = any(word.start == mention.start for word in row.statement.words)
        if is_told and participant.role != "SOURCE" and mention.chain not in known:
            known.add(mention.chain)
            stays = participant.role == "PLACE" or (participant.role == "ARG0" and not has_agent)
            further.append(participant if stays else replace(participant, role="ARG2"))
    return further
