"""Words that make a number an amount."""

from kg.english import word_set

SCALES = {
    "k": 1e3,
    **dict.fromkeys(word_set("million m mn"), 1e6),
    **dict.fromkeys(word_set("billion bn"), 1e9),
    **dict.fromkeys(word_set("trillion tn"), 1e12),
}
UNIT_NAMES = {
    **dict.fromkeys(word_set("$ us$ usd"), "dollar"),
    **dict.fromkeys(word_set("€ eur euros"), "euro"),
    **dict.fromkeys(word_set("£ gbp"), "pound"),
    **dict.fromkeys(word_set("% cent pc"), "percent"),
}
"""Signs and short forms; all but the percentages may stand before their number."""
CURRENCY_CODES = word_set(
    "AUD BRL CAD CHF CNY CZK DKK HKD HUF INR JPY KRW MXN NOK NZD PLN RON RUB SEK SGD TRY UAH ZAR"
)
ROUGHLY = word_set("about around some nearly almost approximately roughly estimated")
AT_LEAST = word_set("more over least above")
AT_MOST = word_set("less fewer under up most below")
