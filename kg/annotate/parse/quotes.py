"""Finds direct speech, and who speaks it."""

from collections.abc import Sequence
from dataclasses import dataclass

from kg.annotate.parse.syntax import subject_of
from kg.annotate.parse.words import ParsedSentence, Word
from kg.english.verbs import SPEECH

_MARKS = frozenset(('"', "``", "''"))
_LONGEST = 8
"""Sentences; a quotation mark that nothing closes must not swallow the document."""
_SHORTEST = 4
"""Words; anything shorter is a title or a term."""


@dataclass(slots=True)
class _Quotation:
    words: list[Word]
    first: int
    """The number of the sentence in which it opens; `last` likewise."""
    last: int
    speaker: Word | None = None


class Quotes:
    def __init__(self, text: str, sentences: Sequence[ParsedSentence]) -> None:
        quotations = [q for q in _quotations(text, sentences) if len(q.words) >= _SHORTEST]
        self._around = {word: quotation for quotation in quotations for word in quotation.words}
        previous = None
        for quotation in quotations:
            quotation.speaker = self._find_speaker(quotation, previous, sentences)
            previous = quotation

    def contains(self, word: Word) -> bool:
        return word in self._around

    def speaker(self, word: Word) -> Word | None:
        """Return the word that names whoever says this one."""
        quotation = self._around.get(word)
        return quotation.speaker if quotation else None

    def _find_speaker(
        self,
        quotation: _Quotation,
        previous: _Quotation | None,
        sentences: Sequence[ParsedSentence],
    ) -> Word | None:
        for number in (quotation.first, quotation.last):
            if speaker := self._speaker_in(sentences[number]):
                return speaker
        if previous and quotation.first - previous.last <= 1:
            return previous.speaker
        following = sentences[quotation.last + 1 : quotation.last + 2]
        nearby = [s for s in following if len(s.words) < 8]
        nearby.extend(sentences[max(quotation.first - 1, 0) : quotation.first])
        return next(filter(None, map(self._speaker_in, nearby)), None)

    def _speaker_in(self, sentence: ParsedSentence) -> Word | None:
        outside = [word for word in sentence.words if word not in self._around]
        verbs = [word for word in outside if word.pos == "VERB"]
        for verb in sorted(verbs, key=_unlikelihood):
            if verb.lemma == "accord" and (to := verb.child("prep")):
                return to.child("pobj")
            speaker = subject_of(verb)
            if speaker is None or speaker in self._around:  # Inverted: "...," said Venmark.
                speaker = verb.child("dobj")
            if speaker and speaker not in self._around:
                return speaker
        return None


def _unlikelihood(verb: Word) -> tuple[bool, bool]:
    return verb.lemma not in SPEECH or verb.tag == "VBG", verb.head is not None


def _quotations(text: str, sentences: Sequence[ParsedSentence]) -> list[_Quotation]:
    found: list[_Quotation] = []
    current = None
    for number, sentence in enumerate(sentences):
        if current and number - current.first >= _LONGEST:
            current = None
        for word in sentence.words:
            if word.text in _MARKS:
                opens = _opens(text, word, is_open=current is not None)
                current = _Quotation([], number, number) if opens else None
                if current:
                    found.append(current)
            elif current:
                current.words.append(word)
                current.last = number
    return found


def _opens(text: str, mark: Word, *, is_open: bool) -> bool:
    written = text[mark.start : mark.end]
    if written != '"':
        return written in ("``", "“", "„")
    space_before = not text[mark.start - 1 : mark.start].strip()
    space_after = not text[mark.end : mark.end + 1].strip()
    return not is_open if space_before == space_after else space_before
