"""What tells one release from another."""

from dataclasses import dataclass

GRAPH_FORMAT = 2


@dataclass(frozen=True, slots=True)
class Version:
    chronokg: str
    graph_format: int
    fingerprint: str
    """Of the models and rules that read documents."""

    def __str__(self) -> str:
        return (
            f"chronokg {self.chronokg}, graph format {self.graph_format}, "
            f"fingerprint {self.fingerprint}"
        )
