"""Invented documents of several genres, with the rows that a reader would write down.

Nothing was trained on them. Below the `---` each line is a row, with `|` between wordings that
will do. Pronouns stand as the text has them, since other tests check whose they are.
"""

import re
from pathlib import Path

import pytest
from annotate.describing import annotator, is_cut_from

from kg.model import Document

FILES = sorted((Path(__file__).parent / "labelled").glob("*.txt"))


def fits(statement, row):
    """A name in brackets may stand for up to four words, or follow them."""
    parts = map(re.escape, re.split(r" ?\[.*?\] ?", statement))
    pattern = r" ?(?:\S+ ?){0,4}".join(parts)
    return any(re.fullmatch(pattern, wording, re.IGNORECASE) for wording in row.split(" | "))


def compare(path):
    text, labels = path.read_text().split("---\n")
    found = annotator(True).annotate(Document(path.name, text, date=text.split()[1]))
    assert all(is_cut_from(event.statement, text) for event in found.events)
    shown, wanted = [e.statement for e in found.events if e.fact], labels.splitlines()
    spurious = [statement for statement in shown if not any(fits(statement, r) for r in wanted)]
    missed = [row for row in wanted if not any(fits(statement, row) for statement in shown)]
    return spurious, missed


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_rows_are_the_facts_in_words_that_can_be_used_unchanged(path):
    spurious, missed = compare(path)
    assert len(spurious) <= 1, spurious
    assert len(missed) <= 1, missed
