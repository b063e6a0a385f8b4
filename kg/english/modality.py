"""What a word makes of the event that it governs or modifies, by lemma."""

from kg.english import word_set
from kg.english.verbs import ALLEGING, ARGUING

CANCELLING = word_set(
    """deny denial refuse refusal fail failure decline reject prevent block bar ban prohibit cancel
    abandon scrap avoid avert neglect forget dispute refute unable untrue false acquit shelve
    pretend"""
) | {"give up", "call off", "rule out", "back out", "pull out", "turn down"}
"""What completes one did not happen."""
INTENDING = word_set(
    """plan intend intention agree agreement promise schedule expect decide decision aim prepare
    set slate due vow pledge commit order contract deal go about poise ready await postpone delay"""
)
"""What completes one is still to come."""
ENTERTAINING = ARGUING | word_set(
    """allege allegation accuse accusation claim suspect suspicion charge believe think hope want
    wish try attempt seek consider fear likely unlikely possible possibility suggest rumor rumour
    speculate speculation offer propose proposal urge ask request demand recommend threaten threat
    need doubt wonder predict forecast risk seem appear option willing potential interested
    prospect chance idea capable suppose imagine dream"""
)
"""What completes one is left open."""
IMPLYING = word_set(
    """manage begin start continue finish stop cease resume keep force help cause lead able admit
    use happen prove find see hear make let get remain leave first last come proceed enable"""
)
"""What completes one is as true as it is."""
TRYING = word_set("try attempt seek offer")
OUTCOMES = word_set("close end finish reach hit become settle trade stand find discover")
"""As infinitives they tell a result, and no purpose: "fell to close at 12"."""
TAKING_PLACE = word_set("begin start commence take happen occur come go follow close last")
ALREADY_MADE = word_set(
    """allegation accusation claim charge report offer bid proposal request order plan deal contract
    agreement appeal rumor rumour suggestion application demand motion decision talk comment
    call prediction"""
)
"""Rejecting one of these does not undo that it was made."""

TO_COME = word_set(
    "planned proposed upcoming forthcoming scheduled expected future pending next tomorrow "
    "impending imminent"
)
UNCERTAIN = word_set(
    """allegedly reportedly supposedly purportedly possibly perhaps probably maybe alleged possible
    potential suspected rumored rumoured likely any apparently seemingly ostensibly presumably"""
)
UNTRUE = word_set(
    "false untrue baseless unfounded incorrect falsely wrongly mistakenly erroneously incorrectly"
)
NARROWLY_NOT = word_set("almost nearly")
"""These four are the modifiers as they are written."""
HABITUAL = word_set(
    """usually often typically generally routinely normally commonly frequently regularly sometimes
    occasionally rarely seldom always traditionally"""
)

ACCUSERS = word_set(
    """prosecutor prosecution plaintiff claimant accuser complaint lawsuit suit indictment
    affidavit petition whistleblower"""
)
INVESTIGATORS = word_set("police prosecutors investigators officials authorities regulators")
PROCEEDINGS = word_set(
    "sue arrest detain prosecute investigate investigation probe trial try want indict charge"
)
"""What someone is arrested or sued for has yet to be proved."""
ASSERTIONS = ALLEGING | word_set("report suggestion speculation assertion notion idea story")
PROOFS = word_set("evidence proof sign indication truth")
VERDICTS = word_set("guilty liable")
