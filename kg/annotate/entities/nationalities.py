"""Which country a description or a name is tied to: "the Japanese carmaker", "Japan's Norvik"."""

from kg.annotate.entities.countries import is_country
from kg.annotate.parse.words import Word

_REGIONS = ("european", "asian", "african", "western")
_IRREGULAR = {
    form: forms.split()[0]
    for forms in (
        "us usa american america",
        "uk british britain english england scottish scotland",
        "france french",
        "netherlands dutch",
        "spain spanish",
        "switzerland swiss",
        "denmark danish",
        "finland finnish",
        "poland polish",
        "ireland irish",
        "norway norwegian",
        "austria austrian",
    )
    for form in forms.split()
}


def nationality(noun: Word) -> str:
    """Return a key that is the same for a country and its adjective, or "" for none."""
    for kid in noun.kids("amod", "compound", "nmod", "poss"):
        if (kid.entity == "NORP" and kid.lower not in _REGIONS) or is_country([kid]):
            word = kid.lower.replace(".", "")
            return _IRREGULAR.get(word) or word[:4]
    return ""
