"""Invented parties for the stories that teach coreference."""

from dataclasses import dataclass, field
from random import Random

from kg.annotate.entities.types import ORGANIZATION, PERSON, PLACE, PRODUCT

_GIVEN = {
    "he": """Adam Bruno Carl David Emil Felix George Henry Ivan Jonas Karl Luis Martin Neil Omar
        Peter Rafael Samuel Tariq Victor William""",
    "she": """Alice Bianca Clara Dora Edith Fatima Grace Helen Irene June Karen Lena Maria Nina Olga
        Priya Rosa Sarah Tessa Vera Wendy""",
}
_OPENINGS = "Al Ber Cal Dun El Fen Gar Hol Ist Jor Kel Lan Mor Nor Os Pel Ros Sel Tor Ven"
_ENDINGS = "by dal den ford gan ick ley low mar mere nett ora rin sen ter ton vane way"
_TRADES = {
    "Motors": "carmaker automaker manufacturer",
    "Marine": "shipbuilder builder",
    "Mining": "miner producer",
    "Foods": "producer supplier",
    "Airways": "airline carrier",
    "Bank": "bank lender",
    "Insurance": "insurer",
    "Stores": "retailer chain",
    "Freight": "carrier haulier",
    "Systems": "developer contractor",
    "Energy": "utility supplier",
    "Pharmaceuticals": "drugmaker",
    **dict.fromkeys(("Holdings", "Group", "Ltd", "Inc.", "Corp.", "Company"), "group business"),
}
_FIELDS = "Harbour Coastal Federal National Northern Inland Civil"
_SUBJECTS = "Safety Trade Transport Health Audit Water Aviation Revenue"
_BODIES = {
    "Authority": "authority regulator watchdog agency",
    "Commission": "commission regulator watchdog agency",
    "Agency": "agency regulator",
    "Office": "office watchdog agency",
    "Administration": "agency regulator",
    "Council": "council",
    "Tribunal": "tribunal",
}
_NICKNAMES = "Comet Falcon Heron Voyager Zephyr Ranger Osprey Meteor"
_THINGS = ("aircraft plane jet", "ferry vessel ship", "car vehicle", "phone device", "rocket")

_UNNAMED = {
    "other": """union, board, court, trial court, jury, committee, government, police, army, school,
        hospital, newspaper, landlord, island operator, port operator, buyer, seller, customer,
        charity, ministry, city council, foreman, guard, doctor, judge, lawyer, driver, mayor,
        inspector, neighbour, owner, witness, other company, rival firm, second bidder""",
    "thing": """island, yard, harbour, warehouse, mill, bridge, site, farm, design, building, road,
        second ship, other car, office, shop, engine, station, clinic, mine, border, capital""",
}
"""What "the" can point at although nothing has named it."""


@dataclass(eq=False)
class Party:
    kind: str
    name: str
    type: str
    pronoun: str
    short: str = ""
    nouns: list[str] = field(default_factory=list)
    """By which "the" can point at it."""
    members: "list[Party]" = field(default_factory=list)

    @property
    def article(self) -> str:
        return "the " if self.kind in ("body", "product", "index", *_UNNAMED) else ""


def invent(kind: str, chance: Random) -> Party:
    word = _one_of(_OPENINGS, chance) + _one_of(_ENDINGS, chance)
    if kind in _UNNAMED:
        return Party(kind, " ".join(chance.choice(_UNNAMED[kind].split(",")).split()), "", "")
    if kind == "index":
        name = f"{word} {chance.choice(['40', '100', '500', 'Index', 'Composite'])}"
        return Party(kind, name, PRODUCT, "it", nouns=["index", "benchmark"])
    if kind == "person":
        pronoun = chance.choice(list(_GIVEN))
        return Party(kind, f"{_one_of(_GIVEN[pronoun], chance)} {word}", PERSON, pronoun, word)
    if kind == "firm":
        trade, nouns = chance.choice(list(_TRADES.items()))
        name = word if chance.random() < 0.15 else f"{word} {trade}"
        return Party(kind, name, ORGANIZATION, "it", word, f"company company firm {nouns}".split())
    if kind == "body":
        noun, nouns = chance.choice(list(_BODIES.items()))
        name = f"{chance.choice([word, *_FIELDS.split()])} {_one_of(_SUBJECTS, chance)} {noun}"
        return Party(kind, name, ORGANIZATION, "it", nouns=nouns.split())
    if kind == "product":
        numbered = f"{word} {chance.randrange(1, 90) * 10}"
        nickname = _one_of(_NICKNAMES, chance)
        name, short = chance.choice(
            [(word, ""), (numbered, ""), (f"{numbered} {nickname}", nickname)]
        )
        return Party(kind, name, PRODUCT, "it", short, f"model {chance.choice(_THINGS)}".split())
    if kind == "place":
        return Party(kind, word, PLACE, "it", nouns=["town", "city"])
    count = chance.randint(3, 25) if kind == "crowd" else 2
    members = [invent("firm" if kind == "firms" else "person", chance) for _ in range(count)]
    return Party(kind, "", "", "they", members=members)


def _one_of(words: str, chance: Random) -> str:
    return chance.choice(words.split())
