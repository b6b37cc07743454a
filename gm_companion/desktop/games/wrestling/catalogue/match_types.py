"""Editing the table of match types."""

from PySide6.QtWidgets import QCheckBox, QWidget

from gm_companion.campaign.wrestling import match_types
from gm_companion.desktop.commands import action
from gm_companion.desktop.forms.match_type_editor_ui import Ui_MatchTypeEditor
from gm_companion.desktop.games.wrestling.catalogue.page import CataloguePage, side_by_side
from gm_companion.desktop.games.wrestling.form.rows import (
    STUNTS,
    Rules,
    combo_field,
    skill_choices,
    text_field,
)
from gm_companion.desktop.widgets.cells import Text
from gm_companion.desktop.widgets.controls import button, fill_combo
from gm_companion.desktop.widgets.fields import show_text
from gm_companion.desktop.widgets.naming import start_renaming, unused_name
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.desktop.widgets.rows import Row
from gm_companion.desktop.widgets.table import Column, Table
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.library import LibraryMove, Phase
from gm_companion.rules.wrestling.match_types import MatchType


class _MoveRow(Row[LibraryMove]):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self.name = text_field("Name of the move", self.edited.emit)
        self.skill, self.phase, self.stunt = (
            combo_field(name, self.edited.emit) for name in ("Skill", "Its place in a match", "Stunt")
        )
        self.solo = QCheckBox("Solo")
        self.solo.clicked.connect(self.edited)
        self.lay_out("move", {self.name: 5, self.skill: 2, self.phase: 2, self.stunt: 2, self.solo: 0})

    def show_value(self, value: LibraryMove) -> None:
        show_text(self.name, value.name)
        fill_combo(self.skill, skill_choices(self._rules(), value.skill), value.skill)
        fill_combo(self.phase, ((phase, phase.capitalize()) for phase in Phase), value.phase)
        fill_combo(self.stunt, STUNTS.items(), value.stunt)
        self.solo.setChecked(value.solo)

    def edited_value(self, old: LibraryMove) -> LibraryMove:
        return replace(
            old,
            name=self.name.text().strip(),
            skill=self.skill.currentData(),
            phase=Phase(self.phase.currentData()),
            stunt=self.stunt.currentData(),
            solo=self.solo.isChecked(),
        )


class MatchTypesPage(CataloguePage):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        columns = (Column[MatchType]("Type", lambda each: Text(each.name)),)
        self.table = Table("Match types", columns, lambda each: each.id, lines=1)
        self.table.placeholder = "There are no match types. Add one."
        self.add = button("Add a type", self._add)
        self.form = form = Ui_MatchTypeEditor()
        self._editor = QWidget()
        form.setupUi(self._editor)
        form.moves.set_up(lambda: _MoveRow(lambda: self.rules), "Add a move", self._new_move)
        self.problem = form.problem
        self.explain("")
        listing = Panel("Match types")
        listing.body.addWidget(self.table)
        listing.body.addWidget(self.add)
        self.setLayout(side_by_side(listing, "This type", self._editor, shares=(1, 4)))

        self.table.chosen.connect(self._show_type)
        self.table.chosen.connect(lambda: self.explain(""))
        self.table.opened.connect(lambda: start_renaming(form.name))
        form.name.editingFinished.connect(lambda: self._save(name=form.name.text()))
        form.endings.editingFinished.connect(self._save_endings)
        form.eliminations.clicked.connect(lambda checked: self._save(eliminations=checked))
        form.moves.changed.connect(lambda moves: self._save(moves=moves))
        form.remove.clicked.connect(self._delete)
        action(self.table, "Delete the match type", self._delete, "Del")

    def refresh(self) -> None:
        at = self.table.current
        self.table.show_values(self.rules.match_types)
        if self.table.value is None:
            self.table.place_at_row(at)
        self._show_type()

    def _show_type(self) -> None:
        self._editor.setEnabled(self.table.value is not None)
        shown = self.table.value or MatchType("", ())
        show_text(self.form.name, shown.name)
        show_text(self.form.endings, ", ".join(shown.endings))
        self.form.eliminations.setChecked(shown.eliminations)
        self.form.moves.show_values(shown.moves)

    def _add(self) -> None:
        self.bench.commit_edits()
        name = unused_name("New type", (each.name for each in self.rules.match_types))
        if added := self.edit(match_types.add, name):
            self.table.place_at(added, fetching=True)
            self._show_type()
            start_renaming(self.form.name)

    def _new_move(self) -> LibraryMove:
        return LibraryMove("New move", self.rules.offered_skills[0], Phase.CONTROL)

    def _save(self, **fields: object) -> None:
        if (before := self.table.value) and (edited := replace(before, **fields)) != before:
            self.edit(match_types.save, edited)

    def _save_endings(self) -> None:
        self._save(endings=tuple(filter(None, map(str.strip, self.form.endings.text().split(",")))))

    def _delete(self) -> None:
        self.bench.commit_edits()
        if shown := self.table.value:
            self.edit(match_types.delete, shown.id)
