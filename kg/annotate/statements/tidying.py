"""Settles by word order what the parse leaves ragged: brackets, citations, hyphens, loose ends."""

from itertools import groupby, pairwise

from kg.annotate.parse.syntax import is_relative, subject_of
from kg.annotate.parse.verb_group import is_finite, is_verb
from kg.annotate.parse.words import Word
from kg.annotate.statements.clause import Clause
from kg.annotate.statements.side_matter import BREAKS
from kg.annotate.statements.spelling import is_mark
from kg.english.connectives import POINTING_BACK, PREFIXES
from kg.english.hedges import CONDITIONS, HEDGES


def tidy(clause: Clause, kept: set[Word]) -> tuple[set[Word], set[Word]]:
    """Return the words to keep, and those that go without a gap in the punctuation."""
    sentence, event = clause.sentence, clause.path[0]
    kept = kept | _attached(sentence, kept)
    unseen = set() if event.is_cited else set(_cited(sentence))
    for run in _in_brackets(sentence):
        if clause.top in run and event in run:
            kept &= {*run[1:-1]}
        elif event in run:
            unseen.update((run[0], run[-1]))
        elif not any(word.lower in HEDGES for word in run):
            unseen.update(run)
        elif not kept.isdisjoint(run):
            kept.update(run)
    kept = _with_whole_references(sentence, kept) - unseen
    kept.difference_update(_stranded(sentence[event.index :], kept))
    kept.update(word for word in _half_asides(sentence, kept) if word not in unseen)
    date = [word for word in clause.own_date() if word is not event]
    if date and _has_a_fellow(date, kept, clause):
        date = []
    kept = _trimmed(kept.difference(date), event)
    if date and (last := sentence[date[0].index - 1]) in kept and not _is_link(last):
        unseen.update(date)  # The comma after it stays: "If he pays on 5 May, we sign".
    adverbs = (w for w, after in pairwise(sentence) if w.lower in POINTING_BACK and after in kept)
    return kept, unseen | (set(adverbs) - kept) | _lone_comma(clause, kept)


def _attached(sentence: list[Word], kept: set[Word]) -> set[Word]:
    """Return the "re" of "re-opened", and the text's own square brackets around kept words."""
    found = {one for one, after in pairwise(sentence) if one.text == "[" and after in kept}
    found |= {one for last, one in pairwise(sentence) if one.text == "]" and last in kept}
    for prefix, hyphen, word in zip(sentence, sentence[1:], sentence[2:], strict=False):
        is_joined = hyphen.text == "-" and (prefix.end, hyphen.end) == (hyphen.start, word.start)
        if is_joined and word in kept and prefix.lower in PREFIXES:
            found.add(prefix)
    return found


def _with_whole_references(sentence: list[Word], kept: set[Word]) -> set[Word]:
    """The bracket that closes "section 12(b)" goes with its word, wherever the parser hung it."""
    kept = set(kept)
    for last, word in pairwise(sentence):
        if word.text == ")" and "(" in last.text[1:] and last.end == word.start:
            (kept.add if last in kept else kept.discard)(word)
    return kept


def _in_brackets(sentence: list[Word]) -> list[list[Word]]:
    """Return each run of words in round brackets, and each note's number in square ones."""
    runs, opened = [], []
    for word in sentence:
        if word.text == "(":
            opened.append(word.index)
        elif word.text == ")" and opened:
            first = opened.pop()
            is_joined = first > 0 and sentence[first - 1].end == sentence[first].start
            if not opened and not is_joined:  # Else part of a word: "section 12(b)".
                runs.append(sentence[first : word.index + 1])
        elif word.text == "[":
            run = sentence[word.index : word.index + 3]
            if len(run) == 3 and run[1].text.isdigit() and run[2].text == "]":
                runs.append(run)
    return runs


def _cited(sentence: list[Word]) -> list[Word]:
    """Return the citations that the sentence has no use for, with the commas before them."""
    found: list[Word] = []
    for is_cited, group in groupby(sentence, key=lambda word: word.is_cited):
        run = list(group)
        last = sentence[run[0].index - 1] if run[0].index else None
        if is_cited and last and last.text in BREAKS:
            found += [last, *run]
        elif is_cited and (last is None or last.pos == "NOUN" or is_mark(last)):
            found += run
    return found


def _stranded(words: list[Word], kept: set[Word]) -> list[Word]:
    """Return what a wrong parse leaves behind an aside: it resumes where nothing ends the aside."""
    in_aside = False
    for place, (last, word) in enumerate(pairwise(words), 1):
        if in_aside and word in kept and not is_mark(word):
            if not is_mark(last) and not any(w.lower in CONDITIONS for w in words[place:]):
                return words[place:]
            in_aside = False
        in_aside = in_aside or (last.text == "," and is_relative(word) and word not in kept)
    return []


def _half_asides(sentence: list[Word], kept: set[Word]) -> list[Word]:
    """Return each aside that the parse ends too soon, as the words after it still belong to it."""
    found: list[Word] = []
    for last, following in pairwise(sorted(word.index for word in kept if not is_mark(word))):
        if following - last < 3:
            continue
        run = sentence[last + 1 : following]
        words = [word for word in run if not is_mark(word)]
        if len(words) < 2 or any(word.dep in ("conj", "cc") for word in words):
            continue
        is_set_off = any(word.text == "," for word in run)
        after = sentence[words[-1].index + 1]
        is_closed = after.text != '"' and (is_mark(after) or words[-1].text == ")")
        if is_set_off and not is_closed and not is_relative(words[-1]):
            found += run
    return found


def _has_a_fellow(date: list[Word], kept: set[Word], clause: Clause) -> bool:
    """Without its second date, "visited Oslo in May and Bergen in June" would mislead."""
    before = [
        word for word in clause.sentence[clause.path[0].index : date[0].index] if word in kept
    ]
    first = next((word.index for word in before if word in clause.dates), len(clause.sentence))
    return any(word.lower == "and" and word.index > first for word in before)


def _lone_comma(clause: Clause, kept: set[Word]) -> set[Word]:
    """Return the comma that is left between a subject and its verb once an aside has gone."""
    verb = next((step for step in reversed(clause.path) if step in kept and is_verb(step)), None)
    subject = subject_of(verb) if verb and is_finite(verb) else None
    if verb is None or subject is None or subject not in kept:
        return set()
    first = min(word.index for word in (verb, *verb.kids("aux", "auxpass")))
    between = clause.sentence[subject.index : first]
    commas = [word for word in between if word.text == "," and not word.is_cited]
    shown = [word for word in commas if clause.sentence[word.index + 1] in kept]
    has_gap = any(word not in kept and not is_mark(word) for word in between)
    return set(shown) if has_gap and len(commas) <= 2 and shown == between[-1:] else set()


def _trimmed(kept: set[Word], event: Word) -> set[Word]:
    """Leave out marks, which spelling puts back, and a link to words that are gone."""
    words = sorted((word for word in kept if not is_mark(word)), key=lambda word: word.index)
    while words and words[0] is not event and _is_link(words[0]):
        del words[0]
    while words and words[-1] is not event and _is_link(words[-1]):
        del words[-1]
    return set(words)


def _is_link(word: Word) -> bool:
    return word.lower in ("and", "but", "or") or (word.lower == "that" and word.dep == "mark")
