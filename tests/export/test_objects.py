import io
import sys
from datetime import date

import lxml.html
import networkx
import pytest

from kg.errors import SetupError
from kg.export import notebook_html, to_dataframe, to_networkx, to_subgraph
from kg.export.graphml import write_graphml
from kg.model import Timeline


def test_dataframe(timeline):
    frame = to_dataframe(timeline)
    assert frame["date"][0] == "1887"
    assert list(frame[frame["earliest"] >= "2021-06-01"]["factuality"]) == ["planned", "happened"]
    assert (frame["quote"][1], frame["page"][1]) == (timeline.events[1].mentions[0].quote, 3)
    assert to_dataframe(Timeline(timeline.entity, ())).empty


def test_networkx_and_py2neo_hold_the_same_graph(timeline):
    graph, subgraph = to_networkx(timeline), to_subgraph(timeline)
    assert (len(subgraph.nodes), len(subgraph.relationships)) == (len(graph), len(graph.edges))
    order = networkx.DiGraph([(a, b) for a, b, kind in graph.edges(data="type") if kind == "NEXT"])
    assert list(networkx.topological_sort(order)) == [event.id for event in timeline.events[:4]]
    quotes = {mention.quote for event in timeline.events for mention in event.mentions}
    assert {node["quote"] for node in subgraph.nodes if node.has_label("EventMention")} == quotes


@pytest.mark.parametrize(("convert", "extra"), [(to_dataframe, "pandas"), (to_subgraph, "py2neo")])
def test_a_missing_extra_is_named(timeline, monkeypatch, convert, extra):
    monkeypatch.setitem(sys.modules, extra, None)
    with pytest.raises(SetupError, match=f"pip install {extra}"):
        convert(timeline)


def test_a_notebook_gets_a_row_for_each_event(timeline):
    table = lxml.html.fromstring(notebook_html(timeline))
    assert table.xpath("//tr/td[1]/text()") == [event.when for event in timeline.events]


def test_graphml_reads_back():
    nodes = [
        (
            'a"<',
            "Event",
            {"name": "<b>&\x00", "day": date(2021, 4, 6), "n": 1, "odd": 1, "no": None},
        ),
        ("b", "Entity", {"aliases": ["B", "é"], "n": 1.5, "odd": "x", "hidden": True}),
    ]
    file = io.BytesIO()
    write_graphml(iter(nodes), iter([('a"<', "b", "INVOLVES", {"role": "ARG0"})]), file)
    graph = networkx.parse_graphml(file.getvalue().decode())
    assert dict(graph.nodes(data=True)) == {
        'a"<': {"label": "Event", "name": "<b>&", "day": "2021-04-06", "n": 1.0, "odd": "1"},
        "b": {"label": "Entity", "aliases": '["B", "é"]', "n": 1.5, "odd": "x", "hidden": True},
    }
    assert list(graph.edges(data=True)) == [('a"<', "b", {"label": "INVOLVES", "role": "ARG0"})]
