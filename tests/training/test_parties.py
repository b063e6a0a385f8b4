"""Trains tiny context layers on tiny corpora, and scores the shipped ones, through the commands."""

import json
import shutil

import pytest
from click.testing import CliRunner

from kg.annotate import Annotator
from kg.annotate.encoder.files import CONTEXT_FILE, CONTEXT_HEADS_FILE, weights_folder
from kg.cli.main import main
from kg.evaluation.parties.corpora import read_qanom
from kg.model import Document
from kg.runtime.language_model import language_model_path

STORY = "Edith Crane met Karl Devlin in Paris. She hired him."
GAP = (
    "ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref\tURL\n"
    f"1\t{STORY}\tShe\t38\tEdith Crane\t0\tTRUE\tKarl Devlin\t16\tFALSE\t\n"
)
TNE = {"id": "1", "text": STORY, "chains": [[[0, 11], [38, 41]], [[16, 27], [48, 51]], [[31, 36]]]}
REDOCRED = {
    "title": "Crane",
    "sents": [["Edith", "Crane", "met", "Karl", "Devlin", "in", "Paris", "."]],
    "entities": [
        [{"type": type_, "sent_id": 0, "pos": place}]
        for type_, place in (("PER", [0, 2]), ("PER", [3, 5]), ("LOC", [6, 7]))
    ],
}
QANOM_HEAD = "qasrl_id,sentence,target_idx,is_verbal,verb_form,question,answer_range\n"
SALE = "1,Crane 's sale of the mill shocked us .,2,True,sell,"
QANOM = f"{QANOM_HEAD}{SALE}Who sold something?,0:1\n{SALE}What was sold?,4:6\n"
ONTOGUM = "".join(
    f"{number}\t{word}\t_\t_\t_\t_\t_\t_\t_\t{marks}\n"
    for number, (word, marks) in enumerate(
        [("Crane", "Entity=(1)"), ("said", "_"), ("she", "Entity=(1)"), ("left", "_")], 1
    )
)
PROPBANK = "# a 0\nShe\tPRP\t-\t(ARG0*)\nhired\tVBD\thire.01\t(V*)\nhim\tPRP\t-\t(ARG1*)\n"


@pytest.fixture(scope="module")
def corpora(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpora")
    files = {
        **{f"gap/gap-{part}.tsv": GAP for part in ("development", "validation")},
        **{f"tne/{part}.jsonl": f"{json.dumps(TNE)}\n" * 2 for part in ("train", "dev")},
        **{f"redocred/{part}.jsonl": f"{json.dumps(REDOCRED)}\n" * 2 for part in ("dev", "test")},
        **{f"qanom/annot.{part}.csv": QANOM for part in ("train", "dev")},
        "litbank/coref/tale.txt": "Crane said she left .",
        "litbank/coref/tale.ann": "T1\tCrane-0 0 5\tCrane\nT2\tCrane-0 11 14\tshe\n",
        "ontogum/note.conllu": ONTOGUM,
        "propbank-ewt/letters.conll": PROPBANK,
        "judgments/case.txt": STORY,
        "piles/notes/first.txt": STORY,
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    return folder


@pytest.fixture
def weights(tmp_path):
    """Return a folder as `kg train annotator` leaves it."""
    own = shutil.ignore_patterns(CONTEXT_FILE, CONTEXT_HEADS_FILE)
    return shutil.copytree(weights_folder(), tmp_path / "weights", ignore=own)


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def told(weights):
    found = Annotator(weights=weights).annotate(Document("test", STORY))
    chain_of = {mention.id: mention.chain for mention in found.entities}
    names = {m.chain: (m.text, m.type) for m in found.entities if m.form == "name"}
    return {p.role: names.get(chain_of[p.mention]) for p in found.events[-1].participants}


HIRING = {"ARG0": ("Edith Crane", "PERSON"), "ARG1": ("Karl Devlin", "PERSON")}


def test_the_runtime_answers_as_it_was_taught(corpora, weights, tmp_path):
    transformers = pytest.importorskip("transformers")
    config = transformers.BertConfig(
        hidden_size=32, num_hidden_layers=2, num_attention_heads=2, intermediate_size=64
    )
    transformers.BertModel(config).save_pretrained(tmp_path / "base")
    options = ["--base", tmp_path / "base", "--teacher", language_model_path(), "--steps", 60]
    result = run("train", "parties", corpora, weights, *options)
    assert result.exit_code == 0, result.output
    assert (weights / CONTEXT_FILE).stat().st_size < 1_000_000
    assert told(weights) == HIRING


def test_a_folder_without_context_layers_borrows_the_shipped_ones(weights):
    assert told(weights) == HIRING


def test_a_missing_corpus_is_named(weights, tmp_path):
    pytest.importorskip("transformers")
    result = run("train", "parties", tmp_path, weights)
    assert result.exit_code == 1
    assert "has no litbank/coref" in result.stderr


@pytest.mark.parametrize(
    ("corpus", "measure"),
    [("gap", "pronouns"), ("tne", "CoNLL"), ("redocred", "names"), ("qanom", "roles of nouns")],
)
def test_a_plain_sample_scores_in_full(corpora, corpus, measure):
    result = run("evaluate", "parties", corpus, corpora / corpus, "--format", "json")
    assert json.loads(result.stdout)[measure]["f1"] == 100


@pytest.mark.parametrize(
    ("question", "role"),
    [
        ("Who sold something?", "ARG0"),
        ("What was sold?", "ARG1"),
        ("What did someone sell?", "ARG1"),
        ("Who did someone sell something to?", "ARG2"),
        ("Who was something sold by?", "ARG0"),
        ("Where was something sold?", "PLACE"),
    ],
)
def test_a_question_tells_its_role(tmp_path, question, role):
    (tmp_path / "annot.dev.csv").write_text(f"{QANOM_HEAD}{SALE}{question},0:1\n")
    (sample,) = read_qanom(tmp_path, "dev")
    assert list(sample.roles.values()) == [[(role, (0, 5))]]
