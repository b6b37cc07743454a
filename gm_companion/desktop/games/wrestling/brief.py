"""The brief, opened for editing above the timeline."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit

from gm_companion.campaign.wrestling import casting
from gm_companion.campaign.wrestling.library import move_library
from gm_companion.desktop.forms.brief_editor_ui import Ui_BriefEditor
from gm_companion.desktop.games.bout.screen import SavePlan
from gm_companion.desktop.games.wrestling.brief_rows import EntrantRow, NoteRow
from gm_companion.desktop.games.wrestling.casting import offer_newcomers
from gm_companion.desktop.widgets.controls import fill_combo
from gm_companion.desktop.widgets.fields import show_number, show_text
from gm_companion.desktop.widgets.rows import Rows
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.stars import USUAL_STAR_FACTOR
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling import editing, lineup
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.match_types import NO_TYPE
from gm_companion.rules.wrestling.move_words import with_finish
from gm_companion.rules.wrestling.notes import Note, new_note
from gm_companion.rules.wrestling.plan import (
    Calling,
    Entrant,
    MatchPlan,
    recast,
    sides,
    type_of,
    winning_side,
)
from gm_companion.rules.wrestling.spoilers import gives_away, with_spoilers_secret
from gm_companion.rules.wrestling.wrestler import MoveKind

_MOST_LINES = 7
_MOST_NOTES = 3
_LETTERS_IN_A_ROW = 63
"""An entrant's row needs about this width, and the terms go below the line-up if it cannot have it."""


class BriefEditor(QFrame):
    def __init__(
        self,
        bench: Workbench,
        bout: Bout[Match],
        replan: SavePlan[MatchPlan],
        substitute: Callable[[PersonId], object],
    ) -> None:
        super().__init__()
        self._bench, self._bout, self._replan = bench, bout, replan
        self.ui = ui = Ui_BriefEditor()
        ui.setupUi(self)
        self.entrants = Rows()
        self.entrants.set_up(lambda: EntrantRow(lambda: self._bout, substitute, self._stand))
        ui.entrants_area.setWidget(self.entrants)
        self.notes = Rows()
        self.notes.set_up(lambda: NoteRow(lambda: self._bout.state, lambda: bench.read(move_library)))
        ui.notes_area.setWidget(self.notes)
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
        ui.match_type.activated.connect(
            lambda: self._save(
                editing.set_type(self._bout.state.booking, ui.match_type.currentData()), "match type"
            )
        )
        ui.new_note.editingFinished.connect(self._add_notes)
        self.notes.changed.connect(self._set_notes)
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
        line, note_lines = ui.agent.sizeHint().height() + 5, min(len(plan.notes), _MOST_NOTES)
        self.notes.show_values(plan.notes)
        ui.entrants_area.setMinimumSize(_LETTERS_IN_A_ROW * self.fontMetrics().averageCharWidth(), 2 * line)
        ui.notes_area.setVisible(bool(plan.notes))
        ui.notes_area.setFixedHeight((line + 3) * note_lines)
        self.setFixedHeight(line * lines + 22 + ((line + 3) * note_lines + 5 if note_lines else 0))
        plain = type_of(replace(booking, plan=replace(plan, match_type=NO_TYPE)))
        types = {each.id: each.name for each in (*booking.rules.match_types, type_of(booking))}
        fill_combo(
            ui.match_type, [(NO_TYPE, f"As the sides make it: {plain.name}"), *types.items()], plan.match_type
        )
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
            for person in (winners.members if winners else plan.competitors)
            for move in booking.person(person).moves
        ]
        moves.sort(key=lambda move: move.kind is not MoveKind.FINISHER)
        _suggest(ui.method, type_of(booking).endings, plan.finish.method)
        _suggest(ui.finish_move, tuple(move.name for move in moves), plan.finish.move)
        show_text(ui.agent, plan.agent)
        show_text(ui.title, plan.title)
        show_text(ui.finish_text, plan.finish.text)
        show_text(ui.gm_notes, plan.gm_notes)

    def _save(self, plan: MatchPlan, noun: str) -> bool:
        is_saved = plan == self._bout.state.plan or self._replan(plan, f"Change the {noun}")
        if not is_saved:
            self.show_bout(self._bout)
        return is_saved

    def _set(self, noun: str, **fields: object) -> None:
        self._save(replace(self._bout.state.plan, **fields), noun)

    def _edit(self, edit: Callable[..., MatchPlan], value: object, noun: str) -> bool:
        match = self._bout.state
        return self._save(edit(match.plan, match.fixed_minutes, value), noun)

    def _add_notes(self) -> None:
        """Add what was typed, or each line of what was pasted."""
        notes, lines = self._bout.state.plan.notes, self.ui.new_note.text().splitlines()
        for line in filter(None, map(str.strip, lines)):
            notes += (new_note(line, notes),)
        if self._set_notes(notes):
            self.ui.new_note.clear()

    def _set_notes(self, notes: tuple[Note, ...]) -> bool:
        guarded = with_spoilers_secret(notes, self._bout.state.booking)
        if not self._edit(editing.set_notes, guarded, "booker’s notes"):
            return False
        for number, (note, kept) in enumerate(zip(notes, guarded, strict=True), 1):
            if note != kept:
                spoils = gives_away(note, self._bout.state.booking)
                self._bench.notify(
                    f"Note {number} gives away {spoils}, so it is secret. Untick that to share it."
                )
        return True

    def _stand(self, person: PersonId, standing: lineup.Standing | PersonId) -> None:
        self._save(lineup.stand(self._bout.state.booking, person, standing), "line-up")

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
    if not combo.hasFocus():
        _text_of(combo).setCursorPosition(0)
