"""Writing the website into a folder that may hold other files, none of which is ever touched.

A list in the folder holds a checksum of each file that was published. A file is the website's own only while
it matches, so one that the GM has edited or replaced is safe too.
"""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec

from gm_companion import atomic
from gm_companion.rules.errors import Refusal

LIST = ".gm-companion-site.json"
_DRAFT = ".gm-companion-site.draft"
_OWN_NAME = re.compile(r"([a-z]+/)?[\w-]+\.[a-z]+")

_Checksums = dict[str, list[str]]


def write(folder: Path, files: Mapping[str, bytes], report: Callable[[float], None]) -> None:
    """Make `files` the website in the folder. If any would replace a stranger's, change nothing at all."""
    try:
        _write(folder, files, report)
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise Refusal(f"{error.filename or folder}: The website cannot be written: {cause}.") from error


def _write(folder: Path, files: Mapping[str, bytes], report: Callable[[float], None]) -> None:
    subfolders = sorted({folder / Path(name).parent for name in files})
    for path in subfolders:
        if (path != folder and path.is_symlink()) or (path.exists() and not path.is_dir()):
            raise _in_the_way(path)
    old, new = _published(folder), {name: [_checksum(data)] for name, data in files.items()}
    changed = []
    for done, name in enumerate(files):
        report(done / len(files) / 2)
        if (found := _found(folder / name)) not in new[name]:
            if found is not None and found not in old.get(name, ()):
                raise _in_the_way(folder / name)
            changed.append(name)
    for path in subfolders:
        path.mkdir(parents=True, exist_ok=True)
    # Until the end either version of a file may be there, so an interrupted run can be finished by the next.
    _list(folder, old | {name: sorted({*old.get(name, ()), *new[name]}) for name in new})
    draft = folder / _DRAFT
    try:
        for done, name in enumerate(changed):
            report((1 + done / len(changed)) / 2)
            # `atomic` would wait for the disk thousands of times, for files that can be made again.
            draft.unlink(missing_ok=True)
            draft.write_bytes(files[name])
            draft.replace(folder / name)
    finally:
        draft.unlink(missing_ok=True)
    for name in old.keys() - new.keys():
        _remove(folder, folder / name, old[name])
    _list(folder, new)


def _remove(folder: Path, path: Path, checksums: list[str]) -> None:
    is_inside = path.parent == folder or not path.parent.is_symlink()
    if is_inside and _found(path) in checksums:
        path.unlink()
        with suppress(OSError):
            path.parent.rmdir()


def _found(path: Path) -> str | None:
    """Return the checksum of what is at a path: None for nothing, and empty for a folder or a link."""
    if path.is_symlink() or path.is_dir():
        return ""
    return _checksum(path.read_bytes()) if path.exists() else None


def _checksum(data: bytes) -> str:
    # Git may change the line endings of a website that is kept in it.
    return sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:16]


def _published(folder: Path) -> _Checksums:
    path = folder / LIST
    if path.is_symlink():
        raise _in_the_way(path)
    try:
        listed = msgspec.json.decode(path.read_bytes(), type=_Checksums)
    except FileNotFoundError:
        return {}
    except (msgspec.DecodeError, UnicodeError):
        raise Refusal(
            f"{path}: This list of the website’s files is damaged. Choose an empty folder."
        ) from None
    return {name: checksums for name, checksums in listed.items() if _OWN_NAME.fullmatch(name)}


def _list(folder: Path, checksums: _Checksums) -> None:
    atomic.write_bytes(folder / LIST, msgspec.json.encode(checksums, order="sorted"))


def _in_the_way(path: Path) -> Refusal:
    return Refusal(
        f"{path} is in the way: publishing did not write it, or it has been edited since. "
        "Nothing was changed. Move it, or choose another folder."
    )
