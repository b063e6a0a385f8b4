"""Whether an event happened, is planned, is possible or is denied."""

from kg.annotate.factuality.scope import within_doubt
from kg.annotate.factuality.verdict import judge
from kg.annotate.parse.words import Word
from kg.model import Factuality


def factuality_of(word: Word, sentence: list[Word]) -> Factuality:
    return within_doubt(word, judge(word), sentence)
