import pytest
from annotate.describing import is_cut_from
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.annotate.entities.finder import find_entities
from kg.annotate.facts import FactModel, tell_events
from kg.annotate.layers import Layers
from kg.annotate.parse.words import ParsedSentence, Word
from kg.annotate.roles.participants import find_participants
from kg.model import Document, EventMention

MODEL = FactModel()
VOCABULARY = """
    Korvane/PROPN/NNP Lund/PROPN/NNP KM/PROPN/NNP 300/NUM/CD company/NOUN/NN deal/NOUN/NN
    planes/NOUN/NNS index/NOUN/NN Mr/PROPN/NNP Chief/PROPN/NNP it/PRON/PRP its/PRON/PRP$
    we/PRON/PRP she/PRON/PRP which/PRON/WDT say/VERB/VBD deny/VERB/VBN plan/VERB/VB
    accuse/VERB/VBG be/AUX/VBZ will/AUX/MD not/PART/RB to/PART/TO 's/PART/POS of/ADP/IN
    from/ADP/IN and/CCONJ/CC a/DET/DT the/DET/DT due/ADJ/JJ "/PUNCT/`` (/PUNCT/-LRB- )/PUNCT/-RRB-
    ,/PUNCT/, -/PUNCT/HYPH
"""
DEPENDENCIES = """
    nsubj nsubjpass dobj pobj pcomp prep conj cc appos compound poss det aux auxpass neg ccomp
    xcomp advcl relcl acl acomp attr amod nummod case parataxis
"""
WORDS = st.tuples(
    st.sampled_from([entry.split("/") for entry in VOCABULARY.split()]),
    st.sampled_from(DEPENDENCIES.split()),
    st.sampled_from(["", "", "ORG", "PERSON", "GPE"]),
)


def check_any_parse(rows, order, pick):
    """Hang the words on one another in the given order, and describe each as an event."""
    text, words = "", []
    for (written, pos, tag), dep, label in rows:
        lower, span = written.lower(), (len(text), len(text) + len(written))
        words.append(Word(len(words), *span, written, lower, lower, pos, tag, dep, label))
        text += f"{written} "
    words[order[0]].dep = "ROOT"
    for placed, index in enumerate(order[1:], 1):
        words[index].head = words[order[pick(placed)]]
    for word in words:
        if word.head:
            word.head.children.append(word)
    sentences = [ParsedSentence(0, len(text), words)]
    entities = find_entities(text, Layers(sentences, None, (), (), ()), None)
    events = [EventMention(f"e{w.index}", w.start, w.end, w.text) for w in words[-30:] + words[:1]]
    layers = Layers(sentences, None, events, (), ())
    described = find_participants(text, layers, entities, None)
    described = tell_events(Document("test", text), layers, described, entities, MODEL)
    assert all(mention.text == text[mention.start : mention.end] for mention in entities)
    assert len({(m.chain, m.type) for m in entities}) == len({m.chain for m in entities})
    ids = {mention.id for mention in entities}
    for found in described:
        assert found.statement
        assert is_cut_from(found.statement, text)
        assert found.governor != found.id
        assert {participant.mention for participant in found.participants} <= ids


@settings(max_examples=150)
@given(st.lists(WORDS, min_size=1, max_size=14), st.randoms(use_true_random=False))
def test_a_garbled_parse_still_gives_consistent_layers(rows, random):
    check_any_parse(rows, random.sample(range(len(rows)), len(rows)), random.randrange)


@pytest.mark.parametrize("dep", ["conj", "prep", "poss", "xcomp", "ccomp", "acomp", "pcomp"])
@pytest.mark.parametrize("entry", ["plan/VERB/VB", "deal/NOUN/NN"])
@pytest.mark.parametrize("step", [1, -1])
def test_a_very_deep_parse_does_not_exhaust_the_stack(entry, dep, step):
    rows = [(entry.split("/"), dep, "")] * 1100
    check_any_parse(rows, range(len(rows))[::step], lambda placed: placed - 1)
