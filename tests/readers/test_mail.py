import pytest
from mixed_folder import docx_bytes, message

SENT = "Thu, 08 Apr 2021 23:30:00 -0700"


def dates(document, *words):
    return [document.date_at(document.text.index(word)) for word in words]


@pytest.mark.parametrize(
    "quoted",
    [
        "On Mon, Mar 1, 2021 at 9:00 AM Bo <bo@example.org> wrote:\n> We met there.",
        "On Mar 1, 2021 at 9:00 AM Bo <\nbo@example.org> wrote:\n\n> We met\n> there.",
        "> On 1 Mar 2021, at 09:00, Bo <bo@example.org> wrote:\n>\n> We met there.",
        "-----Original Message-----\nFrom: Bo\nSent: Monday, March 1, 2021 9:00\n\nWe met there.",
        "______\nFrom: Bo\nSent: 01 March 2021 09:00\nTo: Ilse\nSubject: Quay\n\nWe met there.",
        "----- Forwarded message -----\nFrom: Bo\nDate: Mon, 1 Mar 2021\n\nWe met there.",
        "Begin forwarded message:\n\n> From: Bo\n> Date: 1 Mar 2021 at 09:00\n>\n> We met there.",
    ],
)
def test_a_quoted_reply_has_its_own_date(document, quoted):
    read = document("a.eml", message("Quay", SENT, f"We signed today.\n\n{quoted}").as_bytes())
    assert dates(read, "signed", "We met there.") == ["2021-04-08", "2021-03-01"]


def test_nested_and_inline_replies(document):
    body = (
        "On 2 March 2021, Bo wrote:\n> On 1 March 2021, Al wrote:\n>> It sank.\n> We raised it.\n\n"
        "I paid.\n\n> We painted it.\n>>> It was built.\n"
    )
    read = document("a.eml", message("Quay", SENT, body).as_bytes())
    expected = ["2021-03-01", "2021-03-02", "2021-04-08", "2021-03-02", None]
    assert dates(read, "sank", "raised", "paid", "painted", "built") == expected
    assert ">" not in read.text


def test_a_quote_in_html_without_a_date_has_none(document):
    body = "<div>We signed.</div><blockquote><p>We met.</p></blockquote><div>We paid.</div>"
    read = document("a.eml", message("Quay", SENT, body, "html").as_bytes())
    assert dates(read, "signed", "met", "paid") == ["2021-04-08", None, "2021-04-08"]


def test_a_sentence_about_writing_is_no_quote(document):
    body = "On 1 March 2021 the inspector wrote:\n\n“The hull is sound.”\n\nWe signed today."
    assert dates(document("a.eml", message("Quay", SENT, body).as_bytes()), "signed") == [
        "2021-04-08"
    ]


def test_attachments_are_documents_and_a_bad_one_stops_nothing(results):
    mail = message("Quay", SENT, "See these.")
    mail.add_alternative("<p>See these.</p>", subtype="html")
    mail.get_body(("html",)).add_related(b"\x89PNG", "image", "png", filename="a.png", cid="<a>")
    mail.add_attachment(b"%PDF-1.4 cut", "application", "pdf", filename="a.pdf")
    mail.add_attachment(docx_bytes("It paid."), "application", "octet-stream", filename="a.docx")
    mail.add_attachment("Renée paid.", filename="b.txt", charset="iso-8859-15")
    mail.add_attachment("Bo paid.", filename="b.txt")
    mail.add_attachment(message("Old", "Mon, 01 Mar 2021 09:00:00 +0000", "We met."))
    own, bad, word, first, second, forwarded = results("a.eml", mail.as_bytes())
    assert (own.id, own.text) == ("quay@example.org", "Quay\n\nSee these.")
    assert (bad.source, word.id, second.id) == ("a.eml!a.pdf", "a.eml!a.docx", "a.eml!b (2).txt")
    assert (first.text, first.date) == ("Renée paid.\n", "2021-04-08")
    assert (forwarded.id, forwarded.date) == ("old@example.org", "2021-03-01")


@pytest.mark.parametrize("name", ["a.mbox", "Inbox"])
def test_mbox(results, name):
    separator = b"From ilse@example.org Thu Apr  8 23:30:00 2021\n"
    mails = [message("One", SENT, ">From then on it paid."), message("Two", SENT, "It sank.")]
    one, two = results(name, b"\n".join(separator + mail.as_bytes() for mail in mails))
    assert (one.text, one.passages) == ("One\n\nFrom then on it paid.", ())
    assert two.source == f"{name}#2"


def test_text_without_headers_is_no_mail(problem):
    assert "no headers" in problem("a.eml", "It paid.")
