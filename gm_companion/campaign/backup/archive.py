"""A backup on disk: an ordinary zip file of the campaign and a note about it."""

import zipfile
import zlib
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import IO

from gm_companion import atomic
from gm_companion.campaign.storage.file import SUFFIX
from gm_companion.campaign.storage.readers import CancelCheck

_CAMPAIGN, _NOTE = f"campaign{SUFFIX}", "about.json"
_CHUNK = 2**18
_SYNCED_AT_ONCE = 2**20
"""The bytes written between syncs. One large sync would stall the disk, and with it the GM's next commit."""
_UNREADABLE = (OSError, EOFError, KeyError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error)


def pack(campaign: Path, note: bytes, to: Path, check_cancelled: CancelCheck) -> None:
    with to.open("wb") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            # A zip file cannot hold a date before 1980, so its members do not take the clock's.
            archive.writestr(zipfile.ZipInfo(_NOTE), note)
            synced = 0
            with campaign.open("rb") as source, archive.open(_CAMPAIGN, "w", force_zip64=True) as member:
                while chunk := source.read(_CHUNK):
                    check_cancelled()
                    member.write(chunk)
                    if file.tell() - synced > _SYNCED_AT_ONCE:
                        synced = _sync(file)
        _sync(file)


def note_in(packed: Path) -> bytes:
    """Return the backup's note, or nothing if it cannot be read."""
    try:
        with zipfile.ZipFile(packed) as archive:
            return archive.read(_NOTE)
    except _UNREADABLE:
        return b""


def unpack(packed: Path, to: IO[bytes] | None, check_cancelled: CancelCheck) -> bool:
    """Say whether the campaign could all be read, and its checksum is right. A failure to write is raised."""
    # Windows cannot delete the file while a reader that was cut short still has it open.
    with closing(_chunks(packed)) as chunks:
        while True:
            check_cancelled()
            try:
                chunk = next(chunks, None)
            except _UNREADABLE:
                return False
            if chunk is None:
                return True
            if to:
                to.write(chunk)


def _sync(file: IO[bytes]) -> int:
    """Put what has been written on the disk, and say how much that is."""
    file.flush()
    atomic.flush_to_drive(file.fileno())
    return file.tell()


def _chunks(packed: Path) -> Generator[bytes, None, None]:
    with zipfile.ZipFile(packed) as archive, archive.open(_CAMPAIGN) as member:
        while chunk := member.read(_CHUNK):
            yield chunk
