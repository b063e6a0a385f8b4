"""General knowledge about verbs, by lemma."""

from kg.english import word_set

SPEECH = word_set(
    """say tell add state announce report explain write note claim comment confirm declare argue
    insist warn reply respond admit acknowledge concede allege assert testify reveal disclose
    stress remark observe recall deny suggest predict estimate indicate maintain conclude complain
    contend"""
)
OBJECT_CONTROL = word_set(
    """ask tell order urge force allow permit enable persuade convince require encourage invite
    compel instruct select choose pick hire appoint authorize authorise help lead cause expect want
    name clear nominate elect advise push prompt
    direct pressure oblige"""
)
"""Their object does what the infinitive says."""
LIGHT = word_set(
    """make take give have do hold conduct carry perform launch begin start continue complete
    finish end stop resume file sign reach announce plan win place submit issue lodge mount enter
    stage open close seek negotiate agree propose offer cancel abandon withdraw pursue report post
    confirm unveil reduce increase ink secure finalize finalise strike suspend halt consider"""
)
"""Their subject also does what their object names: "made a bid"."""
ATTITUDES = word_set("believe think expect hope fear suspect accuse charge doubt assume feel")
"""They tell whose view a clause is, as verbs of speech do."""
ACCUSING = word_set("accuse charge suspect convict indict fine sue blame criticize criticise")
"""Their object did, or is said to have done, what follows: "fined it for polluting"."""
DENYING = word_set("deny denial dispute refute")
REJECTING = DENYING | word_set("reject dismiss rebut")
CLEARING = word_set("acquit acquittal clear exonerate absolve innocent")
ALLEGING = word_set(
    """allege allegation accuse accusation claim contend suspect suspicion charge indict indictment
    rumor rumour"""
)
ATTRIBUTING = word_set("say add announce confirm note observe explain reveal disclose")
"""They pass a report on, and cast no doubt on it."""
SUPPORT = word_set(
    """make take give have do hold conduct carry perform file lodge submit issue reach launch mount
    stage undergo suffer deliver commit open"""
)
"""With the noun that is their object they tell of one event: "took a decision"."""
ARGUING = word_set("argue assert maintain submit insist complain aver contend")
"""They give one side's version."""
CHANGING_BY = word_set("double triple quadruple halve match equal")
"""They name an amount, which "nearly" only rounds."""
JUDGING = CLEARING | word_set("accuse charge suspect convict")
HINDERING = word_set("prevent stop bar ban prohibit")
TAKES_GERUND = DENYING | word_set("admit avoid")
TAKES_OF_GERUND = ALLEGING | CLEARING | word_set("convict guilty")
ATTESTING = word_set("done dated sworn executed given subscribed")
"""Participles, as written, that open the closing formula of a legal paper."""
ADJECTIVAL = word_set("growing mounting ongoing continuing rising existing outstanding damaging")
"""Participles, as written, that describe the noun after them: "denies mounting losses"."""
