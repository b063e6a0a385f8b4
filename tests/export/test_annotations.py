"""Annotations as TimeML and as JSON."""

import json
from xml.etree import ElementTree

from hypothesis import given
from hypothesis import strategies as st

from kg.export import annotations_json, timeml
from kg.model import Annotations, Document, EventMention, TimeMention, TLink
from kg.readers import read_bytes

ATTRIBUTES = {"pos": "VERB", "tense": "PAST", "aspect": "NONE", "polarity": "NEG"}


def sample(before="", between=" ", after="", date="2020-03-04"):
    text = f"{before}shut{between}late May{after}"
    at = len(before) + 4 + len(between)
    event = EventMention(
        "e4", len(before), len(before) + 4, "shut", event_class="STATE", **ATTRIBUTES
    )
    time = TimeMention("t2", at, at + 8, "late May", "DATE", "2019-05", "END")
    links = (
        TLink("e4", "t2", "IS_INCLUDED"),
        TLink("t2", "t0", "BEFORE"),
        TLink("t0", "e4", "AFTER"),
    )
    document = Document("a&b <1>", text, title='"Mill" & yard', date=date)
    return document, Annotations(events=(event,), times=(time,), tlinks=links)


def read_back(document, annotations):
    (result,) = read_bytes("out.tml", timeml.render(document, annotations).encode())
    return result


awkward = st.lists(
    st.sampled_from([*"<>&\"' \t\r\né😀\x85\u2028", "\r\n", "]]>", "&amp;", "<EVENT>"])
)


@given(
    awkward.map("".join),
    awkward.map("".join),
    awkward.map("".join),
    st.sampled_from([None, "2020"]),
)
def test_timeml_reads_back_the_same(before, between, after, date):
    document, annotations = sample(before, between, after, date)
    result = read_back(document, annotations)
    assert (result.id, result.title, result.date) == (document.id, document.title, date)
    assert (result.text, result.given) == (document.text, annotations)


def test_what_xml_cannot_hold_becomes_a_space_and_offsets_stay():
    document, annotations = sample("\x00\x0c", "\x1b\ud800", "\uffff")
    result = read_back(document, annotations)
    assert (result.text, result.given) == ("  shut  late May ", annotations)


def test_ids_and_values_of_other_schemes_become_timemls():
    event = EventMention("m17", 0, 4, "shut", event_class="GRAMMATICAL")
    inside = EventMention("m18", 10, 13, "May")
    time = TimeMention("m19", 5, 13, "late May", "DATE", "2019-05")
    links = (TLink("m17", "m19", "MEASURE"), TLink("m18", "m17", "BEFORE"))
    annotations = Annotations(events=(event, inside), times=(time,), tlinks=links)
    root = ElementTree.fromstring(timeml.render(sample()[0], annotations))
    assert [e.attrib for e in root.iter("EVENT")] == [{"eid": "e1", "class": "OCCURRENCE"}]
    assert [link.attrib for link in root.iter("TLINK")] == [
        {"lid": "l1", "relType": "DURING", "eventInstanceID": "ei1", "relatedToTime": "t1"}
    ]


def test_json_is_one_line_that_keeps_every_character():
    document, annotations = sample("\x1b\x85\u2028\r\n", "\ud800 😀")
    (line,) = annotations_json.render(document, annotations).splitlines()
    result = json.loads(line.encode())
    (time,) = result["times"]
    assert result["text"] == document.text
    assert result["text"][time["start"] : time["end"]] == time["text"]
