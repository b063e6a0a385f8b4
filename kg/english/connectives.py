"""Words that tie a clause or a phrase to what stands around it."""

from kg.english import word_set

DISCOURSE = word_set(
    """however then also therefore thus hence meanwhile subsequently moreover furthermore further
    nevertheless nonetheless accordingly consequently additionally besides indeed thereafter
    afterwards instead likewise similarly anyway so yet but and here lastly first second third
    finally later now still again well unfortunately fortunately"""
)
"""At the head of a clause they point outside it."""
POINTING_BACK = word_set("however then also therefore thus meanwhile subsequently moreover")
"""These do so anywhere."""
SET_PHRASES = word_set(
    "addition example instance fact meantime particular turn result end event sum connection"
)
"""Their nouns, as in "for example"."""
FACTIVE = word_set("after when because although though while whilst whereas since as where")
"""The clause that one of these opens holds, whatever is said around it."""
IN_PASSING = word_set("despite like unlike including following after notwithstanding amid")
"""Prepositions that add the circumstances."""
DATING = word_set("on in at by during around about early late earlier later of sometime")
"""With a date they say when, and no more; "until" and "since" say more."""
COORDINATING = word_set("and or")
OFFSETS = word_set("earlier later ago")
NEW_CLAUSE = word_set(
    """, ; : ( ) " -- but who which where when while after before because since although though as
    during following despite until"""
)
"""The reach of a denial ends at one of these."""
RELATIVE = word_set("who whom which that")
OPENING = word_set(
    """the in on at by as after before during since until when while although though because it we
    this these there for from between throughout within despite following according"""
)
"""With a capital, one of these begins a sentence."""
AWAITING = word_set("until once")
PREFIXES = word_set("re un non co ex de pre post anti mis counter cross over under out self e")
