import pytest

from kg.annotate import Annotator
from kg.model import DOCUMENT_TIME, Document


@pytest.fixture(scope="module")
def links():
    """Returns the links that are sure enough to date an event, by the words at their ends."""
    annotator = Annotator()

    def find(text):
        layers = annotator.read(Document("test", text, date="2022-08-15"))
        names = {m.id: m.text for m in (*layers.events, *layers.times)} | {DOCUMENT_TIME: "now"}
        sure = (link for link in layers.tlinks if link.confidence >= 0.5)
        return {(names[link.source], names[link.target]): link.type for link in sure}

    return find


@pytest.mark.parametrize(
    ("text", "event", "time", "relation"),
    [
        ("The ferry sank on 9 June.", "sank", "9 June", "IS_INCLUDED"),
        ("In 2014, the board dismissed him.", "dismissed", "2014", "IS_INCLUDED"),
        ("The mayor resigned yesterday.", "resigned", "yesterday", "IS_INCLUDED"),
        ("The fund was closed at some point after 2013.", "closed", "2013", "AFTER"),
        ("The lease was signed before 2018.", "signed", "2018", "BEFORE"),
        ("The lease was signed prior to 2018.", "signed", "2018", "BEFORE"),
        ("She has led the firm since 2019.", "led", "2019", "BEGUN_BY"),
        ("She will stay until March 2025.", "stay", "March 2025", "ENDED_BY"),
        ("The loan must be repaid by 30 June 2023.", "repaid", "30 June 2023", "ENDED_BY"),
        ("He served as mayor from 2010 to 2014.", "served", "2010", "BEGUN_BY"),
        ("He served as mayor from 2010 to 2014.", "served", "2014", "ENDED_BY"),
        ("Between 2010 and 2014 he served as mayor.", "served", "2014", "ENDED_BY"),
        ("He resigned after Monday's vote.", "vote", "Monday", "IS_INCLUDED"),
        ("The launch is scheduled for May 2023.", "launch", "May 2023", "IS_INCLUDED"),
        ("On Friday the firm shut the pit and sold the drills.", "sold", "Friday", "IS_INCLUDED"),
    ],
)
def test_an_event_and_its_date(links, text, event, time, relation):
    assert links(text)[event, time] == relation


def test_each_event_gets_its_own_date(links):
    found = links("The firm said on Tuesday that it had closed the pit in January.")
    dated = {pair for pair, relation in found.items() if relation == "IS_INCLUDED"}
    assert dated == {("said", "Tuesday"), ("closed", "January")}


def test_a_year_of_comparison_is_no_start(links):
    assert "BEGUN_BY" not in links("Sales rose 5% in 2021 from a year earlier.").values()


def test_before_and_after_order_events(links):
    assert links("The crew left before the ship sank.")["left", "sank"] == "BEFORE"
    assert links("The crew left after the explosion.")["left", "explosion"] == "AFTER"


def test_tense_orders_events_and_the_document(links):
    found = links("The firm said it had sold the pit. It will open another.")
    assert found["said", "sold"] == "AFTER"
    assert (found["said", "now"], found["open", "now"]) == ("BEFORE", "AFTER")
