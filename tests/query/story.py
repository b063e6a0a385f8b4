"""A small collection with given annotations, so that results do not depend on the annotator."""

from contextlib import contextmanager
from uuid import uuid4

from graphs import store_sketches

from kg import KnowledgeGraph
from kg.model import (
    Annotations,
    Document,
    EntityMention,
    EventMention,
    Interval,
    Participant,
    Sentence,
    TimeMention,
    TLink,
    Token,
)

KORVANE, TESSALY, ORRIN = "Korvane Mining", "Tessaly Rail", "Orrin Works"
ILSE, PAVO = "Ilse Varnow", "Pavo Lind"
HEADLINE = "Miner takes over the railway that carries its ore"
MARKUP = '<img src="x" onerror="document.title = 1"><b>Bold</b>'
_TYPES = dict.fromkeys([KORVANE, TESSALY, ORRIN], "ORGANIZATION") | {ILSE: "PERSON", PAVO: "PERSON"}


def report(id, date, title, *facts):
    """Each fact is a sentence: (who, verb, whom, date or None, and perhaps a factuality)."""
    text, sentences, entities, events, times, tlinks = f"{title}\n", [], [], [], [], []
    sentences.append(Sentence(0, len(title), "headline"))

    def write(words):
        nonlocal text
        text += f"{words} "
        return len(text) - len(words) - 1, len(text) - 1, words

    def name(words):
        about = "name", _TYPES[words], words.split()[-1].lower(), list(_TYPES).index(words)
        entities.append(EntityMention(f"m{len(entities)}", *write(words), *about))
        return entities[-1].id

    for number, (who, verb, whom, when, *factuality) in enumerate(facts):
        start = write("🚂")[0]  # One code point, but two units in a browser.
        actor, span, patient = name(who), write(verb), name(whom)
        parts = Participant("ARG0", actor), Participant("ARG1", patient)
        grammar = verb, "VERB", "OCCURRENCE", "PAST", "NONE", "POS"
        telling = (*factuality, "happened")[0], f"{who} {verb} {whom}", parts, "relative"
        events.append(EventMention(f"e{number}", *span, *grammar, *telling))
        if when:
            times.append(
                TimeMention(f"d{number}", *write(when), "DATE", when, None, Interval.of(when))
            )
            tlinks.append(TLink(f"e{number}", f"d{number}", "IS_INCLUDED"))
        sentences.append(Sentence(start, write(".")[1]))
    tokens = [Token(event.start, event.end, event.lemma, "VERB") for event in events]
    given = Annotations(*map(tuple, (sentences, tokens, entities, events, times, tlinks)))
    return Document(id, text, f"{id}.txt", title, date, given=given)


_TAKEOVER = [
    (ILSE, "joined", KORVANE, "2019"),
    (KORVANE, "bought", TESSALY, "2020-03-01"),
    (KORVANE, "rebuild", ORRIN, "2022", "planned"),
]
REPORTS = [
    report("wire", "2020-03-02", HEADLINE, *_TAKEOVER),
    report("reprint", "2020-03-03", HEADLINE, *_TAKEOVER),
    report(
        "inquiry",
        "2020-06-10",
        MARKUP,
        (KORVANE, "bought", TESSALY, "2020-03-01"),
        (TESSALY, "hired", PAVO, "2020-05"),
        (KORVANE, "bribed", ORRIN, "2020-04", "denied"),
    ),
    report("closure", "2021-02-05", "Closed", (KORVANE, "closed", ORRIN, "2021-02-03")),
    report("later", "2021-02-09", "Shut for good", (KORVANE, "closed", ORRIN, "2021-02-08")),
    report("note", None, "A note", (KORVANE, "sued", ORRIN, None)),
]


@contextmanager
def stored_story():
    with KnowledgeGraph(f"test-{uuid4().hex[:8]}") as graph:
        store_sketches(graph, *REPORTS)
        yield graph
        graph.drop()
