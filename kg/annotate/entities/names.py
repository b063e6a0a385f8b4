"""Finds where names begin and end. Capitals lead; the tagger's and the NER's labels advise."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from kg.annotate.entities import lexicon
from kg.annotate.parse.words import ParsedSentence, Word
from kg.english import word_set

_NAME_LABELS = word_set("PERSON ORG GPE LOC FAC PRODUCT EVENT WORK_OF_ART LAW")
_AMOUNT_LABELS = word_set("MONEY PERCENT QUANTITY TIME")
_NEVER = word_set(
    """monday tuesday wednesday thursday friday saturday sunday january february september october
    november december i us$ usd usd$ eur gbp utc gmt est edt pst pdt cet a.m. p.m. am pm ok no."""
)
_FUNCTION_WORDS = word_set("DET ADP PRON AUX CCONJ SCONJ PART PUNCT SYM INTJ")
_UNITS = word_set("% percent per point points million billion trillion bn m cents years shares")
_INDEX_WORDS = word_set("industrial stock composite average")
_PARTICIPLE = re.compile(r"-(?:based|owned|led|made|built|listed|born|run|backed|heavy|style)$")
_MODEL = re.compile(r"[A-Za-z]{0,3}-?\d{1,4}[A-Za-z]{0,3}\d?(?:-\d\w{0,5})?")
_COUNT = re.compile(r"\d+(?:st|nd|rd|th|m|bn|k|km|kg|mm|am|pm|[KMGT]B|[MG]Hz)|(?:\d\d)?\d0s")


def is_model(text: str) -> bool:
    """Tell whether a word looks like a model number: 300, X5, 45B."""
    return not text.isalpha() and bool(_MODEL.fullmatch(text)) and not _COUNT.fullmatch(text)


def bare(word: Word) -> str:
    return word.lower.replace(".", "")


class NameFinder:
    """Knows how a document capitalises its words, which settles first words and headlines."""

    def __init__(self, sentences: Sequence[ParsedSentence], in_times: set[Word]) -> None:
        self._in_times = in_times
        self._capitalised: Counter[str] = Counter()
        self._before_and: Counter[str] = Counter()
        self._lower_case: set[str] = set()
        self._models: set[str] = set()
        for sentence in sentences:
            words = sentence.words
            for word in words[1:] if sentence.kind == "body" else ():
                if word.text == word.lower:
                    self._lower_case.add(word.lower)
                elif not _is_first(word, words):
                    self._capitalised[word.lower] += 1
                    self._before_and[word.lower] += _next(word, words) == "and"
            for word in words[1:]:
                if not word.text[0].isdigit() or _before_unit(word, words):
                    continue
                if _counts_nothing(word) or self._numbers_a_name(word, words):
                    self._models.add(word.lower.removesuffix("s"))

    def find(self, sentence: ParsedSentence) -> Iterator[list[Word]]:
        words = sentence.words
        named = [self._is_name_word(word, words) for word in words]
        start = 0
        while start < len(words):
            end = start + 1
            if named[start]:
                while step := self._continuation(words, named, start, end):
                    end += step
                yield from (run for run in _without_titles(words[start:end]) if _is_name(run))
            start = end

    def _is_name_word(self, word: Word, words: list[Word]) -> bool:
        if word.text[0].isdigit():
            return self._is_model_name(word, words)
        if word.text == word.lower or word.lower in _NEVER or word in self._in_times:
            return False
        if word.entity == "MONEY" or not word.text[0].isalpha() or _PARTICIPLE.search(word.text):
            return False
        if word.pos in _FUNCTION_WORDS and (len(word.text) == 1 or not word.text.isupper()):
            is_all = word.text == "All" and not _is_first(word, words)
            return is_all or (word.entity in _NAME_LABELS and not word.opens_entity)
        if not _is_first(word, words) or word.text[1:] != word.lower[1:]:
            return True
        if word.lower in ("first", "second", "final") and word.lower not in self._capitalised:
            return lexicon.sense_of(_next(word, words)) is not None or word.entity == "ORG"
        if word.entity in _NAME_LABELS or word.lower in self._capitalised:
            return word.pos == "PROPN" or word.lower not in self._lower_case
        return word.pos == "PROPN" and word.lower not in self._lower_case

    def _is_model_name(self, word: Word, words: list[Word]) -> bool:
        """Tell "the 300" and "two 300s" from "300 jobs"."""
        if not is_model(word.text) or word.entity in _AMOUNT_LABELS or _before_unit(word, words):
            return False
        is_known = word.lower.removesuffix("s") in self._models
        return word not in self._in_times and (is_known or word.text != word.lower)

    def _numbers_a_name(self, number: Word, words: list[Word]) -> bool:
        name = words[number.index - 1]
        if name.text == name.lower or name.pos not in ("PROPN", "NOUN") or name.lower in _NEVER:
            return False
        if number in self._in_times or name in self._in_times:
            return False
        if len(number.text) < 3 or not is_model(number.text) or number.entity in _AMOUNT_LABELS:
            return False
        return name.dep not in ("dative", "dobj", "pobj") or number.head is name

    def _continuation(self, words: list[Word], named: list[bool], start: int, end: int) -> int:
        """Return by how many words the name `words[start:end]` goes on."""
        if end == len(words) or end - start > 12:
            return 0
        last, word = words[end - 1], words[end]
        if named[end]:
            return 0 if _starts_another(last, word) else 1
        if word.lower in _INDEX_WORDS and last.entity != "NORP":
            tail = list(takewhile(lambda w: w.lower in _INDEX_WORDS, words[end : end + 2]))
            return len(tail) if tail[-1].lower in ("average", "composite") else 0
        if word.lower in ("and", "&") and _is_numbered_pair(words[end + 1 : end + 4]):
            return 4
        if word.text[0].isdigit():
            is_free = word not in self._in_times and not _before_unit(word, words)
            return int(is_free and word.head is last and word.entity not in _AMOUNT_LABELS)
        for step in (1, 2):
            after = end + step
            if after < len(words) and _joins(last, words[end:after], words[after], named[after]):
                is_list = word.lower == "and" and not self._is_one_name(
                    words[start:end], words[after:]
                )
                return 0 if is_list else step + 1
        return 0

    def _is_one_name(self, left: list[Word], following: list[Word]) -> bool:
        """Tell "Trade and Industry Board" and "Orr and Vane" from "Korvane Mining and Tessaly"."""
        right = list(takewhile(lambda word: word.text[0].isupper(), following[:5])) or following[:1]
        sense = lexicon.sense_of(right[-1].lower)
        is_seen_alone = self._capitalised[left[-1].lower] > self._before_and[left[-1].lower]
        if is_seen_alone or lexicon.sense_of(left[-1].lower):
            return False
        if sense and sense.sort in ("agency", "council") and len(right) > 1:
            return True
        if right[0].opens_entity or not right[0].entity:
            return False
        if any(word.lower in ("of", "for") for word in left):
            return left[0].lower != "bank"
        is_firm = bool(sense) or bare(right[-1]) in lexicon.LEGAL_FORMS
        return len(left) == 1 or (is_firm and left[-1].lower not in lexicon.TRADES)


def _is_first(word: Word, words: list[Word]) -> bool:
    """Tell whether a word's place alone would give it a capital."""
    return word.index == 0 or words[word.index - 1].text in ('"', "``", "`", "'", ":", "-", "•")


def _before_unit(number: Word, words: list[Word]) -> bool:
    return _next(number, words) in _UNITS


def _next(word: Word, words: list[Word]) -> str:
    return words[word.index + 1].lower if word.index + 1 < len(words) else ""


def _is_numbered_pair(words: list[Word]) -> bool:
    """Recognise what follows the "and" in "Orr and Vane's 100"."""
    return len(words) == 3 and words[1].tag == "POS" and words[2].text.isdigit()


def _counts_nothing(number: Word) -> bool:
    """Recognise the model in "the 300", "Acme's 300" and "its 300 ferry"."""
    if len(number.text) != 3 or not number.text.isdigit() or number.entity in _AMOUNT_LABELS:
        return False
    if number.dep in ("nummod", "compound", "nmod") and number.head:
        sense = lexicon.sense_of(number.head.lemma)
        is_product = sense is not None and sense.type == lexicon.PRODUCT
        return number.head.tag == "NNP" or (number.head.tag == "NN" and is_product)
    return any(kid.lower == "the" or kid.dep == "poss" for kid in number.children)


def _starts_another(last: Word, word: Word) -> bool:
    if last.entity == "NORP":
        return word.opens_entity and last.pos == "ADJ" and len(word.text) > 2
    if bare(last) in lexicon.LEGAL_FORMS:
        return bare(word) not in lexicon.LEGAL_FORMS
    if last.dep in ("pobj", "dative") and word.opens_entity and last.head is not word:
        return word.head is not last and not is_model(word.text)
    is_acronym = (
        word.text.isupper() and len(word.text) > 2 and bare(word) not in lexicon.LEGAL_FORMS
    )
    return last.entity == "GPE" and (is_acronym or (word.opens_entity and word.entity == "PERSON"))


def _joins(last: Word, between: list[Word], after: Word, is_named: bool) -> bool:
    """Tell whether the small words between two capitals lie inside one name."""
    link = " ".join(word.lower for word in between)
    one_entity = all(w.entity in _NAME_LABELS and not w.opens_entity for w in (*between, after))
    if link == "-":
        is_tight = last.end + 1 == after.start or one_entity or between[0].tag == "HYPH"
        return is_tight and (is_named or (after.text[0].isdigit() and is_model(after.text)))
    if not is_named:
        return False
    if link == "&" or link.removesuffix(" -") in lexicon.NAME_PARTICLES:
        return True
    if link == ",":
        return bare(after) in lexicon.LEGAL_FORMS and bare(after) != "company"
    if link in ("of", "of the", "for"):
        if last.lower in lexicon.OFFICES:
            return False
        return one_entity or (link != "for" and last.lower in lexicon.TAKES_OF)
    if link == "'s":
        return one_entity and (after.text[0].isdigit() or last.lower in ("people", "women"))
    return link == "and" and bare(last) not in lexicon.LEGAL_FORMS


def _without_titles(run: list[Word]) -> Iterator[list[Word]]:
    """Split "Korvane Chief Executive Orla Venmark" into its two names."""
    start = 0
    for place, word in enumerate(run):
        if not _is_title(word, run[place + 1 :]):
            continue
        end = place
        while end > start and (
            run[end - 1].lower in lexicon.OFFICE_MODIFIERS or not run[end - 1].text[0].isalnum()
        ):
            end -= 1
        has_portfolio = word.lower in ("minister", "secretary") and end == place > start
        is_dropped = (
            has_portfolio and not run[end - 1].text.isupper() and run[end - 1].entity != "GPE"
        )
        yield run[start : end - is_dropped]
        start = place + 1
    yield run[start:]


def _is_title(word: Word, rest: list[Word]) -> bool:
    if word.lower in lexicon.PARTIES:
        return True
    if word.lower in lexicon.OFFICES:
        sense = lexicon.sense_of(rest[-1].lower) if rest else None
        return sense is None or sense.type == lexicon.PERSON or rest[-1].entity == "PERSON"
    if bare(word) in lexicon.HONORIFICS:
        return bool(rest) and (word.entity in ("", "PERSON") or len(bare(word)) < 4)
    return word.lower == "general" and bool(rest) and rest[0].entity == "PERSON" != word.entity


def _is_name(run: list[Word]) -> bool:
    """Leave out nationalities, stray letters and a class noun in capitals ("the Company")."""
    if not run or (run[0].text == run[0].lower and not run[0].text[0].isdigit()):
        return False
    if all(word.entity in ("NORP", "LANGUAGE") and word.pos != "PROPN" for word in run):
        return False
    if len(run) > 1:
        return not all(word.lower in lexicon.OFFICE_MODIFIERS for word in run)
    word = run[0]
    if word.lower in lexicon.OFFICE_MODIFIERS or bare(word) in lexicon.LEGAL_FORMS:
        return False
    is_class_noun = lexicon.sense_of(word.lemma) and not word.lower[1:].endswith(
        ("man", "ist", "bank")
    )
    return len(word.text) > 1 and not (is_class_noun and word.entity in ("", "ORG", "NORP"))
