"""Numbers in words, and the words that show a number to be an amount or a label."""

from kg.english import word_set


def numbered(words: str, start: int = 1, step: int = 1) -> dict[str, int]:
    return {word: start + step * place for place, word in enumerate(words.split())}


BELOW_TWENTY = numbered(
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen"
)
TENS = numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
ORDINALS = numbered(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth"
    " fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
) | {"thirtieth": 30}
MULTIPLIERS = {"dozen": 12, "hundred": 100, "thousand": 1000}

MEASURES = word_set(
    """% percent pc percentage point million billion trillion thousand bn dollar euro pound yen yuan
    franc rupee cent usd eur gbp chf ton tonne kg kilo kilogram gram mg lb km kilometer kilometre
    meter metre mile feet foot ft inch inches acre hectare liter litre gallon barrel square sq cubic
    mw kw kwh megawatt watt volt mhz ghz mb gb rpm mph cc degree calories unit times"""
)
"""Each may take a plural -s."""
COUNTED_THINGS = word_set(
    """people persons men women children workers employees staff jobs troops soldiers officers
    police students members residents passengers customers patients victims prisoners protesters
    refugees others shares votes copies pages words items pieces cases documents files emails homes
    houses cars vehicles trucks containers boxes crates seats stores complaints claims signatures
    tickets more"""
)
PROVISIONS = word_set("clause section subsection article paragraph para")
"""What stands before the number of a part of a law or a contract."""
NUMBERED_THINGS = PROVISIONS | word_set(
    """annex appendix schedule exhibit rule regulation directive resolution chapter page footnote
    line item lot unit room suite apartment floor box flight route highway model type series version
    release build firmware form invoice order case docket claim policy ticket badge extension ext
    tel phone fax iso sku batch plot parcel berth gate container hull cheque check receipt voucher
    contract permit licence license locker platform train bus score scored usd eur gbp chf rs"""
)
"""What a number labels when it follows: "clause 1994"."""
