import pytest
from annotate.describing import annotate, cast, event

MINER, RAIL = "Korvane Mining", "Tessaly Rail"
BOTH = {("ARG0", MINER), ("ARG1", RAIL)}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Korvane Mining [bought] Tessaly Rail.", BOTH),
        ("Tessaly Rail was [bought] by Korvane Mining.", BOTH),
        ("Korvane Mining agreed to [buy] Tessaly Rail.", BOTH),
        ("The court forced Korvane Mining to [sell] Tessaly Rail.", BOTH),
        ("Korvane Mining, which [bought] Tessaly Rail, lost money.", BOTH),
        ("Tessaly Rail, [bought] by Korvane Mining in May, lost money.", BOTH),
        ("Korvane Mining closed a pit and [sold] Tessaly Rail.", BOTH),
        ("Korvane Mining's [acquisition] of Tessaly Rail surprised us.", BOTH),
        ("Korvane Mining made a [bid] for Tessaly Rail.", BOTH),
        ("Korvane Mining [bought] Tessaly Rail. Unions opposed the [deal].", BOTH),
        ("Korvane Mining lost money. The company [sold] Tessaly Rail.", BOTH),
        ("Police [raided] Korvane Mining and Tessaly Rail.", {("ARG1", MINER), ("ARG1", RAIL)}),
        ("Tessaly Rail [collapsed] in May.", {("ARG1", RAIL)}),
        ("Tessaly Rail [opened] a depot in Norway.", {("ARG0", RAIL), ("PLACE", "Norway")}),
        ("Police said that Korvane Mining [hid] the ore.", {("SOURCE", "Police")}),
        ("According to Tessaly Rail, the bridge [collapsed].", {("SOURCE", RAIL)}),
        ('"The bridge [collapsed] under the train," Mr. Oske said.', {("SOURCE", "Oske")}),
    ],
)
def test_participants(text, expected):
    assert expected <= cast(text)


def test_the_baseline_finds_subjects_and_objects():
    assert cast("Korvane Mining [bought] Tessaly Rail.", trained=False) == BOTH
    assert cast("Tessaly Rail was [bought] by Korvane Mining.", trained=False) == BOTH


def test_an_owner_does_not_do_what_its_workers_do():
    assert cast("Korvane Mining's workers [protested].") == {("ARG0", "Korvane Mining's workers")}


@pytest.mark.parametrize(
    ("text", "clause"),
    [
        ("The ferry [sank].", "main"),
        ("The crew closed the hatch and [waited].", "main"),
        ("Police said that the ferry [sank].", "reported"),
        ("The crew tried to [leave].", "complement"),
        ("The crew left before the ferry [sank].", "adverbial"),
        ("Divers found the ferry that [sank] in May.", "relative"),
        ("Police studied the [collision].", "nominal"),
    ],
)
def test_clause(text, clause):
    assert event(text).clause == clause


def test_governor_and_quotation():
    sank, fled, said = annotate('"The ferry [sank] and we [fled]," she [said].').events
    assert (sank.governor, fled.governor, said.governor) == (said.id, said.id, None)
    assert (sank.quoted, fled.quoted, said.quoted) == (True, True, False)
