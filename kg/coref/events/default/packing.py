"""A profile as bytes, so that a document is profiled only once."""

import zlib
from typing import Any

import numpy as np
from msgspec import msgpack

from kg.coref.events.arrays import Array
from kg.coref.events.default.lexicon import Lexicon, Word
from kg.coref.events.default.profile import Profile

FORMAT = 1
"""Raise it when `Profile` or what goes into it changes. Older ones are then made again."""


class Packer:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._decoder = msgpack.Decoder(Profile, dec_hook=self._rich)

    def pack(self, profile: Profile) -> bytes:
        return zlib.compress(msgpack.encode(profile, enc_hook=_plain), level=3)

    def unpack(self, packed: bytes) -> Profile:
        return self._decoder.decode(zlib.decompress(packed))

    def _rich(self, kind: type, value: Any) -> Word | Array:
        if kind is Word:
            return self._lexicon.word(value)
        dtype, shape, data = value
        return np.frombuffer(data, dtype).reshape(shape)


def _plain(value: Word | Array) -> object:
    if isinstance(value, Word):
        return value.lemma
    return value.dtype.str, value.shape, value.tobytes()
