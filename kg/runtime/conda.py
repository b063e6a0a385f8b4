"""Downloads packages from conda-forge. py-rattler does that without conda."""

import asyncio
import hashlib
import io
import tempfile
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import rattler
from rattler import exceptions, package_streaming
from rattler.install import InstallerReporter

from kg.errors import SetupError
from kg.runtime.progress import Report, progress

_CHANNELS = ["conda-forge"]
_FAILURES = (
    exceptions.ExtractError,
    exceptions.FetchRepoDataError,
    exceptions.GatewayError,
    exceptions.InstallerError,
    exceptions.IoError,
    exceptions.SolverError,
    RuntimeError,  # What rattler's streaming downloads raise.
)


def install_program(title: str, spec: str, prefix: Path) -> None:
    """Installs a program under `prefix`, with the libraries that it needs."""
    with tempfile.TemporaryDirectory(dir=prefix) as work, progress(f"Downloading {title}") as bar:
        _run(title, _install(spec, prefix, Path(work), bar))


def unpack_package(title: str, spec: str, folder: Path) -> None:
    """Unpacks one package into `folder`, without its dependencies."""
    with tempfile.TemporaryDirectory(dir=folder) as work, progress(f"Downloading {title}") as bar:
        _run(title, _unpack(spec, folder, Path(work), bar))


async def _install(spec: str, prefix: Path, work: Path, report: Report) -> None:
    client = rattler.Client.default_client()
    records = await rattler.solve(
        _CHANNELS,
        [spec],
        gateway=rattler.Gateway(cache_dir=work / "index", client=client),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    size = sum(record.size or 0 for record in records)
    reporter = _Downloads(size, report)  # type: ignore[abstract]  # Every callback is optional.
    await rattler.install(
        records, prefix, cache_dir=work / "packages", client=client, reporter=reporter
    )


async def _unpack(spec: str, folder: Path, work: Path, report: Report) -> None:
    client = rattler.Client.default_client()
    gateway = rattler.Gateway(cache_dir=work / "index", client=client)
    platforms = [rattler.Subdir.current(), rattler.Subdir("noarch")]
    found = await gateway.query(_CHANNELS, platforms, [spec], recursive=False)
    records = [record for group in found for record in group]
    if not records:
        raise SetupError(f"conda-forge has no {spec}; install it with another package manager")
    record = max(records, key=lambda record: (record.version, record.build_number))

    download = _Download(record.size or 1, report)
    await package_streaming.download_to_writer(client, record.url, download)
    if hashlib.sha256(download.getvalue()).digest() != record.sha256:
        raise SetupError(f"{record.file_name} arrived damaged; run the command again")
    archive = work / record.file_name
    archive.write_bytes(download.getvalue())
    package_streaming.extract(archive, folder)


def _run(title: str, job: Coroutine[Any, Any, None]) -> None:
    try:
        if _in_event_loop():
            with ThreadPoolExecutor(1) as thread:
                thread.submit(asyncio.run, job).result()
        else:
            asyncio.run(job)
    except _FAILURES as error:
        cause = " ".join(str(error).rpartition("Caused by:")[2].split())  # The innermost.
        raise SetupError(
            f"cannot download {title} from conda-forge ({cause}); "
            "check the network and run the command again"
        ) from error


def _in_event_loop() -> bool:
    """True in a notebook, where `asyncio.run` refuses to start a second loop."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


class _Download(io.BytesIO):
    """Collects one download and reports how far it is."""

    def __init__(self, size: int, report: Report) -> None:
        super().__init__()
        self._size = size
        self._report = report

    def write(self, chunk: Any, /) -> int:
        written = super().write(chunk)
        self._report(self.tell() / self._size)
        return written


class _Downloads(InstallerReporter):
    """Reports parallel downloads as one."""

    def __init__(self, size: int, report: Report) -> None:
        self._size = max(size, 1)
        self._report = report
        self._received: dict[int, int] = {}

    def on_populate_cache_start(self, operation: int, package_name: str) -> int:
        return operation

    def on_download_start(self, cache_entry: int) -> int:
        return cache_entry

    def on_download_progress(self, download_idx: int, progress: int, total: int | None) -> None:
        self._received[download_idx] = progress
        self._report(sum(self._received.values()) / self._size)
