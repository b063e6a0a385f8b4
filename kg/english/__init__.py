"""What chronokg knows of English: each word list once, apart from the algorithms that use it."""


def word_set(words: str) -> frozenset[str]:
    """Return a list of words that is written as running text."""
    return frozenset(words.split())
