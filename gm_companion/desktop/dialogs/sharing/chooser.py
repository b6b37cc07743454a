"""The list from which the print and post dialogs choose a document."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.dialogs.sharing.choices import Group
from gm_companion.desktop.widgets.text import tip
from gm_companion.documents.game_documents import DocumentChoice
from gm_companion.rules.legible import legible


class Chooser(QListWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSpacing(2)
        self._choices: dict[int, DocumentChoice] = {}
        self._names: dict[int, tuple[str, str]] = {}

    @property
    def choice(self) -> DocumentChoice:
        return self._choices[self.currentRow()]

    @property
    def chosen_name(self) -> tuple[str, str]:
        """The heading and the label of the choice, by which it is known after the list is filled again."""
        return self._names[self.currentRow()]

    def fill(self, groups: Iterable[Group]) -> None:
        self.clear()
        self._choices, self._names = {}, {}
        for title, choices in groups:
            heading = self._add(title)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setFont(theme.font(bold=True))
            heading.setForeground(theme.colours().muted)
            for choice in choices:
                self._choices[self.count()] = choice
                self._names[self.count()] = title, choice.label
                self._add(choice.label, indent="   ")
        self.choose(next(iter(self._choices.values())))

    def choose(self, choice: DocumentChoice) -> None:
        self.setCurrentRow(next(row for row, each in self._choices.items() if each is choice))

    def choose_named(self, name: tuple[str, str]) -> None:
        """Go to the choice that has this name, unless it is gone."""
        rows = [row for row, each in self._names.items() if each == name]
        self.setCurrentRow(rows[0] if rows else self.currentRow())

    def _add(self, text: str, indent: str = "") -> QListWidgetItem:
        item = QListWidgetItem(indent + " ".join(legible(text).split()), self)
        item.setToolTip(tip(text))
        return item
