"""Set up a private environment beside the checkout, then run the app or its tests. Needs only Python.

    python3 packaging/bootstrap.py run [ARGUMENTS OF gm-companion]
    python3 packaging/bootstrap.py test [ARGUMENTS OF pytest]
    python3 packaging/bootstrap.py develop      (also installs the linters, and runs nothing)

Nothing is installed into the system's Python, so it works where that refuses `pip install`.
"""

from __future__ import annotations

import hashlib
import importlib.util
import os
import subprocess
import sys
import urllib.request
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRAS = {"run": "", "test": "[test]", "develop": "[test,lint]"}
STANDALONE_PIP = "https://bootstrap.pypa.io/pip/pip.pyz"
OLDEST_PYTHON = (3, 11)

_CHECK_QT = """
import sys
from gm_companion.desktop import preflight
try:
    preflight.check_libraries()
except Exception as problem:
    sys.exit(str(problem))
"""


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def pip_command() -> list[str | Path]:
    """The environment's own pip; or the system's, aimed at the environment; or else pip's one-file edition.

    Debian and Ubuntu ship Python with neither pip nor the `ensurepip` that would add it.
    """
    if succeeds(PYTHON, "-m", "pip", "--version") or succeeds(PYTHON, "-m", "ensurepip"):
        return [PYTHON, "-m", "pip"]
    borrowed: list[str | Path] = [sys.executable, "-m", "pip", "--python", PYTHON]
    if importlib.util.find_spec("pip") and succeeds(*borrowed, "--version"):
        return borrowed
    standalone = ENVIRONMENT / "pip.pyz"
    try:
        urllib.request.urlretrieve(STANDALONE_PIP, standalone)
    except OSError as error:
        sys.exit(
            f"This Python has no pip, and one could not be fetched ({error}).\n"
            "On Debian or Ubuntu, run: sudo apt install python3-venv"
        )
    return [PYTHON, standalone]


def set_up(extras: str) -> None:
    """Install once for each version of pyproject.toml and each place that the checkout has been."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"installed{extras}.txt"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up in {ENVIRONMENT}. This needs the network, once.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt")
    install = [
        *pip_command(),
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--editable",
        f".{extras}",
    ]
    if subprocess.run(install, cwd=ROOT, stdout=sys.stderr, check=False).returncode:
        sys.exit("The set-up failed, for the reason above. Check the network, then run this command again.")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"GM Companion needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if not arguments or arguments[0] not in EXTRAS:
        sys.exit(__doc__)
    verb, *rest = arguments
    set_up(EXTRAS[verb])
    if verb == "run":
        return subprocess.call([PYTHON, "-m", "gm_companion", *rest])
    if verb == "test":
        tests: list[str | Path] = [PYTHON, "-m", "pytest", "-q", "-n", "auto", *rest]
        return subprocess.call([PYTHON, "-c", _CHECK_QT]) or subprocess.call(tests, cwd=ROOT)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
