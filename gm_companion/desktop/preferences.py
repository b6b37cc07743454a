"""What the app remembers about this computer, as opposed to a campaign."""

import contextlib
import re
from typing import TypeVar

import msgspec

from gm_companion import atomic, locations

T = TypeVar("T")


class Preferences:
    """The GM's preferences, in a JSON file.

    A value that is damaged or of the wrong type reads as its default.
    """

    def __init__(self) -> None:
        self._path = locations.settings_folder() / "settings.json"
        self._values: dict[str, object] = {}
        self.was_damaged = False
        try:
            stored = msgspec.json.decode(self._path.read_bytes(), type=dict[str, object])
            self._values = {key: value for key, value in stored.items() if _is_usable(value)}
        except FileNotFoundError:
            pass
        except (OSError, ValueError, RecursionError, msgspec.DecodeError):
            self.was_damaged = True

    def get(self, key: str, default: T, shape: type[T] | None = None) -> T:
        try:
            return msgspec.convert(self._values[key], shape or type(default))
        except (KeyError, msgspec.ValidationError):
            return default

    def set(self, key: str, value: object) -> None:
        if self._values.get(key) != value and _is_usable([key, value]):
            self._values[key] = value
            self._write()

    def forget(self, prefix: str) -> None:
        self._values = {key: value for key, value in self._values.items() if not key.startswith(prefix)}
        self._write()

    def _write(self) -> None:
        # A window size that cannot be kept is no reason to interrupt a match.
        with contextlib.suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # These are written at each move of a splitter, and are not worth waiting for the drive.
            atomic.write_bytes(
                self._path, msgspec.json.format(msgspec.json.encode(self._values)), flush=False
            )


def _is_usable(value: object) -> bool:
    """Whether Qt, SQLite and the file system can all be handed this value, and JSON can hold it."""
    if isinstance(value, list):
        return all(map(_is_usable, value))
    if isinstance(value, str):
        # Python reads a file name that is not Unicode with surrogates in it.
        return not re.search("[\0\ud800-\udfff]", value)
    return not isinstance(value, int) or abs(value) < 2**31
