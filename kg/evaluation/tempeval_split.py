"""The splits of the TempEval-3 corpus."""

from pathlib import Path
from zlib import crc32

GOLD_FOLDERS = ("TimeBank", "AQUAINT")


def is_dev(path: Path) -> bool:
    """Tell whether a file of TimeBank or AQUAINT is in the fifth that training never sees."""
    return crc32(path.stem.encode()) % 5 == 0


def gold_files(corpus: Path) -> list[Path]:
    return [path for folder in GOLD_FOLDERS for path in sorted((corpus / folder).glob("*.tml"))]


def dev_files(corpus: Path) -> list[Path]:
    return [path for path in gold_files(corpus) if is_dev(path)]


def train_files(corpus: Path) -> list[Path]:
    return [path for path in gold_files(corpus) if not is_dev(path)]
