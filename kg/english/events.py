"""Which words name events, and of what kind, by lemma."""

from kg.english import word_set

_CLASSES = {
    "REPORTING": "say tell report announce add state explain write note claim comment confirm",
    "ASPECTUAL": "begin start continue stop end finish resume complete cease",
    "PERCEPTION": "see hear watch",
    "I_STATE": "want hope expect believe think know fear plan intend need seem feel",
    "I_ACTION": "try attempt agree promise refuse offer ask order decide deny propose seek fail",
}
CLASS_OF = {lemma: name for name, lemmas in _CLASSES.items() for lemma in lemmas.split()}
"""TimeML's classes, for the baseline."""
EVENT_NOUNS = word_set(
    """accident acquisition agreement announcement appointment approval arrest attack bankruptcy
    bid collapse crash crisis deal death decision decline delay delivery election explosion fall
    flight inquiry investigation launch lawsuit loss meeting merger negotiation order protest
    purchase recall release resignation rise sale strike takeover talk test trial war"""
)
