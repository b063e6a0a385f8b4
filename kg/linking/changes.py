"""What one linking transaction has still to look at."""

from dataclasses import dataclass, field


@dataclass
class Changes:
    """All by id in the graph. Each step takes some of it, and adds to it for later steps."""

    documents: set[str] = field(default_factory=set)
    """Documents from which nothing has been concluded."""
    names: set[str] = field(default_factory=set)
    """Names whose entity may have changed."""
    mentions: set[str] = field(default_factory=set)
    """Event mentions whose chain may have changed."""
    pairs: set[tuple[str, str]] = field(default_factory=set)
    """Documents that may have come to be each other's candidates, or ceased to."""
    events: set[str] = field(default_factory=set)
    """Events to describe and date anew."""
    times: set[str] = field(default_factory=set)
    """Times that may be unused."""
