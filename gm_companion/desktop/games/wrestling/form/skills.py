"""Each skill as a level or as XP, with the way to the next level and the pool that it gives."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from gm_companion.desktop.games.wrestling.form.standing import Standing
from gm_companion.desktop.widgets.controls import fill_combo, row
from gm_companion.desktop.widgets.fields import ComboBox, SpinBox, show_number
from gm_companion.desktop.widgets.pager import Pager
from gm_companion.desktop.widgets.text import ElidedLabel
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.levels import LEVELS
from gm_companion.rules.wrestling.rolls import pool_for
from gm_companion.rules.wrestling.skills import STANDARD_SKILLS, SkillId
from gm_companion.rules.wrestling.wrestler import Wrestler

_GUTTER = 24
_ON_A_PAGE = 20


class SkillRow(QWidget):
    xp_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.name, self.standing = ElidedLabel(), Standing()
        self.level, self.xp = ComboBox(), SpinBox(self)
        self.xp.setRange(0, MAX_NUMBER)
        self.xp.setSuffix(" XP")
        self.xp.setButtonSymbols(SpinBox.ButtonSymbols.NoButtons)
        fill_combo(self.level, ((level.xp, level.name) for level in LEVELS), None)
        self._measure()
        line = row(self.name, self.level, self.xp, self.standing, spacing=5)
        line.setStretch(3, 1)
        self.setLayout(line)
        self._rank = 0
        self._shown: object = None
        self.level.activated.connect(self._choose_level)
        self.xp.valueChanged.connect(self.xp_chosen)

    def show_skill(self, wrestler: Wrestler, skill: SkillId, rules: HouseRules) -> None:
        xp, level, pool = (
            wrestler.skills.get(skill, 0),
            wrestler.level(skill),
            pool_for(wrestler, skill, rules),
        )
        self.level.setCurrentIndex(level.rank)
        show_number(self.xp, xp)
        if (xp, pool) == self._shown:
            return
        self._rank, self._shown = level.rank, (xp, pool)
        self.name.setText(pool.skill)
        self.standing.show_standing(xp, level, pool)
        for field, noun in ((self.level, "level"), (self.xp, "XP")):
            field.setAccessibleName(f"{pool.skill} {noun}")

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._measure()

    def _measure(self) -> None:
        """Make each field as wide as its longest usual text and its frame, so that the rows line up."""
        width = self.fontMetrics().horizontalAdvance
        self.name.setFixedWidth(max(width(skill.name) for skill in STANDARD_SKILLS) + 2)
        self.level.setFixedWidth(max(width(level.name) for level in LEVELS) + 38)
        self.xp.setFixedWidth(width("8888 XP") + 20)

    def _choose_level(self, rank: int) -> None:
        # Choosing the level that he already has must not take away XP earned within it.
        if rank != self._rank:
            self.xp_chosen.emit(LEVELS[rank].xp)


class SkillGrid(QWidget):
    changed = Signal(str, int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows: dict[SkillId, SkillRow] = {}
        self._columns = 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(_GUTTER)
        self._grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        self._grid.setVerticalSpacing(3)
        self._shown = Wrestler(""), HouseRules()
        self.pager = Pager(_ON_A_PAGE, self)
        self.pager.setAccessibleName("Skills shown")
        self.pager.activated.connect(lambda: self.show_skills(*self._shown))
        self._grid.addWidget(self.pager, 0, 0, Qt.AlignmentFlag.AlignLeft)

    def show_skills(self, wrestler: Wrestler, rules: HouseRules) -> None:
        self._shown = wrestler, rules
        listed = {skill.id for skill in rules.skills}
        skills = [*rules.offered_skills, *(skill for skill in wrestler.skills if skill not in listed)]
        skills = [skills[at] for at in self.pager.page_of(len(skills))]
        if skills != list(self.rows):
            self._rebuild(skills)
        for skill, line in self.rows.items():
            line.show_skill(wrestler, skill, rules)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._arrange()
        return super().event(event)

    def _rebuild(self, skills: list[SkillId]) -> None:
        for line in self.rows.values():
            line.hide()
            line.deleteLater()
        self.rows = {skill: SkillRow() for skill in skills}
        for skill, line in self.rows.items():
            line.xp_chosen.connect(partial(self.changed.emit, skill))
            line.setParent(self)
            line.show()
        self._columns = 0
        self._arrange()

    def _arrange(self) -> None:
        """Lay the skills out in two columns where there is room for them, and otherwise in one.

        They read across, as Tab goes.
        """
        lines = list(self.rows.values())
        columns = 2 if lines and self.width() >= 2 * lines[0].minimumSizeHint().width() + _GUTTER else 1
        if columns != self._columns:
            self._columns = columns
            for index, line in enumerate(lines):
                self._grid.addWidget(line, 1 + index // columns, index % columns)
