"""The figures. One is None where the run was too small for it, or the server is not our own."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Ingestion:
    seconds: float
    failed: int
    last_tenth_ratio: float | None
    """Time a document in the last tenth, against the first tenth after one batch of warm-up."""
    last_tenth_linking_ratio: float | None
    """The same for the time spent in linking alone."""
    linking_seconds: float
    share_under_lock: float
    annotator_megabytes: int
    """The most that any one annotating process held."""
    annotator_megabytes_halfway: int
    linker_megabytes: int
    """This process, which holds an annotator as well, like the child of a worker."""


@dataclass(frozen=True)
class Queries:
    """On the entity with most events."""

    entity: str
    events: int
    p95_milliseconds: float
    """For the first 100 rows."""
    label_scans: int
    command_seconds: float
    """`kg timeline` as a whole process, for the first 100 rows."""
    command_seconds_all_rows: float


@dataclass(frozen=True)
class Collection:
    documents: int
    one_more_seconds: float
    queries: Queries | None
    neo4j_megabytes: int | None
    disk_kilobytes_a_document: float | None


@dataclass(frozen=True)
class Copies:
    stored_a_second: float
    linked_a_second: float
    linked_a_second_in_first_copy: float
    linked_a_second_in_last_copy: float
    share_under_lock_in_last_copy: float
    collection: Collection


@dataclass(frozen=True)
class Report:
    processes: int
    spacy_seconds: float
    spacy_passes: float
    """The whole ingestion's wall time in plain spaCy passes."""
    second_process_speedup: float
    one_more_seconds_in_a_tenth: float
    ingestion: Ingestion
    collection: Collection
    copies: Copies | None = None
    second_worker_speedup: float | None = None
