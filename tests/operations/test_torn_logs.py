"""Copies of logs that a real Neo4j wrote, damaged at every place."""

import struct
from contextlib import closing

import pytest

from kg.graph import Database
from kg.runtime.local_neo4j import DAEMON
from kg.runtime.neo4j_logs import cut_torn_tails

TRANSACTIONS, CHECKPOINTS = "neostore.transaction.db", "checkpoint"
LIKE_A_COMMIT = 2 * (b"\x14\x05" + struct.pack("<QQI", 900_000, 1_700_000_000_000, 7))


def latest(database, kind):
    logs = (DAEMON.folder / "data" / "transactions" / database).glob(f"{kind}.*")
    return max(logs, key=lambda log: int(log.suffix[1:])).read_bytes()


@pytest.fixture(scope="module")
def logs(servers):
    """The log after each of three transactions."""
    states = []
    with closing(Database()) as database, database.session() as session:
        for change in ("CREATE (:Torn)", "MATCH (n:Torn) SET n.x = $x", "MATCH (n:Torn) DELETE n"):
            session.run(change, x=LIKE_A_COMMIT).consume()
            states.append(latest("neo4j", TRANSACTIONS))
    return states


@pytest.fixture
def mended(tmp_path):
    def mend(content, kind=TRANSACTIONS):
        """Return what stays, having checked that the rest is kept."""
        log = tmp_path / "data" / "transactions" / "neo4j" / f"{kind}.10"
        log.parent.mkdir(parents=True, exist_ok=True)
        log.with_suffix(".9").write_bytes(b"earlier")
        log.write_bytes(content)
        cut_torn_tails(tmp_path)
        copies = list(tmp_path.glob("discarded/*"))
        assert log.read_bytes() + b"".join(copy.read_bytes() for copy in copies) == content
        for copy in copies:
            copy.unlink()
        return log.read_bytes()

    return mend


def test_only_the_unfinished_write_is_cut(logs, mended):
    first, second, third = logs
    for end in (
        *range(len(second) + 1, len(third) - 22, 97),
        *range(len(third) - 22, len(third), 3),
    ):
        torn = third[:end]
        assert mended(torn) == second
        assert mended(torn + torn[len(second) :]) == second
        assert mended(torn + torn[len(first) :]) == second  # Two were written in one go.


def test_a_sound_log_is_left_alone(logs, mended, capsys):
    for log in (logs[2], logs[2] + bytes(100), logs[2][:128], b""):
        assert mended(log) == log
    assert capsys.readouterr().err == ""


def test_no_committed_transaction_is_cut_to_get_past_damage(logs, mended):
    first, _, third = logs
    damaged = third[: len(first) + 30] + b"noise" + third[len(first) + 35 :]
    for log in (damaged, damaged + b"\x14\x01torn", third[:-30] + b"noise" + third[-25:]):
        assert mended(log) == log


def test_a_torn_checkpoint_is_cut(logs, mended):
    sound = latest("system", CHECKPOINTS)
    assert mended(sound, CHECKPOINTS) == sound
    for written in (1, 116, 200):
        assert mended(sound + 2 * sound[128 : 128 + written], CHECKPOINTS) == sound
