"""A program written for a release keeps working. Additions pass; the frozen files never change."""

from upgrade import surface
from upgrade.meaning import FROZEN


def released(name):
    return set((FROZEN / f"{name}.txt").read_text().splitlines())


def broken(before, now):
    owners = {line.partition(": ")[0] for line in before}
    lost = {f"gone: {line}" for line in before - now if ": needs " not in line}
    demanded = {f"new: {line}" for line in now - before if line.partition(": needs ")[0] in owners}
    return sorted(lost | demanded)


def test_only_a_removal_or_a_new_demand_breaks_a_promise():
    before = {"f: takes a", "f: needs a"}
    assert broken(before, {"f: takes a", "f: takes b", "g: needs c"}) == []
    assert broken(before, {"f: needs b"}) == ["gone: f: takes a", "new: f: needs b"]


def test_the_released_names_arguments_flags_and_routes_stay():
    assert broken(released("names"), surface.names()) == []


def test_the_released_json_keys_and_graph_stay(graph):
    graph.restore(FROZEN / "case.kg")
    assert broken(released("answers"), set(surface.answers(graph))) == []
    assert broken(released("shape"), set(surface.shape(graph))) == []
