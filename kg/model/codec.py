"""Values as compact bytes. They are stored in the graph, so new fields need defaults."""

import zlib
from typing import TypeVar

import msgspec

T = TypeVar("T")


def encode(value: object) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(value), level=1)


def decode(data: bytes, kind: type[T]) -> T:
    return msgspec.msgpack.decode(zlib.decompress(data), type=kind)
