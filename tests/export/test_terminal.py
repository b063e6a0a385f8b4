import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from kg.export.terminal import plain, print_timeline


@pytest.fixture
def on_terminal(capsys, monkeypatch):
    def show(timeline, columns):
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        monkeypatch.setenv("COLUMNS", str(columns))
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.delenv("NO_COLOR", raising=False)
        print_timeline(timeline, None)
        return capsys.readouterr().out

    return show


def test_piped_rows_are_whole_and_plain(timeline, capsys):
    print_timeline(timeline, 1)
    text = capsys.readouterr().out
    assert "\x1b" not in text
    for event in timeline.events:
        (row,) = (line for line in text.splitlines() if event.id in line)
        assert row.startswith(event.when)
        assert all(part in row for part in (event.name, *event.marks))
        assert " ".join(event.mentions[0].quote.split()) in text
    assert "report.pdf, p. 3" in text
    assert "wire.txt (near copy)" in text


@pytest.mark.parametrize(("quotes", "shown"), [(0, 0), (1, 5), (2, 6), (None, 7)])
def test_the_number_of_quotes(timeline, capsys, quotes, shown):
    print_timeline(timeline, quotes)
    text = capsys.readouterr().out
    assert text.count("“") == shown
    assert "mail.mbox#2" in text


@pytest.mark.parametrize("columns", [40, 80, 200])
def test_a_terminal_gets_lines_that_fit_and_the_event_word_stressed(timeline, on_terminal, columns):
    text = on_terminal(timeline, columns)
    assert "\x1b[1;4macquired\x1b[0m" in text
    assert max(map(cell_len, plain(text).splitlines())) <= columns


def test_documents_cannot_steer_the_terminal(hostile, on_terminal):
    text = on_terminal(hostile, 80)
    assert not any(sequence in text for sequence in ("\x1b[31m", "\x1b]", "\x07", "\u202e"))


@given(st.lists(st.sampled_from(["\x1b", "[", "]", "31m", "\x9b", "\x07", "\r", "\u2066", "a"])))
def test_plain_leaves_only_printable_text(pieces):
    assert plain("".join(pieces)).replace("\n", "").isprintable()
