"""The verb forms that a statement needs where the text has another."""

import re

from kg.annotate.parse.words import Word

_IRREGULAR = """
    be:was bear:bore beat:beat become:became begin:began bid:bid bind:bound blow:blew break:broke
    bring:brought build:built buy:bought cast:cast catch:caught choose:chose come:came cost:cost
    cut:cut deal:dealt dig:dug do:did draw:drew drink:drank drive:drove eat:ate fall:fell feed:fed
    feel:felt fight:fought find:found flee:fled fly:flew forbid:forbade forecast:forecast
    forget:forgot freeze:froze get:got give:gave go:went grow:grew hang:hung have:had hear:heard
    hide:hid hit:hit hold:held hurt:hurt keep:kept know:knew lay:laid lead:led leave:left
    lend:lent let:let lose:lost make:made mean:meant meet:met pay:paid put:put quit:quit read:read
    ride:rode ring:rang rise:rose run:ran say:said see:saw seek:sought sell:sold send:sent set:set
    shake:shook shed:shed shoot:shot show:showed shrink:shrank shut:shut sing:sang sink:sank
    sit:sat sleep:slept slide:slid speak:spoke spend:spent spin:spun split:split spread:spread
    stand:stood steal:stole stick:stuck strike:struck swear:swore sweep:swept take:took
    teach:taught tear:tore tell:told think:thought throw:threw wear:wore win:won write:wrote
    broadcast:broadcast upset:upset
"""
_PAST = dict(entry.split(":") for entry in _IRREGULAR.split())
_PREFIXED = re.compile(r"(re|over|under|with|out|up|mis|off|fore)(\w{3,})")
_DOUBLES = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]|\w+(?:mit|cur|[es]fer|trol|pel|quit|quip|gret)")
_LOST_E = re.compile(r"(?:[cvzu]|[^s]s|[^aeiou][aiou][bdgkmt]|[bcdgkpt]l|[dr]g)$")
_SINGULAR = {
    **dict.fromkeys(("am", "are", "'m", "'re", "m", "re", "be"), "is"),
    **dict.fromkeys(("have", "'ve", "ve"), "has"),
    "were": "was",
    "do": "does",
    "go": "goes",
}


def past(lemma: str) -> str:
    if lemma in _PAST:
        return _PAST[lemma]
    prefixed = _PREFIXED.fullmatch(lemma)
    if prefixed and prefixed[2] in _PAST and lemma != "relay":
        return prefixed[1] + _PAST[prefixed[2]]
    if lemma.endswith("e"):
        return lemma + "d"
    if re.search("[^aeiou]y$", lemma):
        return lemma[:-1] + "ied"
    return lemma + (lemma[-1:] if _DOUBLES.fullmatch(lemma) else "") + "ed"


def stem(verb: Word) -> str:
    """Return the lemma, also of a gerund that the tagger took for a noun."""
    if verb.tag != "VBG" or verb.lemma != verb.lower or not verb.lower.endswith("ing"):
        return verb.lemma
    bare = verb.lower[:-3]
    if re.search(r"([bdgmnprt])\1$", bare):
        return bare[:-1]
    return bare + "e" if _LOST_E.search(bare) else bare


def singular(verb: str) -> str:
    """Return the third person of a plural verb: "buy" becomes "buys"."""
    if verb in _SINGULAR:
        return _SINGULAR[verb]
    if re.search("[^aeiou]y$", verb):
        return verb[:-1] + "ies"
    return verb + ("es" if verb.endswith(("s", "sh", "ch", "x", "z")) else "s")
