"""This checkout and the last release, each with its own code and campaigns, to be timed side by side."""

import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.durability.upgrades import releases

_COPY_A_CAMPAIGN = """
import shutil, sys
from pathlib import Path
from benchmarks import long_campaign as made
original = made.long_campaign(*getattr(made, sys.argv[1]))
print(made.with_a_show_to_play(Path(shutil.copy(original, sys.argv[2]))))
"""


@dataclass(frozen=True)
class Version:
    root: Path
    scratch: Path
    actions: str
    """The module that has this version's timed actions."""
    first_steps: str
    """What this version's command line does before it imports Qt."""

    def start(self, *arguments):
        """Start Python on this version's code, with a home of its own, and with pipes to it."""
        environment = {
            "QT_QPA_PLATFORM": "offscreen",
            **os.environ,
            "PYTHONPATH": str(self.root),
            "GM_COMPANION_HOME": tempfile.mkdtemp(dir=self.scratch),
            # Bytecode is kept, as it is in an installed program.
            "PYTHONDONTWRITEBYTECODE": "",
        }
        command, pipe = [sys.executable, "-P", *map(str, arguments)], subprocess.PIPE
        return subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe, text=True)

    def run(self, *arguments):
        """Run Python to its end on this version's code, and return what it prints."""
        process = self.start(*arguments)
        printed, _ = process.communicate()
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, process.args)
        return printed.strip()

    def campaign(self, size):
        """Return a new copy of this version's `USUAL` or `LARGE` campaign, with a show ready to play."""
        return self.run("-c", _COPY_A_CAMPAIGN, size, tempfile.mkdtemp(dir=self.scratch))


@contextmanager
def release_and_today():
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        source = releases.unpack(1, scratch / "release")
        yield (
            Version(
                source,
                scratch,
                "benchmarks.responsiveness",
                "gc.disable(); import gm_companion.campaign.file",
            ),
            Version(
                releases.ROOT,
                scratch,
                "benchmarks.actions",
                "cli.launching.keep_numpy_to_one_thread(); cli.launching.load_storage()",
            ),
        )
