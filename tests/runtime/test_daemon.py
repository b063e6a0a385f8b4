import os
import shutil
import signal
import subprocess
import sys

import pytest

from kg.errors import ServerError, SetupError
from kg.runtime import local_services, stop_services
from kg.runtime.daemon import Launch
from kg.runtime.processes import birth_of
from kg.runtime.services import WORKER


def start_sleeper():
    WORKER.ensure(
        lambda: Launch([sys.executable, "-c", "import time; time.sleep(600)"]), lambda: True
    )
    return WORKER.pid()


@pytest.fixture(autouse=True)
def stopped():
    yield
    stop_services()


def test_a_running_daemon_is_not_started_again():
    assert start_sleeper() == start_sleeper()


def test_it_is_detached_from_the_terminal():
    assert os.getsid(start_sleeper()) != os.getsid(0)


def test_stopping_ends_the_process_and_says_so_once():
    pid = start_sleeper()
    assert [s.pid for s in local_services() if s.running] == [pid]
    assert stop_services() == ["worker"]
    assert birth_of(pid) is None
    assert stop_services() == []


def test_a_killed_daemon_is_replaced():
    pid = start_sleeper()
    os.kill(pid, signal.SIGKILL)
    os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)  # Leaves a zombie, as a bare container does.
    assert start_sleeper() not in (pid, None)


@pytest.mark.parametrize("content", [b"", b"not a number", b"\xff\xfe", b"-1\n", b"99999999\nx"])
def test_a_damaged_pid_file_is_ignored(content):
    WORKER.folder.mkdir(parents=True, exist_ok=True)
    (WORKER.folder / "worker.pid").write_bytes(content)
    assert WORKER.pid() is None
    assert start_sleeper()


def test_a_daemon_that_lost_its_pid_file_is_found_again():
    pid = start_sleeper()
    (WORKER.folder / "worker.pid").unlink()
    assert start_sleeper() == pid


def test_a_process_that_inherited_the_pid_is_left_alone():
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
        pid_file = WORKER.folder / "worker.pid"
        pid = start_sleeper()
        stale = pid_file.read_text().replace(str(pid), str(bystander.pid), 1)
        WORKER.stop()
        pid_file.write_text(stale.replace("\n", "\nearlier-", 1))
        assert stop_services() == []
        assert bystander.poll() is None


def test_a_copy_of_a_home_does_not_adopt_the_original_daemon(home, tmp_path, monkeypatch):
    start_sleeper()
    with monkeypatch.context() as patch:
        patch.setenv("KG_HOME", str(shutil.copytree(home, tmp_path / "copy")))
        assert WORKER.pid() is None


def test_a_failed_start_names_the_log():
    launch = Launch([sys.executable, "-c", "raise SystemExit('no room')"])
    with pytest.raises(ServerError) as caught:
        WORKER.ensure(lambda: launch, lambda: False)
    assert str(WORKER.log) in str(caught.value)
    assert "no room" in WORKER.log.read_text()


def test_a_home_that_is_a_file_is_explained(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    with monkeypatch.context() as patch, pytest.raises(SetupError, match="KG_HOME"):
        patch.setenv("KG_HOME", str(tmp_path / "file"))
        start_sleeper()
