"""The program as a whole, in a process of its own."""

import os
import subprocess
import sys

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")


def run(*arguments, before="", **environment):
    kept = {
        key: value
        for key, value in os.environ.items()
        if key not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    script = f"import sys; {before}\nfrom gm_companion.cli import main; sys.exit(main())"
    return subprocess.run(
        [sys.executable, "-c", script, *arguments],
        env=kept | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=180,
    )


def test_the_smoke_test_plays_every_game_and_touches_none_of_the_gms_files(home):
    result = run("--smoke-test", QT_QPA_PLATFORM="offscreen")
    assert result.returncode == 0, result.stderr
    assert [line.partition(":")[0] for line in result.stdout.splitlines()[:3]] == [
        "wrestling",
        "grappling",
        "boxing",
    ]
    assert not home.exists()


def test_the_smoke_test_fails_when_a_library_is_missing():
    result = run("--smoke-test", before="sys.modules['python_calamine'] = None", QT_QPA_PLATFORM="offscreen")
    assert (result.returncode, "python_calamine" in result.stderr) == (1, True)


@linux_only
def test_with_no_display_it_says_what_to_do():
    result = run()
    assert (result.returncode, "no display" in result.stderr, "gm-companion play" in result.stderr) == (
        2,
        True,
        True,
    )


@linux_only
def test_with_a_library_missing_it_says_what_to_install():
    result = run(before="sys.modules['PySide6.QtWidgets'] = None", QT_QPA_PLATFORM="offscreen")
    assert (result.returncode, "sudo apt install libegl1" in result.stderr) == (2, True)


def test_the_first_steps_leave_out_what_sqlalchemy_does_not_need_but_can_still_reach():
    script = """
import sys
from gm_companion import launching
launching.load_storage()
assert not {"importlib.metadata", "asyncio"} & sys.modules.keys()
from sqlalchemy.util import is_exit_exception
assert not is_exit_exception(ValueError())
from sqlalchemy.util.compat import importlib_metadata_get
assert "pytest" in importlib_metadata_get("console_scripts").names
"""
    subprocess.run([sys.executable, "-c", script], check=True)
