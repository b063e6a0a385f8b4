"""Whatever is made of the lines of mails, chats and transcripts is read, with sound offsets."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.annotate.speech import join_speakers, only_prose, with_headings
from kg.errors import InputError
from kg.model import Annotations

PIECES = [
    *(
        "\n",
        "\n",
        "\n\n",
        " ",
        "\t",
        "> ",
        ">>",
        "<",
        '"',
        "(",
        ":",
        ";",
        ",",
        "@",
        "\f",
        "é",
        "-- \n",
    ),
    *("From: ", "To: ", "cc:", "Sent: ", "Subject: ", "Sent by: ", "On ", " wrote:", " on "),
    *("-----Original Message-----\n", "--- Forwarded by Bo/X on 1/2/03 ---\n", "______\n"),
    *(
        "Bo Lind",
        "Lind, Bo",
        "MR. ROE:",
        "bo@x.example",
        "01/02/2003 04:05 PM",
        "31 Feb 2003",
        "Jr.",
    ),
    *(
        "Q. ",
        "A. ",
        " 1  Q. Why?\n 2  A. No.\n",
        " 3  ",
        "Page 4\n",
        "I, Al Roe, say:",
        "Dear Al,\n",
    ),
    *("Regards,\n", "I paid.", "[13/02/2023, 09:15:02] ", "BY MS. ROE:", "Deposition of Al Roe"),
]
OPENINGS = {
    "a.eml": "From: Al Roe <al@x.example>\nDate: 3 Feb 2003 10:00\nTo: ",
    "b.eml": "Subject: Quay\n\n",
    "chat.txt": "[13/02/2023, 09:15:02] Al Roe: Yes\n",
    "printed.txt": "From: Al Roe\nSubject: Quay\n",
    "plain.txt": "",
}


@pytest.mark.parametrize("name", OPENINGS)
@settings(max_examples=200)
@given(pieces=st.lists(st.sampled_from(PIECES), min_size=4, max_size=40))
def test_any_text_is_read_or_refused_for_a_reason(results, name, pieces):
    for read in results(name, OPENINGS[name] + "".join(pieces)):
        if isinstance(read, InputError):
            assert "corrupt" not in read.problem
            continue
        edges = [edge for turn in read.turns for edge in (turn.start, turn.body, turn.end)]
        assert all(a <= b for a, b in pairwise([0, *edges, len(read.text)]))
        assert len(only_prose(read).text) == len(read.text)
        found = with_headings(read, Annotations(entities=join_speakers(read, [], [])))
        ids = [mention.id for mention in found.entities]
        assert len(set(ids)) == len(ids)
        assert all(part.mention in ids for event in found.events for part in event.participants)
