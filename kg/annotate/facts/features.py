"""What the fact model is told of an event: its place in the parse, and the encoder's states."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from zlib import crc32

import numpy as np

from kg.annotate.encoder.heads import Floats
from kg.annotate.encoder.reading import Reading
from kg.annotate.factuality import factuality_of
from kg.annotate.parse.clauses import clause_of
from kg.annotate.parse.syntax import conjunct_head, subject_of
from kg.annotate.parse.verb_group import auxiliaries, is_verb
from kg.annotate.parse.words import ParsedSentence, Word, WordIndex
from kg.annotate.statements.dates import Dates
from kg.english.hedges import DISPUTING, QUALIFIERS
from kg.english.modality import ACCUSERS, HABITUAL, INVESTIGATORS
from kg.english.verbs import ATTITUDES, ATTRIBUTING, LIGHT, SPEECH
from kg.model import Factuality

BUCKETS = 1 << 17
VIEWS = 3
"""States to an event: its own, its governor's, and the mean of its sentence."""

_KINDS = {"passes on": ATTRIBUTING, "disputes": DISPUTING, "speech": SPEECH, "view": ATTITUDES}
_KINDS["light"] = LIGHT
_NEAR = 3
"""Sentences on each side."""
_DEEPEST = 6


@dataclass(frozen=True, slots=True)
class Described:
    cues: list[int]
    """Hashed, so that the weights hold no word of any corpus."""
    states: Floats | None
    factuality: Factuality
    """By the rules."""


class Describer:
    def __init__(
        self, sentences: Sequence[ParsedSentence], dates: Dates, reading: Reading | None
    ) -> None:
        self._index, self._dates, self._reading = WordIndex(sentences), dates, reading
        self._sentences = sentences
        self._numbers = {sentence: number for number, sentence in enumerate(sentences)}
        self._traits = [set(self._sentence_traits(sentence)) for sentence in sentences]
        self._latest: tuple[ParsedSentence | None, Floats] = None, np.zeros(0, np.float32)

    def describe(self, word: Word) -> Described:
        sentence = self._index.sentence(word) or ParsedSentence(word.start, word.end, [word])
        factuality = factuality_of(word, sentence.words)
        own, form = list(self._own(word, sentence.words)), _form(word)
        place = f"{clause_of(word)} {form}"
        cues = [*own, *self._above(word), *self._around(sentence), place, factuality]
        cues += [f"{factuality} {place}", f"{word.lemma} {place}"]
        cues += [f"{place} {trait}" for trait in self._around(sentence) if trait[0] == "="]
        cues += [f"{place} {cue}" for cue in own if cue[0] == "+"]
        hashed = sorted({crc32(cue.encode(errors="replace")) % BUCKETS for cue in cues})
        return Described(hashed, self._states(word, sentence), factuality)

    def _own(self, word: Word, sentence: list[Word]) -> Iterator[str]:
        yield from (f"lemma {word.lemma}", f"tag {word.tag}", f"form {_form(word)}")
        yield from (f"dep {word.dep}", f"first {conjunct_head(word).dep}", f"+{_kind(word)}")
        yield f"+dated {bool(self._dates.of(word)) or self._dates.is_dated(word)}"
        yield f"+date's {next((w.tag for w in reversed(self._dates.of(word))), '')}"
        yield f"+quoted {sum(w.text == chr(34) for w in sentence[: word.index]) % 2}"
        before = [w.text for w in sentence[: word.index]]
        yield f"+bracketed {word.is_cited or before.count('(') > before.count(')')}"
        for step, other in (("before", word.index - 1), ("after", word.index + 1)):
            yield f"{step} {sentence[other].tag if 0 <= other < len(sentence) else ''}"
        if any(kid.lower in HABITUAL for kid in word.children):
            yield "+habitual"
        subject = subject_of(word) if is_verb(word) else None
        yield f"+subject {_sort(subject)}"
        yield f"subject {subject.lemma if subject else ''}"
        for kid in word.children[:12]:
            is_closed = kid.pos not in ("NOUN", "PROPN", "VERB", "NUM", "ADJ")
            yield f"kid {kid.dep} {kid.lower if is_closed else _sort(kid)}"
            yield f"{word.lemma} kid {kid.dep}"
            if kid.dep in ("dobj", "xcomp", "prt"):
                yield from (f"{word.lemma} {kid.lemma}", f"object {kid.lemma}")
            if kid.dep in ("ccomp", "xcomp"):
                yield f"+content {kid.dep} {_form(kid)} {kid.index < word.index}"
                yield f"{_kind(word)} content {_form(kid)} {kid.lemma in ('be', 'have')}"
            elif kid.dep == "mark":
                yield f"+mark {kid.lower}"
        if any(
            w.entity in ("PERSON", "ORG") for kid in word.children for w in (kid, *kid.children)
        ):
            yield "+named"

    def _above(self, word: Word) -> Iterator[str]:
        steps = [word, *word.ancestors()][:_DEEPEST]
        links = [step.dep for step in steps if step.dep != "conj"]
        yield from (f"depth {len(links)}", f"path {' '.join(links[:3])}")
        governor = _governor(word)
        if governor:
            link = conjunct_head(word).dep
            yield from (f"under {governor.lemma} {link}", f"under {_form(governor)} {link}")
            yield f"under {_kind(governor)} {link} {_form(word)}"
            yield f"under dated {bool(self._dates.of(governor))} {link}"
            speaker = subject_of(governor)
            yield f"under {_kind(governor)} by {_sort(speaker)}"
            if speaker and (speaker.lemma in ACCUSERS or speaker.lower in INVESTIGATORS):
                yield f"accused of {_form(word)}"
        for step in steps[1:]:
            yield f"above {_kind(step)} {_form(step)}"
            yield from (f"above {k.lower}" for k in step.children[:12] if k.lower in QUALIFIERS)

    def _around(self, sentence: ParsedSentence) -> Iterator[str]:
        number = self._numbers.get(sentence)
        if number is None:
            return
        yield from (f"={trait}" for trait in self._traits[number])
        near = self._traits[max(number - _NEAR, 0) : number] + self._traits[number + 1 :][:_NEAR]
        for trait in ("dated", "past", "present", "cites", "modal"):
            share = sum(trait in traits for traits in near) / len(near) if near else -1
            yield f"near {trait} {round(share * 3)}"

    def _sentence_traits(self, sentence: ParsedSentence) -> Iterator[str]:
        words, form = sentence.words, _form(sentence.root)
        yield from (sentence.kind, f"length {min(len(words) // 12, 4)}", f"root {form}")
        traits = {
            "past": form.startswith("VBD"),
            "present": form.startswith(("VBZ", "VBP")),
            "dated": any(word in self._dates and not word.is_cited for word in words),
            "cites": any(word.is_cited or word.text[0] == "§" for word in words),
            "modal": any(word.tag == "MD" for word in words),
            "asks": words[-1].text == "?",
            "open": words[-1].pos != "PUNCT",
        }
        yield from (trait for trait, applies in traits.items() if applies)

    def _states(self, word: Word, sentence: ParsedSentence) -> Floats | None:
        if self._reading is None:
            return None
        if self._latest[0] is not sentence:
            self._latest = sentence, self._reading.states(sentence.words).mean(axis=0)
        own, above = self._reading.states([word, _governor(word) or word])
        return np.concatenate([own, above * (_governor(word) is not None), self._latest[1]])


def _governor(word: Word) -> Word | None:
    return next(filter(is_verb, conjunct_head(word).ancestors()), None)


def _form(word: Word) -> str:
    if not is_verb(word):
        return word.pos
    group = [*auxiliaries(word), word]
    first = group[0].lower if group[0].tag == "MD" else group[0].tag
    return " ".join([first, *(aux.lemma for aux in group[:-1] if aux.tag not in ("MD", "TO"))])


def _kind(word: Word) -> str:
    return next((kind for kind, lemmas in _KINDS.items() if word.lemma in lemmas), "other")


def _sort(noun: Word | None) -> str:
    if noun is None:
        return "none"
    if noun.pos == "PRON":
        return noun.lower
    article = noun.child("det", "poss")
    return noun.entity or f"{noun.tag} {article.tag == 'PRP$' or article.lower if article else ''}"
