"""In a judgment, the court's own rulings are of its day, and others of their citation's year."""

from bisect import bisect_left

from kg.annotate.anchoring.dates import Date
from kg.annotate.anchoring.options import Options
from kg.annotate.parse.clauses import clause_of
from kg.annotate.parse.syntax import conjunct_head, subject_of
from kg.annotate.parse.words import ParsedSentence, Word
from kg.english.rulings import BENCH, CITING_OTHERS, COURTS, DISPOSING, JUDGES, REASONING, RULING
from kg.model import EventMention


def is_own_ruling(event: EventMention, word: Word, sentence: ParsedSentence) -> bool:
    """Such as "We hold", "The judgment is reversed" and "Oake, J., filed a dissenting opinion"."""
    is_quoted = sum(each.text == '"' for each in sentence.words[: word.index]) % 2
    if is_quoted or clause_of(word) != "main":
        return False
    if any(kid.lemma == "opinion" for kid in word.kids("dobj")):
        return any(each.lower in JUDGES for each in sentence.words[: word.index])
    if sentence.words[0].is_cited and word.lemma in DISPOSING:
        return all(each.is_cited or not each.text.istitle() for each in sentence.words)
    if (event.tense, event.aspect) != ("PRESENT", "NONE") or word.child("aux", "neg"):
        return False
    if word.child("auxpass") or conjunct_head(word).child("auxpass"):
        return word.lemma in DISPOSING and not conjunct_head(word).child("advcl")
    subject = subject_of(word)
    return word.lemma in RULING and subject is not None and _is_the_bench(subject)


def _is_the_bench(subject: Word) -> bool:
    is_this_court = subject.text == "Court" and not subject.child("compound", "amod", "prep")
    return is_this_court or subject.lower in BENCH


def citation_of(event: EventMention, word: Word, options: Options) -> Date | None:
    """Return the date in the citation that follows what a court did, or opens its sentence."""
    is_told = event.tense == "PAST" or event.aspect == "PERFECTIVE"
    subject = subject_of(word) if is_told and word.lemma in RULING | REASONING else None
    sentence = options.index.sentence(word)
    if not (subject and sentence and (subject.lemma in COURTS or subject.lower == "we")):
        return None
    place = bisect_left(options.dates, word.start, key=lambda date: date.word.start)
    if place and (last := options.dates[place - 1]).sentence is sentence:
        if not last.word.is_cited:
            return None
        if sentence.words[0].lower == "in" and clause_of(word) == "main":
            return last
    date = next((d for d in options.dates[place : place + 1] if d.word.is_cited), None)
    if date is None:
        return None
    between = options.index.within(word.end, date.word.start)
    beyond = (each for each in between if each.start >= sentence.end)
    if any(each.tag.startswith("VB") and each.text.islower() for each in beyond):
        return None
    return None if any(each.lower in CITING_OTHERS for each in between) else date
