"""Folders, archives, standard input, limits and damage."""

import io
import os
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mixed_folder import make_mixed_folder, zip_bytes

from kg.errors import InputError, UsageError
from kg.readers import ReadOptions, limits, read, read_file


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mixed").resolve()
    return folder, make_mixed_folder(folder)


def test_every_format_is_read(mixed):
    folder, stories = mixed
    documents = {result.source: result for result in read([folder])}
    assert len(documents) == len(stories)
    for story in stories:
        document = documents[f"{folder}/{story.source}"]
        assert (document.date, document.date_origin) == (story.published, story.date_origin)
        assert document.page_at(document.text.index(story.quote)) == story.page


@settings(max_examples=150)
@given(st.data())
def test_damage_never_escapes_as_an_exception(mixed, results, data):
    path = data.draw(st.sampled_from(sorted(p for p in mixed[0].rglob("*") if p.is_file())))
    content = path.read_bytes()
    start = data.draw(st.integers(0, len(content)))
    end = data.draw(st.integers(start, len(content)))
    read = results(path.name, content[:start] + data.draw(st.binary(max_size=8)) + content[end:])
    assert read
    for result in read:
        assert "\n" not in str(result) if isinstance(result, InputError) else result.text.strip()


def test_walking_is_sorted_skips_clutter_and_survives_loops(tmp_path):
    clutter = [".hidden.txt", ".git/a.txt", "~$lock.docx", "Thumbs.db", "c_files/app.js"]
    for name in ["b.txt", "a/z.txt", "c.html", *clutter]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("It paid.")
    (tmp_path / "a" / "loop").symlink_to(tmp_path)
    documents = list(read([tmp_path, tmp_path / "b.txt"]))
    assert [d.id for d in documents] == [
        str(tmp_path.resolve() / n) for n in ("a/z.txt", "b.txt", "c.html")
    ]
    assert {document.date for document in documents} == {None}


def test_each_bad_path_gets_one_error_and_the_rest_go_on(tmp_path):
    full, empty = tmp_path / "full", tmp_path / "empty"
    full.mkdir()
    empty.mkdir()
    for name, content in {"a": b"", "b": b" \n", "c": bytes(range(256)), "z": b"It paid."}.items():
        (full / f"{name}.txt").write_bytes(content)
    (full / "d.txt").symlink_to("gone.txt")
    os.mkfifo(full / "e.txt")
    *errors, good = read([tmp_path / "none", empty, full])
    causes = ["not exist", "no files", "empty", "empty", "binary", "not exist", "pipe"]
    assert all(cause in error.problem for cause, error in zip(causes, errors, strict=True))
    assert good.text == "It paid."
    with pytest.raises(InputError, match=r"a\.txt: is empty"):
        list(read_file(full / "a.txt"))


def test_standard_input_is_known_by_its_text(monkeypatch):
    def piped(text):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text)))
        return next(read(["-"], ReadOptions(date="4 July 2019")))

    assert piped(b"It paid.").id == piped(b"It paid.").id != piped(b"It sank.").id
    assert (piped(b"It paid.").date, piped(b"It paid.").date_origin) == ("2019-07-04", "user")


def test_a_wrong_date_option_is_wrong_usage(results):
    with pytest.raises(UsageError):
        results("a.txt", "It paid.", date="soon")


def test_archives_nest_and_a_bad_member_stops_no_other(results):
    inner = zip_bytes({"c.txt": "It paid."})
    bad, good = results("a.zip", zip_bytes({"b.zip": inner, "a.txt": "", "__MACOSX/a.txt": "x"}))
    assert (bad.source, good.id) == ("a.zip!a.txt", "a.zip!b.zip!c.txt")


def test_nesting_has_a_limit(problem):
    content = b"It paid."
    for _ in range(limits.NESTING + 1):
        content = zip_bytes({"inner": content})
    assert "nested more than" in problem("a.zip", content)


def test_expansion_has_a_limit_that_nested_archives_share(problem, results):
    zeros = bytes(limits.SMALL_EXPANSION_BYTES * 2 // 3)
    assert "would expand" in problem("a.zip", zip_bytes({"a": zeros, "b": zeros}))
    word = zip_bytes({"[Content_Types].xml": zeros, "word/document.xml": zeros})
    assert "would expand" in problem("a.docx", word)
    inner = zip_bytes({"a": zeros})
    assert (
        "would expand" in results("a.zip", zip_bytes({"a.zip": inner, "b.zip": inner}))[1].problem
    )


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    (error,) = read([tmp_path])
    assert "limit of 1024 MB" in error.problem


@pytest.mark.parametrize(
    ("content", "remedy"),
    [
        (bytes(range(256)), "binary"),
        (b"\x89PNG\r\n", "corrupt picture"),
        (b"\0\0\0\x18ftypheic", "JPEG"),
        (b"Rar!\x1a\x07", "unpack"),
        (b"\x1f\x8b\x08", "cut short"),
        (zip_bytes({"[Content_Types].xml": "", "visio/document.xml": ""}), "PDF"),
    ],
    ids=range(6),
)
def test_other_formats_say_what_to_do(problem, content, remedy):
    assert remedy in problem("a", content)
