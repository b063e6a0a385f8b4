"""Where the annotator's weights are."""

import os
from pathlib import Path

from kg.errors import SetupError

ENCODER_FILE = "encoder.onnx"
TOKENIZER_FILE = "tokenizer.json"
HEADS_FILE = "heads.npz"
LINKS_FILE = "links.npz"
CONTEXT_FILE = "context.onnx"
CONTEXT_HEADS_FILE = "context.npz"

SHIPPED = Path(__file__).parent / "weights"


def weights_folder(chosen: str | Path | None = None) -> Path:
    """Return the chosen folder, else the one in KG_ANNOTATOR, else the package's own."""
    folder = Path(chosen or os.environ.get("KG_ANNOTATOR") or SHIPPED).expanduser()
    for name in (ENCODER_FILE, TOKENIZER_FILE, HEADS_FILE, LINKS_FILE):
        if not (folder / name).is_file():
            raise damaged(folder / name, "is missing")
    return folder


def damaged(path: Path, problem: str = "cannot be read as the annotator's weights") -> SetupError:
    return SetupError(f"{path} {problem}; choose a folder that `kg train annotator` wrote")
