"""Reading a file however it was saved, and writing one without ever leaving half of it."""

import codecs
import json
import os
import re
import tomllib
from pathlib import Path

from gm_companion import atomic
from gm_companion.exchange.places import quoted, unknown
from gm_companion.rules.errors import Malformed, Refusal
from gm_companion.rules.legible import legible

MEGABYTE = 1024 * 1024

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16-le": "UTF-16",
    "utf-16-be": "UTF-16, big-endian",
    "utf-32-le": "UTF-32",
    "utf-32-be": "UTF-32, big-endian",
    "cp1252": "Western European (Windows-1252)",
    "mac-roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Chinese, simplified (GB 18030)",
    "cp950": "Chinese, traditional (Big5)",
    "cp949": "Korean (EUC-KR)",
}
"""The encodings that the GM can choose from, with each one's name in words."""

_DETECTED = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
"""The encodings that are told without asking. Given more to choose from, a detector reads Peña as Peńa."""
_PADDING = re.compile(rb"(?:\x1a|\0{4})\0*+\Z")
"""DOS programs end a file with Ctrl-Z, and some others pad it with zeros."""
_SAMPLE = 4096
_NO_BREAK_SPACE = "\xa0"
"""What the indents become in a file that is copied from a web page."""
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19]")
_BINARY = "It is not a text file."
_FENCE = re.compile(r"```.*")
_JSON_COMMENT = re.compile(r"^[ \t]*//.*", re.MULTILINE)
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


class WrongEncoding(Malformed):
    """A text has bytes that its encoding, named or guessed, does not have."""


def read_bytes(path: Path, limit: int, what: str) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else _cause(error)
        raise Malformed(f"It cannot be read: {cause}.") from error
    check_size(len(data), limit, what)
    return data


def start_of(path: Path) -> str:
    """Return the ASCII at the start of a file, by which its kind can be told. It is empty if unreadable."""
    try:
        with path.open("rb") as file:
            return file.read(_SAMPLE).decode("ascii", errors="ignore").replace("\0", "")
    except OSError:
        return ""


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise Malformed(f"It is too large: {what} takes at most {limit // MEGABYTE} MB.")


def as_file_name(text: str) -> str:
    """The text without the characters that Windows, macOS or Linux refuses in a file name."""
    return re.sub(r'[<>:"/\\|?*\s\x00-\x1f]+', " ", legible(text)).strip(" .")


def write_bytes(path: Path, data: bytes) -> None:
    """Write a file whole, or refuse with the cause and leave any older file as it was."""
    try:
        atomic.write_bytes(path, data)
    except OSError as error:
        cause = _cause(error) if path.parent.is_dir() else "its folder does not exist"
        raise Refusal(f"{path}: It cannot be written: {cause}.") from error


def _cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def guess_encoding(data: bytes) -> str:
    """Return Python's name for the encoding of a text, or raise `Malformed` if it is not text."""
    import chardet

    found = chardet.detect(_PADDING.sub(b"", data), include_encodings=_DETECTED, max_bytes=len(data) + 1)
    if found["encoding"] is None:
        raise Malformed(_BINARY)
    return codecs.lookup(found["encoding"]).name


def encoding_words(encoding: str) -> str:
    return ENCODINGS.get(encoding, encoding.upper().removesuffix("-SIG"))


def name_of(path: Path) -> str:
    """Return a file's name as text that can be stored, even if it is not in the system's encoding."""
    return os.fsencode(path.name).decode(errors="replace")


def decode(data: bytes, encoding: str = "") -> str:
    """The text, with every kind of line break as `\\n`."""
    encoding = encoding or guess_encoding(data)
    try:
        text = data.decode(encoding)
    except LookupError:
        raise unknown("encoding", encoding, ENCODINGS) from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        name = encoding_words(encoding)
        raise WrongEncoding(f"line {line}: This is not {name} text. Save the file as UTF-8.") from error
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")
    if _NOT_TEXT.search(text):
        raise Malformed(_BINARY)
    return _unfenced(text.replace("\r\n", "\n").replace("\r", "\n"))


def _unfenced(text: str) -> str:
    """The text without the ``` lines round a file copied from a chat. The other lines keep their numbers."""
    body = text.strip()
    if body.startswith("```") and body.endswith("\n```"):
        return _FENCE.sub("", text, count=1).rstrip().removesuffix("```")
    return text


def parse_toml(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        if _NO_BREAK_SPACE in text:
            return parse_toml(text.replace(_NO_BREAK_SPACE, " "))
        raise Malformed(f"This is not valid TOML: {error}.") from error
    except (ValueError, RecursionError) as error:
        raise Malformed("This TOML is nested too deeply, or holds far too long a number.") from error


def opening(text: str) -> str:
    """The start of what may be JSON, past any comment and without spaces."""
    return "".join(_JSON_COMMENT.sub("", text[:_SAMPLE]).split())


def parse_json(text: str) -> object:
    try:
        data: object = json.loads(text, object_pairs_hook=_without_repeats)
        if _ESCAPED_SURROGATE.search(text):
            json.dumps(data, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        if (mended := _JSON_COMMENT.sub("", text).replace(_NO_BREAK_SPACE, " ")) != text:
            return parse_json(mended)
        place = f"line {error.lineno}, column {error.colno}"
        raise Malformed(f"{place}: This is not valid JSON: {error.msg.removesuffix(' at')}.") from error
    except UnicodeEncodeError as error:
        raise Malformed("This JSON holds half of a \\u character.") from error
    except (ValueError, RecursionError) as error:
        raise Malformed("This JSON is nested too deeply, or holds far too long a number.") from error
    return data


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table: dict[str, object] = {}
    for key, value in pairs:
        if key in table and table[key] != value:
            raise Malformed(f"The key {quoted(key)} is given twice, with different values.")
        table[key] = value
    return table
