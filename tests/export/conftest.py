from datetime import date

import pytest

from kg.model import Entity, Event, Interval, Mention, Timeline

HOSTILE = (
    '=HYPERLINK("x") <script>alert(1)</script> **bold** [a](b) | `c` &amp; '
    "\x1b[31mred\x1b]0;title\x07 \u202eevil\x00\ufffe end"
)


def mention(file, quote, word, **details):
    start = 100 + quote.index(word)
    source = f"/case/{file}"
    details = {"title": "Brindlemoor in the news", "published": "2021-04-08"} | details
    return Mention(
        source, word, quote, start, start + len(word), source=source, quote_start=100, **details
    )


def event(id, name, when, *mentions, factuality="happened", **details):
    bounds = when if isinstance(when, Interval) else Interval.of(when) if when else Interval()
    return Event(
        id * 16, name, bounds.iso, bounds.earliest, bounds.latest, factuality, mentions, **details
    )


def sample_timeline():
    bought = (
        "Brindlemoor Ferries bought the Skerrow shipyard for £4 million on Tuesday,\n"
        "ending a year of talks with the harbour’s owners."
    )
    events = (
        event(
            "a",
            "Brindlemoor Ferries was founded",
            "1887",
            mention("history.docx", "The line was founded in 1887.", "founded", published=None),
        ),
        event(
            "b",
            "Brindlemoor Ferries bought the Skerrow shipyard",
            "2021-04-06",
            mention("filings/report.pdf", bought, "bought", page=3),
            mention("wire.txt", bought, "bought", copy_of="/case/filings/report.pdf"),
            mention("mail.mbox#2", "We acquired the yard.", "acquired", according_to="Ilse Tarrow"),
            sources=2,
        ),
        event(
            "c",
            "Brindlemoor Ferries will open a night route to the outer islands",
            Interval(date(2021, 6, 1), date(2021, 8, 31)),
            mention("wire.txt", "It will open a night route this summer.", "open"),
            factuality="planned",
            corrected=True,
        ),
        event(
            "d",
            "Brindlemoor Ferries sold the Petrel",
            Interval(date(2022, 1, 1)),
            mention("wire.txt", "The Petrel was sold some time after 2021.", "sold"),
        ),
        event(
            "e",
            "The harbour board fined Brindlemoor Ferries",
            None,
            mention("note.txt", "The board fined it yesterday.", "fined", published=None),
        ),
    )
    entity = Entity("Brindlemoor Ferries", "ORGANIZATION", ("Brindlemoor", "BMF"), len(events))
    return Timeline(entity, events, total=len(events))


@pytest.fixture
def timeline():
    return sample_timeline()


@pytest.fixture(scope="session")
def timeline_of():
    """Make a timeline that has the given text in every place that a document can fill."""

    def make(text):
        report = mention(text, text, text[:3], title=text, according_to=text, copy_of=text)
        only = event("a", text, "2021-04-06", report, report, entities=(text,))
        return Timeline(Entity(text, "OTHER", (text + "!",)), (only,), total=1)

    return make


@pytest.fixture
def hostile(timeline_of):
    return timeline_of(HOSTILE)
