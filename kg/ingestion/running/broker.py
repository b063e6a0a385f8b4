"""Celery over Redis. Messages only name work that the graph records, so any may be lost."""

import ssl
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from urllib.parse import urlsplit

import redis
from celery import Celery
from kombu.exceptions import OperationalError

from kg.errors import ServerError
from kg.runtime.room import no_room
from kg.runtime.services import without_login

INGEST, LINK = "ingest", "link"
"""Tasks. Each has a queue of its name, so that linking never waits behind a backlog."""
HELP_LINK = "help-link"
"""A task in the queue of LINK."""

WINDOW = 500
"""Jobs that are sent at once. The rest wait in the graph, and Redis stays small."""

_PREFIX = "chronokg:"
_TIMEOUTS = {"socket_timeout": 10, "socket_connect_timeout": 5}


def configure(app: Celery, url: str) -> Celery:
    app.conf.update(
        broker_read_url=url,
        broker_write_url=url,
        # Left to itself, Celery checks no certificate. Options in the address replace this.
        broker_use_ssl=url.startswith("rediss:") and {"ssl_cert_reqs": ssl.CERT_REQUIRED},
        # An acknowledgement that fails while Redis is away would use up the worker's prefetch
        # for good, so none is sent.
        broker_transport_options={"global_keyprefix": _PREFIX, "ack_emulation": False, **_TIMEOUTS},
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        task_default_queue=INGEST,
        task_serializer="json",
        accept_content=["json"],
        task_ignore_result=True,
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=False,
        # Concerns only late acknowledgement, which we do not use; left unset, Celery warns.
        worker_cancel_long_running_tasks_on_connection_loss=True,
    )
    return app


class Broker:
    def __init__(self, url: str) -> None:
        self._url = url
        try:
            parts = urlsplit(url)
            if not url.startswith(("redis://", "rediss://")) or "@" in parts.path + parts.fragment:
                raise ValueError(url)
            self._redis = redis.Redis.from_url(url, **_TIMEOUTS)
        except ValueError as error:
            raise ServerError(
                "REDIS_URL is no address of Redis; write it like "
                "redis://:password@localhost:6379/0, with a password that has / ? or # in "
                "KG_REDIS_PASSWORD instead, or unset it to use a local server"
            ) from error
        self._app = configure(Celery(set_as_current=False), url)

    def check(self) -> None:
        with self._explained():
            self._redis.ping()

    def send_jobs(self, jobs: Iterable[str]) -> None:
        self._send(INGEST, INGEST, islice(jobs, WINDOW))

    def send_link(self, collection: str) -> None:
        self._send(LINK, LINK, [collection])

    def ask_for_help(self, collection: str) -> None:
        """One request waits at a time, so as many linkers join in as there are free processes."""
        if not self._has_waiting(LINK):
            self._send(HELP_LINK, LINK, [collection])

    def has_jobs(self) -> bool:
        return self._has_waiting(INGEST)

    def take_turn(self, name: str, seconds: float, *, renew: bool = False) -> bool:
        """Return True to one worker in a while. Turns save work; no result depends on them."""
        with self._explained():
            key = f"{_PREFIX}turn:{name}"
            return bool(self._redis.set(key, 1, nx=not renew, px=int(1000 * seconds)))

    def end_turn(self, name: str) -> None:
        with self._explained():
            self._redis.delete(f"{_PREFIX}turn:{name}")

    def close(self) -> None:
        self._redis.close()
        self._app.close()

    def _has_waiting(self, queue: str) -> bool:
        with self._explained():
            return bool(self._redis.exists(_PREFIX + queue))

    def _send(self, task: str, queue: str, arguments: Iterable[str]) -> None:
        with self._explained(), self._app.connection_for_write() as connection:
            for argument in arguments:
                self._app.send_task(task, [argument], queue=queue, connection=connection)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        server = f"Redis at {without_login(self._url)}"
        try:
            yield
        except redis.AuthenticationError as error:
            raise ServerError(f"{server} refused the password; check REDIS_URL") from error
        except (redis.RedisError, OperationalError, OSError) as error:
            # Celery keeps only the text of an error.
            if "No space left" in str(error) or "quota exceeded" in str(error):
                raise no_room(server) from error
            if "CERTIFICATE_VERIFY_FAILED" in str(error):
                raise ServerError(
                    f"{server} has a certificate that is not trusted or not for that host; "
                    "name its authority by adding ?ssl_ca_certs=FILE to REDIS_URL"
                ) from error
            if isinstance(error, redis.ResponseError):
                raise ServerError(f"{server} answered “{error}”; check it and REDIS_URL") from error
            raise ServerError(
                f"cannot reach {server}; start it, or correct REDIS_URL, "
                "or unset that to use a local server"
            ) from error
