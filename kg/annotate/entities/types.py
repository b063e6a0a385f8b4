"""The types of entity."""

PERSON, ORGANIZATION, PLACE, PRODUCT, OTHER = "PERSON", "ORGANIZATION", "PLACE", "PRODUCT", "OTHER"
TYPES = (PERSON, ORGANIZATION, PLACE, PRODUCT, OTHER)

TYPE_OF_LABEL = {
    "PERSON": PERSON,
    "ORG": ORGANIZATION,
    **dict.fromkeys(("GPE", "LOC", "FAC"), PLACE),
    **dict.fromkeys(("PRODUCT", "WORK_OF_ART"), PRODUCT),
    **dict.fromkeys(("EVENT", "LAW"), OTHER),
}
"""By spaCy's label."""
