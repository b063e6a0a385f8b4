"""The set phrases of letters and mail, and the words in names that are nobody's."""

from kg.english import word_set

VALEDICTIONS = word_set(
    "all again and best cheers cordially faithfully good kind kindest many much regards "
    "respectfully rgds sincerely so thank thanks the thx truly very warm warmest wishes with you "
    "yours"
)
"""A line of nothing but these ends a letter."""

FIRST_PERSON = word_set("i me my myself we us our ourselves")
SECOND_PERSON = word_set("you your yourself")

GREETINGS = word_set("dear hello hey hi")

NOTICE_SUBJECTS = word_set("communication e-mail email mail message newsletter transmission")
NOTICE_CUES = word_set(
    "addressee confidential delete destroy disclaims dissemination error liability notify "
    "privileged prohibited recipient recipients sender unauthorised unauthorized unsubscribe "
    "virus viruses phishing intended"
)
"""A disclaimer speaks of "this" and one of the subjects, in several of these words."""

GROUP_WORDS = word_set(
    "accounts admin alerts all announcement announcements billing committee customer department "
    "desk dl employees everyone group help helpdesk info list mail mailer marketing members news "
    "newsletter no noreply notifications office recipients reply sales service services staff "
    "support team undisclosed users"
)
"""In a sender's or recipient's name, these mark a list or a shared mailbox."""

COURT_ROLES = word_set(
    "answer bailiff chair chairman clerk coroner counsel court defendant deponent interpreter "
    "interviewee interviewer judge moderator officer operator question reporter speaker "
    "unidentified unknown videographer witness the"
)
"""What a transcript calls a speaker in place of a name."""

LABEL_WORDS = word_set(
    "action address agenda all analysis and attachment author background bcc board breaking by "
    "caption case cc colleagues comment comments conclusion contact copyright correction credit "
    "date dated decision description details editor email example exhibit facts fax figure for "
    "friends from held image issue item location madam more name no note notes number of on page "
    "phone photo place present published read re reason reference related result section sent "
    "sir sirs source status step subject summary table team tel time title to topic total update "
    "updated video warning"
)
"""Before a colon or after "Dear", these name a part of a document or a group, and no person."""

DEGREES = word_set("esq phd md cpa qc kc")
NAME_PARTICLES = word_set("al bin da de del della den der di du el la le van von")
