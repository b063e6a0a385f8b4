"""Freezes a release for these tests. Run it with that release's Python, on a new KG_HOME:

PYTHONPATH=tests python -m upgrade.freeze tests/upgrade/format_N
"""

import re
import sys
from pathlib import Path

from upgrade import case, dump, surface

import kg
from kg.readers import read_bytes


def freeze(folder):
    with kg.KnowledgeGraph("other") as other:
        other.link("lemma")
        for name in (case.WIRE, case.PAPER):
            other.jobs.submit(read_bytes(name, case.TEXTS[name].encode()))
    with kg.KnowledgeGraph("case") as graph:
        case.fill(graph)
        graph.backup(folder / "case.kg")
        with graph._store.database.session() as session:
            dump.dump(session, folder / "graph.json.gz")
        promises = {
            "names": surface.names(),
            "answers": surface.answers(graph),
            "shape": filter(_is_documented, surface.shape(graph)),
        }
        for name, lines in promises.items():
            (folder / f"{name}.txt").write_text("".join(f"{line}\n" for line in sorted(set(lines))))


def _is_documented(promise):
    """Whether one row of the manual's tables on the graph has all the words of the promise."""
    manual = (Path(kg.__file__).resolve().parents[1] / "docs" / "graph.md").read_text("utf-8")
    words = set(re.findall(r"\w+", promise)) - {"has", "to"}
    for row in manual.partition("## Identity")[0].splitlines():
        known = set(re.findall(r"\w+", " ".join(re.findall(r"`(.*?)`", row))))
        if "mention" in known:
            known |= {"EventMention", "EntityMention", "TimeMention"}
        if row.startswith("|") and words <= known:
            return True
    return False


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
