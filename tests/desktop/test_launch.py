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


def after_the_first_steps(script, before=""):
    first_steps = "import sys; from gm_companion import launching as go; go.load_storage(); go.load_qt()"
    subprocess.run([sys.executable, "-c", f"{before}\n{first_steps}\n{script}"], check=True, timeout=180)


def test_sqlalchemy_is_loaded_without_what_it_does_not_need_but_can_still_reach_it():
    after_the_first_steps("""
assert not {"importlib.metadata", "asyncio"} & sys.modules.keys()
from sqlalchemy.util import is_exit_exception
assert not is_exit_exception(ValueError())
import asyncio
assert is_exit_exception(asyncio.TimeoutError())
from sqlalchemy.util.compat import importlib_metadata_get
assert "pytest" in importlib_metadata_get("console_scripts").names
""")


def test_a_module_that_had_a_stand_in_is_whole_when_it_is_imported_later():
    after_the_first_steps("""
import asyncio.tasks, importlib.metadata
assert asyncio.run(asyncio.tasks.sleep(0, "awake")) == "awake"
assert importlib.metadata.version("SQLAlchemy") == sys.modules["sqlalchemy"].__version__
from shibokensupport.signature.lib.enum_sig import HintingEnumerator
from shibokensupport.signature.lib.pyi_generator import generate_pyi
assert callable(HintingEnumerator) and callable(generate_pyi)
""")


def test_pyside_is_loaded_without_its_signatures_but_still_explains_a_wrong_argument():
    after_the_first_steps("""
assert "shibokensupport.signature.mapping" in sys.modules
assert "shibokensupport.signature.parser" not in sys.modules
import pytest
from PySide6.QtCore import QSize
with pytest.raises(TypeError, match=r"Supported signatures:\\s+PySide6.QtCore.QSize.setWidth\\(.*int"):
    QSize().setWidth("wide")
assert "setHeight(self" in QSize.setHeight.__doc__
""")


@pytest.mark.parametrize("before", ["", "import PySide6.QtCore"], ids=["from source", "as in a bundle"])
def test_later_imports_are_not_searched_for_pysides_features(before):
    after_the_first_steps("assert __import__ is not __feature_import__", before)
