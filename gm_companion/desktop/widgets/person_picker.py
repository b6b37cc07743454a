"""Choosing someone from the roster by typing part of a name."""

from collections.abc import Callable, Collection

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from gm_companion.campaign.people import people
from gm_companion.desktop.widgets.controls import ENTER
from gm_companion.desktop.widgets.name_popup import TAKING_KEYS, NamePopup
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import AnyGame
from gm_companion.rules.people import PersonId

_MOST_SHOWN = 40


class PersonPicker(QLineEdit):
    """A field for choosing a person by name.

    Call `offer` before use. A click or Down browses, and Enter or Tab takes the highlighted match.
    """

    picked = Signal(int)
    entered = Signal()
    """Enter, rather than Tab or a click, has just taken a name."""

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
        self._being_taken = ""
        """What was typed, while the choice that it led to is being acted on."""
        self._names = NamePopup(self, "Matching names")
        self._names.taken.connect(self._take)
        self.textEdited.connect(self.browse)

    def offer(self, bench: Workbench, game: AnyGame) -> None:
        self._search = lambda typed: bench.read(people.search, game, typed, _MOST_SHOWN + len(self.left_out))
        self._explain = bench.complain
        bench.noticed.connect(self._put_back_if_refused)

    def browse(self) -> None:
        typed = self.text().strip()
        found = [person for person in self._search(typed) if person.id not in self.left_out]
        choices: list[tuple[str, Callable[[], object]]] = [
            (f"{person.name} · {person.summary}", self._picker_of(person.id)) for person in found
        ]
        choices += self.extras(typed).items()
        self._choices = [choose for _, choose in choices]
        self._names.offer([text for text, _ in choices])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self.browse()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """While names are on offer, Tab takes the highlighted one rather than leaving half a name behind."""
        return not (forwards and self._names.is_open) and super().focusNextPrevChild(forwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in TAKING_KEYS and self._names.is_open:
            self._names.take_highlighted()
            # A field that keeps the name, as in a dialog, is finished with.
            if event.key() == Qt.Key.Key_Tab and self.text():
                self.focusNextPrevChild(True)
            elif event.key() in ENTER and not event.isAutoRepeat():
                self.entered.emit()
        elif event.key() in ENTER and self.text().strip() and self._choices == []:
            self._explain(self._why_nobody(self.text().strip()))
        elif event.key() == Qt.Key.Key_Down and not self._names.is_open:
            self.browse()
        else:
            super().keyPressEvent(event)

    def _why_nobody(self, typed: str) -> str:
        if found := self._search(typed):
            return f"{found[0].name} {self.why_left_out}. Choose someone else."
        return f"Nobody on the roster is called “{typed}”."

    def _picker_of(self, person: PersonId) -> Callable[[], None]:
        return lambda: self.picked.emit(person)

    def _take(self, row: int) -> None:
        if self._choices:
            self._being_taken = self.text()
            self.clear()
            self._choices[row]()
            self._being_taken = ""

    def _put_back_if_refused(self, _message: str, is_problem: bool) -> None:
        if is_problem and self._being_taken:
            self.setText(self._being_taken)
