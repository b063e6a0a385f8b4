"""The personal pronouns."""

PRONOUNS = {
    form: forms.split()[0]
    for forms in (
        "he him his himself",
        "she her hers herself",
        "it its itself",
        "they them their theirs themselves",
        "we us our ours ourselves",
        "i me my mine myself",
        "you your yours yourself yourselves",
    )
    for form in forms.split()
}
"""Each form's nominative."""
