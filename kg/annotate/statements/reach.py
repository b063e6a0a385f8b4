"""How far up its sentence a statement must reach, so as to say no more than the sentence."""

from kg.annotate.parse.syntax import conjunct_head, is_relative
from kg.annotate.parse.verb_group import auxiliaries, is_finite, is_verb
from kg.annotate.parse.words import Word
from kg.annotate.statements.dates import Dates
from kg.english.connectives import FACTIVE
from kg.english.hedges import CONDITIONS, DISPUTING, NEGATIONS, QUALIFIERS
from kg.english.modality import ACCUSERS
from kg.english.verbs import ATTITUDES, ATTRIBUTING, SPEECH

_ARGUMENTS = ("nsubj", "nsubjpass", "dobj", "attr", "oprd")
_SINGLING = ("first", "second", "last", "only", "same", "all", "every", "each")


def reach(word: Word, dates: Dates, *, is_sure: bool, has_source: bool) -> list[Word]:
    """Return the event's word and those above it, up to the first that can stand alone."""
    path = [word, *word.ancestors()]
    contested = max((place for place, step in enumerate(path) if _is_contested(step)), default=0)
    for place, step in enumerate(path[:-1]):
        above = path[place + 1]
        if place < contested or (step.dep == "conj" and (place or is_verb(step))):
            continue
        if step.dep == "ccomp" and is_verb(above):
            is_free = _is_juxtaposed(step, above) or (has_source and passes_on(above))
            is_free = is_free and _is_whole(step)
        elif not is_verb(step) or step.dep == "amod":
            is_told = any(is_verb(below) and is_finite(below) for below in path[:place])
            is_free = (is_sure or is_told) and _is_free_phrase(step, path[:place], dates)
            if place and _has_own_subject(verb := path[place - 1]):
                # "A plan that she drew up" is no clause, unless the plan can be put back in it.
                is_free = is_free and is_sure and lacks_its_object(verb)
        else:
            is_free = _is_free_clause(step, above, dates) or (
                is_sure and is_opening_participle(step)
            )
        if is_free:
            return path[: place + 1]
    return path


def passes_on(verb: Word) -> bool:
    """Recognise a plain "she said", which the row shows as its source."""
    speaker = verb.child("nsubj")
    around = [*verb.children, *auxiliaries(verb), *(speaker.children if speaker else ())]
    is_plain = not any(word.lower in QUALIFIERS or word.tag == "TO" for word in around)
    is_plain = is_plain and not (speaker and speaker.lemma in ACCUSERS)
    is_told = conjunct_head(verb).dep in ("ROOT", "parataxis", "relcl")
    return verb.lemma in ATTRIBUTING and is_plain and is_told


def opens_with(clause: Word, words: frozenset[str]) -> bool:
    return any(word.lower in words for word in openers(clause))


def openers(clause: Word) -> list[Word]:
    """Return the "that", "after" or "when" that ties a clause to the one above it."""
    return [kid for kid in clause.children if kid.dep == "mark" or kid.tag == "WRB"]


def _is_whole(clause: Word) -> bool:
    """Tell a clause from the "who ... stole it" of "Lund, who police say stole it"."""
    has_gap = any(is_relative(kid) and kid.dep != "mark" for kid in clause.children)
    has_gap = has_gap or not clause.child("nsubj", "nsubjpass", "expl", "csubj")
    return is_finite(clause) and not has_gap and not opens_with(clause, CONDITIONS)


def _is_contested(word: Word) -> bool:
    """Tell whether all that hangs under the word is somebody's version, or a supposition."""
    above = word.head
    is_content = word.dep in ("ccomp", "acl") and above is not None and above.lemma in DISPUTING
    is_supposed = word.lower == "event" and above is not None and above.lower == "in"
    is_supposed = is_supposed and bool(word.child("acl", "relcl", "ccomp"))
    return is_content or is_supposed or opens_with(word, CONDITIONS)


def _is_juxtaposed(clause: Word, verb: Word) -> bool:
    """The parser calls a clause before a semicolon the complement of the one after it."""
    stops = [kid for kid in verb.children if kid.text == ";" and clause.index < kid.index]
    is_report = verb.lemma in SPEECH | ATTITUDES | DISPUTING and len(verb.kids("ccomp")) == 1
    return any(stop.index < verb.index for stop in stops) and not is_report


def _is_free_clause(verb: Word, above: Word, dates: Dates) -> bool:
    if verb.dep == "relcl":
        return not is_verb(above) and _is_whole_relative(verb)
    if verb.dep != "advcl" or any(is_relative(kid) for kid in verb.children):
        return False
    links = openers(verb)
    is_past = [*auxiliaries(verb), verb][0].tag == "VBD"
    has_subject = bool(verb.child("nsubj", "nsubjpass"))
    holding = FACTIVE | {"before", "until"} if dates.of(verb) else FACTIVE
    return is_past and has_subject and bool(links) and all(w.lower in holding for w in links)


def _is_whole_relative(verb: Word) -> bool:
    """Recognise "..., when the ship sank", which lacks nothing without its noun."""
    is_adverbial = any(word.lower in ("when", "where") for word in openers(verb))
    return is_adverbial and is_finite(verb) and bool(verb.child("nsubj", "nsubjpass"))


def _has_own_subject(verb: Word) -> bool:
    return is_verb(verb) and any(not is_relative(kid) for kid in verb.kids("nsubj", "nsubjpass"))


def lacks_its_object(verb: Word) -> bool:
    """Recognise "the fine that the court imposed", but not "the first fine that it imposed"."""
    noun, objects = verb.head, verb.kids("dobj")
    if noun is None or verb.dep != "relcl" or len(objects) != 1 or not is_relative(objects[0]):
        return False
    if noun.dep == "appos":
        return False
    is_ranked = any(kid.tag == "JJS" or kid.lower in _SINGLING for kid in noun.children)
    is_stranded = any(not kid.children for kid in verb.kids("prep"))
    return not (is_ranked or is_stranded or verb.child("conj", "xcomp", "ccomp", "nsubjpass"))


def is_opening_participle(verb: Word) -> bool:
    """Recognise "Founded in 1962, the yard...", whose subject is the main clause's."""
    subject = verb.head.child("nsubj", "nsubjpass") if verb.head else None
    is_bare = verb.tag == "VBN" and verb.dep == "advcl" and bool(verb.children)
    is_bare = is_bare and all(k.index > verb.index or k.tag == "RB" for k in verb.children)
    is_passive = is_bare and not verb.child("dobj", "ccomp")
    return bool(is_passive and subject and verb.index < subject.index)


def _is_free_phrase(noun: Word, below: list[Word], dates: Dates) -> bool:
    if noun.pos not in ("NOUN", "PROPN", "NUM") or noun.dep in ("compound", "nmod", "poss"):
        return False
    if any(kid.lower in NEGATIONS or kid.lower == "any" for kid in noun.children):
        return False
    if below and is_verb(clause := below[-1]):
        is_content = clause.child("mark") or (clause.child("aux") and not is_finite(clause))
        may_be_main = not any(map(is_verb, noun.ancestors()))  # The parser found no other verb.
        is_bound = is_content or may_be_main or noun.dep == "attr"
        return not (is_bound or _may_belong_higher(clause, noun))
    if below and below[-1].dep == "prep":
        return False
    if noun.dep in _ARGUMENTS:
        return dates.is_dated(noun)
    link = conjunct_head(noun).head
    return link is None or link.lower not in NEGATIONS


def _may_belong_higher(clause: Word, noun: Word) -> bool:
    """In "the owner of the yard, who resigned", only "who" tells which noun is meant."""
    holder = noun.head.head if noun.dep == "pobj" and noun.head else None
    if holder is None or holder.pos not in ("NOUN", "PROPN", "NUM", "PRON", "DET"):
        return False
    return not (noun.entity == "PERSON" and any(kid.lower == "who" for kid in clause.children))
