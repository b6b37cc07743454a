"""Editing the list of wrestling skills."""

from PySide6.QtWidgets import QWidget

from gm_companion.campaign.wrestling import catalogue
from gm_companion.desktop.forms.skill_editor_ui import Ui_SkillEditor
from gm_companion.desktop.games.wrestling.catalogue.page import CataloguePage, side_by_side
from gm_companion.desktop.widgets.cells import BLANK, Pill, Text
from gm_companion.desktop.widgets.controls import button, fill_combo
from gm_companion.desktop.widgets.fields import show_text
from gm_companion.desktop.widgets.naming import start_renaming, unused_name
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.desktop.widgets.table import Column, Table
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.log import Tone
from gm_companion.rules.wrestling.skills import Contact, Skill

_CONTACTS = {Contact.NONE: "None", Contact.PHYSICAL: "Physical", Contact.AERIAL: "Aerial"}
_ALWAYS_ROLLED = {
    "Selling": "by a receiver, unless the spot says otherwise",
    "Psychology": "for calling a match and remembering its beats",
    "Safety": "after a botch",
    "Toughness": "to escape an injury",
    "Face": "for a face’s entrance",
    "Heel": "for a heel’s entrance",
    "Tweener": "for a tweener’s entrance",
}
_COLUMNS = (
    Column[Skill]("Skill", lambda skill: Text(skill.name, tone=Tone.PLAIN if skill.removed else None)),
    Column[Skill]("", lambda skill: Pill("Removed") if skill.removed else BLANK, 4.6, spoken="Status"),
    Column[Skill]("Contact", lambda skill: Text(_CONTACTS[skill.contact], tone=Tone.PLAIN), 4.5),
    Column[Skill]("Hurts", lambda skill: Text(skill.body_part, tone=Tone.PLAIN), 5),
)


def _advice(skill: Skill) -> str:
    paragraphs = [
        "A botched spot with contact can injure, and an injury costs dice on every skill with contact.",
        "Renaming takes the XP, traits, moves and booked spots along.",
        "This skill is no longer offered, but its XP and spots are kept and still work."
        if skill.removed
        else "Removing only stops offering it: its XP and spots are kept, and it can be restored.",
    ]
    if use := _ALWAYS_ROLLED.get(skill.id):
        paragraphs.append(f"Under any name, and even if removed, the rules use this skill {use}.")
    return "\n\n".join(paragraphs)


class SkillsPage(CataloguePage):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.table = Table("Skills", _COLUMNS, lambda skill: skill.id, lines=1)
        self.add = button("Add a skill", self._add)
        self.form, editor = Ui_SkillEditor(), QWidget()
        self.form.setupUi(editor)
        self.problem = self.form.problem
        self.explain("")
        listing = Panel("Wrestling skills")
        listing.header.addWidget(self.add)
        listing.body.addWidget(self.table)
        self.setLayout(side_by_side(listing, "This skill", editor))

        self.table.chosen.connect(self._show_skill)
        self.table.chosen.connect(lambda: self.explain(""))
        self.table.opened.connect(lambda: start_renaming(self.form.name))
        self.form.name.editingFinished.connect(self._rename)
        self.form.body_part.editingFinished.connect(self._describe)
        self.form.contact.currentIndexChanged.connect(self._describe)
        self.form.remove.clicked.connect(self._remove_or_restore)

    def refresh(self) -> None:
        at = self.table.current
        self.table.show_values(self.rules.skills)
        if self.table.value is None:
            self.table.place_at_row(at)
        self._show_skill()

    def _show_skill(self) -> None:
        if skill := self.table.value:
            show_text(self.form.name, skill.name)
            show_text(self.form.body_part, skill.body_part)
            fill_combo(self.form.contact, _CONTACTS.items(), skill.contact)
            self.form.advice.setText(_advice(skill))
            self.form.remove.setText("Restore skill" if skill.removed else "Remove skill")
            self.form.remove.setAccessibleName(self.form.remove.text())

    def _add(self) -> None:
        self.bench.commit_edits()
        name = unused_name("New skill", (skill.name for skill in self.rules.skills))
        if self.edit(catalogue.add_skill, name):
            self.table.place_at(self.rules.skills[-1].id, fetching=True)
            self._show_skill()
            start_renaming(self.form.name)

    def _rename(self) -> None:
        if (skill := self.table.value) and self.form.name.text() != skill.name:
            self.edit(catalogue.rename_skill, skill.id, self.form.name.text())

    def _describe(self) -> None:
        if skill := self.table.value:
            contact = Contact(self.form.contact.currentData())
            self.edit(catalogue.describe_skill, skill.id, contact, self.form.body_part.text())

    def _remove_or_restore(self) -> None:
        self.bench.commit_edits()
        if skill := self.table.value:
            self.edit(catalogue.restore_skill if skill.removed else catalogue.remove_skill, skill.id)
