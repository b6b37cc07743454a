"""The bell: edit the list and finalise the bout, or see what was posted and reopen it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import Concatenate, ParamSpec

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QMenu, QWidget

from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.bouts.pending_results import Line
from gm_companion.campaign.storage.db import Db
from gm_companion.desktop import theme
from gm_companion.desktop.commands import action
from gm_companion.desktop.dialogs.bell.line_editor import EVERYONE
from gm_companion.desktop.dialogs.bell.rows import dependent_row, line_rows, tick_chip
from gm_companion.desktop.forms.bell_ui import Ui_Bell
from gm_companion.desktop.shell.undo import add_undo_keys
from gm_companion.desktop.widgets.controls import add_item, attach_menu
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import storage_for
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import Status, on_stage
from gm_companion.rules.ids import BoutId
from gm_companion.rules.ledger import Change, Consequence
from gm_companion.rules.stars import star_marks
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted, listed

P = ParamSpec("P")
_DEPENDENT_ROWS = 3


class BellDialog(QDialog):
    """The dialog of a bout's consequences.

    Every edit is stored as it is made, so closing it loses nothing. It is accepted on finalising.
    """

    def __init__(self, bench: Workbench, bout_id: BoutId, parent: QWidget | None = None) -> None:
        review = bench.read(consequences.review, bout_id)
        super().__init__(parent)
        self.ui = ui = Ui_Bell()
        ui.setupUi(self)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._bench, self._bout_id, self._review = bench, bout_id, review
        accounts = listed((each.label for each in review.game.accounts(review.rules)), "or")
        keys = QKeySequence("Ctrl+Enter").toString(QKeySequence.SequenceFormat.NativeText)
        ui.finalise.setText(f"Finalise   {keys}")
        ui.stars.setFont(theme.font(1.6))
        ui.lines.one_line = ui.dependents.one_line = True
        ui.award_title.setText(f"Award {review.presenter.unit or accounts}")
        ui.editor.ui.button.setText("As proposed")
        self._connect()
        self._order_tabs()
        self._show_award(self._first_award())
        self._show(None)
        # Nothing is selected, so one Space too many at the end of a bout drops no line.
        ui.lines.setFocus()

    def _connect(self) -> None:
        ui, bench = self.ui, self._bench
        ui.lines.chosen.connect(self._show_editor)
        ui.lines.toggled.connect(self._toggle)
        ui.lines.opened.connect(self._enter_editor)
        ui.editor.edited.connect(self._edit)
        ui.editor.entered.connect(ui.lines.setFocus)
        ui.editor.ui.button.clicked.connect(self._restore)
        ui.award.edited.connect(self._show_award)
        ui.award.entered.connect(self._award)
        ui.award.ui.button.clicked.connect(self._award)
        attach_menu(ui.add_other, self._offer_additions)
        ui.later.clicked.connect(self.reject)
        ui.finalise.clicked.connect(self._finalise)
        ui.reopen.clicked.connect(self._reopen)
        action(self, "Finalise", ui.finalise.click, "Ctrl+Return; Ctrl+Enter")
        action(ui.lines, "Drop or keep the line", lambda: self._toggle(ui.lines.key()), "Del")
        add_undo_keys(self, bench)
        bench.changed.connect(self._refresh)
        bench.closing.connect(self.reject)

    def _order_tabs(self) -> None:
        ui = self.ui
        editors = (field for each in (ui.editor, ui.award) for field in (*each.fields, each.ui.button))
        for one, other in pairwise(
            (ui.lines, *editors, ui.add_other, ui.dependents, ui.finalise, ui.reopen, ui.later)
        ):
            self.setTabOrder(one, other)

    def done(self, result: int) -> None:
        if self.isVisible():
            self._bench.commit_edits()
        super().done(result)

    # Showing

    @property
    def _is_final(self) -> bool:
        return self._review.head.status is Status.FINAL

    def _refresh(self) -> None:
        head = self._bench.read(bouts.header, self._bout_id)
        if head is None or head.status not in (Status.OVER, Status.FINAL):
            self.reject()
            return
        self.ui.problem.clear()
        before, self._review = self._review, self._bench.read(consequences.review, self._bout_id)
        self._show(_new_place(self.ui.lines.key(), before.lines, self._review.lines))

    def _show(self, selected: int | None) -> None:
        ui, review, final = self.ui, self._review, self._is_final
        outcome, noun = review.game.outcome(review.state), review.game.bout_noun
        ui.title.setText(review.head.name)
        ui.stars.setText(star_marks(outcome.stars) if outcome else "")
        ui.advice.setText(
            f"This {noun} is finalised, and posted the lines below. Reopening takes back exactly these."
            if final
            else "Untick a line to drop it, or select it to change it. Nothing counts until you finalise."
        )
        ui.lines.placeholder = (
            "Nothing was posted." if final else "It leaves nothing behind, unless you add something below."
        )
        ui.lines.show_keyed(list(line_rows(review)), selected)
        ui.award_panel.setVisible(not final and bool(review.names and review.game.accounts(review.rules)))
        ui.add_other.setVisible(bool(self._additions()))
        ui.finalise.setVisible(not final)
        ui.finalise.setEnabled(not final)
        ui.reopen.setVisible(final)
        ui.later.setText("Close" if final else "Not yet")
        self._show_editor()
        self._show_ticks()
        self._show_dependents()

    def _show_ticks(self) -> None:
        ticks = self._bench.read(storage_for(self._review.game.name).ticks, self._review)
        self.ui.ticks.setVisible(bool(ticks))
        self.ui.ticks.show_chips([tick_chip(tick, self._bench) for tick in ticks])

    def _show_editor(self) -> None:
        line = self._selected()
        self.ui.editor.setVisible(line is not None)
        if line:
            self.ui.editor.show_line(self._review, line.consequence)
            self.ui.editor.ui.button.setEnabled(line.edited)

    def _show_dependents(self) -> None:
        ui, review = self.ui, self._review
        later = self._bench.read(finalising.dependent_bouts, self._bout_id) if self._is_final else []
        ui.dependents_panel.setVisible(self._is_final)
        ui.dependents.setVisible(bool(later))
        ui.dependents_title.setText(
            f"{counted(len(later), 'later bout')} leaned on this one. What was played will stay as it is."
            if later
            else "No later bout has leaned on this one."
        )
        ui.dependents.show_keyed([dependent_row(review, each) for each in later], None)
        ui.dependents.setFixedHeight(
            max(0, ui.dependents.sizeHintForRow(0)) * min(len(later), _DEPENDENT_ROWS)
        )

    def _run(
        self, operation: Callable[Concatenate[Db, P], object], /, *args: P.args, **kwargs: P.kwargs
    ) -> bool:
        """Do an operation and say whether it was done. A refusal is explained in the dialog itself."""
        try:
            self._bench.run_or_raise(operation, *args, **kwargs)
        except Refusal as refusal:
            self.ui.problem.setText(str(refusal))
            return False
        return True

    # Editing a line

    def _selected(self) -> Line | None:
        index = self.ui.lines.key()
        return None if index is None or self._is_final else self._review.lines[index]

    def _enter_editor(self) -> None:
        if self._selected():
            self.ui.editor.focus_first()

    def _toggle(self, index: int | None) -> None:
        if index is not None and not self._is_final:
            self._run(consequences.drop, self._bout_id, index, not self._review.lines[index].dropped)

    def _edit(self, consequence: Consequence) -> None:
        index = self.ui.lines.key()
        if index is not None and not self._run(consequences.edit, self._bout_id, index, consequence):
            self._show_editor()

    def _restore(self) -> None:
        if (line := self._selected()) and line.proposed:
            self.ui.lines.setFocus()
            self._edit(line.proposed)

    # Adding lines

    def _first_award(self) -> Change:
        review = self._review
        players = [each.id for each in review.game.booking(review.state).people if each.player]
        person = next((each for each in (*players, *review.names) if each in review.names), EVERYONE)
        account = next((each.key for each in review.game.accounts(review.rules)), "")
        return Change(person, account, review.presenter.usual_award)

    def _show_award(self, award: Consequence) -> None:
        self.ui.award.show_line(self._review, award, for_everyone=True)

    @property
    def _typed_award(self) -> Change:
        assert isinstance(self.ui.award.consequence, Change)
        return self.ui.award.consequence

    def _awards(self) -> list[Change]:
        award, review = self._typed_award, self._review
        in_the_ring = [
            each for each in on_stage(review.game, review.game.booking(review.state)) if each in review.names
        ]
        return [replace(award, person=each) for each in ([award.person] if award.person else in_the_ring)]

    def _award(self) -> None:
        self._bench.commit_edits()
        if not self._typed_award.amount:
            self.ui.problem.setText("An award of 0 would change nothing.")
        elif self._run(consequences.add, self._bout_id, *self._awards()):
            self._show_award(replace(self.ui.award.consequence, text=""))
            self.ui.lines.scrollToBottom()

    def _additions(self) -> dict[str, Consequence]:
        """Return lines to start from, by label, for what happened at the table and not in the dice."""
        review = self._review
        return review.presenter.additions(review.state, next(iter(review.names))) if review.names else {}

    def _offer_additions(self, menu: QMenu) -> None:
        for text, consequence in self._additions().items():
            add_item(menu, text, partial(self._add, consequence))

    def _add(self, consequence: Consequence) -> None:
        if self._run(consequences.add, self._bout_id, consequence):
            self.ui.lines.select_key(len(self._review.lines) - 1)
            self._enter_editor()

    # Finalising and reopening

    def _finalise(self) -> None:
        self.ui.problem.clear()
        self._bench.commit_edits()
        if self.ui.problem.text():
            # What was being typed has been refused, so the list is not what the GM means to post.
            return
        # An award with its reason typed out was meant, whether or not Add was pressed.
        unadded = self._awards() if self._typed_award.text and self._typed_award.amount else []
        if self._run(finalising.finalise, self._bout_id, *unadded):
            self.accept()

    def _reopen(self) -> None:
        later = self._bench.run_or_report(finalising.reopen, self._bout_id)
        if later is None:
            return
        names = [each.name for each in later[:_DEPENDENT_ROWS]]
        names += [f"{len(later) - len(names)} more"] * (len(later) > len(names))
        leaned = f" Left as played, though they leaned on it: {listed(names)}." if later else ""
        self.ui.advice.setText(
            f"Reopened: all that it posted is taken back until you finalise again.{leaned}"
        )
        self.ui.lines.setFocus()


def _new_place(index: int | None, before: Sequence[Line], after: Sequence[Line]) -> int | None:
    """Find a line again after others have come or gone. If it has gone itself, none takes its selection."""
    if index is None or len(before) == len(after):
        return index
    wanted = before[index].proposed or before[index].consequence
    places = (at for at, line in enumerate(after) if (line.proposed or line.consequence) == wanted)
    return min(places, key=lambda at: abs(at - index), default=None)
