"""A folder with one small document in every input format, all about one invented company."""

import csv
import io
import json
import zipfile
from dataclasses import dataclass
from email.message import EmailMessage
from pathlib import Path

import docx
import openpyxl
from reportlab.pdfgen.canvas import Canvas

COMPANY = "Brindlemoor Ferries"


@dataclass(frozen=True)
class Expected:
    source: str
    """The end of the document's source, from the folder down."""
    published: str
    date_origin: str
    quote: str
    word: str
    """The word of the quote that names the event."""
    date: str
    """The date of the event."""
    page: int | None = None


# Source, its date, where that comes from, the date of the event, and what the company did.
_TABLE = """
notes.txt                  | 2011-03-10 | dateline | 2011-03-09 | bought a shipyard yesterday
report.pdf                 | 2012-05-20 | dateline | 2012-05-14 | sold a tug on 14 May 2012
2013-02-11 minutes.docx    | 2013-02-11 | filename | 2013-02-04 | hired an auditor on 4 February
web/page.html              | 2014-04-08 | metadata | 2014-04-07 | opened a terminal yesterday
mail/letter.eml            | 2015-06-17 | metadata | 2015-06-16 | signed a lease yesterday
mail/letter.eml!memo.txt   | 2015-01-20 | dateline | 2015-01-12 | borrowed money on 12 January
mail/inbox.mbox#1          | 2016-09-02 | metadata | 2016-09-01 | dismissed its treasurer yesterday
post.md                    | 2017-07-21 | metadata | 2017-07-20 | launched a night route yesterday
data/articles.json#1       | 2018-10-05 | metadata | 2018-10-04 | sued a supplier yesterday
data/articles.jsonl#1      | 2019-01-16 | metadata | 2019-01-15 | raised its fares yesterday
data/articles.csv#1        | 2019-11-27 | metadata | 2019-11-26 | closed a depot yesterday
data/articles.xlsx#1       | 2020-03-19 | metadata | 2020-03-18 | suspended all sailings yesterday
web/news.rss#1             | 2020-08-13 | metadata | 2020-08-12 | ordered three catamarans yesterday
web/news.atom#1            | 2021-02-24 | metadata | 2021-02-23 | won a mail contract yesterday
box.zip!old/2021-12-03.txt | 2021-12-03 | filename | 2021-12-02 | repaid its debts yesterday
corpus/story.tml           | 2022-06-09 | metadata | 2022-06-08 | appointed a chairwoman yesterday
corpus/story.xml           | 2023-04-14 | metadata | 2023-04-13 | moved its headquarters yesterday
"""


def _story(row):
    source, published, origin, date, deed = map(str.strip, row.split("|"))
    stop = " ." if source.endswith(".xml") else "."  # CAT has spaces between all tokens.
    page = 2 if source.endswith(".pdf") else None
    return Expected(
        source, published, origin, f"{COMPANY} {deed}{stop}", deed.split()[0], date, page
    )


STORIES = {story.source: story for story in map(_story, _TABLE.strip().splitlines())}


def make_mixed_folder(folder):
    """Write the files, and return what each document says, in the order of the events."""
    quotes = {source: story.quote for source, story in STORIES.items()}
    for name, content in (_documents(quotes) | _collections(quotes) | _corpora(quotes)).items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return sorted(STORIES.values(), key=lambda story: story.date)


def pdf_bytes(pages, *, header="", **settings):
    """Each page is a list of lines; an empty one leaves a gap."""
    buffer = io.BytesIO()
    canvas = Canvas(buffer, **settings)
    for number, lines in enumerate(pages, 1):
        if header:
            canvas.drawString(72, 810, header)
            canvas.drawString(270, 30, f"Page {number} of {len(pages)}")
        for row, line in enumerate(lines):
            canvas.drawString(72, 760 - 15 * row, line)
        canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def docx_bytes(*paragraphs):
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    return saved(document)


def xlsx_bytes(*rows):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    return saved(workbook)


def saved(office_file):
    buffer = io.BytesIO()
    office_file.save(buffer)
    return buffer.getvalue()


def zip_bytes(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def message(subject, date, body, subtype="plain"):
    mail = EmailMessage()
    mail["From"], mail["To"] = "ilse@example.org", "board@example.org"
    mail["Subject"], mail["Date"] = subject, date
    mail["Message-ID"] = f"<{subject.lower().replace(' ', '-')}@example.org>"
    mail.set_content(body, subtype=subtype)
    return mail


def _documents(quotes):
    letter = message("The quay", "Wed, 17 Jun 2015 23:30:00 -0700", quotes["mail/letter.eml"])
    memo = f"Date: 20 January 2015\n\n{quotes['mail/letter.eml!memo.txt']}\n"
    letter.add_attachment(memo, filename="memo.txt")
    report = [["Fleet review", "", "20 May 2012", "", "The fleet is old."], [quotes["report.pdf"]]]
    return {
        "notes.txt": f"Harbour notes\n10 March 2011\n\n{quotes['notes.txt']}\n".encode("utf-16"),
        "report.pdf": pdf_bytes(report, header="Confidential"),
        "2013-02-11 minutes.docx": docx_bytes("Board minutes", quotes["2013-02-11 minutes.docx"]),
        "mail/letter.eml": letter.as_bytes(),
        "post.md": f"---\ntitle: After dark\ndate: 2017-07-21\n---\n\n{quotes['post.md']}\n",
        "web/page.html": f"""<!doctype html>
<html><head><title>A new quay | The Skerrow Post</title>
<meta property="article:modified_time" content="2023-10-02T08:00:00Z">
<meta property="article:published_time" content="2014-04-08T09:00:00Z"></head>
<body><nav><a href="/">Home</a> <a href="/sport">Sport</a></nav>
<article><h1>A new quay</h1><p>{quotes["web/page.html"]}</p></article>
<footer>Subscribe to our newsletter</footer></body></html>""",
    }


def _collections(quotes):
    def article(source, title):
        return {"title": title, "date": STORIES[source].published, "text": quotes[source]}

    table = io.StringIO()
    row = article("data/articles.csv#1", "The depot")
    csv.writer(table, delimiter=";").writerows([["Press cuttings"], [], row, row.values()])
    sheet = article("data/articles.xlsx#1", "In port")
    inbox = message("Staff", "Fri, 02 Sep 2016 10:00:00 +0100", quotes["mail/inbox.mbox#1"])
    return {
        "mail/inbox.mbox": b"From ilse@example.org Fri Sep  2 10:00:00 2016\n" + inbox.as_bytes(),
        "data/articles.json": json.dumps([article("data/articles.json#1", "In court")]),
        "data/articles.jsonl": json.dumps(article("data/articles.jsonl#1", "Fares")) + "\n",
        "data/articles.csv": table.getvalue().encode("utf-8-sig"),
        "data/articles.xlsx": xlsx_bytes(list(sheet), list(sheet.values())),
        "box.zip": zip_bytes({"old/2021-12-03.txt": quotes["box.zip!old/2021-12-03.txt"]}),
        "web/news.rss": f"""<?xml version="1.0" encoding="utf-8"?>
<rss version="2.0"><channel><title>The Skerrow Post</title>
<item><title>New boats</title><pubDate>Thu, 13 Aug 2020 07:00:00 GMT</pubDate>
<description>{quotes["web/news.rss#1"]}</description></item></channel></rss>""",
        "web/news.atom": f"""<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom"><title>The Skerrow Post</title>
<entry><id>urn:skerrow:mail</id><title>The post</title><updated>2023-01-01T00:00:00Z</updated>
<published>2021-02-24T07:00:00Z</published>
<content type="text">{quotes["web/news.atom#1"]}</content></entry></feed>""",
    }


def _corpora(quotes):
    words = quotes["corpus/story.xml"].split()
    tokens = (f'<token t_id="{n}" sentence="0">{word}</token>' for n, word in enumerate(words, 1))
    return {
        "corpus/story.tml": f"""<TimeML><DOCID>chair</DOCID>
<DCT><TIMEX3 tid="t0" type="DATE" value="2022-06-09" functionInDocument="CREATION_TIME"/></DCT>
<TEXT>{quotes["corpus/story.tml"]}</TEXT></TimeML>""",
        "corpus/story.xml": f"""<Document doc_id="move">{"".join(tokens)}<Markables>
<TIMEX3 m_id="1" type="DATE" value="2023-04-14" functionInDocument="CREATION_TIME"/>
</Markables></Document>""",
    }
