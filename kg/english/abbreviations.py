"""Words that a full stop shortens, in lower case and without the stop."""

from kg.english import word_set

LEADING = word_set(
    """no nos nr v vs art arts sec secs para paras p pp n nn ch vol pt fig ex exh doc dkt ref cf e.g
    i.e viz approx mr mrs ms messrs dr prof hon rev gen col maj capt lt sgt det insp supt cpl adm
    gov sen rep pres amb atty st mt ft fed stat reg supp app pet cert tr op ct cir dist civ crim
    proc ann comp cong sess amend ed eds"""
)
"""They lead up to what follows, so that no sentence ends with one."""
