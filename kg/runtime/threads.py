"""Keeps NumPy to one thread where its matrices are small."""

from contextlib import AbstractContextManager
from functools import cache

import numpy  # noqa: F401 (its BLAS must be loaded before the controller looks for it)
from threadpoolctl import ThreadpoolController


def one_thread() -> AbstractContextManager[object]:
    """More threads would only spin between the products, and double the CPU time."""
    limit: AbstractContextManager[object] = _controller().limit(limits=1, user_api="blas")
    return limit


@cache
def _controller() -> ThreadpoolController:
    return ThreadpoolController()
