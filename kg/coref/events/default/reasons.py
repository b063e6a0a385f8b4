"""Says in one line why two mentions were linked."""

from kg.coref.events.default import dates
from kg.coref.events.default.profile import Pair
from kg.coref.events.default.rules import mean_the_same
from kg.coref.events.default.terms import cosine

_NEARLY_THE_SAME = 0.8
_SIMILAR_ARTICLES = 0.25


def reason(pair: Pair) -> str:
    parts = (_heads(pair), _names(pair) or _terms(pair), dates.describe(pair) or _setting(pair))
    return "; ".join(filter(None, parts))


def _heads(pair: Pair) -> str:
    one, other = pair.one.word, pair.other.word
    if one.lemma == other.lemma:
        return f"same {'verb' if pair.one.is_verb and pair.other.is_verb else 'word'} '{one.lemma}'"
    kinship = "mean the same" if mean_the_same(one, other) else "are related"
    return "'{}' and '{}' {}".format(*sorted((one.lemma, other.lemma)), kinship)


def _names(pair: Pair) -> str:
    names = {
        max(party.label, other.label, key=lambda label: (len(label), label))
        for party in pair.one.parties
        for other in pair.other.parties
        if party.is_named_like(other)
    }
    return f"both name {' and '.join(sorted(names)[:2])}" if names else ""


def _terms(pair: Pair) -> str:
    here, there = pair.one.sentence.terms, pair.other.sentence.terms
    if here is there:
        return "same sentence"
    if cosine(here, there) >= _NEARLY_THE_SAME:
        return "nearly the same sentence"
    shared = here.keys() & there.keys() - {pair.one.word.lemma, pair.other.word.lemma}
    weightiest = sorted(shared, key=lambda term: (-here[term] * there[term], term))[:2]
    return "both mention " + " and ".join(f"'{term}'" for term in weightiest) if shared else ""


def _setting(pair: Pair) -> str:
    if pair.a.key == pair.b.key:
        return "same document"
    return "similar documents" if cosine(pair.a.terms, pair.b.terms) >= _SIMILAR_ARTICLES else ""
