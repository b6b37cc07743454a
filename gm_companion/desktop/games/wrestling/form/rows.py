"""One move, trait or injury, as a line of fields."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QLineEdit, QMenu, QSizePolicy

from gm_companion.desktop.widgets.controls import add_item, fill_combo, menu_button
from gm_companion.desktop.widgets.fields import ComboBox, SpinBox, show_number, show_text
from gm_companion.desktop.widgets.rows import Row
from gm_companion.desktop.widgets.text import literal
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.house_rules import HouseRules, Severity
from gm_companion.rules.wrestling.skills import SkillId
from gm_companion.rules.wrestling.wrestler import Injury, Move, MoveKind, Trait

Rules = Callable[[], HouseRules]

STUNTS = {0: "No stunt", 1: "Stunt 1", 2: "Stunt 2"}
_KINDS = {MoveKind.REGULAR: "Regular", MoveKind.SIGNATURE: "Signature ×2", MoveKind.FINISHER: "Finisher ×3"}
_TRAIT_DICE = {
    3: "+3 core",
    2: "+2 major",
    1: "+1 minor",
    0: "No dice",
    -1: "−1 minor",
    -2: "−2 major",
    -3: "−3 core",
}


def skill_choices(rules: HouseRules, *current: SkillId) -> list[tuple[SkillId, str]]:
    """The skills on offer, and the current ones even if they have been removed."""
    offered = {skill.id: skill.name for skill in rules.skills if not skill.removed}
    return list((offered | {each: rules.skill_name(each) for each in current if each}).items())


def combo_field(name: str, changed: Callable[[], object]) -> ComboBox:
    combo = ComboBox()
    combo.setAccessibleName(name)
    combo.activated.connect(lambda _: changed())
    return combo


def text_field(name: str, changed: Callable[[], object]) -> QLineEdit:
    field = QLineEdit(placeholderText=name)
    field.setAccessibleName(name)
    field.editingFinished.connect(changed)
    return field


class MoveRow(Row[Move]):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self.name = text_field("Name of the move", self.edited.emit)
        self.skill, self.kind = combo_field("Skill", self.edited.emit), combo_field("Kind", self.edited.emit)
        self.established = QCheckBox("Established")
        self.established.setToolTip("Until it is established, a signature or finisher counts once.")
        self.established.clicked.connect(self.edited)
        self.lay_out("move", {self.name: 5, self.skill: 2, self.kind: 2, self.established: 0})

    def show_value(self, value: Move) -> None:
        show_text(self.name, value.name)
        fill_combo(self.skill, [("", "Best skill"), *skill_choices(self._rules(), value.skill)], value.skill)
        fill_combo(self.kind, _KINDS.items(), value.kind)
        self.established.setChecked(value.established)
        self.established.setEnabled(value.kind is not MoveKind.REGULAR)

    def edited_value(self, old: Move) -> Move:
        kind = MoveKind(self.kind.currentData())
        name, established = self.name.text().strip(), self.established.isChecked()
        return replace(old, name=name, established=established, skill=self.skill.currentData()).made(kind)


class TraitRow(Row[Trait]):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self._skills: tuple[SkillId, ...] = ()
        self.name, self.dice = (
            text_field("Name of the trait", self.edited.emit),
            combo_field("Dice", self.edited.emit),
        )
        self.skills = menu_button("", self._fill_skills)
        self.skills.setAccessibleName("Skills that it affects")
        self.skills.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.lay_out("trait", {self.name: 5, self.dice: 2, self.skills: 3})

    def show_value(self, value: Trait) -> None:
        self._skills = value.skills
        show_text(self.name, value.name)
        fill_combo(self.dice, _TRAIT_DICE.items(), value.dice)
        names = ", ".join(map(self._rules().skill_name, value.skills))
        self.skills.setText(literal(f"On {names}" if names else "Choose its skills"))

    def edited_value(self, old: Trait) -> Trait:
        return Trait(self.name.text().strip() or old.name, self.dice.currentData(), self._skills)

    def _fill_skills(self, menu: QMenu) -> None:
        for skill, name in skill_choices(self._rules(), *self._skills):
            add_item(menu, name, partial(self._toggle, skill), checked=skill in self._skills)

    def _toggle(self, chosen: SkillId) -> None:
        others = tuple(skill for skill in self._skills if skill != chosen)
        self._skills = others if chosen in self._skills else (*others, chosen)
        self.edited.emit()


class InjuryRow(Row[Injury]):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self.part, self.severity = (
            text_field("Where it hurts", self.edited.emit),
            combo_field("Severity", self.edited.emit),
        )
        self.shows = SpinBox()
        self.shows.setAccessibleName("Shows that it lasts after this one")
        self.shows.setSpecialValueText("This show only")
        self.shows.valueChanged.connect(self.edited)
        self.lay_out("injury", {self.part: 5, self.severity: 2, self.shows: 3})

    def show_value(self, value: Injury) -> None:
        show_text(self.part, value.part)
        fill_combo(self.severity, ((each, each.noun.capitalize()) for each in Severity), value.severity)
        self.shows.setSuffix(" more show" + "s" * (value.shows_left != 1))
        show_number(self.shows, value.shows_left)

    def edited_value(self, old: Injury) -> Injury:
        severity = Severity(self.severity.currentData())
        shows = self.shows.value() if severity is old.severity else self._rules().grade(severity).shows
        return replace(old, severity=severity, part=self.part.text().strip(), shows_left=shows)
