"""The countries, whose names need no context. Those that are also given names are left out."""

from collections.abc import Sequence

from kg.annotate.parse.words import Word
from kg.english import word_set

_COUNTRIES = word_set(
    """afghanistan albania algeria angola argentina armenia australia austria azerbaijan bahamas
    bahrain bangladesh barbados belarus belgium belize benin bhutan bolivia bosnia botswana brazil
    britain brunei bulgaria burkina_faso burma burundi cambodia cameroon canada chile china colombia
    congo costa_rica croatia cuba cyprus czech_republic czechia denmark djibouti dominican_republic
    ecuador egypt el_salvador england eritrea estonia ethiopia fiji finland france gabon gambia
    germany ghana great_britain greece guatemala guinea guyana haiti honduras hungary iceland india
    indonesia iran iraq ireland israel italy ivory_coast jamaica japan kazakhstan kenya korea kosovo
    kuwait kyrgyzstan laos latvia lebanon lesotho liberia libya liechtenstein lithuania luxembourg
    macedonia madagascar malawi malaysia maldives mali malta mauritania mauritius mexico moldova
    monaco mongolia montenegro morocco mozambique myanmar namibia nepal netherlands new_zealand
    nicaragua niger nigeria north_korea norway oman pakistan palestine panama papua_new_guinea
    paraguay peru philippines poland portugal qatar romania russia rwanda saudi_arabia scotland
    senegal serbia sierra_leone singapore slovakia slovenia somalia south_africa south_korea
    south_sudan soviet_union spain sri_lanka sudan sweden switzerland syria taiwan tajikistan
    tanzania thailand togo tunisia turkey turkmenistan uae uganda uk ukraine united_arab_emirates
    united_kingdom united_states uruguay us usa uzbekistan venezuela vietnam wales yemen yugoslavia
    zambia zimbabwe"""
)


def is_country(words: Sequence[Word]) -> bool:
    return "_".join(word.lower for word in words).replace(".", "") in _COUNTRIES
