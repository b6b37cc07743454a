import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
COMPILER = runpy.run_path(str(ROOT / "ui" / "compile.py"))
FORMS = sorted((ROOT / "ui").glob("*.ui"))
SOURCE = "".join(path.read_text("utf-8") for path in (ROOT / "gm_companion").rglob("*.py"))


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.stem)
def test_each_form_is_compiled_as_it_stands_and_is_used(form):
    assert COMPILER["output_for"](form).read_text("utf-8").startswith(COMPILER["banner"](form)), (
        "run ui/compile.py"
    )
    assert f"forms.{form.stem}_ui import" in SOURCE


def test_no_compiled_form_has_lost_its_source():
    assert set(COMPILER["OUTPUT"].glob("*_ui.py")) == set(map(COMPILER["output_for"], FORMS))
