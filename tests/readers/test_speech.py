import json

import pytest
from mixed_folder import zip_bytes

from kg.readers import read


def turns(document):
    """Return each turn's speaker, day and words."""
    return [
        (
            turn.speaker and turn.speaker.name,
            document.date_at(turn.body),
            " ".join(document.text[turn.body : turn.end].split()),
        )
        for turn in document.turns
        if document.text[turn.body : turn.end].strip()
    ]


def spoken(document):
    return [(speaker, words) for speaker, _, words in turns(document)]


CHAT = [("Bo Lind", "2023-02-14", "I paid and it sank"), ("Al Roe", "2023-03-02", "Bad luck")]


@pytest.mark.parametrize(
    "text",
    [
        "[14/02/2023, 09:15:02] Bo Lind: I paid and\nit sank\n"
        "[02/03/2023, 18:01:11] Al Roe: Bad luck",
        "2/14/23, 9:15\u202fAM - Messages and calls are end-to-end encrypted.\n"
        "2/14/23, 9:15\u202fAM - Bo Lind: I paid and it sank\n"
        "3/2/23, 6:01\u202fPM - Al Roe: Bad luck",
        "\u200e[14.02.23, 09:15:02] ~ Bo Lind: I paid and it sank\n"
        "[02.03.23, 18:01:11] Al Roe: Bad luck \u200e<This message was edited>\n"
        "[02.03.23, 18:02:00] Al Roe: \u200eThis message was deleted.",
    ],
)
def test_whatsapp(document, text):
    chat = document("chat.txt", text)
    assert turns(chat) == CHAT
    assert "9:15" in chat.label_at(chat.text.index("paid"))
    assert [party.name for party in chat.turns[0].addressees] == ["Al Roe"]


def test_a_chat_whose_dates_read_both_ways_says_so(document):
    text = "01/02/2023, 09:15 - Bo Lind: I paid\n01/02/2023, 09:16 - Bo Lind: <Media omitted>\n"
    chat = document("chat.txt", text)
    assert (chat.date, len(chat.given.warnings)) == (None, 2)
    assert document("chat.txt", text, day_first=True).date == "2023-02-01"


def test_telegram(document, results):
    bold = {"type": "bold", "text": "sank"}
    messages = [
        {"id": 1, "type": "service", "date": "2023-02-14T09:00:00", "text": ""},
        {
            "id": 2,
            "date": "2023-02-14T09:15:02",
            "from": "Bo Lind",
            "text": ["I paid and it ", bold],
        },
        {"id": 3, "date": "2023-03-02T18:01:11", "from": "Al Roe", "text": "Bad luck"},
    ]
    chat = {"name": "Ferry", "type": "private_group", "id": 7, "messages": messages}
    assert turns(document("result.json", json.dumps(chat))) == CHAT
    account = {"about": "Your data", "chats": {"about": "Your chats", "list": [chat, chat]}}
    assert [turns(each) for each in results("result.json", json.dumps(account))] == [CHAT, CHAT]


def test_telegram_as_a_page(document):
    def post(stamp, author, words):
        return (
            f'<div class="message default clearfix"><div class="body"><div title="{stamp}"'
            f' class="pull_right date details">9</div>{author}'
            f'<div class="text">{words}</div></div></div>'
        )

    page = (
        "<!DOCTYPE html><html><head><title>Exported Data</title></head><body>"
        + post("14.02.2023 09:15:02", '<div class="from_name">Bo Lind</div>', "I paid")
        + post("02.03.2023 18:01:11", "", "It sank")
    )
    assert turns(document("messages.html", page)) == [
        ("Bo Lind", "2023-02-14", "I paid"),
        ("Bo Lind", "2023-03-02", "It sank"),
    ]


def test_slack_names_its_users_from_the_export(results, tmp_path):
    users = [
        {"id": f"U{n}", "name": "x", "real_name": name}
        for n, name in enumerate(["Bo Lind", "Al Roe"])
    ]
    day = [
        {
            "type": "message",
            "user": "U0",
            "ts": "1676366102.000200",
            "text": "I paid <@U1> &amp; left",
        },
        {
            "type": "message",
            "subtype": "channel_join",
            "user": "U1",
            "ts": "1676366000.1",
            "text": "In",
        },
    ]
    files = {"users.json": json.dumps(users), "fleet/2023-02-14.json": json.dumps(day)}
    (tmp_path / "fleet").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    for (channel,) in (results("export.zip", zip_bytes(files)), read([tmp_path])):
        assert turns(channel) == [("Bo Lind", "2023-02-14", "I paid Al Roe & left")]
        assert channel.title == "#fleet, 2023-02-14"


@pytest.mark.parametrize(
    "text",
    [
        "BO LIND: I paid.\nAL ROE: When?\nMR. LIND: In May.",
        "[00:01:15] Bo Lind: I paid.\n\n[00:01:19] Al Roe: When?\n\n[00:01:21] Lind: In May.",
        "Bo Lind  0:15\nI paid.\n\nAl Roe  0:19\nWhen?\n\nBo Lind  0:21\nIn May.",
        "Bo Lind (Skerrow Ferries): I paid.\nAl Roe: When?\nBo Lind: In May.",
    ],
)
def test_named_speakers(document, text):
    expected = [("Bo Lind", "I paid."), ("Al Roe", "When?"), ("Bo Lind", "In May.")]
    assert spoken(document("a.txt", text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "PORT ELLEN: The ferry sank on Monday. “I saw it go,” said Bo Lind.",
        "Vessel Name: Petrel\nHome Port: Skerrow\nGross Tonnage: 400\nLast Survey: May",
        "A. The ferry sank.\nB. We raised it.\nC. I sold it.",
        "Update: We have corrected this story.\n\nUpdate: We have corrected it again.",
        "DECLARATION OF INTERESTS\n\nI hold no shares.",
    ],
)
def test_labels_that_name_no_speaker(document, text):
    assert document("a.txt", text).turns == ()


def test_each_witness_answers_until_the_next_is_sworn(document):
    text = (
        "BO LIND, having been duly sworn, testified:\n\nBY MS. TARROW:\n"
        "Q. Did you pay?\nA. I did.\n"
        "THE COURT: We will rise.\n\nAL ROE, sworn\n\nQ. Did you?\nA. No.\nTHE WITNESS: Yes."
    )
    said = [(speaker, words.split(".")[0]) for speaker, words in spoken(document("a.txt", text))]
    assert said == [
        ("Tarrow", "Did you pay?"),
        ("Bo Lind", "I did"),
        (None, "We will rise"),
        ("Tarrow", "Did you?"),
        ("Al Roe", "No"),
        ("Al Roe", "Yes"),
    ]


@pytest.mark.parametrize(
    "layout",
    [
        "{head:>50}\n{lines}\n{foot:>40}\n",
        "{page:05}\n{lines}\n",
        "{lines}\n{page:>60}\n\f",
    ],
)
def test_a_deposition_is_cited_by_page_and_line(document, layout):
    pages = {
        14: ["DEPOSITION OF BO LIND", "", "Q.   What did you do?", "A.   I sold the ferry to"],
        15: ["Skerrow in May.  Then I", "retired.", "Q.   Why?", "A.   It leaked."],
    }
    text = "".join(
        layout.format(
            page=page,
            head=f"Page {page}",
            foot="Harbour Reporting",
            lines="\n\n".join(f"{n:2}     {line}".rstrip() for n, line in enumerate(lines, 1)),
        )
        for page, lines in pages.items()
    )
    read = document("a.txt", text)
    assert spoken(read)[1] == ("Bo Lind", "I sold the ferry to Skerrow in May. Then I retired.")
    cited = [read.label_at(read.text.index(word)) for word in ("sold", "retired", "leaked")]
    assert cited == ["14:4", "15:2", "15:4"]


@pytest.mark.parametrize(
    "opening",
    [
        "I, Bo Lind, of 4 Quay Street, Skerrow, will say as follows:",
        "I, BO LIND, being duly sworn, depose and state:",
        "IN THE HIGH COURT\n\nFIRST WITNESS STATEMENT OF BO LIND",
    ],
)
def test_a_statement_is_its_makers(document, opening):
    assert spoken(document("a.txt", f"{opening}\n\n1. I paid.")) == [("Bo Lind", "1. I paid.")]
