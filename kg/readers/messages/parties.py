"""The people in a header or before a speech, however a program or a typist wrote their names."""

import re
from collections.abc import Iterator

from kg.english.correspondence import DEGREES, GROUP_WORDS
from kg.english.names import GENERATIONS
from kg.model.speech import Party, Span

ADDRESS = re.compile(r"(?<![\w.+%=-])\w[\w.+%='-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63})+")
_ENCLOSED = r'"[^"]{0,200}"|<[^<>]{0,300}>|\([^()]{0,100}\)|\[[^\[\]]{0,300}\]'
_BETWEEN_COMMAS = re.compile(rf"(?:{_ENCLOSED}|[^,;])+")
_BETWEEN_SEMICOLONS = re.compile(rf"(?:{_ENCLOSED}|[^;])+")
# A name ends at its address, at a remark, or at the route that Lotus Notes and cc:Mail append.
_NAME = re.compile(r"[\s\"'*]*(?:[\w.]+:(?=\w))?(?P<name>[^\W\d_][^\"<>()\[\]/@:|*]{0,80})")
_AFTER_NAME = re.compile(r"(?:\s+(?:AT|[Oo]n [Bb]ehalf [Oo]f|via|-)(?:\s.*)?|[\s',;]+)$", re.DOTALL)
_SURNAME = re.compile(r"\s*(?:(?:[a-z]{2,3}|Van|De) )*[\w'’-]+\s*")
_GIVEN_NAMES = re.compile(r"\s*[\w'’.-]+(?: [A-Z]\.?)*\s*(?:[<(\[].*)?", re.DOTALL)


def parties_in(text: str, start: int, end: int) -> list[Party]:
    """Return those whom a list such as `Vance, Nora; Tom Reyl <tom@brindle.example>` names."""
    found = (party_in(text, *span) for span in _entries(text, start, end))
    return [party for party in found if party]


def party_in(text: str, start: int, end: int) -> Party | None:
    address = ADDRESS.search(text, start, end)
    named = _NAME.match(text, start, address.start() if address else end)
    written = _AFTER_NAME.sub("", named["name"]) if named else ""
    if named and written:
        first = named.start("name")
        name = written if re.fullmatch("[A-Z]{2,4}", written) else prose_name(written)
        return Party(first, first + len(written), name, address.span() if address else None)
    return Party(*address.span(), _owner(address[0]), address.span()) if address else None


def mailbox(name: str, address: str) -> str:
    """Return an entry of a header's list, with the name as prose has it."""
    address = address if "@" in address else ""  # Exchange has paths of its own instead.
    party = party_in(name, 0, len(name))
    if not party or party.address:
        return address or name
    return f"{party.name} <{address}>" if address else party.name


def prose_name(written: str) -> str:
    """Return "Nora Vance" for "VANCE, Nora"."""
    parts = [part.strip() for part in " ".join(written.split()).split(",")]
    parts = [part for part in parts if part and not _is_suffix(part)] or parts
    name = " ".join(parts[::-1] if len(parts) == 2 else parts)
    is_one_case = name.isupper() or name.islower()
    words = (w.title() if is_one_case or (w.isupper() and w[4:]) else w for w in name.split())
    return re.sub(r"\bMc([a-z])", lambda match: f"Mc{match[1].upper()}", " ".join(words))


def _is_suffix(text: str) -> bool:
    return text.strip().lower().replace(".", "") in GENERATIONS | DEGREES


def _owner(address: str) -> str:
    """Return the name that an address spells out in full, else the address."""
    words = re.split(r"[._]", address.partition("@")[0].lower())
    is_spelt = 1 < len(words) < 4 and min(len(words[0]), len(words[-1])) > 1
    if is_spelt and all(re.fullmatch(r"[a-z'-]+", word) for word in words):
        return " ".join(words).title() if GROUP_WORDS.isdisjoint(words) else address.lower()
    return address.lower()


def _entries(text: str, start: int, end: int) -> Iterator[Span]:
    """Where semicolons part the entries, a comma is inside a name, unless addresses flank it."""
    parts = list(_BETWEEN_SEMICOLONS.finditer(text, start, end))
    for part in parts:
        is_one = len(parts) > 1 and part[0].count("@") < 2
        yield from [part.span()] if is_one else _between_commas(text, *part.span())


def _between_commas(text: str, start: int, end: int) -> Iterator[Span]:
    held: re.Match[str] | None = None
    for entry in _BETWEEN_COMMAS.finditer(text, start, end):
        if held and _SURNAME.fullmatch(held[0]) and _GIVEN_NAMES.fullmatch(entry[0]):
            yield held.start(), entry.end()
            held = None
        elif not _is_suffix(entry[0]):
            if held:
                yield held.span()
            held = entry
    if held:
        yield held.span()
