"""The fact model: how likely a reader is to write an event down."""

from pathlib import Path

from scipy.special import expit

from kg.annotate.encoder.heads import load_arrays
from kg.annotate.facts.features import Described

FACTS_FILE = "facts.npz"

_SHIPPED = Path(__file__).parents[1] / "encoder" / "weights"


class FactModel:
    """Two logistic regressions: `full` reads the encoder's states too, `plain` only the parse."""

    def __init__(self, folder: Path | None = None) -> None:
        """A folder without the model has another encoder, whose states ours cannot read."""
        own = folder if folder and (folder / FACTS_FILE).is_file() else None
        self._weights = load_arrays((own or _SHIPPED) / FACTS_FILE)
        self._reads_states = own is not None

    def chance(self, event: Described) -> float:
        states = event.states if self._reads_states else None
        name = "plain" if states is None else "full"
        score = self._weights[f"{name}.cues"][event.cues].sum() + self._weights[f"{name}.bias"]
        if states is not None:
            score += states @ self._weights["full.states"]
        return float(expit(score).item())
