"""Turn the Designer forms into typed Python: `python ui/compile.py [FORM.ui ...]`.

The output is committed, because mypy can check it and a form loaded at run time would be opaque. Every label
is made a `Label` here, so that no name can be taken for HTML, and a dialog's size grows with the text.
"""

import hashlib
import re
import subprocess
import sys
from pathlib import Path

import PySide6

FORMS = Path(__file__).resolve().parent
OUTPUT = FORMS.parent / "gm_companion" / "desktop" / "forms"
_OURS = {"Label": "text", "size_for_text": "dialog_size"}


def output_for(form: Path) -> Path:
    return OUTPUT / f"{form.stem}_ui.py"


def banner(form: Path) -> str:
    """The first line of the output, by which a test sees that it is fresh."""
    digest = hashlib.sha256(form.read_text("utf-8").encode()).hexdigest()[:16]
    return f"# Written by ui/compile.py from ui/{form.name} ({digest}). Edit the form, not this file.\n"


def compiled(form: Path) -> str:
    qt = Path(PySide6.__file__).parent
    uic = qt / "uic.exe" if sys.platform == "win32" else qt / "Qt" / "libexec" / "uic"
    code = subprocess.run(
        [uic, "-g", "python", form], stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout
    root = re.findall(r'<widget class="(\w+)"', form.read_text("utf-8"))[0]
    code = code[code.index("from PySide6") :]
    code = re.sub(r"def (setupUi|retranslateUi)\(self, (\w+)\):", rf"def \1(self, \2: {root}) -> None:", code)
    code = code.replace(" = QLabel(", " = Label(")
    if root == "QDialog":
        code = re.sub(r"(\w+)\.resize\(", r"size_for_text(\1, ", code)
    for name, module in _OURS.items():
        if f" {name}(" in code:
            code = code.replace(
                "\nclass ", f"\nfrom gm_companion.desktop.widgets.{module} import {name}\n\nclass "
            )
    return banner(form) + _without_unused_imports(code).rstrip() + "\n"


def _without_unused_imports(code: str) -> str:
    """PySide builds a class when it is first imported, so the dozens that `uic` names slow the launch."""
    body = code[code.index("\nclass ") :]

    def pruned(found: re.Match[str]) -> str:
        used = [name for name in re.findall(r"\w+", found[2]) if re.search(rf"\b{name}\b", body)]
        return f"{found[1]} {', '.join(used)}\n" if used else ""

    return re.sub(r"(from PySide6\.\w+ import) \(([^)]*)\)\n", pruned, code)


def main() -> None:
    for form in [Path(name) for name in sys.argv[1:]] or sorted(FORMS.glob("*.ui")):
        output_for(form).write_text(compiled(form), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
