"""What we parse ourselves gives text, with offsets that fit it, or an error that is foreseen."""

from hypothesis import given, settings
from hypothesis import strategies as st
from printed import block, drawn

from kg.errors import InputError

PIECES = [
    *("It paid", "and the", "Tarrow", "4 May 2021", "03/04/2020", "2019", "1", "22", "Q.", "Date:"),
    *(". ", " ", "\t", "\n", "\n\n", "\f", "\u2028", "-", " – ", ":", ",", '"', "*", "^", "______"),
    *("Page 3", "BF-000412", "text", "date", "---\n", "# ", "|", "{", "}", "[", "]", '"text":'),
    *("<p>", "<table>", "<tr>", "<td rowspan=3>", "</table>", "<sup>", "</html>", "<time>", "<h1>"),
]
texts = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
blocks = st.builds(
    lambda text, **place: block(*text.split("\n"), **place),
    texts,
    x=st.sampled_from([0, 72, 170, 300]),
    top=st.sampled_from([20, 100, 114, 700, 820]),
    size=st.sampled_from([1, 8, 11, 11, 18]),
)


def check(results):
    assert results
    for result in results:
        if isinstance(result, InputError):
            assert "is corrupt (" not in result.problem
            continue
        assert result.text.strip()
        for starts in (list(result.pages), [label.start for label in result.labels]):
            assert starts == sorted(starts)
            assert all(0 <= start <= len(result.text) for start in starts)
        for spans in (result.notes, result.dated_spans):
            bounds = [bound for span in spans for bound in (span.start, span.end)]
            assert [0, *bounds, len(result.text)] == sorted([0, *bounds, len(result.text)])


@settings(max_examples=400)
@given(st.sampled_from(["txt", "md", "html", "csv", "tsv", "json", "jsonl", "dat"]), texts)
def test_any_text(results, suffix, text):
    check(results(f"a.{suffix}", text))


@settings(max_examples=150)
@given(st.lists(st.lists(blocks, max_size=5), min_size=1, max_size=3))
def test_any_layout(results, pages):
    check(results("a.pdf", drawn(*pages)))
