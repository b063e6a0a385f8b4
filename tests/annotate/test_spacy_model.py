from pathlib import Path

import spacy

from kg.annotate.parse.spacy_model import load_spacy
from kg.runtime.language_model import language_model_path

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.txt"))


def test_it_reads_as_plain_spacy_does():
    texts = [path.read_text(encoding="utf-8") for path in EXAMPLES]
    texts.append("There is no news.  Let's go, we're gonna win, and it ain't over.")

    def read(nlp):
        return [(t.pos_, t.lemma_, t.dep_, str(t.morph)) for doc in nlp.pipe(texts) for t in doc]

    assert read(load_spacy(["ner"])) == read(spacy.load(language_model_path(), exclude=["ner"]))
