import os
import subprocess

import pytest

from kg.errors import SetupError
from kg.runtime.cache import installed
from kg.runtime.conda import unpack_package
from kg.runtime.java import find_java
from kg.runtime.language_model import language_model_path
from kg.runtime.trust_store import trust_options


def test_the_language_model_is_found():
    assert (language_model_path() / "config.cfg").is_file()


def test_a_killed_download_is_done_again(python, tmp_path, monkeypatch):
    monkeypatch.setenv("KG_CACHE", str(tmp_path / "empty cache"))
    monkeypatch.setenv("PATH", str(tmp_path))  # No redis-server of the machine's.
    command = ("-c", "import kg.runtime; kg.runtime.redis_url()")

    with python(*command) as first:
        assert any("25%" in line for line in first.stderr)
        first.kill()
    second = python(*command)
    output, progress = second.communicate()

    assert second.returncode == 0, progress
    assert "Downloading Redis: 50%" in progress
    assert output == ""


def test_only_a_finished_installation_counts(tmp_path, monkeypatch):
    monkeypatch.setenv("KG_CACHE", str(tmp_path))

    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        installed("tool", interrupted)
    folder = installed("tool", lambda folder: (folder / "whole").touch())

    assert (folder / "whole").exists()
    assert not (folder / "half").exists()
    assert installed("tool", interrupted) == folder


def test_a_version_that_is_not_published_is_explained(tmp_path):
    with pytest.raises(SetupError, match="conda-forge has no maven"):
        unpack_package("Maven", "maven 0.0.*", tmp_path)


def test_a_java_of_the_wrong_version_is_passed_over(tmp_path, monkeypatch):
    suitable = find_java()
    old = tmp_path / "bin" / "java"
    old.parent.mkdir()
    old.write_text("#!/bin/sh\necho '    java.specification.version = 1.8' >&2\n")
    old.chmod(0o755)
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(suitable.program.parent), prepend=os.pathsep)

    assert find_java().home == suitable.home


def test_java_reads_our_trust_store(tmp_path):
    store = tmp_path / "certificates.jks"
    assert trust_options(store)
    keytool = [find_java().home / "bin" / "keytool", "-list", "-storepass", "changeit"]
    assert "trustedCertEntry" in subprocess.check_output([*keytool, "-keystore", store], text=True)
