"""Runs the module that reads a file. Each is imported on first use."""

from collections.abc import Callable
from importlib import import_module

from kg.errors import InputError, SetupError
from kg.model import Document
from kg.readers import limits
from kg.readers.messages.cutting import cut_apart
from kg.readers.recognition import reader_for
from kg.readers.source import Results, Source
from kg.readers.speech.voices import with_voices


def read_source(source: Source, reader: Callable[[Source], Results] | None = None) -> Results:
    """Yield the documents in the source, and an InputError for each thing that cannot be read."""
    try:
        limits.check_size(source.name, len(source.data))
        if source.depth > limits.NESTING:
            raise source.error(f"is nested more than {limits.NESTING} deep; unpack it first")
        read = reader or import_module(f"kg.readers.{reader_for(source)}").read
        for result in read(source):
            # Whatever is nested passes here again on its way out.
            if isinstance(result, Document) and not reader and not source.depth:
                result = with_voices(result)
                yield from [result] if source.whole else cut_apart(result)
            else:
                yield result
    except InputError as error:
        yield error
    except RecursionError:
        yield source.error("is nested too deeply to be a document; export it again")
    except MemoryError:
        yield source.error("is too large for this machine's memory; split it into smaller files")
    except (ImportError, SetupError):
        raise
    except Exception as error:  # noqa: BLE001 - on a damaged file, a parser can raise anything.
        cause = " ".join(str(error).split())[:120] or type(error).__name__
        yield source.error(f"is corrupt ({cause}); save or export it again")
