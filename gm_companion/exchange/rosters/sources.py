"""A roster file of any kind, told by its content rather than its name."""

import re
from pathlib import Path

from gm_companion.exchange import files
from gm_companion.exchange.rosters.header import upright
from gm_companion.exchange.rosters.headings import Vocabulary
from gm_companion.exchange.rosters.records import parse_records, read_records
from gm_companion.exchange.rosters.separated import read_separated
from gm_companion.exchange.rosters.sheets import MAX_BYTES, Question, Sheet
from gm_companion.exchange.rosters.stat_blocks import read_stat_blocks
from gm_companion.exchange.rosters.workbooks import is_workbook, read_workbook
from gm_companion.rules.errors import Malformed
from gm_companion.rules.values import Value

EXTENSIONS = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".json", ".jsonl", ".md")

_JSON = re.compile(r"""\{["'}]|\[["{\[\]]""")
_TOML_BOUT = re.compile(r"""(?:\s*+(?:#.*|\w+ *=.*)\n)*?\s*+game *= *["']""", re.IGNORECASE)
_MARKUP = re.compile(r"\s*(?:<\?xml|<!doctype|<html|<table|%PDF-|\{\\rtf)", re.IGNORECASE)


class Source(Value):
    name: str
    data: bytes

    @property
    def is_text(self) -> bool:
        return not is_workbook(self.data)


def from_file(path: Path) -> Source:
    return Source(files.name_of(path), files.read_bytes(path, MAX_BYTES, "a roster"))


def from_pasted(text: str) -> Source:
    data = text.encode(errors="replace")
    files.check_size(len(data), MAX_BYTES, "a roster")
    return Source("pasted cells", data)


def sheets_of(source: Source, vocabulary: Vocabulary, encoding: str = "") -> tuple[Sheet, ...]:
    """The sheets of a file that hold anything."""
    if source.is_text:
        try:
            sheets = _sheets_in(files.decode(source.data, encoding), vocabulary)
        except files.WrongEncoding as error:
            raise Question(str(error), "encoding") from error
    else:
        sheets = read_workbook(source.data)
    if not any(sheet.rows for sheet in sheets):
        raise Malformed("It is empty.")
    return tuple(upright(sheet, vocabulary) for sheet in sheets if sheet.rows)


def _sheets_in(text: str, vocabulary: Vocabulary) -> tuple[Sheet, ...]:
    if _MARKUP.match(text):
        raise Malformed("It is a document, not a spreadsheet. Copy its table, or save it as CSV or xlsx.")
    if _JSON.match(files.opening(text)):
        return read_records(parse_records(text), vocabulary)
    if _TOML_BOUT.match(text):
        return read_records(files.parse_toml(text), vocabulary)
    return (read_stat_blocks(text) or read_separated(text, ""),)


def encoding_caution(source: Source) -> str:
    """Say which encoding was guessed for a file that is not Unicode, since that guess can be wrong."""
    encoding = files.guess_encoding(source.data) if source.is_text and not source.data.isascii() else ""
    is_sure = not encoding or encoding.startswith("utf")
    return "" if is_sure else f"It is not Unicode, and was read as {files.encoding_words(encoding)}."
