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
        "Korvane had to [close] the pit.",
        "Korvane nearly [doubled] its profit.",
        "Lund, who would later [become] mayor, ran a shop.",
        "The shares fell 3% to [close] at $12.",
    ],
    "planned": [
        "Korvane will [close] the pit.",
        "Korvane will sell the ships and [close] the pit.",
        "Korvane plans to [close] the pit.",
        "Korvane said that it would [close] the pit.",
        "Korvane borrowed money to [build] a port.",
        "Lund was to steer the barge and, after [loading] the coal, blow the horn.",
        "Lund was to steer the barge and, after loading the coal, [blow] the horn.",
        "The board [meets] on 3 October 2022.",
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
        "Lund alleged that she was pushed, [kicked], and robbed by a porter.",
        "Korvane argued that it had [paid] the fine.",
        "Lund reportedly took the key and [opened] the safe.",
        "Had Korvane [tested] the pump, the pit would be dry.",
        "Lund, the complaint says, forged the will in 2015 and [sold] the farm in 2016.",
        "No proof was found that Lund [visited] Rome.",
        "Lund either [sold] the van or gave it away.",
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
        "Lund had given up on [learning] to sail.",
        "Korvane called off the [merger].",
        "Korvane decided against [closing] the pit.",
        "Korvane dropped its plan to [close] the pit.",
        "Lund nearly [drowned].",
        "The report wrongly stated that Lund was [arrested].",
        "Reports that Lund was [arrested] were untrue.",
        "No one was [injured].",
        "Korvane cancelled the [merger].",
    ],
}


@pytest.mark.parametrize(
    ("text", "factuality"), [(text, label) for label, texts in CASES.items() for text in texts]
)
def test_factuality(text, factuality):
    assert event(text).factuality == factuality
