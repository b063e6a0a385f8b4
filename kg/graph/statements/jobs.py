"""Statements on jobs: the graph's record of the work to do."""

from typing import TypedDict

from kg.graph.statements import Rows, Statement, Values
from kg.model import DateOrigin


class Origin(TypedDict):
    """What a job and its stored document both know of how it was submitted."""

    submission: bytes
    checksum: str
    date: str | None
    date_origin: DateOrigin | None
    file: str | None


class KnownSubmission(TypedDict):
    stored: str | None
    stored_content: str | None
    submitted: str | None
    submitted_content: str | None
    state: str | None
    original: str | None


class JobRow(TypedDict):
    key: str
    id: str
    source: str
    readable: bool


class HeldJob(TypedDict):
    id: str
    worker: str
    process: int


class RunningJob(HeldJob):
    foreground: bool


class StateCount(TypedDict):
    state: str
    count: int


class Load(TypedDict):
    characters: int
    begun: int


WRITE_JOB = Statement("jobs/write_job")
UNREADABLE = Statement("jobs/unreadable")
CLAIM_JOB = Rows[Origin]("jobs/claim_job")
FINISH_JOB = Values[bool]("jobs/finish_job")
FAIL_JOB = Statement("jobs/fail_job")
RELEASE_JOBS = Values[str]("jobs/release_jobs")
DELETE_JOBS = Values[str | None]("jobs/delete_jobs")
PROMOTE_DUPLICATES = Values[str]("jobs/promote_duplicates")
SUBMISSION = Rows[KnownSubmission]("jobs/submission")
SUBMISSIONS = Values[bytes]("jobs/submissions")
JOBS_IN_STATE = Rows[JobRow]("jobs/jobs_in_state")
QUEUED_JOBS = Values[str]("jobs/queued_jobs")
RUNNING_JOBS = Rows[RunningJob]("jobs/running_jobs")
JOB_COUNTS = Rows[StateCount]("jobs/job_counts")
JOB_LOAD = Rows[Load]("jobs/job_load")
WAITING = Values[int]("jobs/waiting")
