"""What type of thing a common noun describes."""

from kg.english import word_set

OFFICES = word_set(
    """ceo cfo coo cto chief executive officer president chairman chairwoman chair chairperson
    director manager founder cofounder boss head leader spokesman spokeswoman spokesperson
    secretary undersecretary minister premier chancellor governor senator congressman congresswoman
    representative mayor commissioner ambassador judge justice attorney prosecutor counsel treasurer
    professor captain colonel admiral lieutenant sergeant commander inspector detective official
    administrator editor coach"""
)
LITIGANTS = word_set(
    "plaintiff defendant claimant applicant respondent petitioner appellant appellee"
)
ENACTMENTS = word_set(
    "act amendment treaty convention statute directive regulation agreement memorandum protocol"
)
PORTIONS = word_set(
    """some many most all each both several none one half number pair couple dozen score hundred
    thousand million total batch"""
)
"""In "six of the ferries", it is the ferries that take part."""
VERB_OF_NOUN = dict(
    pair.split(":")
    for pair in word_set(
        """sale:sell purchase:buy acquisition:buy acquire:buy merger:merge death:die loss:lose
        suit:sue lawsuit:sue decision:decide complaint:complain application:apply marriage:marry
        detention:detain robbery:rob theft:steal departure:depart deal:buy"""
    )
)
"""Where no suffix shows the kinship."""

ANY_BODY = word_set("agency regulator watchdog authority")
BODIES = ANY_BODY | word_set(
    """commission administration bureau department ministry
    council committee panel board union court tribunal party government army navy military police
    university college school institute charity foundation association society federation"""
)
"""Organisations that are no firms."""

CLASSES = (
    BODIES
    | ENACTMENTS
    | word_set("state office center centre circuit house division service unit district")
)
"""With a capital, one of these still names no particular one."""
COURTS = word_set("Court Tribunal")
"""As written in their own rulings."""
DEPUTIES = word_set("vice deputy assistant")
GOVERNMENTS = word_set("administration")
"""In lower case this is a government, and no agency that has the word in its name."""
LOCAL_BODIES = word_set("court courts council board police tribunal")
LEVELS = word_set(
    """district county city town municipal regional provincial state local circuit trial appeal
    appeals appellate administrative family juvenile magistrates superior bankruptcy assize crown
    first instance school directors united states us u.s. of the"""
)
"""A local body that is named with these alone, as "the District Court" is, exists many times."""

HIGHEST = word_set("supreme high constitutional")
"""A land has one such court, so its bare name is mostly enough."""
SEAT_LINKS = ("of", "of the", "for the", "in")
DELEGATES = word_set(
    """official representative spokesman spokeswoman spokesperson staff team agent inspector
    investigator delegation delegate negotiator government authority board release statement"""
)
"""What these do, their firm or their land does."""

_NOUNS = {
    "PERSON": """man woman boy girl person people child father mother son daughter brother sister
        wife husband lawyer doctor actor actress singer author writer reporter engineer investor
        banker trader politician lawmaker candidate suspect victim witness driver guard worker
        employee member passenger owner teenager student teacher researcher expert soldier""",
    "ORGANIZATION": """group organization organisation institution company firm corporation business
        maker manufacturer producer supplier provider builder developer vendor contractor retailer
        subsidiary publisher broadcaster distributor consortium competitor bank lender insurer fund
        airline carrier team club band newspaper magazine""",
    "PRODUCT": """product model prototype brand aircraft plane helicopter rocket satellite car
        vehicle truck van ship vessel ferry boat device phone computer machine software website drug
        vaccine medicine film movie book novel album song""",
    "PLACE": """country nation kingdom republic city town village region province county district
        island territory airport port harbour harbor plant factory headquarters stadium hospital""",
}
_TYPES = {noun: type_ for type_, nouns in _NOUNS.items() for noun in nouns.split()}
_TYPES |= dict.fromkeys(OFFICES, "PERSON") | dict.fromkeys(BODIES, "ORGANIZATION")


def type_of_noun(lemma: str) -> str | None:
    """Return the type of entity that a noun describes, if it is plain."""
    if lemma in _TYPES:
        return _TYPES[lemma]
    if len(lemma) > 6 and lemma.endswith(("man", "person", "ist")):
        return "PERSON"
    return "ORGANIZATION" if lemma.endswith(("maker", "builder")) else None
