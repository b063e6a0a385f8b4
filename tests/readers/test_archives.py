"""Tar, 7z and compressed files, and the caps on what one file may cost."""

import bz2
import gzip
import io
import lzma
import tarfile
import zlib

import py7zr
import pytest
from mixed_folder import docx_bytes, pdf_bytes, zip_bytes

from kg.readers import limits

MEMBERS = {"b/Renée’s.docx": docx_bytes("It sank."), "a.txt": b"It paid.", ".hidden": b"x"}


def tar_bytes(members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.GNU_FORMAT) as archive:
        for name, content in members.items():
            info = tarfile.TarInfo(name)
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
    return buffer.getvalue()


def sevenzip_bytes(members, **settings):
    buffer = io.BytesIO()
    with py7zr.SevenZipFile(buffer, "w", **settings) as archive:
        for name, content in members.items():
            archive.writestr(content, name)
    return buffer.getvalue()


def compressed(compress):
    return lambda members: compress(tar_bytes(members))


PACKERS = {
    "tgz": compressed(gzip.compress),
    "tar.bz2": compressed(bz2.compress),
    "tar.xz": compressed(lzma.compress),
    "7z": sevenzip_bytes,
    "zip": zip_bytes,
}


@pytest.mark.parametrize(("suffix", "pack"), [("tar", tar_bytes), *PACKERS.items()])
def test_every_archive_gives_its_members(results, suffix, pack):
    assert [(each.id, each.text) for each in results(f"a.{suffix}", pack(MEMBERS))] == [
        (f"a.{suffix}!a.txt", "It paid."),
        (f"a.{suffix}!b/Renée’s.docx", "It sank."),
    ]


@pytest.mark.parametrize("pack", PACKERS.values(), ids=PACKERS)
def test_what_unpacks_too_far_is_refused(problem, monkeypatch, pack):
    monkeypatch.setattr(limits, "SMALL_EXPANSION_BYTES", limits.MEGABYTE)
    assert "would expand" in problem("a", pack({"zeros": bytes(2 * limits.MEGABYTE)}))


@pytest.mark.parametrize("pack", [tar_bytes, *PACKERS.values()], ids=["tar", *PACKERS])
def test_an_archive_that_is_cut_short_says_so(problem, pack):
    assert "corrupt" in problem("a", pack(MEMBERS)[:5000])


def test_a_compressed_file_is_read_as_its_name_says(document):
    read = document("2019-07-24.md.gz", gzip.compress(b"It **paid**."))
    assert (read.id, read.text, read.date) == ("2019-07-24.md.gz", "It paid.", "2019-07-24")


@pytest.mark.parametrize("hides_names", [False, True])
def test_an_encrypted_7z_asks_for_its_password(problem, hides_names):
    content = sevenzip_bytes({"a.txt": b"It paid."}, password="x", header_encryption=hides_names)
    assert "password" in problem("a.7z", content)


def test_a_zip_need_not_say_that_its_names_are_utf8(document):
    content = zip_bytes({"Ren..e.txt": "It paid."}).replace(b"Ren..e", "Renée".encode())
    assert document("a.zip", content).id == "a.zip!Renée.txt"


@pytest.mark.parametrize(
    ("limit", "value", "words"),
    [("PARSER_BYTES", 200 << 20, "200 MB"), ("PARSER_SECONDS", 0.2, "seconds")],
)
def test_a_page_that_costs_too_much_is_stopped(problem, document, monkeypatch, limit, value, words):
    stream = zlib.compress(b"0 0 1 1 re f\n" * 3_000_000, 1)
    content = (
        b"%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        b"2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        b"3 0 obj<</Type/Page/Parent 2 0 R/Contents 4 0 R>>endobj\n"
        + b"4 0 obj<</Length %d/Filter/FlateDecode>>stream\n%b\nendstream endobj\n"
        % (len(stream), stream)
        + b"trailer<</Root 1 0 R>>"
    )
    with monkeypatch.context() as lowered:
        lowered.setattr(limits, limit, value)
        assert words in problem("a.pdf", content)
    assert document("a.pdf", pdf_bytes([["It paid."]])).text == "It paid."
