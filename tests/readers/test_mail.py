import base64
from email.message import EmailMessage

import pytest
from asn1crypto import cms
from mixed_folder import docx_bytes, message

SENT = "Thu, 08 Apr 2021 23:30:00 -0700"


def words(document):
    """Return what the author wrote, without the header and the boilerplate."""
    text = document.text
    for start, end in reversed(document.boilerplate):
        text = text[:start] + text[end:]
    return " ".join(text[document.turns[0].body :].split())


def names(parties):
    return [party.name for party in parties]


def mail(body, **fields):
    made = EmailMessage()
    for name, value in ({"From": "Ilse Tarrow <it@ferry.example>", "Date": SENT} | fields).items():
        made[name.replace("_", "-")] = value
    made.set_content(body)
    return made.as_bytes()


@pytest.mark.parametrize(
    "quoted",
    [
        "On Mon, Mar 1, 2021 at 9:00 AM Bo Lind <bo@example.org> wrote:\n> We met there.",
        "On Mar 1, 2021 at 9:00 AM Bo Lind <\nbo@example.org> wrote:\n\n> We met\n> there.",
        "> On 1 Mar 2021, at 09:00, Bo Lind <bo@example.org> wrote:\n>\n> We met there.",
        "On 01/03/2021 09:00, Bo Lind wrote:\n> We met there.",
        "2021-03-01 9:00 GMT+01:00 Bo Lind <bo@example.org>:\n> We met there.",
        "Bo Lind <bo@example.org> wrote on 2021-03-01 09:00:\n> We met there.",
        "At 09:00 AM 1 Mar 2021 -0500, Bo Lind wrote:\n>We met there.",
        '>>> "Bo Lind" <bo@example.org> 2021/03/01 09:00AM >>>\nWe met there.',
        "-----Original Message-----\nFrom: Lind, Bo\nSent: Monday, March 1, 2021 9:00\n\n"
        "We met there.",
        "______\nFrom: Bo Lind [mailto:bo@example.org]\nSent: 01 March 2021 09:00\nTo: Ilse\n"
        "Subject: Quay\n\nWe met there.",
        "*From:* Bo Lind\n*Sent:* Mon Mar 01 09:00:12 2021\n*Subject:* Quay\n\nWe met there.",
        "----- Forwarded message -----\nFrom: bo.lind@example.org\nDate: Mon, 1 Mar 2021 09:00\n\n"
        "We met there.",
        "Begin forwarded message:\n\n> From: BO LIND\n> Date: 1 Mar 2021 at 09:00\n>\n"
        "> We met there.",
        "----- Forwarded by Ilse Tarrow/Legal/Ferry on 03/28/2021 08:55 \nAM -----\n\n\n"
        '"Lind, Bo" <bo@example.org>\n03/01/2021 09:00 AM\nTo: Ilse Tarrow/Legal/Ferry@Ferry, Al \n'
        "Roe/Ferry@Ferry\ncc:  \nSubject: Quay\n\nWe met there.",
        "\tFrom:  Bo Lind @ Ferry        1 Mar 2021 09:00\n\t\n\nTo: Ilse\ncc: \n\n"
        "Subject: Quay\n\nWe met there.",
        "Bo Lind/Port@Port on 1 Mar 2021 09:00:24 AM\nSent by: Al Roe\nTo: Ilse\ncc:\n"
        "Subject: Quay\n\nWe met there.",
    ],
)
def test_a_quoted_message_has_its_own_author_and_time(results, quoted):
    order = {"day_first": True} if quoted.startswith("On 01/") else {}
    reply, earlier = results(
        "a.eml", mail(f"We signed today.\n\n{quoted}", Message_ID="<r>"), **order
    )
    assert (reply.id, reply.date, words(reply)) == ("r", "2021-04-08", "We signed today.")
    assert (earlier.id, earlier.source, earlier.quoted_in) == ("r!quoted-1", "a.eml!quoted-1", "r")
    (turn,) = earlier.turns
    assert (earlier.date, turn.sending.time) == ("2021-03-01", "09:00")
    assert (turn.speaker.name, words(earlier)) == ("Bo Lind", "We met there.")


@pytest.mark.parametrize(
    ("sent", "written", "day"),
    [
        ("Tue, 6 Jan 2015 09:00:00 +0000", "05/01/2015", "2015-01-05"),
        ("Sat, 2 May 2015 09:00:00 +0000", "05/01/2015", "2015-05-01"),
        ("Tue, 1 Dec 2015 09:00:00 +0000", "Mon 05/01/2015", "2015-01-05"),
        ("Tue, 1 Dec 2015 09:00:00 +0000", "05/01/2015", None),
    ],
)
def test_a_quote_is_older_than_its_reply(results, sent, written, day):
    _, quoted = results("a.eml", mail(f"On {written} 10:00, Bo wrote:\n> I paid.", Date=sent))
    assert quoted.date == day
    assert bool(quoted.given.warnings) == (day is None)


def test_nested_and_inline_replies(results):
    body = (
        "On 2 March 2021, Bo wrote:\n> On 1 March 2021, Al wrote:\n>> It sank.\n> We raised it.\n\n"
        "I paid.\n\n> We painted it.\n"
    )
    assert [(d.date, words(d)) for d in results("a.eml", mail(body))] == [
        ("2021-04-08", "I paid."),
        ("2021-03-02", "We raised it. We painted it."),
        ("2021-03-01", "It sank."),
    ]


def test_a_quote_from_nobody_has_no_date_and_no_speaker(document):
    body = "<div>We signed.</div><blockquote><p>We met.</p></blockquote><div>We paid.</div>"
    read = document("a.eml", message("Quay", SENT, body, "html").as_bytes())
    places = [read.text.index(word) for word in ("signed", "met", "paid")]
    assert [read.date_at(place) for place in places] == ["2021-04-08", None, "2021-04-08"]
    assert [bool(read.turn_at(place)) for place in places] == [True, False, True]


@pytest.mark.parametrize(
    "body",
    [
        "On 1 March 2021 the inspector wrote:\n\n“The hull is sound.”\n\nWe signed today.",
        "On Monday at 10:30 the inspector wrote:\n\n“The hull is sound.”",
        "Your crossing:\n\nFrom: Skerrow\nTo: Leith\nDate: 1 March 2021\n\nWe paid today.",
    ],
)
def test_what_only_looks_like_a_quote_is_none(document, body):
    assert words(document("a.eml", mail(body))) == " ".join(body.split())


def test_the_header_is_text_and_names_its_parties(document):
    to = '"Reyl, Tom" <tr@ferry.example>, ida.pell@orrin.example; zq@orrin.example'
    read = document(
        "a.eml", mail("Yes.", To=to, Cc="aroe@x.example", X_cc="Al Roe", Subject="Quay")
    )
    (turn,) = read.turns
    assert names(turn.addressees) == ["Tom Reyl", "Ida Pell", "zq@orrin.example"]
    assert names(turn.sending.copied) == ["Al Roe"]
    assert read.text.startswith(f"From: Ilse Tarrow <it@ferry.example>\nDate: {SENT}\nTo: Tom Reyl")
    assert (read.text[slice(*turn.sending.subject)], turn.sending.time) == ("Quay", "23:30")


@pytest.mark.parametrize(
    "ending",
    [
        "Kind regards,\nIlse\n\nIlse Tarrow\nHead of Fleet, Skerrow Ferries\nTel: 01632 960001",
        "-- \nsailing since 1921, and never late",
        "Sent from my iPhone",
        "This e-mail is confidential. If you received it in error, notify the sender.",
        "Ilse\n - hull survey.doc",
    ],
)
def test_signatures_and_disclaimers_are_boilerplate(document, ending):
    said = "Thanks. I told Bo that this email is confidential, and that the sender made an error."
    assert words(document("a.eml", mail(f"{said}\n\n{ending}"))) == said


@pytest.mark.parametrize(
    "greeting", ["Bo,\n\n", "Dear Mr. Lind:\n", "Hi Bo and Al, ", "Bo/Al --\n\n"]
)
def test_a_greeting_is_no_part_of_the_first_sentence(document, greeting):
    said = "Al Roe, Bo and I met."
    assert words(document("a.eml", mail(greeting + said))) == said


def test_a_postscript_is_the_authors(document):
    read = document("a.eml", mail("It sank.\n\nRegards,\nIlse\n\nBo resigned today."))
    assert words(read) == "It sank. Bo resigned today."


def test_attachments_are_documents_and_a_bad_one_stops_nothing(results):
    made = message("Quay", SENT, "See these.")
    made.add_alternative("<p>See these.</p>", subtype="html")
    made.get_body(("html",)).add_related(b"\x89PNG", "image", "png", filename="a.png", cid="<a>")
    made.add_attachment(b"%PDF-1.4 cut", "application", "pdf", filename="a.pdf")
    made.add_attachment(
        docx_bytes("It paid."), "application", "x", filename="a.docx", params={"charset": "utf-8"}
    )
    made.add_attachment("Renée paid.", filename="b.txt", charset="iso-8859-15")
    made.add_attachment("Bo paid.", filename="b.txt")
    made.add_attachment(message("Old", "Mon, 01 Mar 2021 09:00:00 +0000", "We met."))
    own, bad, word, first, second, forwarded = results("a.eml", made.as_bytes())
    assert (own.id, own.title, words(own)) == ("quay@example.org", "Quay", "See these.")
    assert (bad.source, word.id, second.id) == ("a.eml!a.pdf", "a.eml!a.docx", "a.eml!b (2).txt")
    assert (word.text, first.text, first.date) == ("It paid.", "Renée paid.\n", "2021-04-08")
    assert (forwarded.id, forwarded.date) == ("old@example.org", "2021-03-01")


@pytest.mark.parametrize("name", ["a.mbox", "Inbox"])
@pytest.mark.parametrize(
    "separator", [b"From il@example.org Thu Apr  8 23:30:00 2021\n", b"From \n"]
)
def test_mbox(results, name, separator):
    mails = [message("One", SENT, ">From then on it paid."), message("Two", SENT, "It sank.")]
    one, two = results(name, b"\n".join(separator + made.as_bytes() for made in mails))
    assert (words(one), one.passages) == ("From then on it paid.", ())
    assert two.source == f"{name}#2"


def test_apple_mail(document):
    data = mail("It sank.")
    flags = b'<?xml version="1.0" encoding="UTF-8"?>\n<plist version="1.0"><dict/></plist>\n'
    assert words(document("7.emlx", b"%d   \n" % len(data) + data + flags)) == "It sank."


def sealed(kind, content):
    envelope = base64.encodebytes(content.dump())
    return (
        b"From: it@ferry.example\nContent-Transfer-Encoding: base64\n"
        b"Content-Type: application/pkcs7-mime; smime-type=%s\n\n%s" % (kind, envelope)
    )


def test_a_signed_mail_is_read_and_an_encrypted_one_says_so(document):
    inner = {"content_type": "data", "content": b"Content-Type: text/plain\n\nIt sank."}
    signed = {
        "version": 1,
        "digest_algorithms": [],
        "encap_content_info": inner,
        "signer_infos": [],
    }
    content = cms.ContentInfo({"content_type": "signed_data", "content": signed})
    read = document("a.eml", sealed(b"signed-data", content))
    assert (words(read), read.given.warnings) == ("It sank.", ())
    (warning,) = document("a.eml", sealed(b"enveloped-data", content)).given.warnings
    assert "encrypted" in warning


def test_text_without_headers_is_no_mail(problem):
    assert "no headers" in problem("a.eml", "It paid.")


def test_a_printed_thread_is_its_messages_on_their_pages(results):
    text = (
        "From: Tarrow, Ilse\nSent: Thursday, April 8, 2021 9:00 AM\nTo: Lind, Bo; Roe, Al\n"
        "Subject: RE: Quay\n\nI signed.\n\f\n-----Original Message-----\nFrom: Lind, Bo\n"
        "Sent: Monday, March 1, 2021 4:00 PM\nTo: Tarrow, Ilse\nSubject: Quay\n\n"
        "I paid.\n\fIt sank."
    )
    reply, quoted = results("a.txt", text)
    assert reply.text + quoted.text == text.replace("\f", "\n")
    assert [(d.id, d.date, names(d.turns[0].parties), words(d)) for d in (reply, quoted)] == [
        ("a.txt", "2021-04-08", ["Ilse Tarrow", "Bo Lind", "Al Roe"], "I signed."),
        ("a.txt!quoted-1", "2021-03-01", ["Bo Lind", "Ilse Tarrow"], "I paid. It sank."),
    ]
    assert [quoted.page_at(quoted.text.index(word)) for word in ("paid", "sank")] == [2, 3]


def test_a_memorandum_is_its_senders(document):
    lines = ("MEMORANDUM", "TO:\tBo Lind", "FROM:\tIlse Tarrow", "DATE:\t1 March 2021", "RE:\tQuay")
    read = document("a.docx", docx_bytes(*lines, "I paid."))
    assert (names(read.turns[0].parties), words(read)) == (["Ilse Tarrow", "Bo Lind"], "I paid.")
