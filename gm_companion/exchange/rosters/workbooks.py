"""Excel and OpenDocument workbooks."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator

from gm_companion.exchange.files import check_size
from gm_companion.exchange.rosters.cells import cell_of
from gm_companion.exchange.rosters.sheets import HEADER_WITHIN, MAX_BYTES, Sheet, check_extent, rows_of
from gm_companion.rules.errors import Malformed, Refusal

_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_MOST_CELLS = 5_000_000
_UNREADABLE = "It is not a workbook that can be read. It may be damaged, or have a password."

_XLSX_CELL = re.compile(
    rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,7})([0-9]{1,10})["'][^<>]*(?<!/)>(?!</)"""
)
_ODS_PART = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s>/])([^<>]*)>")
_ODS_REPEAT = re.compile(rb"""-repeated=["']([0-9]{1,12})""")


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(data: bytes) -> tuple[Sheet, ...]:
    """Read a workbook's sheets, the hidden ones last."""
    import python_calamine as calamine

    if data.startswith(_ZIP):
        _check_unpacked(data)
    try:
        with calamine.CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            listed = [each for each in book.sheets_metadata if each.typ == calamine.SheetTypeEnum.WorkSheet]
            listed.sort(key=lambda each: each.visible != calamine.SheetVisibleEnum.Visible)
            tables = (
                (each.name, book.get_sheet_by_name(each.name, load_merged_cells=False)) for each in listed
            )
            return tuple(
                Sheet(name, rows_of(map(cell_of, row) for row in table.to_python(skip_empty_area=False)))
                for name, table in tables
            )
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException as error:  # A panic in the library's Rust is not an Exception.
        raise Malformed(_UNREADABLE) from error


def _check_unpacked(data: bytes) -> None:
    """Refuse a workbook that would fill the memory: the library holds every cell up to the farthest one."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_size(sum(part.file_size for part in archive.infolist()), MAX_BYTES, "an unpacked roster")
            parts = [archive.read(part) for part in archive.infolist()]
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise Malformed(_UNREADABLE) from error
    for part in parts:
        for rows, columns in (_xlsx_extent(part), *_ods_extents(part)):
            check_extent(rows - HEADER_WITHIN, columns)
            if rows * columns > _MOST_CELLS:
                raise Malformed(
                    f"A sheet spans {rows:,} rows by {columns:,} columns. Clear its farthest cells."
                )


def _xlsx_extent(xml: bytes) -> tuple[int, int]:
    cells = _XLSX_CELL.findall(xml)
    last_column = max(
        {letters.upper() for letters, _ in cells}, key=lambda each: (len(each), each), default=b""
    )
    columns = sum((letter - ord("@")) * 26**place for place, letter in enumerate(reversed(last_column)))
    return max((int(row) for _, row in cells), default=0), columns


def _ods_extents(xml: bytes) -> Iterator[tuple[int, int]]:
    row = column = rows = columns = 0
    for tag, attributes in _ODS_PART.findall(xml):
        times = int(repeat[1]) if (repeat := _ODS_REPEAT.search(attributes)) else 1
        if tag == b"table":
            yield rows, columns
            row = rows = columns = 0
        elif tag == b"table-row":
            row, column = row + times, 0
        else:
            column += times
            if b"value" in attributes or b"formula" in attributes:
                rows, columns = row, max(columns, column)
    yield rows, columns
