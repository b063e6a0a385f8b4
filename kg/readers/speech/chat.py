"""Makes a document of a chat's posts, each with its speaker, its day and its time."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from kg.model import Document, Label, Passage
from kg.model.speech import Party, Span, Turn
from kg.readers.decoding import clean
from kg.readers.documents import make_document, warned
from kg.readers.messages.parties import prose_name
from kg.readers.source import Source


@dataclass(frozen=True, slots=True)
class Post:
    stamp: str
    """Its day and time, for people to read and to cite."""
    day: str | None
    author: str
    """Empty for a notice of the program's, such as that someone has joined."""
    words: str
    files: int = 0
    """How many pictures, recordings and other files came with it."""


def chat_document(source: Source, posts: Iterable[Post], title: str = "", id: str = "") -> Document:
    lines: list[str] = []
    turns: list[Turn] = []
    days: list[Passage] = []
    labels: list[Label] = []
    notices: list[Span] = []
    people: dict[str, Party] = {}
    start = files = 0
    for post in posts:
        files += post.files
        author, words = " ".join(clean(post.author).split()), clean(post.words).strip()
        if not words:
            continue
        opening = f"[{post.stamp}] "
        lines.append(f"{opening}{author}: {words}" if author else opening + words)
        end, name = start + len(lines[-1]), start + len(opening)
        if author:
            speaker = people.setdefault(author, Party(name, name + len(author), prose_name(author)))
            turns.append(Turn(start, end - len(words), end, speaker))
        else:
            notices.append((start, end))
        first = days.pop().start if days and days[-1].date == post.day else start
        days.append(Passage(first, end, post.day))
        labels.append(Label(start, post.stamp))
        start = end + 2

    if len(people) == 2:
        other = dict(zip(people.values(), reversed(people.values()), strict=True))
        turns = [replace(t, addressees=(other[t.speaker],)) for t in turns if t.speaker]
    title = title or f"Chat of {', '.join(party.name for party in [*people.values()][:4])}"
    date = next((day.date for day in days if day.date), None)
    document = replace(
        make_document(source, "\n\n".join(lines), id=id, title=title, date=date, top=""),
        turns=tuple(turns),
        passages=tuple(days) if date else (),
        labels=tuple(labels),
        boilerplate=tuple(notices),
    )
    if not files:
        return document
    return warned(
        document, f"its posts name {files:,} files that it does not hold; add any that matter"
    )
