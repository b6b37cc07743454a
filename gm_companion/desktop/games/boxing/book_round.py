"""Entering a round that the table played from the book: winner, Damage, Enter."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gm_companion.desktop.forms.boxing_book_round_ui import Ui_BoxingBookRound
from gm_companion.desktop.games.boxing.look import corner_names
from gm_companion.desktop.widgets.controls import ENTER, fill_combo
from gm_companion.desktop.widgets.fields import show_number
from gm_companion.desktop.widgets.text import literal, set_role
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import CORNERS, Corner
from gm_companion.rules.boxing.scoring import STOPPAGES, WARNINGS_ALLOWED, Method, Round, figures
from gm_companion.rules.values import replace

WARNING_KEYS = ("Z", "M")
DISSENT_KEY = "X"
_CLEAN, _DIRTY, _WARNED = range(3)


class BookRound(QWidget):
    submitted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.ui = ui = Ui_BoxingBookRound()
        ui.setupUi(self)
        self.winner: Corner | None = None
        self._fight: Fight | None = None
        self._buttons, self._conduct = (ui.red, ui.blue), (ui.red_conduct, ui.blue_conduct)
        self._judges = (ui.judge_1, ui.judge_2, ui.judge_3)
        fill_combo(ui.stoppage, ((way, f"{way.name}: {words}") for way, words in STOPPAGES.items()), None)
        for corner in CORNERS:
            self._buttons[corner].clicked.connect(partial(self.pick, corner))
        ui.damage.valueChanged.connect(self._preview)
        for combo in (*self._conduct, *self._judges):
            combo.currentIndexChanged.connect(self._preview)
        # The row keeps its height while the judges' views are hidden, so the scorecard does not jump.
        ui.preview.setMinimumHeight(ui.stoppage.sizeHint().height() + 6)

    def show_fight(self, fight: Fight, *, afresh: bool) -> None:
        self._fight, names = fight, corner_names(fight)
        self.ui.red.setText(literal(f"←   {names[Corner.RED]} won it"))
        self.ui.blue.setText(literal(f"{names[Corner.BLUE]} won it   →"))
        for corner, combo in zip(CORNERS, self._conduct, strict=True):
            count = fight.conditions[corner].warnings + 1
            warned = f"Warned ({count} of {WARNINGS_ALLOWED})" + ": out" * (count == WARNINGS_ALLOWED)
            choices = enumerate(
                (f"Clean  ({WARNING_KEYS[corner]} warns)", "Street Style, not warned", warned)
            )
            fill_combo(combo, choices, _CLEAN if afresh else combo.currentIndex())
        for judge, combo in enumerate(self._judges, 1):
            views = enumerate(f"Judge {judge}: {name}" for name in names)
            fill_combo(combo, views, combo.currentIndex())
        if afresh:
            self.winner = None
            show_number(self.ui.damage, 0)
            self.ui.stoppage.setCurrentIndex(0)
        self._preview()

    def pick(self, corner: Corner) -> None:
        """Name the winner, and wait for the Damage."""
        self.winner = corner
        for combo in self._judges:
            combo.setCurrentIndex(corner)
        self._preview()
        self._await_damage()

    def _await_damage(self) -> None:
        self.ui.damage.setFocus()
        self.ui.damage.selectAll()

    def toggle_warning(self, corner: Corner) -> None:
        combo = self._conduct[corner]
        combo.setCurrentIndex(_CLEAN if combo.currentIndex() == _WARNED else _WARNED)
        self._await_damage()

    def pass_dissent_on(self) -> bool:
        """Have the next judge alone dissent, or after the third none. Say whether the round allows it."""
        self._await_damage()
        if self.winner is None or not Round(self.winner, self.ui.damage.value()).is_close:
            return False
        dissenters = [
            judge for judge, combo in enumerate(self._judges) if combo.currentIndex() != self.winner
        ]
        following = dissenters[-1] + 1 if dissenters else 0
        for judge, combo in enumerate(self._judges):
            combo.setCurrentIndex(self.winner.other if judge == following else self.winner)
        return True

    def entered(self) -> Round | None:
        """The round as the GM has entered it, or None until it has a winner."""
        if self.winner is None:
            return None
        conduct = [combo.currentIndex() for combo in self._conduct]
        dirty = tuple(corner for corner in CORNERS if conduct[corner] != _CLEAN)
        warned = tuple(corner for corner in CORNERS if conduct[corner] == _WARNED)
        fought = Round(self.winner, self.ui.damage.value(), dirty, warned)
        views = tuple(CORNERS[combo.currentIndex()] for combo in self._judges)
        if fought.is_close and self.winner.other in views:
            return replace(fought, views=views)
        return replace(fought, stoppage=Method(self.ui.stoppage.currentData())) if fought.stops else fought

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.submitted.emit()
        else:
            super().keyPressEvent(event)

    def _preview(self) -> None:
        ui, fought = self.ui, self.entered()
        for corner in CORNERS:
            self._buttons[corner].setChecked(corner is self.winner)
        result = self._fight.with_round(fought).result if self._fight and fought else None
        is_foul = result is not None and result.method.is_foul
        ui.stoppage.setVisible(result is not None and not is_foul)
        for combo in self._judges:
            combo.setVisible(fought is not None and fought.is_close and not is_foul)
        set_role(ui.preview, "strong" if fought else "muted")
        ui.preview.setWordWrap(fought is None)
        ui.details.setStretchFactor(ui.preview, 100 if fought is None else 0)
        if fought is None:
            ui.preview.setText("Three keys: ← or → for the winner, the Damage, then Enter.")
        elif result:
            ui.preview.setText(
                f"{result.method.words.capitalize() if is_foul else fought.grade}: this ends the fight."
            )
        else:
            scores = set(fought.scores)
            hint = f" ({DISSENT_KEY}: dissent)" * fought.is_close
            ui.preview.setText(
                fought.grade + (f", {figures(scores.pop())}{hint}" if len(scores) == 1 else "")
            )
