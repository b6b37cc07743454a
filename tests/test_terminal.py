import errno
import json
import os
import subprocess
import sys

import pytest

from gm_companion.cli import main
from gm_companion.locations import resource

OPENER = resource("bouts", "opener.toml")
UNRULY = "Juno\x1b[2J\x9b\u202eSparrow"
FAILING_OUTPUT = """
import io, os, sys
from gm_companion.cli import main

class Failing(io.FileIO):
    def write(self, data):
        if os.path.sameopenfile(1, original):
            raise OSError({code}, os.strerror({code}))
        return super().write(data)

original = os.dup(1)
sys.stdout = io.TextIOWrapper(io.BufferedWriter(Failing(1, "w", closefd=False)))
sys.exit(main())
"""


@pytest.mark.parametrize("words", [["play", str(OPENER)], ["odds", str(OPENER)], ["--version"]])
@pytest.mark.parametrize(
    ("code", "status", "complaint"),
    [
        (errno.EINVAL, 0, ""),
        (errno.ENOSPC, 2, f"gm-companion: The output cannot be written: {os.strerror(errno.ENOSPC)}."),
    ],
    ids=["a pipe closed on Windows", "a full disk"],
)
def test_output_that_cannot_be_written_gives_no_traceback(tmp_path, words, code, status, complaint):
    with (tmp_path / "output").open("wb") as output:
        command = [sys.executable, "-c", FAILING_OUTPUT.format(code=code), *words]
        done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.strip()) == (status, complaint)


def test_a_name_cannot_command_the_terminal_and_json_still_holds_it(tmp_path, capsys):
    bout = tmp_path / "bout.toml"
    text = OPENER.read_text(encoding="utf-8").replace("Juno Sparrow", json.dumps(UNRULY)[1:-1])
    bout.write_text(text, encoding="utf-8")
    assert main(["play", str(bout)]) == 0
    assert main(["odds", str(bout)]) == 0
    assert main(["play", f"{UNRULY}.toml"]) == 2
    for printed in capsys.readouterr():
        assert r"Juno\u001b[2J\u009b\u202eSparrow" in printed
        assert not set("\x1b\x9b\u202e") & set(printed)
    assert main(["play", str(bout), "--json"]) == 0
    printed = capsys.readouterr().out
    assert "\u202e" not in printed
    assert json.dumps(UNRULY) in json.dumps(json.loads(printed))
