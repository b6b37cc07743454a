import re
import tomllib
from pathlib import Path

import PySide6
from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QApplication, QLabel

from gm_companion import __version__
from gm_companion.desktop.dialogs.about import notices
from tests.desktop.driving import command, press


def test_about_gives_the_version_the_games_and_each_licence(launch):
    command(launch(), "About")
    dialog = QApplication.activeModalWidget()
    said = " ".join(label.text() for label in dialog.findChildren(QLabel))
    for words in (__version__, "Ten Pounds of Gold", "Tanzor the Strong", "Contenders"):
        assert words in said
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in dialog.ui.licence.toPlainText()

    dialog.ui.software.setFocus()
    press("Down")
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in dialog.ui.licence.toPlainText()
    press("Esc")
    assert QApplication.activeModalWidget() is None


def test_every_dependency_has_a_notice_with_its_copyright():
    project = tomllib.loads((Path(__file__).parents[4] / "pyproject.toml").read_text("utf-8"))["project"]
    gathered = notices.gather()
    for requirement in project["dependencies"]:
        name = re.match(r"[\w-]+", requirement)[0].removesuffix("-Essentials")
        (notice,) = [each for each in gathered if name in each.title.split()]
        assert "copyright" in notice.text.lower()


def test_the_qt_notice_leads_to_the_sources_of_the_versions_in_use():
    text, (major, minor, _) = notices.gather()[0].text, qVersion().split(".")
    assert f"/archive/qt/{major}.{minor}/{qVersion()}/" in text
    assert f"--branch v{PySide6.__version__} https://code.qt.io/pyside/" in text
