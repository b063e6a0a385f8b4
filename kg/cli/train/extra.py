"""The one message for all `kg train` commands that lack a package."""

import re
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import requires

from kg.errors import SetupError

_FOR_TRAINING = re.compile(r"(.+?) *; *extra == ['\"]train['\"]")


@contextmanager
def training_packages() -> Iterator[None]:
    """Name the packages of the `train` extra, as an index cannot look that up by our name."""
    try:
        yield
    except ModuleNotFoundError as error:
        matches = map(_FOR_TRAINING.fullmatch, requires("chronokg") or ())
        packages = " ".join(f'"{match[1]}"' for match in matches if match)
        python = shlex.quote(sys.executable)
        raise SetupError(
            f"training needs {error.name}; run `{python} -m pip install {packages}`, "
            f"or with uv, `uv pip install --python {python} {packages}`"
        ) from error
