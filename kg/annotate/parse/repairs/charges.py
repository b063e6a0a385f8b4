"""Accusations and denials, where a wrong parse would make a fact of what is disputed."""

from kg.annotate.parse.repairs.tree import attach
from kg.annotate.parse.syntax import conjunct_head
from kg.annotate.parse.words import Word
from kg.english.verbs import ADJECTIVAL, ALLEGING, DENYING, JUDGING, TAKES_GERUND, TAKES_OF_GERUND


def find_passive(verb: Word) -> None:
    """A headline's "Korvane accused of fraud" leaves out its "is"."""
    subject, charge = verb.child("nsubj"), verb.child("prep")
    if verb.lemma not in JUDGING or verb.child("dobj", "ccomp", "xcomp", "aux"):
        return
    if subject and charge and charge.lower in ("of", "with") and verb.tag in ("VBD", "VBN"):
        subject.dep, verb.tag = "nsubjpass", "VBN"


def find_charge(verb: Word, words: list[Word]) -> None:
    """In "accuse the firm of misleading buyers and hiding losses", the firm did both."""
    accused = verb.child("dobj")
    of = accused.child("prep") if accused else None
    if of is None or of.lower != "of" or any(kid.lower == "of" for kid in verb.children):
        return
    charge = words[min(of.index + 1, len(words) - 1)]
    if not charge.text.islower() or not charge.lower.endswith("ing"):
        return
    attach(of, verb, "prep")
    free_gerund(charge)
    for other in verb.kids("conj"):
        if other.tag == "VBG" and other.subtree()[0].index > charge.index:
            attach(other, charge, "conj")


def free_gerund(word: Word) -> None:
    """Read "denies hiding losses" as a denial of hiding, not of a kind of loss."""
    noun = word.head
    above = noun.head if noun else None
    if noun is None or above is None or above.index != word.index - 1:
        return
    if not word.lower.endswith("ing") or len(word.lower) < 6 or word.lower in ADJECTIVAL:
        return
    holder = conjunct_head(above).head
    is_of = above.lower in ("of", "with") and holder and holder.lemma in TAKES_OF_GERUND
    if noun.lemma in ALLEGING or word.pos == "PROPN":
        return
    if is_of or above.lemma in TAKES_GERUND:
        word.pos, word.tag = "VERB", "VBG"
        attach(word, above, "pcomp" if is_of else "xcomp")
        attach(noun, word, "dobj")


def end_denial(verb: Word, clause: Word) -> None:
    """In "denied that it paid, and said it would sue", the saying is not denied."""
    denial = clause.head
    is_denied = clause.dep == "ccomp" and denial is not None and denial.lemma in DENYING
    if is_denied and verb.lemma in ("say", "add", "insist") and not verb.child("nsubj"):
        attach(verb, denial, "conj")


def extend_denial(verb: Word, denial: Word) -> None:
    """In "denied it knew or hid the loss", what follows "or" is denied as well."""
    clause, link = denial.child("ccomp", "xcomp"), denial.child("cc")
    if clause and link and link.lower == "or" and denial.index < clause.index < verb.index:
        attach(link, clause, "cc")
        attach(verb, clause, "conj")
