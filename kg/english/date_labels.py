"""The words that say what a date is the date of."""

from kg.english import word_set

OWN = frozenset(
    phrase.replace("_", " ")
    for phrase in word_set(
        "date dated dateline sent issued filed posted released written published first_published "
        "publication_date release_date issue_date date_of_issue date_issued date_of_publication "
        "date_published date_filed date_sent letter_date date_of_letter report_date date_of_report "
        "for_immediate_release press_release news_release"
    )
)
"""These label a document's own date."""

DECIDED = frozenset(
    phrase.replace("_", " ")
    for phrase in word_set(
        "decided date_decided judgment_date date_of_judgment date_of_decision decision_date "
        "handed_down judgment_given"
    )
)
"""These label a judgment's date, which may stand below its other dates and a notice."""

PERSONAL = word_set("birth birthday birthdate born dob death died dod expiry expires due deadline")
"""In a table, these head a column whose dates are not those of what its rows tell."""

OTHER = PERSONAL | word_set(
    "accident admission admitted appointment argued arrest commencement completion discharge "
    "discharged effective end ending expiration heard hearing hire incident injury joined loss "
    "marriage married modified offence offense onset period re ref reference start starting "
    "subject termination trial until updated valid"
)
"""Above a letter or a form, these label a date that is not the document's own."""

APPROXIMATE = word_set("about approx approximately around c ca circa early late mid on or from to")
"""These may stand with the date of an entry: "on or about 4 May"."""
