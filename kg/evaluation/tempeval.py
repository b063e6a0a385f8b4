"""Runs the annotator on the bare text of TimeML files, and scores it against their markup."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from kg.annotate import Annotator
from kg.errors import InputError
from kg.evaluation.tempeval_metrics import Score, score_document
from kg.evaluation.tempeval_split import dev_files
from kg.model import Annotations
from kg.readers import read_file


def files_to_score(folder: Path, split: str | None) -> list[Path]:
    """Return a split of the TempEval-3 corpus; or all of any other folder of TimeML files."""
    if split == "dev":
        files, place = dev_files(folder), "in TimeBank/ or AQUAINT/"
    elif split == "platinum" or (folder / "platinum").is_dir():
        files, place = sorted((folder / "platinum").glob("*.tml")), "in platinum/"
    else:
        files, place = sorted(folder.glob("*.tml")), "at its top"
    if not files:
        remedy = "name the TempEval-3 folder, or without --split a folder of .tml files"
        raise InputError(str(folder), f"has no .tml files {place}; {remedy}")
    return files


def evaluate(files: Iterable[Path], annotator: Annotator) -> dict[str, Score]:
    """Return each measure over all the files. The annotator sees their text, title and date."""
    totals: defaultdict[str, Score] = defaultdict(Score)
    for path in files:
        for document in read_file(path):
            system = annotator.annotate(replace(document, given=Annotations()))
            for measure, score in score_document(document.given, system).items():
                totals[measure] += score
    return dict(totals)
