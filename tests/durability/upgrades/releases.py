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


def archive(commit):
    """Return that commit's source as a zip file. A shallow clone lacks it: run `git fetch --unshallow`."""
    command = ["git", "archive", "--format=zip", "-0", commit]
    return io.BytesIO(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout)


def unpack(format_number, folder):
    """Put that release's source in the folder.

    Wine has no git, so there GM_COMPANION_RELEASES names a folder that running this file has filled.
    """
    commit, saved = RELEASES[format_number], os.environ.get("GM_COMPANION_RELEASES")
    with zipfile.ZipFile(Path(saved, f"{commit}.zip") if saved else archive(commit)) as source:
        source.extractall(folder)
    return folder


def run(source, *arguments):
    """Run Python with the release in `source` as its `gm_companion`, and return what it prints."""
    environment = {**os.environ, "PYTHONPATH": str(source), "PYTHONUTF8": "1"}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, cwd=source, env=environment, stdout=subprocess.PIPE, check=True, encoding="utf-8"
    ).stdout


if __name__ == "__main__":
    for commit in RELEASES.values():
        Path(sys.argv[1], f"{commit}.zip").write_bytes(archive(commit).read())
