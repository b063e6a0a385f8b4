"""Changes a parse in place."""

from kg.annotate.parse.words import Word


def attach(word: Word, head: Word | None, dep: str) -> None:
    if word.head:
        word.head.children.remove(word)
    word.head, word.dep = head, dep
    if head:
        head.children.append(word)
        head.children.sort(key=lambda kid: kid.index)
