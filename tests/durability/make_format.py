"""Write today's tables into the upgrade step that reaches today's format:

    python -m tests.durability.make_format

Run it after any change to `schema.py`. With `--freeze`, for a release, it also stores a campaign and a
description of the format. A frozen format never changes again.
"""

import argparse
import subprocess
import sys
import textwrap
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy.dialects import sqlite
from sqlalchemy.schema import CreateIndex, CreateTable

from gm_companion.campaign.storage import schema
from tests.durability.shapes import description, write_a_full_campaign

FOLDER = Path(__file__).parents[1] / "examples" / "formats"
TABLES = Path(schema.__file__).parent / "upgrades" / f"format_{schema.FORMAT}" / "tables.py"


def is_frozen():
    return (FOLDER / f"{schema.FORMAT}.txt").exists()


def defaults():
    """Return, by table, the value of each column that an insert may leave out."""
    return {
        name: {
            column.name: column.default and column.default.arg
            for column in table.c
            if column.default is not None or column.nullable
        }
        for name, table in sorted(schema.metadata.tables.items())
    }


def sql(statements):
    lines = "".join(
        f"{str(each.compile(dialect=sqlite.dialect())).strip()};\n" for each in statements
    ).splitlines()
    return "\n".join(textwrap.fill(line, 100, tabsize=4, subsequent_indent="    ") for line in lines)


def write_tables():
    tables = [table for _, table in sorted(schema.metadata.tables.items())]
    indexes = sorted((index for table in tables for index in table.indexes), key=lambda index: index.name)
    source = (
        f'"""The tables of format {schema.FORMAT}, as `tests/durability/make_format.py` wrote them."""\n\n'
        f'TABLES = """\n{sql(map(CreateTable, tables))}\n"""\n\n'
        f'INDEXES = """\n{sql(map(CreateIndex, indexes))}\n"""\n\n'
        f"DEFAULTS: dict[str, dict[str, object]] = {defaults()!r}\n"
    )
    TABLES.write_text(source, "utf-8", newline="\n")
    subprocess.run([sys.executable, "-m", "ruff", "format", "--quiet", TABLES], check=True)


def freeze(folder):
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "campaign.gmc")
        stored = write_a_full_campaign(path)
        (folder / f"{schema.FORMAT}.txt").write_text(description(path, stored), "utf-8", newline="\n")
        # It is zipped so that nothing can open and upgrade it where it lies.
        with zipfile.ZipFile(folder / f"{schema.FORMAT}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(path, path.name)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--freeze", action="store_true", help="store the format as a released one")
    arguments = parser.parse_args()
    if is_frozen():
        parser.error(f"Format {schema.FORMAT} is frozen. Raise schema.FORMAT and add a step to the ladder.")
    write_tables()
    if arguments.freeze:
        freeze(FOLDER)


if __name__ == "__main__":
    main()
