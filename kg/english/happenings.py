"""What tells one happening from the next, and which words can name the same one.

A family is named by its first word in `families.txt`.
"""

from kg.english import word_set

MUTUAL = word_set("meet merge marry divorce negotiate agree sign crash")
"""Families whose two parties may swap roles."""
FLUCTUATING = word_set("rise fall")
"""Families that happen anew on every day."""
FINAL = word_set("die kill found dissolve demolish sink buy merge marry divorce resign retire")
"""Families that befall a named person or thing once, or hardly ever again."""
DEED_AND_OUTCOME = (word_set("kill die"), word_set("burn destroy"))
"""Families that can tell one event from its two sides."""

REPEATING = word_set(
    "again another second third fourth further additional anew fresh subsequent twice repeatedly"
)
"""Beside an event, they say that it is not the one told before."""
DEFINITE = word_set("the this that these those his her its their our my your 's ’s")
INDEFINITE = word_set("a an any no some each every several many such")

STAFF = word_set("job worker employee staff position post workforce")
_SHEDDING = word_set("cut shed axe slash eliminate lose trim")
IDIOMS = {
    **{(verb, noun): "lay off" for verb in _SHEDDING for noun in STAFF},
    ("catch", "fire"): "burn",
    ("set", "fire"): "burn",
    ("lose", "life"): "die",
    ("claim", "life"): "kill",
    ("go", "bankrupt"): "bankruptcy",
    ("give", "birth"): "bear",
    ("take", "office"): "take office",
    ("take", "custody"): "arrest",
    ("pay", "visit"): "visit",
    ("impose", "fine"): "fine",
    ("impose", "penalty"): "fine",
    ("impose", "ban"): "ban",
    ("file", "suit"): "sue",
    ("file", "lawsuit"): "sue",
    ("bring", "suit"): "sue",
    ("pull", "plug"): "cancel",
    **{
        (verb, noun): "order"
        for verb in word_set("win land secure receive place")
        for noun in word_set("order contract")
    },
}
"""By a verb and its object or a word that soon follows it, the word that means the same."""
NOUN_SENSES = {"fire": "blaze"}
"""Nouns that do not mean what their verbs mean."""
