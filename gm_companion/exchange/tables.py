"""The two forms in which a list is exported: JSON, and CSV that no spreadsheet runs as formulas."""

import csv
import io
import json
from collections.abc import Iterable
from pathlib import Path

from gm_companion.exchange import files
from gm_companion.exchange.rosters.cells import guard


def json_list(items: Iterable[object]) -> str:
    """Put one item on each line, which is easy both to read and to compare."""
    lines = ",\n".join(f"  {json.dumps(item, ensure_ascii=False)}" for item in items)
    return f"[\n{lines}\n]\n" if lines else "[]\n"


def csv_table(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    """Write a table with every cell guarded. The caller guards any heading that is in the GM's words."""
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(headings)
    table.writerows(map(guard, row) for row in rows)
    return text.getvalue()


def is_json(path: Path) -> bool:
    """An export is JSON if its name says so, and otherwise CSV."""
    return path.suffix.lower() == ".json"


def write(path: Path, text: str) -> None:
    """Write an export. CSV gets the mark by which Excel knows UTF-8."""
    files.write_bytes(path, text.encode("utf-8" if is_json(path) else "utf-8-sig"))
