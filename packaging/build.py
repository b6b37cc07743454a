"""Builds this system's installer into dist/: python packaging/build.py

It makes an environment of its own in build/, so that nothing else that is installed can end up in the app.
The two halves can be run alone, which is how an app frozen under Wine is wrapped on Linux.
"""

import argparse
import os
import sqlite3
import sys
import venv
from contextlib import closing
from pathlib import Path

import linux
import macos
import project
import windows

SYSTEMS = {"linux": linux, "macos": macos, "windows": windows}
THIS_SYSTEM = {"darwin": "macos", "win32": "windows"}.get(sys.platform, "linux")


def main() -> None:
    parser = argparse.ArgumentParser(description="Build this system's installer into dist/.")
    half = parser.add_mutually_exclusive_group()
    half.add_argument("--freeze", action="store_true", help="only freeze the app, with the running Python")
    half.add_argument("--wrap", choices=SYSTEMS, help="only wrap the app that was frozen for that system")
    arguments = parser.parse_args()
    if arguments.freeze:
        freeze()
        return
    system = SYSTEMS[arguments.wrap or THIS_SYSTEM]
    system.check_tools()
    if not arguments.wrap:
        project.run(make_environment(), __file__, "--freeze")
    elif not project.frozen_folder(arguments.wrap).is_dir():
        raise SystemExit(f"Nothing has been frozen for {arguments.wrap}. Run this there with --freeze first.")
    project.DIST.mkdir(exist_ok=True)
    for made in system.wrap():
        print(f"{made.relative_to(project.ROOT)}: {made.stat().st_size / 1e6:.1f} MB")


def make_environment() -> Path:
    """Returns its Python."""
    folder = project.work_folder(THIS_SYSTEM) / "venv"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        venv.create(folder, with_pip=True, symlinks=os.name != "nt")
    install = ("-m", "pip", "install", "-qq", "--disable-pip-version-check", "--no-compile")
    project.run(python, *install, "-r", project.HERE / "requirements.txt", *project.DEPENDENCIES)
    return python


def freeze() -> None:
    check_sqlite()
    work = project.work_folder(THIS_SYSTEM)
    folders = ("--workpath", project.emptied(work / "work"), "--distpath", project.emptied(work / "frozen"))
    spec = project.HERE / f"{project.COMMAND}.spec"
    project.run(sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *folders, spec)


def check_sqlite() -> None:
    """This Python's SQLite is the one that ships, and undo keeps its rows as JSON."""
    with closing(sqlite3.connect(":memory:")) as db:
        try:
            db.execute("SELECT json_extract(json_object('a', 1), '$.a'), count(*) FROM json_each('[]')")
        except sqlite3.OperationalError as error:
            raise SystemExit(f"This Python's SQLite lacks the JSON functions ({error}).") from None
    print(f"Freezing Python {sys.version.split()[0]} with SQLite {sqlite3.sqlite_version}", flush=True)


if __name__ == "__main__":
    main()
