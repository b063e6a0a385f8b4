"""`kg.version()`, which needs no server and loads no model."""

from importlib import metadata

from kg.model.version import GRAPH_FORMAT, Version
from kg.runtime.fingerprint import fingerprint


def version() -> Version:
    return Version(metadata.version("chronokg"), GRAPH_FORMAT, fingerprint())
