"""Editing the injury table."""

from PySide6.QtWidgets import QWidget

from gm_companion.campaign.wrestling import catalogue
from gm_companion.desktop.forms.injury_table_ui import Ui_InjuryTable
from gm_companion.desktop.games.wrestling.catalogue.page import CataloguePage
from gm_companion.desktop.widgets.controls import column
from gm_companion.desktop.widgets.fields import show_number
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.words import counted, listed
from gm_companion.rules.wrestling.house_rules import INJURY_TABLE, InjuryGrade, Severity
from gm_companion.rules.wrestling.skills import Contact


def _effect(grade: InjuryGrade, worse: InjuryGrade | None) -> str:
    if worse is None:
        margins = f"{grade.margin} or more"
    else:
        margins = " to ".join(map(str, dict.fromkeys((grade.margin, worse.margin - 1))))
    cost = counted(-grade.dice, "die", "dice") if grade.dice else "story only"
    lasts = f"that night and {counted(grade.shows, 'more show')}" if grade.shows else "that night"
    return f"Failed by {margins}: {cost}, for {lasts}"


class InjuryTablePage(CataloguePage):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.form = form = Ui_InjuryTable()
        editor, panel = QWidget(), Panel("Injury table")
        form.setupUi(editor)
        self.problem = form.problem
        self.explain("")
        panel.body.addWidget(editor)
        self.setLayout(column(panel, margin=4))
        self._rows = {
            Severity.KNOCK: (form.knock_margin, form.knock_dice, form.knock_shows, form.knock_effect),
            Severity.MINOR: (form.minor_margin, form.minor_dice, form.minor_shows, form.minor_effect),
            Severity.MAJOR: (form.major_margin, form.major_dice, form.major_shows, form.major_effect),
        }
        for *numbers, _ in self._rows.values():
            for field in numbers:
                field.valueChanged.connect(self._save)
        form.reset.clicked.connect(lambda: self.edit(catalogue.set_injury_table, INJURY_TABLE))

    def refresh(self) -> None:
        rules = self.rules
        table = rules.injury_table
        for grade, worse in zip(table, (*table[1:], None), strict=True):
            margin, dice, shows, effect = self._rows[grade.severity]
            for field, value in ((margin, grade.margin), (dice, grade.dice), (shows, grade.shows)):
                show_number(field, value)
            effect.setText(_effect(grade, worse))
        hurt = listed(skill.name for skill in rules.skills if skill.contact is not Contact.NONE)
        self.form.advice.setText(
            f"The dice are lost on every skill with contact ({hurt or 'none, at present'}), "
            "from the wrestler’s next match on. An injury that is already carried keeps its length."
        )
        self.form.reset.setEnabled(table != INJURY_TABLE)

    def _save(self) -> None:
        table = tuple(
            InjuryGrade(severity, margin.value(), dice.value(), shows.value())
            for severity, (margin, dice, shows, _) in self._rows.items()
        )
        self.edit(catalogue.set_injury_table, table)
