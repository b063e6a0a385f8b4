"""The forms of a name: what is the same name, and what could be short for it."""

import re
from dataclasses import dataclass

from kg.english.names import (
    GENERATIONS,
    GIVEN_NAMES,
    INITIALLED,
    JOINERS,
    LEGAL_FORMS,
    MINISTRIES,
    SPELLINGS,
    TITLES,
    TRADES,
)
from kg.model.words import fold

_MOST_WORDS = 8
"""A longer name is not respelt."""


def name_key(text: str, kind: str = "") -> str:
    """Return the name without case, accents, punctuation, titles and legal forms."""
    if is_address(text):
        return text.lower()[:200]
    text = re.sub(r"(?<=\d\d)s\b", "", text)  # The plural of a model number.
    text = re.sub(r"\s*['’]s?$", "", fold(text).strip()).replace("&", " and ")
    parts = [re.findall(r"\w+", re.sub(r"[.'’]", "", part)) for part in text.split(",")]
    inverted = kind == "PERSON" and len(parts) == 2 and not GENERATIONS.issuperset(parts[1])
    words = [SPELLINGS.get(w, w) for part in (parts[::-1] if inverted else parts) for w in part]
    while len(words) > 1 and (words[0] == "the" or (kind == "PERSON" and words[0] in TITLES)):
        del words[0]
    while len(words) > 1 and kind != "PERSON" and (words[-1] in LEGAL_FORMS or words[-1] == "and"):
        del words[-1]
    return " ".join(words)[:200]


def length(key: str) -> tuple[int, int, str]:
    """Orders names from the shortest to the fullest. A mail address is less than any name."""
    return key.count(" ") - is_address(key), len(key), key


def is_address(text: str) -> bool:
    return "@" in text[1:] and " " not in text


def is_model_number(word: str) -> bool:
    return any(letter.isdigit() for letter in word)


def has_legal_form(text: str) -> bool:
    words = re.findall(r"\w+", text.lower().replace(".", ""))
    return len(words) > 1 and words[-1] in LEGAL_FORMS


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
            forms = dict.fromkeys(_of_person(words), True)
        elif any(map(is_model_number, words)):
            forms = dict.fromkeys(_around_model_number(words), True)
        else:
            forms = {"".join(word[0] for word in words if word not in JOINERS): True}
            forms["".join(word[0] for word in words)] = True
            is_firm = has_legal_form(self.text) and len(words) == 2
            for cut in range(1, len(words) if self.type != "PLACE" else 0):
                forms[" ".join(words[:cut])] = is_firm or TRADES.issuperset(words[cut:])
        forms |= dict.fromkeys(self.respellings(), True)
        return {form: usual for form, usual in forms.items() if form != self.key and len(form) > 1}

    def respellings(self) -> set[str]:
        """Return the same name with a space left out, singular, turned round, or with "US"."""
        words = self.key.split()
        if not 1 < len(words) <= _MOST_WORDS:
            return set()
        forms = {
            " ".join([*words[:gap], words[gap] + words[gap + 1], *words[gap + 2 :]])
            for gap in range(len(words) - 1)
            if not (words[gap][-1].isdigit() and words[gap + 1][0].isdigit())
        }
        forms.add("".join(words) if self.key.replace(" ", "").isalpha() else self.key)
        if self.type in ("ORGANIZATION", "PRODUCT"):
            forms.add(self.key.removesuffix("s"))
        if words[0] in MINISTRIES and words[1] == "of":
            forms.add(" ".join([*(word for word in words[2:] if word != "the"), words[0]]))
        forms.update(self.key.replace(*pair) for pair in INITIALLED.items())
        return forms - {self.key}


def _of_person(words: list[str]) -> set[str]:
    *given, surname = [word for word in words if word not in GENERATIONS] or words
    if not given:
        return {surname}
    formal = GIVEN_NAMES.get(given[0])
    firsts = {given[0], given[0][0], *(form for form, own in GIVEN_NAMES.items() if own == formal)}
    middles = {"", "".join(f"{word[0]} " for word in given[1:])}
    in_full = {f"{first} {middle}{surname}" for first in firsts for middle in middles}
    return {surname, f"{given[-1]} {surname}", " ".join([*given, surname]), *in_full}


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
