"""Everything that the command line prints goes through here."""

import errno
import io
import os
import re
import sys

from gm_companion.rules.errors import Refusal

_COMMANDS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)")
"""The characters that a terminal obeys instead of showing: controls, and those that set text's direction."""
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)
"""The errors of a write that nobody reads. The second is Windows's."""


class ReaderGone(Exception):
    """The program that was reading the output has all that it wants, and has closed the pipe."""


def use_utf8() -> None:
    """Make the output UTF-8, so that names and dice survive a Windows code page or the C locale."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def say(*lines: object, sep: str = "\n") -> None:
    """Print lines of text, or of JSON."""
    _write(_defused(sep.join(map(str, lines))) + "\n")


def hand_over(data: str) -> None:
    """Print the text of a file, which stays exactly as it is unless a terminal is to show it."""
    _write(_defused(data) if sys.stdout and sys.stdout.isatty() else data)


def warn(text: str) -> None:
    print(_defused(text), file=sys.stderr)


def _defused(text: str) -> str:
    """Spell out what a terminal would obey, in JSON's notation so that JSON keeps its meaning."""
    return _COMMANDS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _write(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # Python's own flush at exit would fail in the same way, and complain of it.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in _CLOSED_PIPE:
            raise ReaderGone from error
        raise Refusal(f"The output cannot be written: {error.strerror}.") from error
