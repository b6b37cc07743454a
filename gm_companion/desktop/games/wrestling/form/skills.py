"""Each skill as a level or as XP, with the way to the next level and the pool that it gives."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gm_companion.desktop.games.wrestling.form.skill_model import SkillLine, SkillModel
from gm_companion.desktop.games.wrestling.form.skill_table import SkillTable
from gm_companion.desktop.widgets.controls import column
from gm_companion.desktop.widgets.pager import Pager
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.rolls import pool_for
from gm_companion.rules.wrestling.wrestler import Wrestler

_ON_A_PAGE = 20


class SkillGrid(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._shown = Wrestler(""), HouseRules()
        self.model = SkillModel(self)
        self.table = SkillTable(self.model)
        self.pager = Pager(_ON_A_PAGE, self)
        self.pager.setAccessibleName("Skills shown")
        self.pager.activated.connect(lambda: self.show_skills(*self._shown))
        layout = column(self.pager, self.table, spacing=4)
        layout.setAlignment(self.pager, Qt.AlignmentFlag.AlignLeft)
        self.setLayout(layout)

    def show_skills(self, wrestler: Wrestler, rules: HouseRules) -> None:
        self._shown = wrestler, rules
        listed = {skill.id for skill in rules.skills}
        skills = [*rules.offered_skills, *(skill for skill in wrestler.skills if skill not in listed)]
        on_the_page = (skills[at] for at in self.pager.page_of(len(skills)))
        self.model.show_lines(
            tuple(
                SkillLine(
                    each, wrestler.skills.get(each, 0), wrestler.level(each), pool_for(wrestler, each, rules)
                )
                for each in on_the_page
            )
        )
