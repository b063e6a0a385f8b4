import subprocess
import sys

import pytest

from kg.runtime import stop_services


@pytest.fixture(scope="module", autouse=True)
def home(tmp_path_factory):
    """A home of each module's own, so that killing a server disturbs no other test."""
    folder = tmp_path_factory.mktemp("runtime") / "Zoë's case files"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KG_HOME", str(folder))
        for variable in ("NEO4J_URI", "REDIS_URL", "KG_NEO4J_HEAP"):
            patch.delenv(variable, raising=False)
        yield folder
        stop_services()


@pytest.fixture(scope="session")
def python():
    """Starts another Python process, as a second command would be."""

    def start(*arguments):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen([sys.executable, *arguments], **pipes)

    return start
