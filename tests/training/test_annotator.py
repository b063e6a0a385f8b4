"""Trains a tiny annotator on a tiny corpus, through the command."""

import shutil

import numpy as np
import pytest
from click.testing import CliRunner

from kg.annotate import Annotator
from kg.annotate.encoder.files import TOKENIZER_FILE, weights_folder
from kg.annotate.encoder.pieces import Piecer
from kg.annotate.encoder.reading import Encoder
from kg.annotate.parse.parser import Parser
from kg.cli.main import main
from kg.model import Document

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

from kg.training.annotator.corpora import read_corpora  # noqa: E402
from kg.training.annotator.examples import Example, make_examples  # noqa: E402
from kg.training.annotator.tuning import Recipe, make_network, save_network  # noqa: E402

NEWS = """<TimeML><DOCID>{name}</DOCID>
<DCT><TIMEX3 tid="t0" type="DATE" value="2021-05-07" functionInDocument="CREATION_TIME"/></DCT>
<TEXT>The ship <EVENT eid="e1" class="OCCURRENCE">docked</EVENT> on
<TIMEX3 tid="t1" type="DATE" value="2021-05-06">Thursday</TIMEX3>, the port
<EVENT eid="e2" class="REPORTING">said</EVENT>.</TEXT>
<MAKEINSTANCE eventID="e1" eiid="ei8" tense="PAST" aspect="NONE" polarity="POS"/>
<MAKEINSTANCE eventID="e2" eiid="ei9" tense="PAST" aspect="NONE" polarity="POS"/>
<TLINK eventInstanceID="ei8" relatedToTime="t0" relType="BEFORE"/>
<TLINK timeID="t1" relatedToEventInstance="ei8" relType="INCLUDES"/></TimeML>"""
PROPBANK = """# letter 0
Coal	NN	-	(ARG1*)
was	VBD	-	*
sold	VBN	sell.01	(V*)
by	IN	-	(ARG0*
the	DT	-	*
firm	NN	-	*)
"""
NAMES = [f"news{number}" for number in range(20)]


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpora")
    files = {f"tempeval3/TimeBank/{name}.tml": NEWS.format(name=name) for name in NAMES} | {
        "tempeval3/AQUAINT/wire.tml": NEWS.format(name="wire"),
        "tempeval3/silver/silver.tml": NEWS.format(name="silver"),
        "tempeval3/matres/timebank.txt": "".join(f"{n}\ta\tb\t8\t9\tBEFORE\n" for n in NAMES),
        "tempeval3/matres/aquaint.txt": "",
        "tempeval3/TimebankDense.full.txt": "wire\te2\te1\ta\n",
        "meantime/corpus_apple/README": "",
        "ecbplus/ECBplus_coreference_sentences.csv": "Topic,File,Sentence Number\n36,1ecb,0\n",
        "propbank-ewt/letters.conll": PROPBANK,
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    return folder


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    folder = tmp_path_factory.mktemp("base")
    torch.manual_seed(0)
    config = transformers.BertConfig(
        hidden_size=32, num_hidden_layers=2, num_attention_heads=2, intermediate_size=64
    )
    transformers.BertModel(config).save_pretrained(folder)
    shutil.copy(weights_folder() / TOKENIZER_FILE, folder)
    return folder


@pytest.fixture(scope="module")
def parser():
    return Parser()


def train(*arguments):
    return CliRunner().invoke(main, ["train", "annotator", *map(str, arguments)])


def test_a_seed_rebuilds_weights_that_annotate(corpus, base, tmp_path):
    for out in ("first", "second"):
        result = train(
            corpus, "--out", tmp_path / out, "--base", base, "--rounds", 150, "--seed", 3
        )
        assert result.exit_code == 0, result.output
    assert "Tuning the encoder" in result.stderr
    document = Document("test", "The ship docked on Thursday, the port said.", date="2021-05-07")
    first, second = (
        Annotator(weights=tmp_path / o).annotate(document) for o in ("first", "second")
    )
    assert first == second
    assert [(event.text, len(event.vector)) for event in first.events] == [
        ("docked", 32),
        ("said", 32),
    ]


def test_a_missing_corpus_is_named(tmp_path):
    result = train(tmp_path, "--out", tmp_path / "out")
    assert result.exit_code == 1
    assert "has no tempeval3/TimeBank" in result.stderr


def test_labels_land_on_head_words(corpus, base, parser):
    examples = {}
    for labelled in read_corpora(corpus):
        labelled.sentences = parser.parse(labelled.document)
        (examples[labelled.corpus],) = make_examples(labelled, Piecer(base / TOKENIZER_FILE))
    assert [row for row in examples["propbank"].targets["role"] if row[2]] == [(2, 0, 2), (2, 5, 1)]
    assert examples["timebank"].targets["time_order"] == [(2, 4, 4), (8, 4, 0)]
    assert examples["timebank"].targets["event_order"] == [(2, 8, 1)]


def test_the_runtime_computes_what_torch_does(base, parser, tmp_path):
    network = make_network(Recipe(base=str(base))).cpu().eval()
    save_network(network, tmp_path)
    shutil.copy(base / TOKENIZER_FILE, tmp_path)
    (sentence,) = parser.parse(Document("test", "Korvane Mining shut its unprofitable pit."))
    words = sentence.words
    (window,) = Piecer(base / TOKENIZER_FILE).windows([word.text for word in words])
    with torch.no_grad():
        states = network.word_states([Example("test", window)])
        roles = network.heads["role"](
            states, torch.full((len(words),), 2), torch.arange(len(words))
        )
    reading = Encoder(tmp_path).read([sentence])
    assert np.abs(reading.states(words) - states.numpy()).max() < 0.1
    shares = reading.label_pairs("role", [(words[2], word) for word in words])
    assert shares == pytest.approx(roles.softmax(dim=1).numpy(), abs=0.01)
