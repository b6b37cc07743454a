"""The one way to write a file, so that a failure or a power cut leaves the old file or the new one, whole."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_LONGEST_NAME = 60
"""This many letters, of up to four bytes each, leave room in a file name for what a draft adds."""


@contextmanager
def replacing(path: Path, *, flush: bool = True) -> Iterator[Path]:
    """Yield the name of a draft beside `path`, which takes its place if the block ends without an error.

    Without `flush` nothing waits for the drive, and only a power cut can spoil the file.
    """
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{target.name[:_LONGEST_NAME]}.draft"
    draft.unlink(missing_ok=True)
    try:
        yield draft
        if flush:
            _sync(draft, os.O_RDWR)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    if flush:
        # Windows cannot open a folder, and some network drives cannot sync one.
        with suppress(OSError):
            _sync(target.parent, os.O_RDONLY)


def write_bytes(path: Path, data: bytes, *, flush: bool = True) -> None:
    with replacing(path, flush=flush) as draft:
        draft.write_bytes(data)


def flush_to_drive(handle: int) -> None:
    """Wait until what was written to an open file would survive a power cut."""
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        # A Mac's fsync stops at the drive's cache. Network drives refuse to go further.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _sync(path: Path, mode: int) -> None:
    handle = os.open(path, mode)
    try:
        flush_to_drive(handle)
    finally:
        os.close(handle)
