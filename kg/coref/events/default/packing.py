"""A profile as bytes, so that a document is profiled only once."""

import zlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from msgspec import msgpack

from kg.coref.events.arrays import Array
from kg.coref.events.default.lexicon import Lexicon, Word
from kg.coref.events.default.profile import Profile
from kg.coref.events.default.projection import Projection

FORMAT = 2
"""Raise it when `Profile` or what goes into it changes. Older ones are then made again."""

_LEFT_OUT = np.empty(0, np.int8)


class Packer:
    """Leaves out what follows at once from the annotator's vectors, which are stored anyway."""

    def __init__(self, lexicon: Lexicon, projection: Projection) -> None:
        self._lexicon, self._projection = lexicon, projection
        self._decoder = msgpack.Decoder(Profile, dec_hook=self._rich)

    def pack(self, profile: Profile) -> bytes:
        lean = replace(profile, heads=_LEFT_OUT, states=_LEFT_OUT, embeddings=_LEFT_OUT)
        return zlib.compress(msgpack.encode(lean, enc_hook=_plain), level=5)

    def unpack(self, packed: bytes, vectors: Mapping[str, bytes]) -> Profile:
        lean = self._decoder.decode(zlib.decompress(packed))
        heads = self._lexicon.vectors([mention.word for mention in lean.mentions])
        states = self._projection.states([vectors[mention.key[1]] for mention in lean.mentions])
        embeddings = self._projection.embed(states, heads)
        return replace(lean, heads=heads, states=states, embeddings=embeddings)

    def _rich(self, kind: type, value: Any) -> Word | Array:
        if kind is Word:
            return self._lexicon.word(value)
        dtype, shape, data = value
        return np.frombuffer(data, dtype).reshape(shape)


def _plain(value: Word | Array) -> object:
    if isinstance(value, Word):
        return value.lemma
    return value.dtype.str, value.shape, value.tobytes()
