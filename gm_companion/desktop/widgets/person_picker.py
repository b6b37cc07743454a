"""Choosing someone from the roster by typing part of a name."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QModelIndex, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from gm_companion.campaign.people import people
from gm_companion.desktop.widgets.controls import ENTER
from gm_companion.desktop.widgets.text import set_role
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import AnyGame
from gm_companion.rules.people import PersonId

_MOST_SHOWN = 40
_ACCEPTING = (*ENTER, Qt.Key.Key_Tab)


class PersonPicker(QLineEdit):
    """A field for choosing a person by name.

    Call `offer` before use. A click or Down browses, and Enter or Tab takes the highlighted match.
    """

    picked = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.left_out: Collection[PersonId] = ()
        self.why_left_out = "is already in this bout"
        self._explain: Callable[[str], None] = lambda text: None
        self.extras: Callable[[str], dict[str, Callable[[], object]]] = lambda typed: {}
        """A function that gives further choices for the typed text, by label, such as making someone new."""
        self._search: Callable[[str], list[people.Listed]] = lambda typed: []
        self._choices: list[Callable[[], object]] | None = None
        """What each line of the pop-up does, or None until names have been offered."""
        self._labels = QStringListModel(self)
        self._completer = QCompleter(self._labels, self)
        self._completer.setWidget(self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setMaxVisibleItems(12)
        self._completer.activated[QModelIndex].connect(self._take)  # type: ignore[index]
        self.textEdited.connect(self.browse)

    def offer(self, bench: Workbench, game: AnyGame) -> None:
        self._search = lambda typed: bench.read(people.search, game, typed, _MOST_SHOWN + len(self.left_out))
        self._explain = bench.complain

    def browse(self) -> None:
        typed = self.text().strip()
        found = [person for person in self._search(typed) if person.id not in self.left_out]
        choices: list[tuple[str, Callable[[], object]]] = [
            (f"{person.name} · {person.summary}", self._picker_of(person.id)) for person in found
        ]
        choices += self.extras(typed).items()
        self._choices = [choose for _, choose in choices]
        self._labels.setStringList([text for text, _ in choices])
        popup = self._completer.popup()
        assert popup is not None
        set_role(popup, "popup")
        popup.setAccessibleName("Matching names")
        popup.setMinimumWidth(min(480, popup.sizeHintForColumn(0) + 24))
        self._completer.complete()
        popup.setCurrentIndex(self._completer.completionModel().index(0, 0))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self.browse()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """While names are on offer, Tab takes the highlighted one rather than leaving half a name behind."""
        popup = self._completer.popup()
        return not (forwards and popup and popup.isVisible()) and super().focusNextPrevChild(forwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        popup = self._completer.popup()
        is_browsing = popup is not None and popup.isVisible()
        if event.key() in _ACCEPTING and popup and is_browsing:
            chosen = popup.currentIndex()
            popup.hide()
            self._take(chosen)
            # A field that keeps the name, as in a dialog, is finished with.
            if event.key() == Qt.Key.Key_Tab and self.text():
                self.focusNextPrevChild(True)
        elif event.key() in ENTER and self.text().strip() and self._choices == []:
            self._explain(self._why_nobody(self.text().strip()))
        elif event.key() == Qt.Key.Key_Down and not is_browsing:
            self.browse()
        else:
            super().keyPressEvent(event)

    def _why_nobody(self, typed: str) -> str:
        if found := self._search(typed):
            return f"{found[0].name} {self.why_left_out}. Choose someone else."
        return f"Nobody on the roster is called “{typed}”."

    def _picker_of(self, person: PersonId) -> Callable[[], None]:
        return lambda: self.picked.emit(person)

    def _take(self, index: QModelIndex) -> None:
        if index.isValid() and self._choices:
            self.clear()
            self._choices[index.row()]()
