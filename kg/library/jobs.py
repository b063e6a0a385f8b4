"""Ingestion as jobs: in this process or by workers.

The methods import what they need, so that a look at the status loads neither Celery nor a reader.
"""

import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path, PureWindowsPath
from threading import Event
from typing import Literal, get_args

from kg.errors import DiskFullError, KgError, UsageError
from kg.graph import Store
from kg.graph.statements.jobs import WAITING
from kg.ingestion.patience import COMMAND_PATIENCE, patiently
from kg.ingestion.progress import Progress, unreported
from kg.ingestion.records import list_documents
from kg.ingestion.status import Status, read_status
from kg.ingestion.submit import Item, Submission, submit
from kg.linking import Linker
from kg.model import DocumentRecord
from kg.runtime.fingerprint import fingerprint
from kg.runtime.services import WORKER

__all__ = ["IfTaken", "Jobs", "Progress", "Status"]

IfTaken = Literal["replace", "keep-both", "skip"]

_POLL_SECONDS = 0.5
_DOCUMENTS_A_POLL_SECOND = 20_000  # Counting a large collection is work for the server too.


class Jobs:
    """Documents go by their id or path. Methods that ingest return how each document fared."""

    def __init__(self, store: Store, linker: Linker) -> None:
        self._store = store
        self._linker = linker
        self._worker_checked_for: str | None = None

    def submit(
        self,
        items: Iterable[Item],
        *,
        background: bool = False,
        start_worker: bool = True,
        progress: Progress | None = None,
    ) -> list[DocumentRecord]:
        """Ingest documents. In the `background`, return once they are durably accepted."""
        accept = partial(submit, self._store, self._linker, items, progress or unreported)
        return self._run(accept, background, start_worker, progress)

    def upload(
        self,
        name: str,
        data: bytes,
        date: str | None = None,
        *,
        if_taken: IfTaken | None = None,
        folder: str = "",
    ) -> list[DocumentRecord]:
        """Ingest a file's content in the background. Its name, less any folder, is its id.

        If a different file has that name, documents with the same id are replaced. `if_taken` can
        instead "replace" all of that file, "keep-both", or "skip" this one and return nothing.
        A `folder` goes before the name in the id, but a date in it does not date the file.
        """
        from kg.ingestion import uploads
        from kg.ingestion.removal import remove
        from kg.ingestion.scans import ready_for_jobs
        from kg.library.reading import read_options
        from kg.readers import read_bytes

        if not (own_name := PureWindowsPath(name).name):
            raise UsageError(f"{name!r} is no file name")
        filename = " - ".join([*filter(None, re.split(r"[/\\]", folder)), own_name])
        if if_taken not in (None, *get_args(IfTaken)):
            raise UsageError(f"{if_taken!r} is no choice; use {', '.join(get_args(IfTaken))}")
        store, options = self._store, read_options(date, None, None)

        def read(name: str) -> uploads.Items:
            items = read_bytes(name, data, options, filename=own_name if folder else None)
            return list(ready_for_jobs(store, items))

        def accept() -> Submission:
            submission = submit(store, self._linker, items)
            if if_taken == "replace":
                left = uploads.left_over(store, filename, items)
                submission.jobs += remove(store, self._linker, left)
            return submission

        items = read(filename)
        if if_taken == "skip" and uploads.is_taken(store, filename, items):
            return []
        if if_taken == "keep-both":
            items = uploads.under_free_name(store, filename, items, read)
        return self._run(accept, background=True)

    def reannotate(
        self, *documents: str | Path, background: bool = False, progress: Progress | None = None
    ) -> list[DocumentRecord]:
        """Read stored documents again; with none named, all that are out of date."""
        from kg.ingestion.upgrade.reannotation import queue_again

        accept = partial(queue_again, self._store, [*map(str, documents)], progress or unreported)
        return self._run(accept, background, progress=progress)

    def watch(
        self,
        folder: str | Path,
        *,
        date: str | None = None,
        day_first: bool | None = None,
        columns: Mapping[str, str] | None = None,
        background: bool = False,
        settle: float = 2.0,
        stop: Event | None = None,
    ) -> Iterator[list[DocumentRecord]]:
        """Ingest a folder's files as they arrive or change, and yield each lot, until `stop`.

        A file is taken when it has not changed for `settle` seconds. Deleting it removes nothing.
        """
        from kg.ingestion.watching import FolderWatch
        from kg.library.reading import read_options
        from kg.readers import read

        options, watch = read_options(date, day_first, columns), FolderWatch(Path(folder), settle)
        self._store.prepare()

        def ingest(files: list[Path]) -> list[DocumentRecord]:
            return self.submit(read(files, options), background=background)

        def lots(stop: Event) -> Iterator[list[DocumentRecord]]:
            while not stop.wait(max(settle / 2, 0.1)):
                if files := watch.ready():
                    yield patiently(partial(ingest, files), COMMAND_PATIENCE)

        return lots(stop or Event())

    def status(self) -> Status:
        """Return the counts, rate, workers and services. It starts no server."""
        return read_status(self._store)

    def wait(self, timeout: float | None = None, progress: Progress | None = None) -> Status:
        """Return when no document waits, or after `timeout` seconds.

        A local server or worker that was killed is started again.
        """
        started, most = time.monotonic(), 0
        self._store.prepare()
        while waiting := patiently(self._mend_and_count, COMMAND_PATIENCE):
            if timeout is not None and time.monotonic() - started >= timeout:
                break
            status = patiently(self.status, COMMAND_PATIENCE)
            if status.full_disk:
                raise DiskFullError(status.full_disk)
            if status.error:
                raise KgError(f"the workers cannot link: {status.error}")
            most = max(most, waiting)
            if progress:
                progress("annotating", most - waiting + status.unlinked, most)
                progress("linking", most - waiting, most)
            time.sleep(_POLL_SECONDS + sum(status.counts.values()) / _DOCUMENTS_A_POLL_SECOND)
        return self.status()

    def retry(
        self, *documents: str | Path, background: bool = False, progress: Progress | None = None
    ) -> list[DocumentRecord]:
        """Try failed documents again; with none named, all of them."""
        from kg.ingestion.control import failed_jobs, read_again

        failed = failed_jobs(self._store, [*map(str, documents)])
        items = read_again(self._store, failed)
        tried = self.submit(items, background=background, progress=progress) if failed else []
        return tried + self._records({job["id"] for job in failed} - {r.id for r in tried})

    def cancel(self, *documents: str | Path) -> list[str]:
        """Take documents off the queue; with none named, all of them. Return their ids."""
        from kg.ingestion.control import cancel

        return cancel(self._store, [*map(str, documents)])

    def _run(
        self,
        accept: Callable[[], Submission],
        background: bool,
        start_worker: bool = True,
        progress: Progress | None = None,
    ) -> list[DocumentRecord]:
        if background:
            from kg.ingestion.running.background import (
                hand_over,
                start_local_worker,
                stop_other_version,
            )

            # Once: if this process is the stale one, no worker that it starts will ever agree.
            if start_worker and self._worker_checked_for != fingerprint():
                self._worker_checked_for = fingerprint()
                stop_other_version(self._store)
            submission = hand_over(accept)
            if start_worker:
                start_local_worker(self._store)
        else:
            from kg.ingestion.foreground import complete

            submission = complete(self._store, self._linker, accept, progress or unreported)
        return self._records(submission.ids, submission.failures)

    def _records(
        self, ids: Iterable[str], failures: Iterable[DocumentRecord] = ()
    ) -> list[DocumentRecord]:
        """Return how the latest version of each has fared."""
        unique = dict.fromkeys(ids)
        records = self._store.read(lambda tx: list_documents(tx, unique))
        failed = [record for record in records if record.state == "failed"]
        return list({record.id: record for record in (*records, *failed, *failures)}.values())

    def _mend_and_count(self) -> int:
        if WORKER.was_killed():
            from kg.ingestion.running.background import start_local_worker

            start_local_worker(self._store)
        return int(self._store.read(lambda tx: tx.value(WAITING)))
