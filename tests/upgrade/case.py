"""The invented case that a release is frozen with: its files, and what its user decided."""

from email.message import EmailMessage

WIRE, PAPER, COPY = "2021-11-11-wire.txt", "2021-11-12-paper.txt", "2021-11-12-paper-copy.txt"
SUIT, MEMO, NOTES = "2022-02-02-suit.txt", "memo.txt", "2022-03-01-notes.txt"
MAIL, ATTACHMENT = "audit@ardent.example", "audit.eml!report.txt"
REMOVED, QUEUED, EMPTY = "letter.txt", "2022-06-02-late.txt", "empty.txt"

TEXTS = {
    WIRE: "Ardent Foods bought Bramble Mills on Wednesday. Ardent Foods closed a depot in October.",
    PAPER: "Ardent Foods bought Bramble Mills on 10 November. Ardent hired Ines Marlow.",
    SUIT: "Calder Bakeries sued Ardent Foods on 1 February. Calder Bakeries fired Tom Reddy.",
    "2022-02-04-court.txt": "Dunmore Bread accused Ardent Foods of fraud on Tuesday.",
    MEMO: "Ardent Foods opened a bakery in Leeds yesterday. Ines Marlow visited the site.",
    NOTES: "Ardent Foods recalled a batch of flour on 25 February.",
    REMOVED: "Ardent Foods paid Orrin Haulage last week.",
}
TEXTS[COPY] = TEXTS[PAPER]
REWRITTEN_NOTES = "Ardent Foods thanked its millers on 26 February."
QUEUED_TEXT = "Ardent Foods sold Bramble Mills on 1 June."


def mail():
    message = EmailMessage()
    message["From"] = "Ines Marlow <ines@ardent.example>"
    message["To"] = "Tom Reddy <tom@calder.example>"
    message["Date"] = "Tue, 05 Apr 2022 09:30:00 +0000"
    message["Subject"] = "The audit"
    message["Message-ID"] = f"<{MAIL}>"
    message.set_content(
        "Ardent Foods signed the contract yesterday.\n\n"
        "On 1 April 2022, Tom Reddy <tom@calder.example> wrote:\n"
        "> Calder Bakeries approved the terms today.\n"
    )
    message.add_attachment("Ardent Foods failed an audit on 30 March 2022.", filename="report.txt")
    return bytes(message)


def fill(graph):
    """Leave the collection with a document in each state and a correction of each kind."""
    from kg.ingestion.intake import accept
    from kg.readers import read_bytes

    def add(name, data):
        graph.jobs.submit(read_bytes(name, data))

    def event(word):
        (row,) = graph.query(
            "MATCH (:EventMention {text: $word})-[:MENTION_OF]->(event {collection: $collection}) "
            "RETURN DISTINCT event.id AS id",
            {"word": word},
        )
        return row["id"]

    for name, text in (TEXTS | {EMPTY: ""}).items():
        add(name, text.encode())
    add("audit.eml", mail())

    fix = graph.corrections
    fix.set_document_date(MEMO, "2022-05-10")
    fix.set_event_date(event("closed"), "2021-10-15")
    fix.merge_events(event("sued"), event("accused"))
    fix.split_event(event("bought"))
    fix.hide_event(event("fired"))
    fix.merge_entities("Calder Bakeries", "Dunmore Bread")
    fix.split_entity("Ardent Foods", "Ardent")
    fix.rename_entity("Ines Marlow", "The Whistleblower")
    fix.set_event_date(event("recalled"), "2022-02-24")
    add(NOTES, REWRITTEN_NOTES.encode())
    fix.set_document_date(REMOVED, "2019-01-07")
    graph.remove(REMOVED)
    fix.undo(fix.hide_event(event("visited")).number)
    accept(graph._store, graph._linker, list(read_bytes(QUEUED, QUEUED_TEXT.encode())))
