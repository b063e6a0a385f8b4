"""Kinds of text in which an event once went to the wrong party, or to none."""

from itertools import product

import pytest
from annotate.describing import annotate, cast


def parties(text, role):
    return {name for own, name in cast(text) if own == role}


def named(text):
    """Return the names in each chain, with its type."""
    chains = {}
    for mention in annotate(text).entities:
        if mention.form == "name":
            chains.setdefault((mention.chain, mention.type), set()).add(mention.text)
    return {(type_, frozenset(names)) for (_, type_), names in chains.items()}


@pytest.mark.parametrize(
    ("text", "role", "expected"),
    [
        (
            "Though I was away, Hugh Marsden said that early this morning, the Governor [signed] "
            "the order.",
            "ARG0",
            {"the Governor"},
        ),
        (
            "Peter Aldous sold his boat. Karl Devlin and Simon Fitch [drove] him to the airport.",
            "ARG1",
            {"Peter Aldous"},
        ),
        (
            "Edith Crane and Karl Devlin finished the training. In June 2012, they [passed] their "
            "exams.",
            "ARG0",
            {"Edith Crane", "Karl Devlin"},
        ),
        (
            "Peter Aldous moved to York in 2003. His brother, Martin Aldous, visited in 2004. "
            "Aldous [bought] a truck in 2005.",
            "ARG0",
            {"Peter Aldous"},
        ),
        (
            "Martin Aldous, also known as Sparky, founded a garage in 1990. Sparky [sold] it.",
            "ARG0",
            {"Martin Aldous"},
        ),
        (
            "HALE v. BORGATTI\n\nLuca Borgatti was jailed in 2001. His sister, Rita Borgatti, "
            "wrote often. In May 2002, Borgatti [reported] a toothache.",
            "ARG0",
            {"Luca Borgatti"},
        ),
        (
            "The applicant, Mr Jonas Ferreira, was born in 1970. In 2004 the applicant [lodged] a "
            "complaint.",
            "ARG0",
            {"Jonas Ferreira"},
        ),
        ("Ardent Foods [sold] the mill to Corran Freight in 2021.", "ARG2", {"Corran Freight"}),
        ("Edith Crane [discussed] the lease with Karl Devlin.", "ARG2", {"Karl Devlin"}),
        ("Edith Crane [opened] a shop in Glasgow in 2011.", "PLACE", {"Glasgow"}),
        ("In 2012 Edith Crane [moved] to Cardiff.", "PLACE", {"Cardiff"}),
        (
            "Police [arrested] Karl Devlin in May. The [arrest] made the news.",
            "ARG1",
            {"Karl Devlin"},
        ),
    ],
)
def test_an_event_has_its_parties_and_no_others(text, role, expected):
    assert parties(text, role) == expected


def test_a_heading_does_not_fuse_two_people():
    text = (
        "The village had two potters: Judith Hope Corrin (JHC) and Peter Aldous. JHC opened a "
        "studio in 1990.\nPeter Aldous\nJHC and Fitch both joined the guild in 1995. Aldous quit."
    )
    assert {
        ("PERSON", frozenset({"Judith Hope Corrin", "JHC"})),
        ("PERSON", frozenset({"Peter Aldous", "Aldous"})),
    } <= named(text)


def test_a_name_with_a_legal_form_is_no_short_form():
    text = "Southern Plains Energy sued the city in 2015. Southern Co., a rival, settled in 2016."
    assert named(text) == {
        ("ORGANIZATION", frozenset({"Southern Plains Energy"})),
        ("ORGANIZATION", frozenset({"Southern Co."})),
    }


def test_a_husband_and_a_wife_stay_apart():
    first, second = (m for m in annotate("Mr Aldous sued Mrs Aldous.").entities if m.form == "name")
    assert first.chain != second.chain


def test_headings_and_citations_name_no_one():
    text = (
        "Edith Crane sued in 2019.\n\nPER CURIAM\n\nCrane, Edith\n\nThe Court heard her in May. "
        "See Hale v. Corran Freight, 512 U.S. 218 (1994).\n\nAUSTIN, June 4, 2020"
    )
    ((type_, names),) = named(text)
    assert type_ == "PERSON"
    assert "Edith Crane" in names


def test_a_month_can_be_a_person():
    text = "June Halloran joined in 2020. The board later [thanked] June warmly."
    assert parties(text, "ARG1") == {"June Halloran"}
    assert [time.text for time in annotate(text).times if "June" in time.text] == []


def test_everyone_in_a_long_list_takes_part():
    given = [
        "Anna",
        "Boris",
        "Clara",
        "David",
        "Elena",
        "Felix",
        "Greta",
        "Henry",
        "Irene",
        "Jonas",
    ]
    surnames = [
        a + b
        for a, b in product(["Ash", "Brad", "Har", "Wel"], ["ford", "ton", "ley", "by", "wick"])
    ]
    people = [" ".join(name) for name in product(given, surnames)]
    text = f"Corran Freight [hired] {', '.join(people[:-1])} and {people[-1]} in 2020."
    assert parties(text, "ARG1") == set(people)


def test_a_doubtful_pronoun_is_less_sure_than_a_plain_one():
    def confidence(text):
        (pronoun,) = (m for m in annotate(text).entities if m.text == "He")
        is_resolved = any(
            m.chain == pronoun.chain for m in annotate(text).entities if m is not pronoun
        )
        return pronoun.confidence * is_resolved

    plain = confidence("Peter Aldous came to York in May. He left in June.")
    assert plain > 0.9
    assert confidence("Peter Aldous and Karl Devlin came to York in May. He left in June.") < plain


def test_a_pronoun_with_no_one_to_mean_stays_alone():
    assert parties("Corran Freight grew in Norway. She [resigned] in May.", "ARG0") == {"She"}


def test_what_is_done_to_a_partys_claim_is_on_that_partys_timeline():
    text = "The High Court [dismissed] Edith Crane's appeal."
    assert "Edith Crane" in parties(text, "ARG1") | parties(text, "ARG2")


def test_a_description_means_whom_the_text_is_about():
    text = (
        "Corran Freight denied the charge. Corran also dismissed rumours that Tessaly Rail might "
        "make a bid. The company [cut] 150 jobs in May."
    )
    assert parties(text, "ARG0") == {"Corran Freight"}


def test_an_aides_nickname_is_not_his_masters():
    text = "Hugh Marsden's driver, known as Lofty, resigned. Hugh Marsden [sued]."
    assert all("Lofty" not in names for _, names in named(text) if "Hugh Marsden" in names)


def test_an_office_means_its_holder_and_not_whoever_is_named_most():
    text = (
        "Governor Edith Crane hired Hugh Marsden. Marsden wrote a memo. Marsden called a meeting. "
        "The Governor [signed] the order."
    )
    assert "Hugh Marsden" not in parties(text, "ARG0")


def names_of(text):
    return {name for _, names in named(text) for name in names}


def test_a_body_that_every_district_has_is_named_only_with_its_place():
    assert names_of("The District Court fined Edith Crane. The Office objected.") == {"Edith Crane"}
    text = "Crane sued in the District Court for the District of Maine. The District Court [ruled]."
    assert parties(text, "ARG0") == {"District Court for the District of Maine"}


def test_the_court_that_writes_is_none_of_those_that_it_reviews():
    text = (
        "This Court granted review. The York County Court fined Crane. The Leeds Crown Court "
        "upheld the fine. The Court heard the parties. The Court [quashed] the fine."
    )
    assert parties(text, "ARG0") == {"The Court"}


def test_an_office_goes_to_its_latest_holder():
    text = (
        "Governor Edith Crane opened the bridge. " + "The traffic grew. " * 45 + "Governor Hugh "
        "Marsden took office. Karl Devlin wrote a memo. The Governor [signed] the order."
    )
    assert parties(text, "ARG0") == {"Hugh Marsden"}


def test_a_cited_case_is_no_party():
    text = "In Aldous v. Fitch, 392 U. S. 1, the Court allowed it. Under Aldous, Crane may sue."
    assert "Aldous" not in names_of(text)


def test_initials_without_an_article_are_a_person():
    text = "Crane sued R.T.K. in 2008. In 2012 R.T.K. filed for divorce, and R.T.K. won."
    assert ("PERSON", frozenset({"R.T.K."})) in named(text)


def test_a_title_in_the_plural_means_each_of_a_list():
    text = 'Edith Crane and Karl Devlin ("the applicants") live in York. The applicants [appealed].'
    assert parties(text, "ARG0") == {"Edith Crane", "Karl Devlin"}


def test_whoever_gives_an_order_takes_part_in_its_winning():
    text = "Corran Freight [won] an order for six trucks from Tessaly Holdings."
    assert "Tessaly Holdings" in parties(text, "ARG2")


def test_what_its_officials_do_a_body_does():
    text = "Officials from Corran Freight [signed] the lease."
    assert "Corran Freight" in parties(text, "ARG0")


def test_a_description_means_a_party_of_the_text_and_not_its_headline():
    text = (
        "Regulator bans a ferry\n\nThe Harbour Safety Authority banned a ferry on Monday. "
        "The regulator [found] a leak."
    )
    assert parties(text, "ARG0") == {"Harbour Safety Authority"}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Corran Freight ships liquid natural gas (LNG). The price of LNG fell.", "LNG"),
        ("The Director of Public Works signed the lease.", "Director of Public Works"),
    ],
)
def test_a_common_term_or_a_post_is_no_party(text, name):
    assert name not in names_of(text)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("TESSALY, J., filed an opinion.", "TESSALY"),
        ("Edith Crane, Karl Devlin, Simon Fitch and Korvane attended.", "Korvane"),
        ('The firm hired its deputy, Edward "Dusty" Pask, in May.', 'Edward "Dusty" Pask'),
    ],
)
def test_what_stands_by_a_name_shows_it_to_be_a_persons(text, name):
    assert ("PERSON", frozenset({name})) in named(text)


def test_whoever_is_written_to_did_not_write():
    assert parties("Crane [wrote] Devlin that the yard was idle.", "ARG0") == {"Crane"}


@pytest.mark.parametrize("provision", ["§1204(b)(2)", "§ 1204", "Section 1204", "Article 12"])
def test_a_provision_is_no_entity_but_its_law_is(provision):
    text = f"Edith Crane sued under {provision} of the Harbours Act. {provision} applies to her."
    names = {name for _, chain in named(text) for name in chain}
    assert names == {"Edith Crane", "Harbours Act"}
