"""Lists come a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Generic, TypeVar

from fastapi import Depends, Query
from pydantic import BaseModel

T = TypeVar("T")
LARGEST = 2**31 - 1


class Page(BaseModel, Generic[T]):
    items: list[T]
    next_offset: int | None
    """Null on the last page."""


@dataclass
class Window:
    limit: Annotated[int, Query(ge=1, le=1000)] = 100
    offset: Annotated[int, Query(ge=0, le=LARGEST)] = 0

    def page(self, everything: Sequence[T]) -> Page[T]:
        return self.page_from(everything[self.offset :])

    def page_from(self, rest: Sequence[T]) -> Page[T]:
        """`rest` starts at the offset, and runs past the limit if there is more."""
        following = self.next_offset(self.offset + len(rest))
        return Page(items=list(rest[: self.limit]), next_offset=following)

    def next_offset(self, total: int) -> int | None:
        return self.offset + self.limit if self.offset + self.limit < total else None


Paged = Annotated[Window, Depends()]
