"""The licences of other people's software in the app. The installers ship the same text as a file."""

import json
import platform
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata

from PySide6 import __version__ as pyside_version
from PySide6.QtCore import qVersion

from gm_companion import locations

LIBRARIES = (
    "chardet",
    "fontpkg-alfa-slab-one",
    "fontpkg-anton",
    "fontpkg-barlow",
    "fontpkg-barlow-semi-condensed",
    "fontpkg-zilla-slab",
    "msgspec",
    "numpy",
    "platformdirs",
    "python-calamine",
    "SQLAlchemy",
    "tomli-w",
    "typing-extensions",
    "typst",
)
"""The libraries whose packages carry their own licences. The rest are in `resources/licences`."""

_LICENCE_FILES = ("LICEN", "COPYING", "NOTICE", "AUTHORS")


@dataclass(frozen=True)
class Notice:
    title: str
    text: str


def gather() -> list[Notice]:
    return [
        Notice(f"Qt {qVersion()} and PySide6 {pyside_version}", _qt_notice()),
        Notice(f"Python {platform.python_version()}", _kept("python")),
        *_libraries(),
        Notice("Parts of Qt and Python", _kept("parts")),
        Notice("Fonts within the typesetter", _kept("typst")),
        Notice("Apache License 2.0", _kept("apache-2.0")),
    ]


def as_text() -> str:
    return "\n\n".join(f"{'=' * 78}\n{notice.title}\n{'=' * 78}\n\n{notice.text}" for notice in gather())


def _qt_notice() -> str:
    qt = qVersion()
    sources = _kept("qt").format(qt=qt, series=qt.rpartition(".")[0], pyside=pyside_version)
    return f"{sources}\n\n{_kept('lgpl-3.0', 'gpl-3.0')}"


def _kept(*names: str) -> str:
    files = (locations.resource("licences", f"{name}.txt") for name in names)
    return "\n\n".join(file.read_text(encoding="utf-8") for file in files)


def _libraries() -> Iterator[Notice]:
    for name in LIBRARIES:
        try:
            library = metadata.distribution(name)
        except metadata.PackageNotFoundError:
            continue
        files = [file for file in library.files or () if file.parts[0].endswith(".dist-info")]
        files.sort(key=lambda file: (len(file.parts), not file.name.startswith("LICEN")))
        texts = [file.read_text("utf-8") for file in files if file.name.upper().startswith(_LICENCE_FILES)]
        texts += [_compiled_in(file) for file in files if file.name.endswith(".cyclonedx.json")]
        yield Notice(f"{name} {library.version}", "\n\n".join(texts))


def _compiled_in(bill_of_materials: metadata.PackagePath) -> str:
    """A list of the Rust crates that are compiled into an extension."""
    lines = ["It is built from these, each under the licence named:", ""]
    for part in json.loads(bill_of_materials.read_text("utf-8")).get("components", ()):
        licence = ", ".join(each.get("expression", "") for each in part.get("licenses", ()))
        lines.append(f"{part['name']} ({licence}) {part.get('author', '')}".strip())
    return "\n".join(lines)
