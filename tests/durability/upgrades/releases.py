"""Running the code of an earlier release, straight from the project's history."""

import io
import os
import subprocess
import sys
import zipfile
from pathlib import Path

RELEASES = {1: "a6ed8ec"}
"""The last commit that wrote each released format."""

ROOT = Path(__file__).parents[3]


def unpack(format_number, folder):
    """Put that release's source in the folder. A shallow clone lacks it: run `git fetch --unshallow`."""
    command = ["git", "archive", "--format=zip", "-0", RELEASES[format_number]]
    archive = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return folder


def run(source, *arguments):
    """Run Python with the release in `source` as its `gm_companion`, and return what it prints."""
    environment = {**os.environ, "PYTHONPATH": str(source), "PYTHONUTF8": "1"}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, cwd=source, env=environment, stdout=subprocess.PIPE, check=True, encoding="utf-8"
    ).stdout
