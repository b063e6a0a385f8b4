import textwrap

import pytest
from annotate.describing import annotator
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.annotate.parse import layout
from kg.annotate.parse.casing import sentence_case
from kg.model import Annotations, Document, Sentence, Token

PROSE = (
    "The inspectors boarded the ferry on Monday after Korvane Mining reported a leak in the hold. "
    "They didn't find the cause, and the harbour master closed the northern quay until Friday."
)


def parse(text, **fields):
    return annotator(True).read(Document("test", text, **fields)).sentences


def analysis(text):
    return [[(word.text, word.tag, word.dep) for word in s.words] for s in parse(text)]


def kinds(text):
    return [(sentence.kind, text[sentence.start : sentence.end]) for sentence in parse(text)]


@pytest.mark.parametrize(
    "untidy",
    [
        textwrap.fill(PROSE, 38),
        textwrap.fill(PROSE, 60),
        textwrap.fill(PROSE, 72).replace("\n", "\r\n"),
        PROSE.replace(" ", "\u00a0 "),
        PROSE.replace("inspectors", "inspec\u00adtors").replace("'", "’"),
        f"\ufeff  {PROSE}\t\n",
    ],
)
def test_layout_does_not_change_the_parse(untidy):
    assert analysis(untidy) == analysis(PROSE)


def test_headline_and_datelines_stand_alone():
    text = "Korvane closes its oldest pit\nOslo, 3 May 2021\nDate: 2021-05-03\n\nThe pit closed."
    assert kinds(text) == [
        ("headline", "Korvane closes its oldest pit"),
        ("dateline", "Oslo, 3 May 2021"),
        ("dateline", "Date: 2021-05-03"),
        ("body", "The pit closed."),
    ]


def test_a_name_on_a_line_of_its_own_is_no_part_of_the_next_sentence():
    lines = [PROSE, "Mara Lund", "Orr and Lund bought the ferry in 2019."]
    assert [text for _, text in kinds("\n".join(lines))][-2:] == lines[1:]


def test_a_lone_line_is_no_headline():
    assert kinds("Korvane closed the pit") == [("body", "Korvane closed the pit")]


def test_a_blank_line_ends_a_sentence():
    assert len(parse("It rained. The ferry left the\n\nharbour at noon.")) == 3


@pytest.mark.parametrize(
    "sentences",
    [
        ["Section 9(4) of Law no. 5120 was repealed in 2011.", "Lund appealed."],
        ["The court cited Orr Holdings, Inc. v. Lund, 512 U. S. 218, 221 (1994), and agreed."],
        ["The court dismissed the suit.", "No. 11-cv-204 (D. Vt. Apr. 9, 2012).", "Lund appealed."],
        ["Congress amended the Act, 122 Stat. 343, and Det. Insp. Lund retired."],
        ["It held that “any person who . . . obstructs an officer” commits the offence."],
        ["Lund left (see Orr v. Norway [GC], no. 41/04, § 16. ECHR 2015) and never returned."],
        ["114.", "On 5 May the tenant appealed."],
        ["Lund said no.", "The board met anyway."],
    ],
)
def test_citations_abbreviations_and_numbers_break_no_sentence(sentences):
    assert [text for _, text in kinds(" ".join(sentences))] == sentences


def test_the_words_of_a_citation_are_marked():
    words = parse("The court agreed, 512 F. 3d 218 (CA6 2006), on 3 Jan. 2007.")[0].words
    assert "".join(word.text for word in words if word.is_cited) == "512F.3d218(CA62006)"


def test_given_boundaries_are_kept():
    text = "It sank . Nobody drowned . New York mourned"
    spans = [(0, 2), (3, 7), (8, 9), (10, 16), (17, 24), (25, 26), (27, 35), (36, 43)]
    layers = Annotations((Sentence(0, 26), Sentence(27, 43)), tuple(Token(*s) for s in spans))
    sentences = parse(text, given=layers)
    assert [(sentence.start, sentence.end) for sentence in sentences] == [(0, 26), (27, 43)]
    assert [(word.start, word.end) for s in sentences for word in s.words] == spans


@pytest.mark.parametrize(
    "headline", ["Korvane Mining Shuts Oldest Pit", "KORVANE MINING SHUTS OLDEST PIT"]
)
def test_a_headline_keeps_only_the_capitals_of_names(headline):
    body = "The board of Korvane Mining shut the pit."
    assert sentence_case(headline, body) == "Korvane Mining shuts oldest pit"


@pytest.mark.parametrize("unit", ["The ferry left. ", "word ", "x"])
def test_blocks_are_bounded_and_lose_nothing(unit):
    text = (unit * 12_000).strip()
    spans = list(layout.blocks(text))
    assert max(end - start for start, end in spans) <= layout.LONGEST_BLOCK
    assert "".join(text[start:end] for start, end in spans) == text


@settings(max_examples=40)
@given(st.text(st.sampled_from("Aa bI.,\"'\n\r\t\u00a0\u200bé1-"), max_size=60))
def test_words_point_at_the_original_text(text):
    sentences = parse(text)
    written = [text[word.start : word.end] for s in sentences for word in s.words]
    assert "".join(written) == "".join(text.replace("\u200b", " ").split())
    assert all(sum(word.head is None for word in s.words) == 1 for s in sentences)


def test_a_citation_does_not_change_the_parse_around_it():
    plain = "The court upheld the order, and Lund appealed."
    cited = plain.replace("order,", "order, 512 F. 3d 218, 221 (CA6 2006),")
    ((*words,),) = (sentence.words for sentence in parse(cited))
    assert [word.start for word in words] == sorted(word.start for word in words)
    told = [(w.text, w.tag, w.dep) for w in words if not w.is_cited and w.text != ","]
    assert told == [word for word in analysis(plain)[0] if word[0] != ","]


@pytest.mark.parametrize(
    "sentences",
    [
        ["The Early Years", "In 1962 the yard opened."],
        ["Lund relied on the act.29", "This law was repealed."],
    ],
)
def test_sentences_that_lost_their_break_are_parted(sentences):
    text = ("" if sentences[0][-1].isdigit() else " ").join(sentences)
    assert [sentence for _, sentence in kinds(text)] == sentences
