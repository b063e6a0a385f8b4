"""`kg serve` as a process."""

import os
import re
import signal
import subprocess
import sys

import httpx


def test_it_serves_a_collection_until_it_is_interrupted(story):
    command = [sys.executable, "-m", "kg", "serve", "--port=0", "--no-open", "-c", story.collection]
    environment = os.environ | {"KG_TOKEN": "secret"}
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())[0]
            with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:
                assert client.get("/api/v1/info").status_code == 401
                info = client.get("/api/v1/info", headers={"authorization": "Bearer secret"})
            assert info.json()["collection"] == story.collection
        finally:
            server.send_signal(signal.SIGINT)
        assert server.stderr.read() == ""
    assert server.returncode == 0
