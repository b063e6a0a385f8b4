import struct
from datetime import UTC, datetime

import compressed_rtf
import pytest

from kg.readers import read_file

FREE, END = 0xFFFFFFFF, 0xFFFFFFFE


def compound_file(root):
    """Return an OLE file of a few small streams; a dict is a storage."""
    entries, small, chains = [], bytearray(), []

    def add(name, content):
        entries.append(entry := {"name": name, "right": FREE, "child": FREE, "at": END, "size": 0})
        place = len(entries) - 1
        entry["kind"] = 5 if not place else 1 if isinstance(content, dict) else 2
        if isinstance(content, dict):
            children = [add(*child) for child in content.items()]
            entry["child"] = children[0]
            for child, following in zip(children, [*children[1:], FREE], strict=True):
                entries[child]["right"] = following
        else:
            entry["at"], entry["size"] = len(chains), len(content)
            chains.extend([*range(len(chains) + 1, len(chains) - (-len(content) // 64)), END])
            small.extend(content.ljust(len(chains) * 64 - len(small), b"\0"))
        return place

    add("Root Entry", root)
    entries[0] |= {"at": 2, "size": len(small)}
    directory = b"".join(
        struct.pack(
            "<64sHBB3I36xIQ",
            *(e["name"].encode("utf-16-le"), 2 * len(e["name"]) + 2, e["kind"], 1),
            *(FREE, e["right"], e["child"], e["at"], e["size"]),
        )
        for e in entries
    )
    # Sector 0 is the table of sectors, 1 that of small streams; 16 each hold those and the rest.
    table = [0xFFFFFFFD, END, *range(3, 18), END, *range(19, 34), END]
    header = struct.pack(
        "<8s16x5H10x9I",
        *(bytes.fromhex("d0cf11e0a1b11ae1"), 62, 3, 0xFFFE, 9, 6),
        *(1, 18, 0, 4096, 1, 1, END, 0, 0),
    )
    tables = (struct.pack(f"<{len(t)}I", *t).ljust(512, b"\xff") for t in (table, chains))
    sectors = (bytes(part).ljust(16 * 512, b"\0") for part in (small, directory))
    return b"".join([header.ljust(512, b"\xff"), *tables, *sectors])


def storage(offset, properties, **parts):
    streams, listing = {}, bytes(offset)
    for tag, value in properties.items():
        kind = {str: 0x1F, bytes: 0x102, int: 3, datetime: 0x40}[type(value)]
        if isinstance(value, datetime):
            value = int((value - datetime(1601, 1, 1, tzinfo=UTC)).total_seconds()) * 10**7
        if not isinstance(value, int):
            data = value.encode("utf-16-le") if isinstance(value, str) else value
            streams[f"__substg1.0_{tag:04X}{kind:04X}"], value = data, len(data)
        listing += struct.pack("<HHIQ", kind, tag, 6, value)
    return {"__properties_version1.0": listing, **streams, **parts}


def test_a_saved_message_with_a_file_and_a_message_attached(results):
    rtf = compressed_rtf.compress(rb"{\rtf1\ansi It sank.}")
    inner = storage(24, {0x0037: "Old", 0x0C1A: "Al Roe", 0x1009: rtf})
    parts = {
        "__recip_version1.0_#0": storage(
            8, {0x3001: "Lind, Bo", 0x3003: "/O=PORT/CN=BO", 0x0C15: 1}
        ),
        "__recip_version1.0_#1": storage(8, {0x3001: "Al Roe", 0x39FE: "al@x.example", 0x0C15: 2}),
        "__attach_version1.0_#0": storage(8, {0x3707: "a.txt", 0x3701: b"It paid."}),
        "__attach_version1.0_#1": storage(8, {0x3001: "Old"}, **{"__substg1.0_3701000D": inner}),
        "__attach_version1.0_#2": storage(8, {0x3707: "linked.doc"}),
    }
    sent = datetime(2021, 4, 8, 9, 30, tzinfo=UTC)
    own = {
        0x0037: "Quay",
        0x0039: sent,
        0x0C1A: "Ilse Tarrow",
        0x1000: "I signed.",
        0x1035: "<q@x>",
    }
    mail, attached, old = results("a.msg", compound_file(storage(32, own, **parts)))
    assert (mail.id, mail.date) == ("q@x", "2021-04-08")
    assert mail.text == (
        "From: Ilse Tarrow\nDate: Thu, 08 Apr 2021 09:30:00 +0000\nTo: Bo Lind\n"
        "Cc: Al Roe <al@x.example>\nSubject: Quay\n\nI signed."
    )
    assert "linked.doc was not read" in mail.given.warnings[0]
    assert (attached.source, attached.text) == ("a.msg!a.txt", "It paid.")
    assert (old.source, old.text) == ("a.msg!Old.msg", "From: Al Roe\nSubject: Old\n\nIt sank.")


@pytest.mark.parametrize(
    ("name", "data"), [("a.pst", b"!BDN" + bytes(600)), ("a.msg", b"It sank.")]
)
def test_a_damaged_file_is_refused(problem, name, data):
    assert "corrupt" in problem(name, data)


def test_a_public_mailbox(corpora):
    mailbox = corpora.parent / "files" / "public" / "ingest-file" / "testPST.pst"
    mails = [document for document in read_file(mailbox) if not document.quoted_in]
    assert len(mails) == 6
    assert all(mail.date and mail.turns[0].speaker and mail.turns[0].addressees for mail in mails)
