import re

import pytest

from kg.annotate import Annotator
from kg.readers import read_bytes

MAIL = """From: "Tarrow, Ilse" <itarrow@ferry.example>
To: bo.lind@port.example
Cc: Al Roe <al@port.example>, Fleet Team <fleet@ferry.example>
Date: Thu, 08 Apr 2021 14:05:00 +0100
Subject: Berth agreed

I signed the charter yesterday. You returned the keys on Monday. We hired a pilot in March.
Mr Roe inspected the hull on 2 April. The master shouted, "I have lost the anchor again."

Regards,
Ilse Tarrow
Head of Fleet, Skerrow Ferries

This email is confidential. If you received it in error, notify the sender and delete it.
"""


@pytest.fixture(scope="module")
def annotated():
    annotator = Annotator()

    def annotate(name, text):
        (document,) = read_bytes(name, text.encode())
        return document, annotator.annotate(document)

    return annotate


def parties(annotations, word):
    """Return the names of those in the event, by role."""
    mentions = {mention.id: mention for mention in annotations.entities}
    names = {m.chain: m.text for m in reversed(annotations.entities) if m.form == "name"}
    (event,) = (event for event in annotations.events if event.text == word)
    found = {}
    for part in event.participants:
        if name := names.get(mentions[part.mention].chain):
            found.setdefault(part.role, []).append(name)
    return found


def test_sending_a_mail_is_a_fact(annotated):
    document, annotations = annotated("a.eml", MAIL)
    sending, time = annotations.events[0], annotations.times[0]
    assert sending.statement == (
        "Ilse Tarrow [emailed Bo Lind, copying] Al Roe [and] Fleet Team: “Berth agreed”"
    )
    assert parties(annotations, "From") == {"ARG0": ["Ilse Tarrow"], "ARG2": ["Bo Lind", "Al Roe"]}
    assert (sending.fact, time.value) == (True, "2021-04-08T14:05")
    assert (sending.id, time.id) in {(link.source, link.target) for link in annotations.tlinks}
    quote = iter(re.findall(r"\w+", document.text[: annotations.sentences[0].end]))
    assert all(
        word in quote for word in re.findall(r"\w+", re.sub(r"\[.*?\]", "", sending.statement))
    )


def test_i_we_and_you_are_the_parties_of_a_mail(annotated):
    _, annotations = annotated("a.eml", MAIL)
    actors = [parties(annotations, word)["ARG0"] for word in ("signed", "returned", "hired")]
    assert actors == [["Ilse Tarrow"], ["Bo Lind"], ["Ilse Tarrow"]]
    assert parties(annotations, "inspected") == {"ARG0": ["Al Roe"], "SOURCE": ["Ilse Tarrow"]}
    assert "ARG0" not in parties(annotations, "lost")


def test_headers_signatures_and_disclaimers_tell_of_nothing_else(annotated):
    document, annotations = annotated("a.eml", MAIL)
    body = range(document.text.index("I signed"), document.text.index("Regards"))
    assert [event.text for event in annotations.events if event.start not in body] == ["From"]
    outside = {m.text for m in annotations.entities if m.form == "name" and m.start not in body}
    assert outside == {
        "Ilse Tarrow",
        "itarrow@ferry.example",
        "Bo Lind",
        "Al Roe",
        "al@port.example",
    }


@pytest.mark.parametrize(
    "text",
    [
        "I, Bo Lind, will say as follows.\n1. I sold the ferry on 9 August 2022.",
        "From: Bo Lind\nDate: 10 August 2022\n\nI sold the ferry yesterday.",
        "BO LIND: I sold the ferry on 9 August 2022.",
        "Deposition of Bo Lind\n\nQ. What happened next?\nA. I sold the ferry on 9 August 2022.",
        "[10/08/2022, 09:15:02] Bo Lind: I sold the ferry yesterday\n"
        "[13/08/2022, 09:17:40] Al Roe: Good",
        "10 August 2022\n\nDear Mr Roe,\n\nI sold the ferry yesterday.\n\nYours truly,\nBo Lind\n",
    ],
)
def test_i_is_whoever_speaks(annotated, text):
    _, annotations = annotated("a.txt", text)
    assert parties(annotations, "sold") == {"ARG0": ["Bo Lind"]}
    assert "2022-08-09" in {time.value for time in annotations.times}
    for mention in (*annotations.entities, *annotations.events):
        assert any(s.start <= mention.start < s.end for s in annotations.sentences)
