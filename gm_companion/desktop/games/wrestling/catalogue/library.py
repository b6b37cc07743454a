"""Editing the move library."""

from PySide6.QtWidgets import QWidget

from gm_companion.campaign.wrestling import catalogue
from gm_companion.campaign.wrestling.library import move_library
from gm_companion.desktop.commands import action
from gm_companion.desktop.forms.library_move_editor_ui import Ui_LibraryMoveEditor
from gm_companion.desktop.games.wrestling.catalogue.page import CataloguePage, side_by_side
from gm_companion.desktop.games.wrestling.form.rows import STUNTS, skill_choices
from gm_companion.desktop.widgets.cells import Text
from gm_companion.desktop.widgets.controls import button, column, fill_combo, row
from gm_companion.desktop.widgets.fields import show_text
from gm_companion.desktop.widgets.naming import start_renaming, unused_name
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.desktop.widgets.search_box import search_box
from gm_companion.desktop.widgets.table import Column, Table
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.log import Tone
from gm_companion.rules.words import counted, search_key
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.library import LibraryMove, Phase
from gm_companion.rules.wrestling.skills import NO_SKILL, SELLING

_SOLO = 0
"""The choice of receiver's skill that makes a move solo. The other choices are the ids of skills."""


def _skills(move: LibraryMove, rules: HouseRules) -> str:
    skill = rules.skill_name(move.skill)
    if move.solo:
        return f"{skill}, solo"
    return f"{skill} → {rules.skill_name(move.receiver_skill)}" if move.receiver_skill else skill


class LibraryPage(CataloguePage):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._in_hand = ""
        """The move being edited, which stays listed even once it no longer fits the search."""
        self._shown_rules = HouseRules()
        columns = (
            Column[LibraryMove]("Move", lambda move: Text(move.name)),
            Column[LibraryMove](
                "Skill", lambda move: Text(_skills(move, self._shown_rules), tone=Tone.PLAIN), 7.8
            ),
            Column[LibraryMove]("Used in", lambda move: Text(move.phase.capitalize(), tone=Tone.PLAIN), 3.6),
        )
        self.table = Table("Move library", columns, lambda move: move.name, lines=1)
        self.search = search_box("Search the library", "Search by name, skill or place", self.table)
        self.add = button("Add a move", self._add)
        self.form, self._editor = Ui_LibraryMoveEditor(), QWidget()
        self.form.setupUi(self._editor)
        self.problem = self.form.problem
        self.explain("")
        self._listing = Panel("Move library")
        self._listing.body.addLayout(column(row(self.search, self.add), self.table))
        self.setLayout(side_by_side(self._listing, "This move", self._editor))

        self.search.textChanged.connect(self._narrow)
        self.table.chosen.connect(self._show_move)
        self.table.chosen.connect(lambda: self.explain(""))
        self.table.opened.connect(lambda: start_renaming(self.form.name))
        self.form.name.editingFinished.connect(self._save)
        for box in (self.form.skill, self.form.receiver, self.form.phase, self.form.stunt):
            box.currentIndexChanged.connect(self._save)
        self.form.remove.clicked.connect(self._delete)
        action(self.table, "Delete the move", self._delete, "Del")

    def refresh(self, *, afresh: bool = False) -> None:
        library, words = self.bench.read(move_library), search_key(self.search.text()).split()
        self._shown_rules = rules = self.rules
        found = [
            move
            for move in library
            if move.name == self._in_hand
            or all(word in search_key(f"{move.name} {_skills(move, rules)} {move.phase}") for word in words)
        ]
        at = 0 if afresh else self.table.current
        self.table.placeholder = (
            "No move has those words." if library else "The library is empty. Add a move."
        )
        self.table.show_values(found, afresh=afresh)
        if self.table.value is None:
            self.table.place_at_row(at)
        self._listing.aside.setText(counted(len(library), "move"))
        self._show_move()

    def _narrow(self) -> None:
        self._in_hand = ""
        self.refresh(afresh=True)

    def _show_move(self) -> None:
        move, rules, form = self.table.value, self.rules, self.form
        self._editor.setEnabled(move is not None)
        show_text(form.name, move.name if move else "")
        if move is None:
            return
        skills = skill_choices(rules, move.skill, move.receiver_skill)
        fill_combo(form.skill, skills, move.skill)
        receivers: list[tuple[str | int, str]] = [
            (NO_SKILL, rules.skill_name(SELLING)),
            (_SOLO, "Nothing: it is solo"),
            *(each for each in skills if each[0] != SELLING),
        ]
        fill_combo(form.receiver, receivers, _SOLO if move.solo else move.receiver_skill)
        fill_combo(form.phase, ((phase, phase.capitalize()) for phase in Phase), move.phase)
        fill_combo(form.stunt, STUNTS.items(), move.stunt)

    def _add(self) -> None:
        self.bench.commit_edits()
        self.search.clear()
        name = unused_name("New move", (move.name for move in self.bench.read(move_library)))
        if self.edit(catalogue.save_move, LibraryMove(name, self.rules.offered_skills[0], Phase.CONTROL)):
            self.table.place_at(name, fetching=True)
            self._show_move()
            start_renaming(self.form.name)

    def _save(self) -> None:
        form, before = self.form, self.table.value
        if before is None:
            return
        receiver = form.receiver.currentData()
        name, phase = " ".join(form.name.text().split()), Phase(form.phase.currentData())
        move = LibraryMove(
            name,
            form.skill.currentData(),
            phase,
            receiver == _SOLO,
            receiver or NO_SKILL,
            form.stunt.currentData(),
        )
        if move != before:
            self._in_hand = name
            self.edit(catalogue.save_move, move, before.name)

    def _delete(self) -> None:
        self.bench.commit_edits()
        if move := self.table.value:
            self.edit(catalogue.delete_move, move.name)
