from itertools import combinations, product

import numpy as np
import pytest
from click.testing import CliRunner

from kg.cli.main import main

torch = pytest.importorskip("torch")

from kg.training.coref.core_loss import core_terms, mixed_batches  # noqa: E402
from kg.training.coref.search import Dendrogram, tune_both, tune_tau  # noqa: E402

STORIES = {
    "ecb": "Harnley Foods {} Dunmere Dairy , and farmers protested",
    "ecbplus": "Ashby Steel {} Corwen Mills , and bankers cheered",
}


def cat_file(name, sentence, chain, tag):
    """One sentence with two mentions: the third word, in a chain, and the last, alone."""
    words = sentence.split()
    tokens = "".join(
        f'<token t_id="{n}" sentence="0" number="{n}">{word}</token>'
        for n, word in enumerate(words, 1)
    )
    mentions = "".join(
        f'<{tag} m_id="{n}"><token_anchor t_id="{n}"/></{tag}>' for n in (3, len(words))
    )
    link = (
        f'<CROSS_DOC_COREF note="{chain}"><source m_id="3"/><target m_id="99"/></CROSS_DOC_COREF>'
    )
    return (
        f'<Document doc_name="{name}">{tokens}<Markables>{mentions}</Markables>'
        f"<Relations>{link}</Relations></Document>"
    )


@pytest.fixture(scope="module")
def corpora_folder(tmp_path_factory, servers):
    """A tiny ECB+, in which topic 2 is the development set, and a tiny MEANTIME."""
    root = tmp_path_factory.mktemp("corpora")
    rows = ["Topic,File,Sentence Number"]
    for topic, story, verb in product((1, 2, 3, 4), STORIES, enumerate(("bought", "acquired"))):
        path = root / "ecbplus" / "ECB+" / str(topic) / f"{topic}_{verb[0]}{story}.xml"
        path.parent.mkdir(parents=True, exist_ok=True)
        sentence = STORIES[story].format(verb[1])
        path.write_text(cat_file(path.name, sentence, f"{topic}{story}", "ACTION_OCCURRENCE"))
        rows.append(f"{topic},{verb[0]}{story},0")
    (root / "ecbplus" / "ECBplus_coreference_sentences.csv").write_text("\n".join(rows))
    apple = root / "meantime" / "corpus_apple"
    apple.mkdir(parents=True)
    (apple / "a.xml").write_text(cat_file("a", STORIES["ecb"].format("sued"), "", "EVENT_MENTION"))
    return root


def run(corpora_folder, *arguments):
    arguments = [*arguments, "--annotations", corpora_folder / "annotations"]
    return CliRunner().invoke(main, list(map(str, arguments)))


def test_the_matrix_form_of_core_equals_the_sums_over_pairs():
    embeddings = torch.randn(6, 4, generator=torch.Generator().manual_seed(0))
    chains = [0, 0, 0, 1, 1, 2]
    distances = {True: [], False: []}
    for i, j in combinations(range(6), 2):
        cosine = torch.cosine_similarity(embeddings[i], embeddings[j], dim=0)
        distances[chains[i] == chains[j]].append((1 - float(cosine)) / 2)
    expected = np.mean(distances[True]), 1 - np.mean(distances[False])
    assert tuple(map(float, core_terms(embeddings, torch.tensor(chains)))) == pytest.approx(
        expected
    )


def test_every_batch_holds_both_kinds_of_pair():
    chains = np.array([0, 0, *range(1, 60)])
    batches = list(mixed_batches(chains, 5, np.random.default_rng(0)))
    assert set(np.concatenate(batches)) == set(range(len(chains)))
    assert all(1 < len(set(chains[batch])) < len(batch) for batch in batches)


def test_the_searches_find_thresholds_that_separate_the_chains():
    def dendrogram(**similarities):
        matrix = np.full((4, 4), 0.2)
        for (i, j), value in zip(((0, 1), (2, 3)), similarities.values(), strict=True):
            matrix[i, j] = matrix[j, i] = value
        return Dendrogram(matrix)

    gold = np.array([0, 0, 1, 1])
    score, tau = tune_tau(gold, dendrogram(first=0.9, second=0.6))
    assert score == 100 and 0.2 < tau <= 0.6
    score, tau, delta = tune_both(
        gold, dendrogram(first=0.9, second=0.2), dendrogram(first=0.2, second=0.5)
    )
    assert score == 100 and tau > 0.2 and 0.2 < delta <= 0.5


@pytest.mark.parametrize(
    ("method", "command"),
    [
        ("core-cce-lemma", ["core", "ecbplus", "--epochs", 2]),
        ("unsupervised", ["core", "ecbplus", "--variant", "unsupervised"]),
        ("default", ["coref", ".", "--keep-lexicon"]),
    ],
)
def test_a_trained_model_runs_in_the_benchmark(corpora_folder, tmp_path, method, command):
    model, (name, source, *options) = tmp_path / "model", command
    result = run(corpora_folder, "train", name, corpora_folder / source, *options, "--out", model)
    assert result.exit_code == 0, result.output
    evaluate = ["evaluate", "coref", corpora_folder / "ecbplus", "--method", method]
    result = run(corpora_folder, *evaluate, "--model", model)
    assert result.stdout.startswith(f"{method} on dev: 8 mentions, 6 gold chains"), result.output


def test_the_benchmark_writes_chains_and_all_measures(corpora_folder, tmp_path):
    evaluate = ["evaluate", "coref", corpora_folder / "ecbplus", "--method", "lemma"]
    result = run(corpora_folder, *evaluate, "--chains", tmp_path / "chains.tsv")
    rows = [line.split("\t") for line in (tmp_path / "chains.tsv").read_text().splitlines()]
    chains = {(file, token): chain for file, token, chain in rows}
    assert len(chains) == 8
    assert chains["2_0ecb.xml", "3"] == chains["2_0ecbplus.xml", "3"] != chains["2_1ecb.xml", "3"]
    for measure in ("MUC", "B3", "CEAF-m", "CEAF-e", "BLANC", "CoNLL"):
        assert result.stdout.count(measure) == 3


def test_the_benchmark_can_find_the_mentions_too(corpora_folder):
    evaluate = ["evaluate", "coref", corpora_folder / "ecbplus", "--method", "lemma", "--raw"]
    result = run(corpora_folder, *evaluate)
    assert result.stdout.startswith("lemma on dev: 8 mentions, 6 gold chains"), result.output
    assert result.stdout.count("CoNLL") == 1


def test_weights_of_the_first_release_are_refused_with_a_remedy(corpora_folder, tmp_path):
    np.savez(tmp_path / "old.npz", hidden=np.zeros(1))
    evaluate = ["evaluate", "coref", corpora_folder / "ecbplus", "--model", tmp_path / "old.npz"]
    assert "earlier release; run `kg train coref`" in run(corpora_folder, *evaluate).stderr


def test_a_folder_that_is_no_corpus_is_reported(tmp_path):
    result = run(tmp_path, "evaluate", "coref", tmp_path, "--method", "lemma")
    assert result.exit_code == 1
    assert "ECBplus_coreference_sentences.csv: is missing" in result.stderr
