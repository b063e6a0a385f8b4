"""What people call the columns of a chronology: best first, in lower case and without spaces."""

DATE = "date eventdate factdate dates when datetime dateandtime startdate day year"
FACT = (
    "fact facts facttext event events whathappened description eventdescription what details "
    "summary entry occurrence headline text title"
)
PARTIES = (
    "parties party partiesinvolved entities entity who whowasinvolved people persons person "
    "peopleinvolved participants names name contacts witnesses witness actors"
)
TAGS = "tags tag issues issue labels topics category"
NOTE = "note notes comment comments remarks"
