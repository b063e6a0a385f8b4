"""The words in which a court gives its decision."""

from kg.english import word_set

COURTS = word_set("court circuit panel tribunal judge majority chamber")
JUDGES = word_set("j. jj. justice judge")
BENCH = word_set("we i")
"""How a court, or one of its judges, speaks of itself."""
DISPOSING = word_set("reverse affirm vacate remand dismiss grant deny reject overrule uphold quash")
RULING = DISPOSING | word_set(
    """hold conclude decide rule find declare order agree disagree concur dissent decline determine
    refuse"""
)
REASONING = word_set("say state explain reason observe recognize recognise note confirm stress")
CITING_OTHERS = word_set("see cf cf. compare accord quoting citing § §§ ed ed.")
"""Before a citation's year, they show that it is not that of the decision just told."""
