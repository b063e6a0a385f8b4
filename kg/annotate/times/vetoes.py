"""Tells times from what only looks like one: account 1994, clause 4.2.12, Theresa May."""

from dataclasses import replace

from kg.annotate.times.lexicon import COUNTED, MEASURE, MONTHS, any_of, pattern, words
from kg.annotate.times.meaning import Expression, Strength, When

_LABEL = any_of(
    words(
        "account acct a/c no nos nr number ref reference id code pin clause section sections"
        " subsection article paragraph para annex appendix schedule exhibit rule regulation"
        " directive resolution chapter page pages p pp line item lot unit room suite apartment apt"
        " floor box flight route highway model type series version v release build firmware form"
        " invoice order case docket claim policy ticket serial badge extension ext tel phone fax"
        " iso bs sku batch plot parcel berth gate container hull cheque check receipt voucher"
        " score scored usd eur gbp chf rs"
    )
)
_LABELLED = pattern(
    rf"(?:\b{_LABEL}(?::|(?<=\bno)\.|(?<=\bp)\.|(?<=pp)\.|(?<=ref)\.)? |[#§$€£¥₹] ?)$"
)
_GLUED_BEFORE = pattern(
    r"(?:\d[.,:/]|[#$€£¥₹=_@\\]|[a-z0-9]/|(?<!\d{4})(?<!mid)(?<!pre)(?<!post)(?<!end)(?<!early)(?<!late)(?<=\w)-)$"
)
_GLUED_AFTER = pattern(r"[.,:]\d|[_@]|-\d{3}(?!\d)|-\d{5}|[-/]\d+[-/]\d|/[a-z]|\.[a-z]{2,4}\b")
_QUANTITY_AFTER = pattern(rf"~?{MEASURE}(?![a-z])|~(?:hours|days|years|strong|page)\b")
_COUNT_AFTER = pattern(rf" (?:\w+ )?{COUNTED}\b")
_STREET_AFTER = pattern(
    r" (?:\w+ ){1,2}(?:street|st|avenue|ave|road|rd|boulevard|blvd|drive|lane)\b"
)
_DATING_WORD = any_of(
    words(
        "in since until till during before after from between by of around circa through throughout"
        " early late mid year c. ca."
    )
).replace(".", r"\.")
_DATED = pattern(rf"\b{_DATING_WORD}(?: about)?~$")
_FIRMLY_DATED = pattern(r"\b(?:in|since|until|till|during|circa|throughout|early|late|mid)~$")
_DETERMINED = pattern(r"(?:\b(?:the|an?|its|his|her|their|our|this|that)|'s) $")
_AFTER_A_YEAR = pattern(r"\b\d{4}(?: ?[-/] ?|,? (?:to|and|or) |, )$")
_NAME_BEFORE = pattern(r"\b[A-Z][\w&]*\.? $")
_NAME_AFTER = pattern(r" [A-Z][a-z]")
_OPENS_SENTENCE = pattern(r"(?:^|[.!?:\"'`(|])[\s\"'`]*\w+ $")
_REACH = 24


def judge(text: str, folded: str, expression: Expression) -> Expression:
    """Return the expression with the strength that its surroundings leave it."""
    start, end, when = expression.start, expression.end, expression.meaning
    written = folded[start:end]
    around = _Surroundings(text, folded, start, end)
    if isinstance(when, When) and written.isdigit():
        strength = _judge_year(around, int(written))
    elif written[0].isdigit() and not any(map(str.isalpha, written)):
        strength = Strength.VETOED if _is_code(around, written) else expression.strength
    elif written[0].isdigit() and around.follows_digits():
        strength = Strength.VETOED
    elif isinstance(when, When) and written in MONTHS:
        strength = _judge_month(around, expression.strength)
    elif isinstance(when, When) and when.month and when.year is None:
        is_verb = {"may", "march", "mar"} & set(text[start:end].split()) and not around.is_dated()
        strength = Strength.VETOED if is_verb else expression.strength
    else:
        strength = _judge_word(around, expression)
    return replace(expression, strength=strength)


class _Surroundings:
    def __init__(self, text: str, folded: str, start: int, end: int) -> None:
        self.written = text[start:end]
        self.before = folded[max(start - _REACH, 0) : start]
        self.after = folded[end : end + 2 * _REACH]
        self.cased_before = text[max(start - _REACH, 0) : start]
        self.cased_after = text[end : end + _REACH]

    def is_dated(self) -> bool:
        return bool(_DATED.search(self.before)) or self.before.endswith(" on ")

    def follows_digits(self) -> bool:
        return self.before[-1:] in (".", ",") and self.before[-2:-1].isdigit()

    def follows_a_name(self) -> bool:
        if self.is_dated() or _OPENS_SENTENCE.search(self.before):
            return False
        return bool(_NAME_BEFORE.search(self.cased_before))

    def precedes_a_name(self) -> bool:
        return bool(_NAME_AFTER.match(self.cased_after))


def _is_code(around: _Surroundings, written: str) -> bool:
    has_full_year = len(written) >= 8 and pattern(r"\d{4}").search(written) and "." not in written
    if has_full_year:  # "Invoice 03/04/2020" is dated; "no. 03/04/2020" is numbered.
        return bool(_NUMBERED.search(around.before))
    return bool(_LABELLED.search(around.before) or around.follows_digits())


_NUMBERED = pattern(r"(?:\b(?:no|nr|number|ref|account|code|id)[.:]? |#|[a-z]-|\d[./]\d{3}[-/])$")


def _judge_year(around: _Surroundings, year: int) -> Strength:
    before, after = around.before, around.after
    if around.before.endswith("'"):
        return Strength.LIKELY if year < 100 or year >= 1800 else Strength.WEAK
    continues_years = _AFTER_A_YEAR.search(before)
    if _LABELLED.search(before) or (_GLUED_BEFORE.search(before) and not continues_years):
        return Strength.VETOED
    if _GLUED_AFTER.match(after) or _QUANTITY_AFTER.match(after):
        return Strength.VETOED
    if _FIRMLY_DATED.search(before):
        is_round_count = year % 100 == 0 and year != 2000 and _COUNT_AFTER.match(after)
        return Strength.VETOED if is_round_count else Strength.SURE
    if _STREET_AFTER.match(after) and around.precedes_a_name():
        return Strength.VETOED
    is_recent = 1800 <= year <= 2060
    if _DETERMINED.search(before):
        return Strength.LIKELY if is_recent else Strength.WEAK
    if _COUNT_AFTER.match(after) and not continues_years:
        return Strength.VETOED
    if around.is_dated() or continues_years:
        return Strength.LIKELY if is_recent or year % 50 else Strength.WEAK
    if around.follows_a_name():
        return Strength.VETOED if not is_recent or year % 1000 == 0 else Strength.WEAK
    return Strength.LIKELY if is_recent and not before.endswith(" at ") else Strength.WEAK


def _judge_month(around: _Surroundings, strength: Strength) -> Strength:
    if around.written.islower():
        return Strength.WEAK if around.is_dated() else Strength.VETOED
    if around.is_dated():
        return Strength.WEAK if _is_full_name(around) else Strength(strength + 1)
    if around.follows_a_name() or around.precedes_a_name():
        return Strength.WEAK
    opens_sentence = not around.before.strip() or around.before.rstrip()[-1] in '.!?"|'
    return Strength.WEAK if opens_sentence and around.written == "May" else strength


def _is_full_name(around: _Surroundings) -> bool:
    """Tell "a letter from April Jones" from "in April Jones resigned"."""
    return around.precedes_a_name() and not _FIRMLY_DATED.search(around.before)


_TITLE_AFTER = pattern(r" (?:Times|Telegraph|Mail|Mirror|Herald|Express|Post|News|Island|Show)\b")


def _judge_word(around: _Surroundings, expression: Expression) -> Strength:
    written, when = around.written, expression.meaning
    if written[0].isupper() and _TITLE_AFTER.match(around.cased_after):
        return Strength.VETOED
    is_proper = isinstance(when, When) and (when.weekday or when.holiday or when.month)
    is_title = written.istitle() and written.isalpha() and not is_proper
    if is_title and (around.follows_a_name() or around.precedes_a_name()):
        return min(
            expression.strength, Strength.WEAK if around.follows_a_name() else Strength.LIKELY
        )
    return expression.strength
