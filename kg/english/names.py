"""The small words that come with names."""

from kg.english import word_set

HONORIFICS = word_set("mr mrs ms miss mx dr prof sir dame")
PRONOUN_OF_TITLE = {
    **dict.fromkeys(word_set("mr sir lord king prince pope sheikh"), "he"),
    **dict.fromkeys(word_set("mrs ms miss dame lady baroness queen princess madam"), "she"),
}
TITLES = HONORIFICS | word_set(
    """professor president senator sen rep gov governor judge justice mayor minister prime
    chancellor chairman chairwoman ceo gen general col colonel capt captain lt sgt rev lord lady
    inspector secretary vice detective officer agent sergeant lieutenant constable"""
)
"""Before a person's name, these are no part of it."""
AFTER_A_JUDGE = (",J.,", ",JJ.,", ",C.J.")
"""Without their spaces."""
PARTICLES = word_set(
    "al el bin ibn ben bint de del della da di do dos du la le van von der den ter"
)
"""The words in lower case that can open a person's name."""
GENERATIONS = word_set("jr sr ii iii iv")
LEGAL_FORMS = word_set(
    """inc incorporated corp corporation co company ltd limited llc llp lp plc ag sa sas nv bv gmbh
    ab asa oy spa se pty pte kg"""
)
TRADES = word_set(
    """aerospace airlines airways associates automotive bank brands brothers capital chemical
    chemicals communications computer construction electric electronics energy engineering
    enterprises entertainment financial foods freight group holding holdings industries industrial
    insurance international laboratories logistics marine media mining motor motors networks oil
    partners petroleum pharmaceuticals power properties rail resources securities services shipping
    software steel stores systems technologies technology telecom ventures"""
)
"""Words that say what kind of firm it is; people drop them once the name is known."""
SPELLINGS = {
    "centre": "center",
    "defence": "defense",
    "harbour": "harbor",
    "labour": "labor",
    "organisation": "organization",
    "programme": "program",
}
JOINERS = word_set("of and for the on in de")
"""These give no letter to an acronym."""
MINISTRIES = word_set("department ministry")
"""These stand before or after their subject: Ministry of Finance, Finance Ministry."""
INITIALLED = {
    "united states ": "us ",
    "united kingdom ": "uk ",
    "united nations ": "un ",
    "european union ": "eu ",
}
"""As they open a longer name."""
VERSUS = word_set("v v. vs vs. versus")
NAMING = word_set("know call identify nickname dub rename aka a.k.a. a.k.a alias née nee formerly")
"""Lemmas that introduce another name for the same party."""
KIN = word_set(
    """brother sister son daughter wife husband father mother uncle aunt nephew niece cousin widow
    child grandson granddaughter"""
)

_FAMILIAR = """alexander alex; andrew andy; anthony tony; benjamin ben; charles charlie chuck;
    christopher chris; daniel dan danny; david dave; deborah debbie; donald don; douglas doug;
    edward ed ted; elizabeth liz beth; frederick fred; gregory greg; james jim; jeffrey jeff;
    jennifer jenny; joseph joe; katherine kate kathy; kenneth ken; lawrence larry; margaret peggy;
    matthew matt; michael mike; nicholas nick; patricia pat; peter pete; philip phillip phil;
    raymond ray; rebecca becky; richard rick dick; robert bob rob; ronald ron; samuel sam;
    stephen steven steve; susan sue; thomas tom; timothy tim; vincent vince; william bill"""
GIVEN_NAMES = {form: forms.split()[0] for forms in _FAMILIAR.split(";") for form in forms.split()}
"""By a given name or a familiar form of it, the formal one."""
