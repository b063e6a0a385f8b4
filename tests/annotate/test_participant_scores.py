import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from kg.cli.main import main
from kg.evaluation.meantime import read_article
from kg.evaluation.participants import evaluate
from kg.model import Annotations, EntityMention, Participant

TOKENS = ["Korvane Mining will buy Tessaly Rail .", "It lost money ."]
MARKABLES = """
<ENTITY_MENTION m_id="1"><token_anchor t_id="1"/><token_anchor t_id="2"/></ENTITY_MENTION>
<ENTITY_MENTION m_id="2"><token_anchor t_id="5"/><token_anchor t_id="6"/></ENTITY_MENTION>
<ENTITY_MENTION m_id="3"><token_anchor t_id="8"/></ENTITY_MENTION>
<EVENT_MENTION m_id="4" certainty="CERTAIN" time="FUTURE"><token_anchor t_id="4"/></EVENT_MENTION>
<ENTITY m_id="5"/>"""
RELATIONS = """
<HAS_PARTICIPANT sem_role="Arg0"><source m_id="4"/><target m_id="1"/></HAS_PARTICIPANT>
<HAS_PARTICIPANT sem_role="Arg1"><source m_id="4"/><target m_id="2"/></HAS_PARTICIPANT>
<REFERS_TO><source m_id="1"/><source m_id="3"/><target m_id="5"/></REFERS_TO>"""


@pytest.fixture
def article_file(tmp_path):
    words = [(number, word) for number, line in enumerate(TOKENS) for word in line.split()]
    tokens = "".join(
        f'<token t_id="{t_id}" sentence="{number}">{word}</token>'
        for t_id, (number, word) in enumerate(words, 1)
    )
    path = tmp_path / "story.xml"
    path.write_text(
        f'<Document doc_id="1">{tokens}<Markables>{MARKABLES}</Markables>'
        f"<Relations>{RELATIONS}</Relations></Document>"
    )
    return path


def test_the_command_scores_a_folder(article_file):
    arguments = ["evaluate", "participants", str(article_file.parent), "--format", "json"]
    figures = json.loads(CliRunner().invoke(main, arguments).stdout)
    assert {figures[name]["f1"] for name in ("all roles", "CoNLL", "not happened")} == {100}


def test_mistakes_cost_points(article_file):
    article = read_article(article_file)
    entities = tuple(
        EntityMention(f"m{n}", gold.start, gold.end, "", "name", "OTHER", "", chain=n)
        for n, gold in enumerate(article.mentions)
    )
    buy = replace(article.document.given.events[0], participants=(Participant("ARG0", "m0"),))
    scores = evaluate([(article, Annotations(entities=entities, events=(buy,)))])
    assert (scores["all roles"].precision, scores["all roles"].recall) == (100, 50)
    assert scores["MUC"].f1 == scores["not happened"].f1 == 0


def test_a_folder_without_articles_gets_one_line(tmp_path):
    result = CliRunner().invoke(main, ["evaluate", "participants", str(tmp_path)])
    assert result.exit_code == 1
    assert result.stderr == f"kg: {tmp_path}: holds no .xml files; name MEANTIME's folder\n"
