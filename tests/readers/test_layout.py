"""From words on pages back to prose."""

import pytest
from printed import block, drawn

NORTH = [
    "Brindlemoor Ferries bought the old",
    "quay from the harbour board and",
    "hired forty hands for the northern",
    "route in the spring.",
]
SOUTH = [
    "Skerrow Marine closed its rope works",
    "after a long dispute and let go",
    "the night shift that had worked",
    "there for years.",
]
LONG = [
    "The board heard both sides over three days and has read all of the papers that they",
    "sent. After long talks with the owners and with the bank, it sold the northern quay to",
]
REST = "Ilse Tarrow on 4 May 2021."
WHOLE = " ".join([*LONG, REST])


def paragraphs(read):
    return read.text.split("\n\n")


def labels(read, *words):
    return [read.label_at(read.text.index(word)) for word in words]


@pytest.mark.parametrize("across", [False, True])
def test_columns_are_read_downwards_however_they_are_drawn(document, across):
    cells = [
        (row, x, line) for x, side in ((72, NORTH), (300, SOUTH)) for row, line in enumerate(side)
    ]
    page = [
        block(line, x=x, top=100 + 14 * row)
        for row, x, line in (sorted(cells) if across else cells)
    ]
    assert paragraphs(document("a.pdf", drawn(page))) == [" ".join(NORTH), " ".join(SOUTH)]


@pytest.mark.parametrize("by_column", [False, True])
def test_a_table_is_read_across(document, by_column):
    days = ["4 May 2021", "9 August 2022", "June 2023"]
    cells = [
        (row, x, lines)
        for x, column in ((72, [[day] for day in days]), (170, [NORTH, SOUTH, ["It paid."]]))
        for row, lines in enumerate(column)
    ]
    page = [
        block(*lines, x=x, top=200 + 60 * row)
        for row, x, lines in (cells if by_column else sorted(cells))
    ]
    read = document("a.pdf", drawn(page))
    assert paragraphs(read) == [
        f"{day}\t{' '.join(lines)}"
        for day, lines in zip(days, [NORTH, SOUTH, ["It paid."]], strict=True)
    ]
    assert [read.text[span.date_start : span.date_end] for span in read.dated_spans] == days


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_turned_page_reads_as_an_upright_one(document, degrees):
    def turn(canvas):
        canvas.translate(421, 421)
        canvas.rotate(degrees)
        canvas.translate(-421, -421)

    file = drawn([turn, block(*LONG, REST)], pagesize=(842, 842))
    assert document("a.pdf", file).text == WHOLE


def test_marks_are_no_part_of_the_words(document):
    read = document(
        "a.pdf", drawn([block("Tarrow^3^ left in 2019^1,2^ and sued on June 2^4^.^*^")])
    )
    assert read.text == "Tarrow left in 2019 and sued on June 2."


@pytest.mark.parametrize(
    "note",
    [
        [block("^1^ The quay was built in 1962.", top=700)],
        [block("1 The quay was built in 1962.", top=700, size=8)],
        [block("------", top=690), block("*The quay was built in 1962.", top=702)],
    ],
    ids=["raised", "small", "ruled"],
)
def test_a_footnote_stands_apart_and_keeps_its_page(document, note):
    read = document("a.pdf", drawn([block(*LONG, top=600), *note], [block(REST)]))
    assert paragraphs(read) == [WHOLE, "The quay was built in 1962."]
    assert [read.page_at(read.text.index(word)) for word in ("sold", "Ilse", "built")] == [1, 2, 1]


def test_a_box_or_a_watermark_in_mid_sentence_stands_apart(document):
    def watermark(canvas):
        canvas.rotate(40)
        canvas.drawString(400, 100, "Draft copy")

    page = [
        block(*LONG),
        block("A fair price", top=140, size=18),
        block("a buyer.", top=170),
        watermark,
    ]
    assert paragraphs(document("a.pdf", drawn(page))) == [
        " ".join([*LONG, "a buyer."]),
        "Draft copy",
        "A fair price",
    ]


def test_heads_far_down_the_page_go_and_give_its_number(document):
    def page(number, chapter, *lines):
        return [
            block(f"Tarrow v. Skerrow {number}", chapter, top=120, size=9),
            block(*lines, top=170),
        ]

    pages = page(41, "Facts", *LONG), page(42, "Facts", REST), page(43, "Order", "It must pay.")
    read = document("a.pdf", drawn(*pages))
    assert paragraphs(read) == [WHOLE, "It must pay."]
    assert labels(read, "board", "Ilse", "must") == ["p. 41", "p. 42", "p. 43"]


@pytest.mark.parametrize(
    "stamp", ["BF-00041{}", "BRINDLE_00041{}", "BF 00041{}", "BF.001.002.041{}"]
)
def test_pages_are_cited_by_their_bates_numbers(document, stamp):
    def page(number, *lines):
        return [
            block(*lines),
            block("Confidential", top=820),
            block(stamp.format(number), x=470, top=820),
        ]

    read = document("a.pdf", drawn(page(2, *LONG), page(3, REST)))
    assert read.text == WHOLE
    assert labels(read, "board", "Ilse") == [stamp.format(2), stamp.format(3)]


def test_a_company_number_is_no_bates_number(document):
    read = document("a.pdf", drawn([block(REST), block("Registered in England 01234567", top=820)]))
    assert read.labels == ()


def test_a_transcript_is_cited_by_page_and_line(document):
    turns = [
        "Q. Whom did you meet on the quay that morning, before",
        "the ferry left?",
        "A. Ilse Tarrow.",
    ]
    numbers = block(*map(str, range(1, 26)), x=50, step=24)
    read = document(
        "a.pdf", drawn([block("14", x=500, top=50), numbers, block(*turns, x=90, step=24)])
    )
    assert paragraphs(read) == [" ".join(turns[:2]), turns[2]]
    assert labels(read, "meet", "left", "Ilse") == ["14:1", "14:2", "14:3"]


def test_the_dates_that_head_a_diarys_pages_stay(document):
    entries = {
        f"{day} May 2021": f"It sailed to the {side}." for day, side in ((4, "north"), (5, "south"))
    }
    read = document(
        "a.pdf", drawn(*([block(day), block(words, top=130)] for day, words in entries.items()))
    )
    assert [read.text[span.date_start : span.date_end] for span in read.dated_spans] == [*entries]
