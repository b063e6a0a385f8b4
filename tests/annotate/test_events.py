import numpy as np
import pytest

from kg.annotate import Annotator
from kg.annotate.encoder.labels import ROLES
from kg.model import Document


@pytest.fixture(scope="module")
def read():
    annotator = Annotator()
    return lambda text: annotator.read(Document("test", text, date="2022-08-15"))


def by_text(layers):
    return {event.text: event for event in layers.events}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The merger led to its collapse.", {"merger", "collapse"}),
        ("Regulators approved the deal.", {"approved", "deal"}),
        ("The jet made its first flight a year before delivery.", {"flight", "delivery"}),
        ("The firm rolled out a new engine.", {"rolled out"}),
        ("Korvane Mining buys Tessaly Rail\n\nThe price was not given.", {"buys"}),
        ("Brelling Freight Sues Port Authority\n\nThe case began on Monday.", {"Sues"}),
    ],
)
def test_verbs_nouns_and_headlines(read, text, expected):
    assert expected <= by_text(read(text)).keys()


def test_things_and_auxiliaries_are_no_events(read):
    assert by_text(read("The company has been selling its old buildings.")).keys() == {"selling"}


def test_attributes(read):
    events = by_text(read("She said the bank had not paid, and that it will try to sell."))
    attributes = {
        text: (e.event_class, e.tense, e.aspect, e.polarity) for text, e in events.items()
    }
    assert attributes == {
        "said": ("REPORTING", "PAST", "NONE", "POS"),
        "paid": ("OCCURRENCE", "PAST", "PERFECTIVE", "NEG"),
        "try": ("I_ACTION", "FUTURE", "NONE", "POS"),
        "sell": ("OCCURRENCE", "INFINITIVE", "NONE", "POS"),
    }


def test_a_distant_particle_is_in_the_lemma_only(read):
    assert by_text(read("The union called the strike off."))["called"].lemma == "call off"


def test_vectors_are_scaled_and_bring_like_events_together(read):
    events = by_text(read("They bought the firm. They acquired the firm. They sued the firm."))
    vectors = {text: np.frombuffer(e.vector, np.int8).astype(float) for text, e in events.items()}
    assert all(abs(vector).max() == 127 for vector in vectors.values())
    unit = {text: vector / np.linalg.norm(vector) for text, vector in vectors.items()}
    assert unit["bought"] @ unit["acquired"] > unit["bought"] @ unit["sued"]


@pytest.mark.parametrize(
    ("text", "event", "expected"),
    [
        ("The tower was bought by the fund.", "bought", {"ARG0": "fund", "ARG1": "tower"}),
        ("The union agreed to end the strike.", "end", {"ARG0": "union", "ARG1": "strike"}),
        ("He opposed its acquisition of the bank.", "acquisition", {"ARG0": "its", "ARG1": "bank"}),
    ],
)
def test_role_scores_point_at_head_words(read, text, event, expected):
    reading = read(text).reading
    (predicate,) = (word for word in reading.words if word.text == event)
    shares = reading.label_pairs("role", [(predicate, word) for word in reading.words])
    best = {role: reading.words[shares[:, ROLES.index(role)].argmax()].text for role in expected}
    assert best == expected


def test_the_encoder_marks_names(read):
    (sentence,) = read("Ms. Orla Venmark left Brelling Freight Ltd. for Norway.").sentences
    opening = {word.text: word.entity for word in sentence.words if word.opens_entity}
    assert opening == {"Orla": "PERSON", "Brelling": "ORG", "Norway": "GPE"}
