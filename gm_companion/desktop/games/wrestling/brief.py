"""The brief, opened for editing above the timeline."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit, QSizePolicy

from gm_companion.campaign.wrestling import casting
from gm_companion.desktop.forms.brief_editor_ui import Ui_BriefEditor
from gm_companion.desktop.games.bout.screen import SavePlan
from gm_companion.desktop.games.wrestling.casting import offer_newcomers
from gm_companion.desktop.widgets.controls import button, fill_combo
from gm_companion.desktop.widgets.fields import show_number, show_text
from gm_companion.desktop.widgets.rows import Row, Rows
from gm_companion.desktop.widgets.text import ElidedLabel
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.stars import USUAL_STAR_FACTOR
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling import editing
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.move_words import with_finish
from gm_companion.rules.wrestling.notes import new_note
from gm_companion.rules.wrestling.plan import Calling, Entrant, MatchPlan, recast, sides, winning_side
from gm_companion.rules.wrestling.wrestler import MoveKind

METHODS = ("pinfall", "submission", "count-out", "disqualification", "knockout", "time-limit draw")
_MOST_LINES = 7


class EntrantRow(Row[Entrant]):
    def __init__(self, bout: Callable[[], Bout[Match]], substitute: Callable[[PersonId], object]) -> None:
        super().__init__()
        self._bout, self._person = bout, NOBODY
        self.name = ElidedLabel(role="strong")
        self.side = QLineEdit(placeholderText="Team, if any")
        self.side.setAccessibleName("Team")
        self.side.setToolTip("Wrestlers with the same team name are one side.")
        self.side.editingFinished.connect(self.edited)
        self.swap = button("Substitute", lambda: substitute(self._person), "flat")
        for field in (self.name, self.side):
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.lay_out("wrestler", {self.name: 1, self.side: 1, self.swap: 0})

    def show_value(self, value: Entrant) -> None:
        bout, self._person = self._bout(), value.person
        self.name.setText(bout.state.booking.person(value.person).name + " (replaced)" * value.replaced)
        show_text(self.side, value.side)
        self.swap.setEnabled(not (value.replaced or bout.state.is_over))
        self.remove_button.setEnabled(bout.status is Status.BOOKED)

    def edited_value(self, old: Entrant) -> Entrant:
        return replace(old, side=self.side.text().strip())


class BriefEditor(QFrame):
    def __init__(
        self,
        bench: Workbench,
        bout: Bout[Match],
        replan: SavePlan[MatchPlan],
        substitute: Callable[[PersonId], object],
    ) -> None:
        super().__init__()
        self._bout, self._replan = bout, replan
        self.ui = ui = Ui_BriefEditor()
        ui.setupUi(self)
        self.entrants = Rows()
        self.entrants.set_up(lambda: EntrantRow(lambda: self._bout, substitute))
        ui.entrants_area.setWidget(self.entrants)
        offer_newcomers(
            bench,
            ui.picker,
            lambda who: bench.run_or_report(casting.enter, self._bout.id, (who,)),
            lambda team: bench.run_or_report(casting.enter, self._bout.id, team.members, team.name),
        )
        self.entrants.changed.connect(self._set_entrants)
        ui.calling.activated.connect(lambda: self._set("calling", calling=Calling(ui.calling.currentData())))
        ui.minutes.valueChanged.connect(lambda minutes: self._edit(editing.set_length, minutes, "length"))
        ui.star_factor.valueChanged.connect(lambda value: self._set("Star Factor", star_factor=value or None))
        ui.agent.editingFinished.connect(lambda: self._set("agent", agent=ui.agent.text().strip()))
        ui.title.editingFinished.connect(lambda: self._set("billing", title=ui.title.text().strip()))
        ui.notes.editingFinished.connect(self._set_notes)
        ui.gm_notes.editingFinished.connect(lambda: self._set("GM’s notes", gm_notes=ui.gm_notes.text()))
        ui.winner.activated.connect(lambda: self._set_finish(winner=ui.winner.currentData()))
        ui.finish_text.editingFinished.connect(lambda: self._set_finish(text=ui.finish_text.text().strip()))
        for combo, field in ((ui.method, "method"), (ui.finish_move, "move")):
            save = partial(self._set_finish_from, combo, field)
            combo.activated.connect(save)
            _text_of(combo).editingFinished.connect(save)

    def show_bout(self, bout: Bout[Match]) -> None:
        self._bout, ui, booking = bout, self.ui, bout.state.booking
        plan, winners = booking.plan, winning_side(booking)
        self.setEnabled(bout.status is not Status.FINAL)
        ui.picker.left_out = plan.cast
        self.entrants.show_values(plan.entrants)
        lines = min(max(4, 1 + len(plan.entrants)), _MOST_LINES)
        self.setFixedHeight((ui.agent.sizeHint().height() + 5) * lines + 22)
        fill_combo(ui.calling, ((each, each.label) for each in Calling), plan.calling)
        ui.calling.setEnabled(bout.status is Status.BOOKED)
        show_number(ui.minutes, plan.minutes)
        show_factor = booking.setting.star_factor
        ui.star_factor.setSpecialValueText(
            f"Show’s {show_factor}" if show_factor else f"Usual {USUAL_STAR_FACTOR}"
        )
        show_number(ui.star_factor, plan.star_factor or 0)
        choices = [(NOBODY, "Nobody yet"), *((side.members[-1], side.name) for side in sides(booking))]
        fill_combo(ui.winner, choices, winners.members[-1] if winners else NOBODY)
        moves = [
            move
            for person in (winners.members if winners else plan.cast)
            for move in booking.person(person).moves
        ]
        moves.sort(key=lambda move: move.kind is not MoveKind.FINISHER)
        _suggest(ui.method, METHODS, plan.finish.method)
        _suggest(ui.finish_move, tuple(move.name for move in moves), plan.finish.move)
        show_text(ui.agent, plan.agent)
        show_text(ui.title, plan.title)
        show_text(ui.finish_text, plan.finish.text)
        show_text(ui.notes, "\n".join(note.text for note in plan.notes))
        show_text(ui.gm_notes, plan.gm_notes)

    def _save(self, plan: MatchPlan, noun: str) -> None:
        if plan != self._bout.state.plan and not self._replan(plan, f"Change the {noun}"):
            self.show_bout(self._bout)

    def _set(self, noun: str, **fields: object) -> None:
        self._save(replace(self._bout.state.plan, **fields), noun)

    def _edit(self, edit: Callable[..., MatchPlan], value: object, noun: str) -> None:
        match = self._bout.state
        self._save(edit(match.plan, match.fixed_minutes, value), noun)

    def _set_notes(self) -> None:
        old = {note.text: note for note in self._bout.state.plan.notes}
        lines = dict.fromkeys(filter(None, map(str.strip, self.ui.notes.text().splitlines())))
        notes = tuple(old.get(line) or new_note(line, old.values()) for line in lines)
        self._edit(editing.set_notes, notes, "booker’s notes")

    def _set_finish(self, **fields: object) -> None:
        booking = self._bout.state.booking
        if (finish := replace(booking.plan.finish, **fields)) != booking.plan.finish:
            self._save(with_finish(booking, finish), "finish")

    def _set_finish_from(self, combo: QComboBox, field: str, *_: object) -> None:
        self._set_finish(**{field: combo.currentText().strip()})

    def _set_entrants(self, entrants: tuple[Entrant, ...]) -> None:
        plan, staying = self._bout.state.plan, {entrant.person for entrant in entrants}
        without_leavers = recast(plan, {person: NOBODY for person in plan.cast if person not in staying})
        self._save(replace(without_leavers, entrants=entrants), "wrestlers")


def _text_of(combo: QComboBox) -> QLineEdit:
    field = combo.lineEdit()
    assert field is not None
    return field


def _suggest(combo: QComboBox, suggestions: tuple[str, ...], text: str) -> None:
    fill_combo(combo, ((each, each) for each in ("", *suggestions)), text)
    with QSignalBlocker(combo):
        show_text(_text_of(combo), text)
