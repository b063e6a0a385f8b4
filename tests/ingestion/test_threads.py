"""A message counts, is cited and is read once, however often it is quoted."""

import random
from email.message import EmailMessage
from pathlib import Path
from textwrap import fill, indent

import pytest

PEOPLE = ("Ilse Tarrow <it@ferry.example>", "Bo Lind <bo@port.example>")
NEWS = ("I sold the Petrel yesterday.", "I hired a pilot today.", "I repainted the quay.", "Fine.")


@pytest.fixture
def thread(tmp_path):
    """Each reply quotes all before it, in the style of one mail program or another."""
    body, files = "", []
    for number, news in enumerate(NEWS):
        sender, recipient = PEOPLE[number % 2], PEOPLE[1 - number % 2]
        mail = EmailMessage()
        mail["From"], mail["To"], mail["Message-ID"] = sender, recipient, f"<{number}@example>"
        mail["Date"], mail["Subject"] = f"{number + 2} Mar 2021 09:15 +0000", "Re: Petrel"
        mail.set_content(body := f"{news}\n\n{body}")
        files.append(tmp_path / f"{number}.eml")
        files[-1].write_bytes(mail.as_bytes())
        when = f"March {number + 2}, 2021 4:15 AM"
        if number % 2:
            body = f"From: {sender}\nSent: {when}\nTo: {recipient}\nSubject: RE: Petrel\n\n{body}"
        else:
            body = body.replace(news, fill(news, 12))
            body = f"On {when}, {sender} wrote:\n{indent(body, '> ', lambda line: True)}"
    return files


def rows(graph):
    return [
        (event.date, event.name, event.sources, [Path(m.source).name for m in event.mentions])
        for event in graph.timeline(all=True).events
    ]


def citing(graph, word):
    ((day, _, sources, cited),) = (row for row in rows(graph) if word in row[1])
    return day, sources, cited


def test_each_message_is_read_once_and_cited_from_its_original(graph, thread):
    records = graph.ingest(*thread)
    assert [(record.id, record.state) for record in records] == [
        (f"{number}@example", "done") for number in range(4)
    ]
    assert citing(graph, "sold") == ("2021-03-01", 1, ["0.eml"])
    sendings = [event.name for event in graph.timeline("Bo Lind").events if "emailed" in event.name]
    assert len(sendings) == 4
    assert sum(graph.jobs.status().counts.values()) == len(graph.documents()) == 4
    assert graph.ingest(*thread) == records


def test_any_order_and_any_removal_give_the_graph_of_what_is_left(new_graph, thread):
    graph, fresh = new_graph(), new_graph()
    for file in random.Random(3).sample(thread[1:], 3):
        graph.ingest(file)
    fresh.ingest(*thread[1:])
    without_original = rows(fresh)
    assert rows(graph) == without_original
    assert citing(graph, "sold") == ("2021-03-01", 1, ["1.eml!quoted-1"])

    graph.ingest(thread[0])
    assert citing(graph, "sold") == ("2021-03-01", 1, ["0.eml"])
    graph.remove(thread[0])
    assert rows(graph) == without_original

    graph.remove(*thread[1:3])
    assert citing(graph, "sold") == ("2021-03-01", 1, ["3.eml!quoted-3"])
    graph.remove("3@example")
    assert (rows(graph), graph.documents()) == ([], [])


def test_quotes_that_wait_are_in_a_backup(new_graph, thread, tmp_path):
    graph, restored = new_graph(), new_graph()
    graph.ingest(*thread[:2])
    graph.backup(tmp_path / "thread.kg")
    restored.restore(tmp_path / "thread.kg")
    restored.remove("0@example")
    assert citing(restored, "sold") == ("2021-03-01", 1, ["1.eml!quoted-1"])
