"""The fields of one check: who rolls what, and against what."""

from PySide6.QtWidgets import QWidget

from gm_companion.desktop.forms.check_editor_ui import Ui_CheckEditor
from gm_companion.desktop.widgets.controls import fill_combo
from gm_companion.rules.scenes.engine import AnyScenes
from gm_companion.rules.scenes.scene import AnyScene, Attempt, SkillCheck

_NOTHING, _A_NUMBER = 0, -1
"""The choices under Against that are not a person's id."""


class CheckEditor(QWidget):
    def __init__(self, scenes: AnyScenes, scene: AnyScene, check: SkillCheck) -> None:
        super().__init__()
        self.ui = ui = Ui_CheckEditor()
        ui.setupUi(self)
        self.setFocusProxy(ui.who if len(scene.plan.cast) > 1 else ui.skill)
        ui.who.setMinimumContentsLength(14)
        ui.skill.setMinimumContentsLength(11)
        self._people = [(person, scene.booking.person(person).name) for person in scene.plan.cast]
        offered = (
            *(each.key for each in scenes.checks.skills(scene.rules)),
            *(each.skill for each in check.attempts),
        )
        skills = {skill: scenes.checks.skill_name(scene.rules, skill) for skill in offered}
        fill_combo(ui.who, self._people, check.attempt.person)
        fill_combo(ui.skill, skills.items(), check.attempt.skill)
        fill_combo(ui.opposing_skill, skills.items(), check.attempts[-1].skill)
        ui.extra.setValue(check.attempt.extra)
        ui.secret.setChecked(check.secret)
        if isinstance(check.against, int):
            ui.needed.setValue(check.against)
        self._offer_opposition(
            check.against.person
            if isinstance(check.against, Attempt)
            else _A_NUMBER
            if check.against
            else _NOTHING
        )
        ui.who.currentIndexChanged.connect(lambda: self._offer_opposition(ui.against.currentData()))
        ui.against.currentIndexChanged.connect(self._show_opposition)

    def check(self) -> SkillCheck:
        ui, choice = self.ui, self.ui.against.currentData()
        against: int | Attempt | None = None
        if choice == _A_NUMBER:
            against = ui.needed.value()
        elif choice != _NOTHING:
            against = Attempt(choice, ui.opposing_skill.currentData())
        attempt = Attempt(ui.who.currentData(), ui.skill.currentData(), ui.extra.value())
        return SkillCheck(attempt, against, ui.secret.isChecked())

    def _offer_opposition(self, current: int) -> None:
        others = (each for each in self._people if each[0] != self.ui.who.currentData())
        fill_combo(self.ui.against, ((_NOTHING, "Nothing"), (_A_NUMBER, "A number"), *others), current)
        self._show_opposition()

    def _show_opposition(self) -> None:
        choice = self.ui.against.currentData()
        self.ui.needed.setVisible(choice == _A_NUMBER)
        self.ui.opposing_skill.setVisible(choice not in (_NOTHING, _A_NUMBER))
