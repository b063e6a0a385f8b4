"""A rule is a pattern and a function that says what a match means."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from kg.annotate.times.meaning import Meaning, Strength
from kg.annotate.times.patterns import pattern

Match = re.Match[str]
Reader = Callable[[Match], Meaning | None]


@dataclass(frozen=True, slots=True)
class Rule:
    pattern: re.Pattern[str]
    strength: Strength
    read: Reader
    """Returns None to turn a match down."""


class RuleSet(list[Rule]):
    """A list of rules that is also the decorator which adds to it."""

    def __call__(
        self, source: str, strength: Strength = Strength.SURE
    ) -> Callable[[Reader], Reader]:
        def add(read: Reader) -> Reader:
            self.append(Rule(pattern(rf"(?:{source})(?![a-z0-9])"), strength, read))
            return read

        return add

    def fixed(self, source: str, meaning: Meaning, strength: Strength = Strength.SURE) -> None:
        self(source, strength)(lambda _: meaning)
