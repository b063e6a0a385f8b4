"""A process of foreground ingestion. It reads a job's id a line, and answers in a line of JSON."""

import json
import os
import sys
from contextlib import suppress
from typing import TextIO

from kg.graph import Store
from kg.ingestion.patience import cause_of
from kg.ingestion.processing import annotator, run_job
from kg.ingestion.running.leases import Holder
from kg.linking import Linker
from kg.model import Document


def serve(collection: str, worker: str, answers: TextIO) -> None:
    def answer(**content: object) -> None:
        print(json.dumps(content), file=answers, flush=True)

    store = Store(collection)
    linker, holder = Linker(store), Holder(worker, foreground=True)
    try:
        # The models load before the first job, so that no document is blamed if they cannot.
        annotator().annotate(Document("warm-up", "The firm opened on Monday."))
        answer(jobs=[])
        for line in sys.stdin:
            answer(jobs=run_job(store, linker, holder, json.loads(line)))
    except Exception as error:  # noqa: BLE001 (the parent raises it)
        answer(error=cause_of(error), kind=type(error).__name__)
    finally:
        store.database.close()


if __name__ == "__main__":
    with suppress(BrokenPipeError), os.fdopen(os.dup(1), "w") as pipe:  # The parent may be gone.
        os.dup2(2, 1)  # What a library prints must not pass for an answer.
        serve(sys.argv[1], sys.argv[2], pipe)
