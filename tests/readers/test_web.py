"""Web pages and feeds."""

import socket

import pytest
from mixed_folder import message

LONG = [
    f"On its {nth} crossing of the day the ferry carried cars, sheep and mail to the outer islands."
    for nth in ("first", "second", "third", "fourth", "fifth", "sixth")
]


def page(head="", byline="", paragraphs=("The mayor resigned yesterday.",)):
    return f"""<html><head><title>Mayor quits | The Skerrow Post</title>{head}</head><body>
<header><a href="/">The Skerrow Post</a> <span class="date">2 October 2023</span></header>
<div class="menu"><a href="/">Sport</a></div><script>track()</script>
<article><h1>Mayor quits</h1>{byline}{"".join(f"<p>{text}</p>" for text in paragraphs)}</article>
<aside><time datetime="2022-02-02">2 February</time> Storm closes the harbour.</aside>
<div id="comments"><p>Good riddance, I say.</p></div>
<footer>Copyright 2023</footer></body></html>"""


@pytest.mark.parametrize("paragraphs", [LONG[:1], LONG])
def test_a_page_gives_its_article_without_menus(document, paragraphs):
    read = document("a.html", page(paragraphs=paragraphs))
    assert read.text.split("\n\n") == ["Mayor quits", *paragraphs]
    assert (read.title, read.date) == ("Mayor quits", None)


@pytest.mark.parametrize(
    "stated",
    [
        {"head": '<meta property="article:published_time" content="2021-04-08T23:00:00-05:00">'},
        {"head": '<meta name="DC.date.issued" content="8 April 2021">'},
        {"head": '<script type="application/ld+json">{"datePublished": "2021-04-08"}</script>'},
        {
            "byline": 'Updated <time datetime="2023-10-02">then</time> '
            '<time datetime="2021-04-08">Thu</time>'
        },
        {"byline": '<p class="byline">By Ilse Tarrow | April 8, 2021</p>'},
    ],
)
def test_a_page_is_dated_by_publication_not_modification(document, stated):
    head = '<meta property="article:modified_time" content="2023-10-02">' + stated.get("head", "")
    assert document("a.html", page(head, stated.get("byline", ""), LONG)).date == "2021-04-08"


def test_a_page_is_dated_by_a_line_outside_its_article(document):
    line = "<div><span>Published</span> 8 April 2021</div>"
    assert document("a.html", page().replace("<article>", f"{line}<article>")).date == "2021-04-08"
    teasers = f"{line}<div>Published 9 April 2021</div><footer>"
    assert document("a.html", page().replace("<footer>", teasers)).date is None


@pytest.mark.parametrize(
    "before",
    [
        "<p>Take care.</p></body></html><html><body>",
        "<font><div>" * 200,
        "<font><div>" * 3000,
        f'<img src="data:image/png;base64,{"A" * 11_000_000}">',
    ],
    ids=["banner", "deep", "deeper", "picture"],
)
@pytest.mark.parametrize("name", ["a.html", "a.eml"])
def test_nothing_hides_the_rest_of_a_page(document, before, name):
    header = "Subject: Log\nContent-Type: text/html\n\n" if name == "a.eml" else ""
    read = document(name, f"{header}<html><body>{before}<p>{'<p>'.join(LONG)}")
    assert read.text.split("\n\n")[-len(LONG) :] == LONG


def test_the_bytes_outrank_a_stale_charset(document):
    text = page('<meta charset="utf-8">', paragraphs=["Renée’s ferry sank."])
    assert "Renée’s ferry" in document("a.html", text.encode("cp1252")).text


def test_mhtml_is_a_page(document):
    saved = message("Mayor quits", "Mon, 02 Oct 2023 10:00:00 +0000", page(), "html")
    read = document("a.mhtml", saved.as_bytes())
    assert (read.text, read.date) == ("Mayor quits\n\nThe mayor resigned yesterday.", None)


FEED = """<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel>
<item><guid>a1</guid><title>Tug &amp; barge</title>
<pubDate>Thu, 08 Apr 2021 23:00:00 -0500</pubDate>
<description>It sold...</description>
<content:encoded><![CDATA[<p>It sold a <b>tug</b>.</p><p>It paid.</p>]]></content:encoded></item>
<item></item><item><title>Quay opens</title></item></channel></rss>"""


def test_each_entry_of_a_feed_is_a_document(results):
    first, blank, last = results("a.xml", FEED)
    assert (first.id, first.date) == ("a1", "2021-04-08")
    assert first.text == "Tug & barge\n\nIt sold a tug.\n\nIt paid."
    assert (blank.source, last.id, last.date) == ("a.xml#2", "a.xml#3", None)


def test_a_cut_off_feed_is_refused(problem):
    assert "cut-off" in problem("a.rss", FEED[:200])


@pytest.mark.parametrize("body", ["<TimeML><TEXT>&e;</TEXT></TimeML>", FEED.replace("Quay", "&e;")])
@pytest.mark.parametrize("external", [False, True])
def test_entities_are_never_resolved(problem, tmp_path, body, external):
    (tmp_path / "own.txt").write_text("private")
    value = f'SYSTEM "{(tmp_path / "own.txt").as_uri()}"' if external else '"private"'
    assert "entities" in problem("a.xml", f"<!DOCTYPE x [<!ENTITY e {value}>]>{body}")


def test_no_reader_follows_a_link(results):
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/a"
        doctype = f'<!DOCTYPE x SYSTEM "{url}">'
        files = {
            "a.rss": url,
            "b.rss": doctype + FEED,
            "a.tml": f"{doctype}<TimeML><TEXT>It paid.</TEXT></TimeML>",
            "a.html": doctype + page(f'<link rel="canonical" href="{url}">', "", LONG),
        }
        assert all(results(name, content) for name, content in files.items())
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
