from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.coref.entities import NameCorrections, Names, document_names
from kg.coref.names import name_key
from kg.model import EntityMention

ORG, PERSON, PLACE, PRODUCT = "ORGANIZATION", "PERSON", "PLACE", "PRODUCT"


def identities(chains, corrections=None):
    """Each chain is a type and the names that one document uses for one thing."""
    corrections = corrections or NameCorrections()
    uses = Counter()
    for kind, *names in chains:
        mentions = [EntityMention(name, 0, 0, name, "name", kind, "", 0) for name in names]
        uses.update(document_names(mentions, corrections.apart)[0])
    found = Names(uses, corrections).identities(alias.full for alias in uses)
    return sorted(found, key=lambda identity: identity.key)


def groups(chains, corrections=None):
    return {frozenset(a.text for a in found.aliases) for found in identities(chains, corrections)}


@pytest.mark.parametrize(
    "chains",
    [
        [(ORG, "Ardent Foods, Inc."), (ORG, "ARDENT FOODS"), (ORG, "the Ardent Foods Co.")],
        [(ORG, "Ardent Foods"), (ORG, "Ardent")],
        [(ORG, "Centre for Labour Studies"), (ORG, "Center for Labor Studies")],
        [(ORG, "Coastal Pilots Union", "CPU"), (ORG, "CPU")],
        [(ORG, "Ministry of the Interior"), (ORG, "Interior Ministry")],
        [(ORG, "Office of Rail Safety"), (ORG, "ORS")],
        [(PLACE, "United Arab Emirates"), (PLACE, "U.A.E.")],
        [(PERSON, "Dr. Inés Marlow"), (PERSON, "Marlow, Ines"), (PERSON, "Ms. Marlow")],
        [(PERSON, "Ines R. Marlow"), (PERSON, "Ines Marlow"), (PERSON, "Marlow")],
        [(PERSON, "Ines Marlow", "Im7@ardent.example"), (PERSON, "im7@ardent.example")],
        [
            (PERSON, "Ines Marlow", "im@ardent.example"),
            (PERSON, "Nessa Marlow", "im@ardent.example"),
        ],
        [(PERSON, "Ines Marlow", "ines.marlow@ardent.example"), (PERSON, "imarlow@ardent.example")],
        [(PRODUCT, "Ardent X90 Comet"), (PRODUCT, "Ardent X90"), (PRODUCT, "X90s")],
        [(PRODUCT, "Harbour 40 Index"), (PRODUCT, "Harbour 40")],
        [(ORG, "Elsworth Glass Company"), (ORG, "Elsworth Glass Co."), (ORG, "Elsworth")],
        [(ORG, "Elsworth Mill Company"), (ORG, "Elsworth Mills Co."), (ORG, "Elsworth")],
        [(ORG, "ArdentBramble"), (PERSON, "Ardent Bramble"), (ORG, "ARDENT-BRAMBLE Ltd")],
        [(ORG, "Ardent Foods"), (PERSON, "Ardent Foods"), (PLACE, "ardent foods")],
        [(PERSON, "Richard B. Marlow"), (PERSON, "Rick Marlow"), (PERSON, "Richard Marlow")],
        [(PERSON, "Ines Rosa Marlow"), (PERSON, "Ines R. Marlow"), (PERSON, "I. Marlow")],
    ],
)
def test_forms_of_one_name_are_one_entity(chains):
    assert len(groups(chains)) == 1


@pytest.mark.parametrize(
    "chains",
    [
        [(ORG, "Ardent Fund IV"), (ORG, "Ardent Fund V")],
        [(ORG, "Ardent Foods"), (ORG, "Ardent Shipping"), (ORG, "Ardent")],
        [(PERSON, "Ines Marlow", "Marlow"), (PERSON, "Tom Marlow"), (PERSON, "Mr. Marlow")],
        [(ORG, "Bank of Lisbon"), (ORG, "Lisbon Bank")],
        [(ORG, "Western Power"), (ORG, "Western Co.")],
        [(PERSON, "Samuel A. Marlow"), (PERSON, "Samuel B. Marlow"), (PERSON, "Sam Marlow")],
        [(PERSON, "Ines Marlow"), (ORG, "Marlow")],
        [(ORG, "Lisbon Airlines"), (PLACE, "Lisbon")],
        [(PRODUCT, "Ardent X90", "Ardent"), (ORG, "Ardent")],
        [(ORG, "Coastal Pilots Union", "CPU"), (ORG, "City Parks Unit", "CPU"), (ORG, "CPU")],
    ],
)
def test_near_and_ambiguous_names_stay_apart(chains):
    assert len(identities(chains)) == len(chains)


def test_an_entity_has_its_fullest_common_name():
    chains = [(PERSON, "Ines Marlow", "Marlow"), (PERSON, "Marlow"), (PERSON, "Marlow, Ines")]
    assert [found.name for found in identities(chains)] == ["Ines Marlow"]


def test_corrections_merge_split_and_rename():
    chains = [(ORG, "Ardent Foods", "Ardent"), (ORG, "Bramble")]
    merged = NameCorrections(merged=(("ardent foods", "bramble"),), renamed={"bramble": "AB"})
    assert [(found.name, found.corrected) for found in identities(chains, merged)] == [("AB", True)]
    assert len(groups(chains, NameCorrections(apart=frozenset({"ardent"})))) == 3


def test_a_title_is_part_of_a_firms_name():
    assert name_key("General Foods") == "general foods"
    assert name_key("General Marlow", PERSON) == "marlow"


NAMES = st.lists(st.sampled_from(["Ardent", "Foods", "AF", "Marlow", "X9"]), min_size=1, max_size=3)
CHAINS = st.lists(
    st.tuples(st.sampled_from([ORG, PERSON, PLACE]), NAMES.map(" ".join), NAMES.map(" ".join)),
    max_size=6,
)


@given(CHAINS, st.randoms())
def test_the_order_of_documents_does_not_matter(chains, chance):
    assert identities(chance.sample(chains, len(chains))) == identities(chains)


def test_an_address_is_no_ones_name_and_a_shared_one_joins_nobody():
    bare = [(PERSON, "im@ardent.example")] * 9
    (found,) = identities([(PERSON, "Ines Marlow", "im@ardent.example"), *bare])
    assert found.name == "Ines Marlow"
    shared = [(PERSON, name, "post@ardent.example") for name in ("Ines Marlow", "Bo Lind")]
    assert not any({"Ines Marlow", "Bo Lind"} <= group for group in groups(shared))


def test_people_known_by_one_name_differ_by_their_addresses():
    chains = [(PERSON, "Ines", f"{user}@ardent.example") for user in ("im", "iq")]
    assert [found.name for found in identities(chains)] == ["Ines", "Ines"]
