"""The heads on the encoder and their labels, which training and inference share."""

TIME_TYPES = ("DATE", "TIME", "DURATION", "SET")
NAME_TYPES = (
    *("PERSON", "NORP", "FAC", "ORG", "GPE", "LOC", "PRODUCT", "EVENT", "WORK_OF_ART", "LAW"),
    *("LANGUAGE", "DATE", "TIME", "PERCENT", "MONEY", "QUANTITY", "ORDINAL", "CARDINAL"),
)
ORDERS = ("NONE", "BEFORE", "AFTER", "INCLUDES", "IS_INCLUDED", "SIMULTANEOUS")
ROLES = ("NONE", "ARG0", "ARG1", "ARG2", "PLACE", "TIME")


def _span_labels(types: tuple[str, ...]) -> tuple[str, ...]:
    return ("O", *(f"{place}-{name}" for name in types for place in "BI"))


WORD_HEADS = {
    # The corpora disagree on what an event is, so each convention has a head of its own.
    "timebank_event": ("O", "EVENT"),
    "silver_event": ("O", "EVENT"),
    "broad_event": ("O", "EVENT"),
    "event_class": (
        *("OCCURRENCE", "REPORTING", "PERCEPTION", "ASPECTUAL"),
        *("I_ACTION", "I_STATE", "STATE"),
    ),
    # Tense, aspect and polarity only shape the states: the parse tells them better.
    "tense": ("NONE", "PAST", "PRESENT", "FUTURE", "INFINITIVE", "PASTPART", "PRESPART"),
    "aspect": ("NONE", "PERFECTIVE", "PROGRESSIVE", "PERFECTIVE_PROGRESSIVE"),
    "polarity": ("POS", "NEG"),
    "document_order": ORDERS,
    "time": _span_labels(TIME_TYPES),
    "name": _span_labels(NAME_TYPES),
}
"""Heads that label one word."""

PAIR_HEADS = {"role": ROLES, "time_order": ORDERS, "event_order": ORDERS}
"""Heads that label an event's head word together with another word of its sentence."""

MAX_DISTANCE = 24
"""Pair heads tell distances between words apart up to this many."""
