"""What every installer says about the app, and where it is built. Needs only the standard library."""

import runpy
import shutil
import subprocess
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
ASSETS = HERE / "assets"
DIST = ROOT / "dist"

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

NAME = "GM Companion"
COMMAND: str = _PROJECT["name"]
SUMMARY: str = _PROJECT["description"]
DEPENDENCIES: list[str] = _PROJECT["dependencies"]
TEST_TOOLS: list[str] = _PROJECT["optional-dependencies"]["test"]
VERSION: str = runpy.run_path(str(ROOT / "gm_companion" / "__init__.py"))["__version__"]
AUTHORS = "The GM Companion contributors"
LICENCE = (ROOT / "LICENSE").read_text(encoding="utf-8")
COPYRIGHT = next(line for line in LICENCE.splitlines() if line.startswith("Copyright"))

RUNTIME = f"{COMMAND}-runtime"
"""The folder beside the program that holds the rest. An upgrade deletes it, so its name is ours alone."""
NOTICES = "Licences.txt"
MIME_TYPE = "application/x-gm-companion-campaign"


def work_folder(system: str) -> Path:
    return ROOT / "build" / system


def frozen_folder(system: str) -> Path:
    """Where PyInstaller leaves the app."""
    return work_folder(system) / "frozen" / (f"{NAME}.app" if system == "macos" else COMMAND)


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def tool(name: str, remedy: str, also_in: str | None = None) -> str:
    found = shutil.which(name) or (also_in and shutil.which(name, path=also_in))
    if not found:
        raise SystemExit(f"The build needs {name}. {remedy}")
    return found


def run(*command: str | Path) -> None:
    if status := subprocess.run(command, check=False).returncode:
        raise SystemExit(f"This failed with status {status}: {' '.join(map(str, command))}")
