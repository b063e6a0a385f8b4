"""Takes in the words before an expression that shade it: "late", "around", "no later than"."""

from collections.abc import Iterable
from dataclasses import replace

from kg.annotate.times.meaning import AHEAD, BACK, HERE, Expression, Fixed, Strength, When
from kg.annotate.times.patterns import pattern

_REACH = 32
_IN = "(?: in| on)? "
_STRETCH = "(?:few )?(?:days|weeks?|months?)"
# "Founded about 1900" and "in about 1900", but not "asked about 1900".
_NOT_A_TOPIC = (
    r"(?:(?<=\b(?:in|at|by)\s)|(?<=(?:from|time|born)\s)|(?<=(?:since|until|built)\s)|(?<=ed\s))"
    r"(?<!talked\s)(?<!asked\s)(?<!worried\s)(?<!concerned\s)(?<!\blied\s)(?<!questioned\s)"
)
_OF_POINTS = {
    "START": rf"(?:the )?early(?:{_IN}|-)"
    rf"|the (?:very )?(?:beginning|start|turn|first {_STRETCH}) of ",
    "MID": r"(?:the )?mid~?|the middle of |midway through ",
    "END": rf"(?:the )?late(?:{_IN}|-)|(?:the )?(?:very )?end(?: of |-)"
    rf"|the (?:close|(?:last|final) {_STRETCH}) of ",
    "APPROX": r"(?:around|circa|(?:approximately|roughly)(?: in)?|(?:on|in) or (?:about|around)) "
    rf"|(?<!\.)ca?\. ?|{_NOT_A_TOPIC}about ",
    "ON_OR_BEFORE": r"(?:not? later than|(?:on|in) or before) ",
    "ON_OR_AFTER": r"(?:not? earlier than|(?:on|in) or after) ",
}
_OF_LENGTHS = {
    "APPROX": r"(?:about|around|approximately|roughly|some) ",
    "LESS_THAN": r"(?:less than|fewer than|(?:just )?under|nearly|almost) ",
    "MORE_THAN": r"(?:more than|(?:just |well )over|(?<=for\s)over) ",
    "EQUAL_OR_LESS": r"(?:up to|at most|no more than) ",
    "EQUAL_OR_MORE": r"(?:at least|no less than) ",
}
_OF_DISTANCES = {"APPROX": r"(?:about|around|approximately|roughly|some|nearly|almost|more than) "}
_BEFORE_POINTS, _BEFORE_LENGTHS, _BEFORE_DISTANCES = (
    pattern(r"\b(?:" + "|".join(f"(?P<{mod}>{source})" for mod, source in table.items()) + ")$")
    for table in (_OF_POINTS, _OF_LENGTHS, _OF_DISTANCES)
)
_SUFFIX = pattern(
    r"(?P<APPROX> or (?:so|thereabouts)\b(?= ?[^\w\s]))"
    r"|(?P<END>(?:(?<=year)|(?<=month)|(?<=quarter))(?:'s)?~end\b)"
)
_SIDE = pattern(r"\b(?:(?P<earlier>earlier)|later)(?: in| on)? $")
_POINTER = pattern(r"\b(?P<pointer>last|next|this coming|this) $")
_DIRECTIONS = {"last": BACK, "this": HERE}
_WEEK_OF = pattern(r"\bthe week (?:of|beginning|commencing|starting|ending|ended)(?: on)? $")


def take_modifiers(folded: str, expressions: Iterable[Expression]) -> list[Expression]:
    taken: list[Expression] = []
    for bare in expressions:
        is_vetoed = bare.strength == Strength.VETOED
        modified = bare if is_vetoed else _modified(folded, bare, max(bare.start - _REACH, 0))
        # "The last week" looked like a time of its own until "of May" followed.
        while taken and taken[-1].start >= modified.start:
            taken.pop()
        taken.append(bare if taken and taken[-1].end > modified.start else modified)
    return taken


def _modified(folded: str, expression: Expression, floor: int) -> Expression:
    meaning = expression.meaning
    if isinstance(meaning, When):
        expression = _pointed(folded, expression, meaning, floor)
    if isinstance(meaning, Fixed) and (meaning.type == "SET" or meaning.value.endswith("REF")):
        return expression
    if isinstance(meaning, Fixed):
        before = _BEFORE_LENGTHS if meaning.type == "DURATION" else _BEFORE_POINTS
    else:
        before = _BEFORE_DISTANCES if meaning.shift and meaning.shift.counted else _BEFORE_POINTS
    match = before.search(folded, floor, expression.start)
    if not match:
        return _suffixed(folded, expression)
    strength = expression.strength
    if match.lastgroup in ("START", "MID", "END"):
        strength = Strength(min(strength + 1, Strength.SURE))
    return replace(expression, start=match.start(), mod=match.lastgroup, strength=strength)


def _suffixed(folded: str, expression: Expression) -> Expression:
    """Take in (1996) "or so", or (year)"-end"."""
    if match := _SUFFIX.match(folded, expression.end):
        return replace(expression, end=match.end(), mod=match.lastgroup)
    return expression


def _pointed(folded: str, expression: Expression, when: When, floor: int) -> Expression:
    """Take in "earlier" (this year), "last" (5 June) or "the week of" (5 June)."""
    window = (folded, floor, expression.start)
    if when.shift and not when.shift.counted and (match := _SIDE.search(*window)):
        when = replace(when, direction=BACK if match["earlier"] else AHEAD)
    elif when.day and not when.is_placed and (match := _POINTER.search(*window)):
        when = replace(when, direction=_DIRECTIONS.get(match["pointer"], AHEAD))
    elif when.day and (match := _WEEK_OF.search(*window)):
        when = replace(when, widen_to="week")
    else:
        return expression
    return Expression(match.start(), expression.end, when, Strength.SURE)
