"""A second look, by word order, so that a wrong parse cannot turn an allegation into a fact."""

from collections.abc import Collection

from kg.annotate.parse.verb_group import auxiliaries, is_verb
from kg.annotate.parse.words import Word
from kg.english.hedges import CONDITIONS, DISPUTING, HEDGES, QUALIFIERS
from kg.model import Factuality

_ENDS_SCOPE = (",", ";", ":", "but", "who", "which")
_REACH = 60
_LONGEST_AFTERWORD = 6
"""Both in words."""


def drops_a_doubt(
    word: Word, factuality: Factuality, kept: Collection[Word], sentence: list[Word]
) -> bool:
    """Tell whether the kept words state as plain fact what the sentence may not."""
    if factuality != "happened" and _reads_as_fact(word, kept):
        return True
    if _drops_an_afterword(kept, sentence) or _drops_a_condition(word, kept, sentence):
        return True
    first = min(kept, key=lambda other: other.index)
    if first.lower == "whether" and first.index:
        return True
    is_near = True
    for earlier in reversed(sentence[max(word.index - _REACH, 0) : word.index]):
        if earlier.lower in (";", "but") and sentence[earlier.index + 1].lower != "that":
            break
        is_near = is_near and earlier.lower not in _ENDS_SCOPE
        if earlier in kept:
            continue
        is_disputed = earlier.lemma in DISPUTING and sentence[earlier.index + 1].lower == "that"
        if is_disputed and (is_near or not _is_in_aside(earlier, kept)):
            return True
        if is_near and earlier.lower in CONDITIONS | HEDGES and earlier.dep in ("mark", "advmod"):
            return True
    return False


def _reads_as_fact(word: Word, kept: Collection[Word]) -> bool:
    governors = [above for above in word.ancestors() if above in kept]
    is_governed = any(is_verb(above) or above.lemma in DISPUTING for above in governors)
    is_marked = any(other.lower in QUALIFIERS or other.lemma in DISPUTING for other in kept)
    return not is_governed and not is_marked and not any(k.tag == "TO" for k in word.children)


def _drops_a_condition(word: Word, kept: Collection[Word], sentence: list[Word]) -> bool:
    """What would have happened needs its "if", or the "had" of "had the bank refused"."""
    is_unreal = any(aux.lower in ("would", "could", "might") for aux in auxiliaries(word))
    is_past = is_unreal and any(aux.lemma == "have" for aux in auxiliaries(word))
    signs = CONDITIONS | {"had"} if is_past else CONDITIONS if is_unreal else ()
    return any(other.lower in signs and other not in kept for other in sentence)


def _drops_an_afterword(kept: Collection[Word], sentence: list[Word]) -> bool:
    """The parser can take "..., the lawsuit claims" for a noun phrase."""
    ending = [word for word in sentence[-_LONGEST_AFTERWORD:] if word.text != "."]
    is_claim = bool(ending) and ending[-1].lemma in DISPUTING and ending[-1] not in kept
    commas = [word.index for word in ending if word.text == ","]
    if not is_claim or not commas:
        return False
    afterword = sentence[commas[-1] + 1 : ending[-1].index]
    return bool(afterword) and all(w.pos in ("DET", "NOUN", "PROPN", "PRON") for w in afterword)


def _is_in_aside(cue: Word, kept: Collection[Word]) -> bool:
    """In "Lund, who denies that she knew, resigned", the denial has ended."""
    steps = [cue, *cue.ancestors()]
    asides = [step for step in steps if step.dep in ("relcl", "advcl", "prep") and step not in kept]
    return any(aside.head in kept for aside in asides)
