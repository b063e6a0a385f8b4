import pytest
from annotate.describing import event

CASES = {
    "happened": [
        "Korvane [closed] the pit.",
        "Korvane said that it had [closed] the pit.",
        "Korvane managed to [close] the pit.",
        "Korvane admitted that it [bribed] officials.",
        "Korvane was fined for [polluting] the river.",
        "Korvane denied the [allegations].",
        "Korvane did not comment on the [merger].",
        "Korvane will close the pit that it [bought] in May.",
        "The shares fell 3% to [close] at $12.",
    ],
    "planned": [
        "Korvane will [close] the pit.",
        "Korvane will sell the ships and [close] the pit.",
        "Korvane plans to [close] the pit.",
        "Korvane said that it would [close] the pit.",
        "Korvane borrowed money to [build] a port.",
        "Unions oppose the planned [merger].",
    ],
    "possible": [
        "Korvane may [close] the pit.",
        "Korvane allegedly [bribed] officials.",
        "Prosecutors allege that Korvane [bribed] officials.",
        "Prosecutors accused Korvane of [bribing] officials.",
        "Korvane did not deny that it [bribed] officials.",
        "If Korvane [closes] the pit, the town will suffer.",
        "If prices fall, Korvane will [close] the pit.",
        "Korvane is considering [selling] the port.",
    ],
    "denied": [
        "Korvane did not [bribe] officials.",
        "Korvane never [bribed] officials.",
        "Korvane denied that it [bribed] officials.",
        "Korvane denied [bribing] officials.",
        "Korvane denied that it had tried to hide losses or [bribed] officials.",
        "Korvane refused to [pay] the fine.",
        "Korvane failed to [pay] the fine.",
        "The court prevented Korvane from [closing] the pit.",
        "Korvane left without [paying] the fine.",
        "No one was [injured].",
        "Korvane cancelled the [merger].",
    ],
}


@pytest.mark.parametrize(
    ("text", "factuality"), [(text, label) for label, texts in CASES.items() for text in texts]
)
def test_factuality(text, factuality):
    assert event(text).factuality == factuality
