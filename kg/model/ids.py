"""Ids that depend on content alone, so that any order of ingestion gives the same graph."""

from hashlib import blake2b


def stable_id(*parts: object) -> str:
    """Return 16 hexadecimal digits that stand for the parts."""
    joined = "\x1f".join(map(str, parts))
    return blake2b(joined.encode(errors="surrogatepass"), digest_size=8).hexdigest()
