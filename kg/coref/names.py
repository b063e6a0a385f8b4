"""The forms of a name: what is the same name, and what could be short for it."""

import re
from dataclasses import dataclass
from itertools import takewhile

from kg.model.words import fold


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_TITLES = _words(
    "mr mrs ms miss mx dr sir dame prof professor president senator sen rep gov governor judge "
    "justice mayor minister prime chancellor chairman chairwoman ceo gen general col colonel capt "
    "captain lt sgt rev lord lady inspector secretary vice"
)
_LEGAL_FORMS = _words(
    "inc incorporated corp corporation co company ltd limited llc llp lp plc ag sa sas nv bv gmbh "
    "ab asa oy spa se pty pte kg and"
)
# Words that say what kind of body it is; people drop them once the name is known.
_DESCRIPTORS = _words(
    "aerospace aircraft airlines airways associates automotive aviation bank brands brothers "
    "capital chemical chemicals communications computer construction electric electronics energy "
    "engineering enterprises entertainment financial foods freight group holding holdings "
    "industrie industries industrial insurance international laboratories logistics marine media "
    "mining motor motors networks oil partners petroleum pharmaceuticals power properties rail "
    "resources securities services shipping software steel stores systems technologies technology "
    "telecom ventures index average composite"
)
_SPELLINGS = {
    "centre": "center",
    "defence": "defense",
    "harbour": "harbor",
    "labour": "labor",
    "organisation": "organization",
    "programme": "program",
}
_JOINERS = _words("of and for the on in de")
_SUFFIXES = _words("jr sr ii iii iv")


def name_key(text: str, kind: str = "") -> str:
    """Return the name without case, accents, punctuation, titles and legal forms."""
    if is_address(text):
        return text.lower()[:200]
    text = re.sub(r"(?<=\d\d)s\b", "", text)  # The plural of a model number.
    text = re.sub(r"\s*['’]s?$", "", fold(text).strip()).replace("&", " and ")
    parts = [re.findall(r"\w+", re.sub(r"[.'’]", "", part)) for part in text.split(",")]
    inverted = kind == "PERSON" and len(parts) == 2 and not _SUFFIXES.issuperset(parts[1])
    words = [_SPELLINGS.get(w, w) for part in (parts[::-1] if inverted else parts) for w in part]
    while len(words) > 1 and (words[0] == "the" or (kind == "PERSON" and words[0] in _TITLES)):
        del words[0]
    while len(words) > 1 and kind != "PERSON" and words[-1] in _LEGAL_FORMS:
        del words[-1]
    return " ".join(words)[:200]


def length(key: str) -> tuple[int, int, str]:
    """Orders names from the shortest to the fullest. A mail address is less than any name."""
    return key.count(" ") - is_address(key), len(key), key


def is_address(text: str) -> bool:
    return "@" in text[1:] and " " not in text


def is_model_number(word: str) -> bool:
    return any(letter.isdigit() for letter in word)


def is_index(key: str) -> bool:
    """An index's number counts its members, and is often left out."""
    return key.endswith((" index", " average"))


@dataclass(frozen=True, order=True)
class Alias:
    """A document writes `text`, whose key is `key`, for the thing whose fullest name is `full`."""

    text: str
    key: str
    full: str
    type: str

    def shorter_names(self) -> set[str]:
        """Return the other names that could mean the same thing."""
        return {self.key, *self.short_forms()} - {self.full}

    def short_forms(self) -> dict[str, bool]:
        """Return what the name could be cut to, and whether that cut is usual enough to rely on."""
        if is_address(self.key):
            return dict.fromkeys(_likely_addresses(self.full, self.key), True)
        words = self.key.split()
        if len(words) < 2:
            return {}
        if self.type == "PERSON":
            words = [word for word in words if word not in _SUFFIXES] or words
            forms = {words[-1]: True, f"{words[0]} {words[-1]}": True}
            forms[" ".join(words[-2:])] = True
        elif any(map(is_model_number, words)):
            forms = dict.fromkeys(_around_model_number(words), True)
            if is_index(self.key):
                forms[" ".join(takewhile(str.isalpha, words))] = True
        else:
            forms = {"".join(word[0] for word in words if word not in _JOINERS): True}
            forms["".join(word[0] for word in words)] = True
            if self.type != "PLACE":
                for cut in range(1, len(words)):
                    forms[" ".join(words[:cut])] = _DESCRIPTORS.issuperset(words[cut:])
        return {form: usual for form, usual in forms.items() if form != self.key and len(form) > 1}


def _likely_addresses(full: str, address: str) -> set[str]:
    """An office often gives one person both nora.vance@ and nvance@."""
    words, domain = full.split(), address.partition("@")[2]
    forms = (f"{words[0][0]}{words[-1]}@{domain}", f"{words[0]}.{words[-1]}@{domain}")
    return set(forms) - {address} if len(words) > 1 else set()


def _around_model_number(words: list[str]) -> list[str]:
    """A product is known by its number, with or without its maker and its nickname."""
    numbered = [place for place, word in enumerate(words) if is_model_number(word)]
    forms = (
        " ".join(words[start:end])
        for start in range(numbered[0] + 1)
        for end in range(numbered[-1] + 1, len(words) + 1)
    )
    return [form for form in forms if len(form) > 2]
