import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse.csgraph import connected_components

from kg.coref.events import VETO, Days, Link
from kg.coref.events.arrays import unit_rows
from kg.coref.events.default.linkage import average_linkage
from kg.coref.events.forest import Forest, cosines
from kg.coref.events.method import CERTAIN

THRESHOLD = 0.3


def links(scores, document="d"):
    return [Link((document, a), (document, b), score, "") for (a, b), score in scores.items()]


def chains(forest):
    found = {}
    for link in forest:
        joined = found.get(link.source[1], {link.source[1]}) | found.get(
            link.target[1], {link.target[1]}
        )
        found.update(dict.fromkeys(joined, joined))
    return sorted({"".join(sorted(chain)) for chain in found.values()})


some_scores = st.dictionaries(
    st.sampled_from([a + b for a in "abcdefg" for b in "abcdefg" if a < b]),
    st.sampled_from([VETO, 0.3, 0.5, 0.7, 0.9]),
)


def test_one_strong_pair_does_not_join_two_groups():
    scores = dict.fromkeys(["ab", "ac", "bc", "de", "df", "ef"], 0.95) | {"cd": 0.9}
    assert chains(average_linkage(links(scores), THRESHOLD)) == ["abc", "def"]


def test_pairs_that_agree_outweigh_a_lone_pair_of_their_score():
    assert average_linkage(links({"ab": 0.5}), THRESHOLD) == []
    assert chains(average_linkage(links({"ab": 0.9, "ac": 0.5, "bc": 0.5}), THRESHOLD)) == ["abc"]


@given(some_scores)
def test_vetoed_mentions_never_share_a_chain(scores):
    found = chains(average_linkage(links(scores), THRESHOLD))
    vetoed = [set(pair) for pair, score in scores.items() if score == VETO]
    assert not any(pair <= set(chain) for pair in vetoed for chain in found)


@given(some_scores, st.randoms())
def test_the_forest_depends_only_on_the_set_of_pairs(scores, random):
    pairs = links(scores)
    forest = average_linkage(pairs, THRESHOLD)
    assert average_linkage(random.sample(pairs, len(pairs)), THRESHOLD) == forest
    assert set(forest) <= set(pairs)
    assert len(forest) == sum(len(chain) - 1 for chain in chains(forest))


@given(some_scores, some_scores)
def test_components_do_not_affect_each_other(first, second):
    parts = [links(first, "x"), links(second, "y")]
    apart = [link for part in parts for link in average_linkage(part, THRESHOLD)]
    assert average_linkage(parts[0] + parts[1], THRESHOLD) == apart


def test_single_linkage_in_blocks_equals_the_closure_of_the_whole_matrix():
    vectors = unit_rows(np.random.default_rng(0).normal(size=(1100, 5)))
    forest = Forest([("d", f"e{number}") for number in range(len(vectors))])
    forest.join_similar(np.arange(len(vectors)), cosines(vectors), 0.96, "")
    count, expected = connected_components(vectors @ vectors.T >= 0.96)
    assert 10 < count < 1000
    assert len(set(zip(expected, forest.chains, strict=True))) == count == len(set(forest.chains))
    assert len(forest.links) == len(vectors) - count


@given(some_scores, st.lists(st.integers(0, 6), min_size=7, max_size=7))
def test_no_chain_of_pairs_joins_mentions_of_different_days(scores, starts):
    days = {name: Days(n, n + 2) for name, n in zip("abcdefg", starts, strict=True)}
    pairs = [Link((a, a), (b, b), s, "", (days[a], days[b])) for (a, b), s in scores.items()]
    for chain in chains(average_linkage(pairs, THRESHOLD)):
        assert all(days[a].meets(days[b]) for a in chain for b in chain)


def test_sources_may_differ_by_their_slack_but_one_source_may_not():
    def chained(*documents):
        a, b, c = zip(documents, "abc", strict=True)
        pairs = [
            Link(a, b, 0.95, "", (Days(10, 10, 1), Days())),
            Link(b, c, 0.95, "", (Days(), Days(12, 12, 1))),
        ]
        return chains(average_linkage(pairs, 0.2))

    assert chained("x", "y", "z") == ["abc"]
    assert chained("x", "y", "x") == ["ab"]


def test_a_mention_and_what_it_recalls_count_as_one():
    scores = {"ab": CERTAIN, "ac": CERTAIN, "ad": 0.8}
    assert chains(average_linkage(links(scores), THRESHOLD)) == ["abcd"]
