import pytest

from kg.model import DOCUMENT_TIME, TLink
from kg.readers import read_file
from kg.readers.corpora.cat import parse_cat

TIMEML = """<?xml version="1.0"?>
<TimeML><DOCID>yard</DOCID><TITLE>A yard</TITLE>
<DCT><TIMEX3 tid="t9" value="2021-04-18T10" functionInDocument="CREATION_TIME">now</TIMEX3></DCT>
<TEXT><s id="0">It <EVENT eid="e1" class="OCCURRENCE">bought</EVENT> a yard <TIMEX3 tid="t0"
 type="DATE" value="2021-04" mod="START">this month</TIMEX3> .</s><s id="1">It never
<EVENT eid="e2">paid </EVENT>.</s></TEXT>
<MAKEINSTANCE eiid="ei1" eventID="e1" tense="PAST" aspect="NONE" polarity="POS" pos="VERB"/>
<MAKEINSTANCE eiid="ei2" eventID="e2" polarity="NEG"/>
<TLINK eventInstanceID="ei1" relatedToTime="t0" relType="IS_INCLUDED"/>
<TLINK eventInstanceID="ei1" relatedToTime="t9" relType="BEFORE"/>
<TLINK eventInstanceID="ei2" relatedToEventInstance="ei1" relType="AFTER"/>
<TLINK eventInstanceID="ei7" relatedToEventInstance="ei1" relType="AFTER"/>
</TimeML>"""
WORDS = [(0, "It"), (0, "took"), (0, "them"), (0, "over"), (1, "Not"), (1, "paid"), (1, "Monday")]
TOKENS = [f'<token t_id="{n}" sentence="{s}">{w}</token>' for n, (s, w) in enumerate(WORDS, 1)]
CAT = f"""<Document doc_id="7" doc_name="yard.txt">
{"".join(TOKENS)}
<Markables>
<NEG_ACTION_OCCURRENCE m_id="2"><token_anchor t_id="6"/></NEG_ACTION_OCCURRENCE>
<EVENT_MENTION m_id="1" tense="PAST"><token_anchor t_id="4"/><token_anchor t_id="2"/>
</EVENT_MENTION>
<ACTION_OCCURRENCE m_id="5" instance_id="ACT1"/>
<TIMEX3 m_id="3" type="DATE" value="2021-04-12"><token_anchor t_id="7"/></TIMEX3>
<TIMEX3 m_id="4" value="2021-04-XX" functionInDocument="CREATION_TIME"/>
</Markables><Relations>
<TLINK reltype="BEFORE"><source m_id="1"/><target m_id="4"/></TLINK>
<CROSS_DOC_COREF note="ACT1"><source m_id="1"/><source m_id="2"/><target m_id="5"/>
</CROSS_DOC_COREF>
</Relations></Document>"""


def words(document, spans):
    return [document.text[span.start : span.end] for span in spans]


@pytest.mark.parametrize("name", ["a.tml", "a.xml", "a.txt.xml", "a.txt", "-"])
def test_timeml_keeps_what_the_file_gives(document, name):
    read = document(name, TIMEML)
    bought, paid = read.given.events
    (month,) = read.given.times
    assert (read.id, read.title, read.date) == ("yard", "A yard", "2021-04-18")
    assert words(read, read.given.sentences) == [
        "It bought a yard this month .",
        "It never\npaid .",
    ]
    assert words(read, [bought, paid, month]) == ["bought", "paid", "this month"]
    assert (bought.event_class, bought.tense, paid.polarity) == ("OCCURRENCE", "PAST", "NEG")
    assert (month.value, month.mod) == ("2021-04", "START")
    assert month.id != DOCUMENT_TIME
    assert read.given.tlinks == (
        TLink("e1", month.id, "IS_INCLUDED"),
        TLink("e1", DOCUMENT_TIME, "BEFORE"),
        TLink("e2", "e1", "AFTER"),
    )


def test_the_creation_time_is_no_layer_of_times(document):
    stamp = '<TIMEX3 tid="t1" value="2021-04-18" functionInDocument="CREATION_TIME">18/4</TIMEX3>'
    read = document("a.tml", f"<TimeML><TEXT>{stamp} It paid on Monday.</TEXT></TimeML>")
    assert (read.date, read.given.times) == ("2021-04-18", ())


def test_cat_keeps_what_the_file_gives(document):
    read = document("a.txt.xml", CAT)
    took, paid = read.given.events
    assert (read.id, read.date) == ("7", "2021-04")
    assert words(read, read.given.sentences) == ["It took them over", "Not paid Monday"]
    assert words(read, read.given.tokens) == [word for _, word in WORDS]
    assert (took.id, took.text, words(read, [took])) == ("e1", "took over", ["took them over"])
    assert (paid.event_class, paid.polarity) == ("OCCURRENCE", "NEG")
    assert words(read, read.given.times) == ["Monday"]
    assert read.given.tlinks == (TLink("e1", DOCUMENT_TIME, "BEFORE"),)


def test_raw_cat_has_instances_and_all_relations(tmp_path):
    (tmp_path / "a.xml").write_text(CAT)
    cat = parse_cat(tmp_path / "a.xml")
    assert cat.markables["5"].attributes["instance_id"] == "ACT1"
    assert (cat.relations[1].sources, cat.relations[1].targets) == (("1", "2"), ("5",))
    assert cat.tokens["7"].sentence == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (TIMEML[:300], "malformed XML"),
        (TIMEML.replace('eid="e2"', 'eid="e1"'), "twice"),
        (CAT.replace('anchor t_id="6"', 'anchor t_id="60"'), "token 60"),
        ("<TimeML><TEXT> </TEXT></TimeML>", "no text"),
        ("<invoice><total>4</total></invoice>", "<invoice>"),
    ],
)
def test_faults_are_named(problem, content, cause):
    assert cause in problem("a.xml", content)


def test_both_forms_of_the_timeline_corpus_agree(corpora):
    def contents(form):
        folder = corpora / "timeline" / "corpus_1" / f"corpus_trackB_{form}"
        documents = [next(read_file(path)) for path in folder.iterdir()]
        return {
            d.id: (d.date, len(d.given.sentences), [e.id for e in d.given.events])
            for d in documents
        }

    assert contents("CAT") == contents("TimeML")
    assert len(contents("CAT")) == 30
