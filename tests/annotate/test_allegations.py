import re

import pytest
from annotate.describing import event

BODY = "\n\nKorvane Mining is in Oslo."
DENIED = [
    "Korvane denies [hiding] battery fault" + BODY,
    "Korvane Denies [Rigging] Bids" + BODY,
    "Korvane chief cleared of [fraud]" + BODY,
    "Korvane rejects price [fixing] claims" + BODY,
    "Korvane denied the [bribery].",
    "Korvane rejected claims that it [dumped] waste.",
    "Korvane dismissed reports that it had [fired] the auditor.",
    "Korvane denied the charges of [rigging] bids.",
    "Korvane denied it knew of the leak or [concealed] it.",
    "Lund was acquitted of [fraud].",
    "Korvane denies report it will [cut] jobs" + BODY,
    "Korvane denied reports of a [merger] with Tessaly Rail.",
    "Korvane's denial that it [fixed] prices convinced no one.",
    "Korvane denied being involved in [smuggling].",
    "It was falsely reported that Lund had [fled].",
    "Lund was cleared of [bribing] officials.",
    "Lund pleaded not guilty to [laundering] money.",
    "Lund was found not guilty of [murder].",
]
ALLEGED = [
    "Korvane accused of [dumping] mine waste" + BODY,
    "Korvane [bribed] officials, lawsuit claims" + BODY,
    "Prosecutors say Lund [forged] the invoices.",
    "According to the indictment, Lund [stole] the money.",
    "The complaint states that Korvane [inflated] its revenue.",
    "The union accused Korvane of fraud and of [hiding] losses.",
    "Regulators accuse the firm of misleading investors and [falsifying] accounts.",
    "Lund was charged with two counts of [fraud].",
    "Korvane neither admitted nor denied that it [overcharged] customers.",
    "Police suspect Lund [burned] the files.",
    "Korvane faces allegations of [bribery].",
    "Korvane is under investigation for [evading] taxes.",
    "Lund was arrested on suspicion of [bribing] a judge.",
    "There is no evidence that Korvane [falsified] the tests.",
]
ESTABLISHED = [
    "Lund was convicted of [fraud].",
    "The firm accused of fraud [collapsed].",
    "Korvane denied the claims and [closed] the pit.",
    "Korvane denied the claims after police [raided] its office.",
    "Korvane denied that the board had approved the fee, and [said] it had hired a lawyer.",
    "The alleged thief [fled] the country.",
    "The accused [left] the court.",
    "Korvane denied hiding the loss that it [suffered] in May.",
    "Lund pleaded guilty to [laundering] money.",
    "Korvane confirmed reports that it had [fired] the auditor.",
    "Korvane denied responsibility for the [spill].",
    "Inspectors found evidence that Korvane [falsified] the tests.",
]


def first_sentence(marked):
    """All of it is needed, for a statement to keep the doubt."""
    return re.sub(r"[][]", "", marked.removesuffix(BODY)).rstrip(".").lower()


@pytest.mark.parametrize("text", DENIED)
def test_what_is_denied(text):
    found = event(text)
    assert found.factuality == "denied"
    assert first_sentence(text).startswith(found.statement.lower())
    assert found.text.lower() in found.statement.lower()


@pytest.mark.parametrize("text", ALLEGED)
def test_what_is_only_alleged(text):
    found = event(text)
    assert found.factuality == "possible"
    assert found.statement.lower() == first_sentence(text)


@pytest.mark.parametrize("text", ESTABLISHED)
def test_what_is_established(text):
    found = event(text)
    assert found.factuality == "happened"
