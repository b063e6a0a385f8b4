"""General knowledge about nouns: what kind of thing each one describes."""

from typing import NamedTuple

from kg.english import word_set

PERSON, ORGANIZATION, PLACE, PRODUCT, OTHER = "PERSON", "ORGANIZATION", "PLACE", "PRODUCT", "OTHER"


class Sense(NamedTuple):
    type: str
    sort: str
    """Narrower than the type; empty for a noun that fits most things of the type."""


HONORIFICS = {
    **dict.fromkeys(word_set("mr sir lord king prince pope sheikh"), "he"),
    **dict.fromkeys(word_set("mrs ms miss dame lady baroness queen princess madam"), "she"),
    **dict.fromkeys(word_set("dr prof sen rep gov gen col lt sgt capt rev adm maj"), ""),
}
OFFICES = word_set(
    """ceo cfo coo cto chief executive officer president chairman chairwoman chair chairperson
    director manager founder cofounder boss head leader spokesman spokeswoman spokesperson
    secretary undersecretary minister premier chancellor governor senator congressman congresswoman
    representative mayor commissioner ambassador judge attorney prosecutor counsel treasurer
    professor captain colonel admiral lieutenant sergeant commander inspector detective official
    administrator editor coach analyst economist strategist engineer"""
)
PARTIES = word_set("plaintiff defendant claimant respondent petitioner appellant appellee")
INSIDERS = word_set(
    """ceo cfo coo cto chief executive officer president chairman chairwoman director manager
    founder boss head spokesman spokeswoman spokesperson"""
)
"""Those whose "we" is the organisation that the story is about."""
OFFICE_MODIFIERS = word_set(
    """vice deputy assistant associate senior acting former prime foreign managing general
    financial finance operating technology marketing defense defence interior co"""
)
LEGAL_FORMS = word_set(
    """inc incorporated corp corporation co company ltd limited plc llc llp lp nv sa ag se ab gmbh
    spa"""
)
TRADES = word_set(
    """group holding holdings industries international enterprises partners associates brothers
    sons motor motors airlines airline airways aerospace aviation bank bancorp financial capital
    securities insurance life investments management mining energy oil petroleum gas power electric
    steel chemical chemicals pharmaceuticals foods stores systems technologies electronics
    computer computers software communications telecom networks media entertainment resources
    freight shipping rail railways logistics construction laboratories services marine
    shipyards shipbuilding engineering automotive"""
)
"""The words that a firm's name ends in, and that its short form drops."""
TAKES_OF = word_set(
    """bank department ministry university institute office board bureau chamber council court
    house museum republic federation association society college school academy church league
    union organization organisation commission committee centre center gulf isle state city"""
)
"""Nouns after which "of" or "for" continues a name."""
INSTITUTIONS = word_set("senate congress parliament treasury reserve cabinet pentagon kremlin")
NAME_PARTICLES = word_set("de del della der den des di da du la le van von bin ibn al el y")

_SORTS = {
    (ORGANIZATION, ""): "group organization organisation institution operator",
    (ORGANIZATION, "firm"): """company firm corporation business conglomerate giant maker
        manufacturer producer supplier provider builder developer vendor contractor retailer chain
        startup subsidiary parent multinational miner utility publisher broadcaster brewer refiner
        distributor consortium rival competitor concern airframer consultancy""",
    (ORGANIZATION, "bank"): "bank lender brokerage insurer bancorp thrift",
    (ORGANIZATION, "fund"): "fund trust",
    (ORGANIZATION, "airline"): "airline carrier airways",
    (ORGANIZATION, "agency"): """agency regulator watchdog authority commission administration
        bureau department ministry office""",
    (ORGANIZATION, "council"): "council committee panel board",
    (ORGANIZATION, "union"): "union",
    (ORGANIZATION, "court"): "court tribunal",
    (ORGANIZATION, "party"): "party",
    (ORGANIZATION, "government"): "government",
    (ORGANIZATION, "forces"): "army navy military force police",
    (ORGANIZATION, "school"): "university college school institute",
    (ORGANIZATION, "charity"): "charity foundation association society federation",
    (ORGANIZATION, "team"): "team club band",
    (ORGANIZATION, "paper"): "newspaper magazine journal",
    (ORGANIZATION, "exchange"): "exchange bourse",
    (PRODUCT, ""): "product model prototype brand",
    (PRODUCT, "aircraft"): """aircraft plane airplane aeroplane jet airliner jetliner jumbo
        superjumbo helicopter freighter fighter bomber""",
    (PRODUCT, "spacecraft"): "spacecraft rocket satellite shuttle rover",
    (PRODUCT, "vehicle"): "car vehicle truck sedan suv van minivan pickup hybrid coupe hatchback",
    (PRODUCT, "ship"): "ship vessel ferry boat submarine yacht liner",
    (PRODUCT, "device"): """device phone smartphone handset tablet laptop notebook computer machine
        gadget console camera player processor chip""",
    (PRODUCT, "software"): "software app application browser platform website store service",
    (PRODUCT, "drug"): "drug vaccine medicine pill",
    (PRODUCT, "work"): "film movie book novel album song game",
    (PRODUCT, "index"): "index average benchmark gauge composite indicator barometer",
    (PLACE, "country"): "country nation kingdom republic",
    (PLACE, "city"): "city town village",
    (PLACE, "region"): "region province county district island territory",
    (PLACE, "site"): "airport port harbour harbor plant factory headquarters stadium hospital",
    (PERSON, ""): """man woman boy girl person people child father mother son daughter brother
        sister wife husband lawyer doctor actor actress singer star author writer reporter
        billionaire tycoon entrepreneur investor banker trader politician lawmaker candidate
        defendant plaintiff suspect victim witness driver pilot guard worker employee member
        passenger owner teenager student teacher researcher expert soldier veteran""",
}
_SENSES = {noun: Sense(*sense) for sense, nouns in _SORTS.items() for noun in nouns.split()}
_SENSES |= dict.fromkeys(OFFICES, Sense(PERSON, ""))

COMMERCIAL = word_set("firm bank airline fund paper exchange")
"""The sorts that "the company" can describe."""
SELF_EVIDENT = word_set(
    "council union court party government forces school charity team exchange site region work drug"
)
"""The sorts that a name belongs to only where the text shows it."""


def sense_of(noun: str) -> Sense | None:
    """Return what a noun, given by its lemma, describes."""
    if noun in _SENSES:
        return _SENSES[noun]
    if noun.endswith(("maker", "builder")):
        is_person = noun.startswith(("law", "policy", "film", "peace", "body"))
        return Sense(PERSON, "") if is_person else Sense(ORGANIZATION, "firm")
    if noun.endswith("bank"):
        return Sense(ORGANIZATION, "bank")
    if len(noun) > 6 and noun.endswith(("man", "person", "ist")):
        return Sense(PERSON, "")
    return None
