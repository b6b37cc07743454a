"""A scene that is entered in one line, such as training: who, which skill, Enter."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from gm_companion import entropy
from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import people
from gm_companion.campaign.storage import settings
from gm_companion.campaign.story import week
from gm_companion.campaign.story.week import WeekScene
from gm_companion.desktop.forms.scene_line_ui import Ui_SceneLine
from gm_companion.desktop.screen import View
from gm_companion.desktop.widgets.controls import ENTER, fill_combo
from gm_companion.desktop.widgets.person_picker import PersonPicker
from gm_companion.desktop.workbench import Workbench
from gm_companion.exchange.pasted_dice import read_faces
from gm_companion.registry import scenes_of
from gm_companion.rules.booking import Booking
from gm_companion.rules.errors import Illegal, Refusal
from gm_companion.rules.game import Status
from gm_companion.rules.limits import MAX_DICE
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.scenes.engine import AnyScenes
from gm_companion.rules.scenes.scene import AnyScene, Asked, Attempt, ScenePlan, SceneType, SkillCheck
from gm_companion.rules.steps import DiceNeed


def one_line_types(bench: Workbench) -> list[tuple[AnyScenes, SceneType]]:
    """List the types of scene, in the campaign's games, that are entered in one line."""
    games = filter(None, map(scenes_of, bench.games))
    return [(scenes, kind) for scenes in games for kind in scenes.types if kind.line]


def how_it_went(scene: WeekScene) -> str:
    """Word a scene's dice and what it changed on one line."""
    rolls = (
        f"{roll.label} {roll.goal}: {' '.join(map(str, roll.faces))} → {roll.working}" for roll in scene.rolls
    )
    return " · ".join(filter(None, (*rolls, *(scene.changes or (scene.result,)))))


class SceneLine(View):
    watches = frozenset({"settings", "people", "postings"})
    played = Signal(int)
    """The scene with this id has been played and finalised."""

    def __init__(self, bench: Workbench, scenes: AnyScenes, kind: SceneType) -> None:
        super().__init__(bench)
        assert kind.line is not None
        self.scenes, self.kind, self._line = scenes, kind, (line := kind.line)
        self.ui = ui = Ui_SceneLine()
        ui.setupUi(self)
        self._chosen = {ui.who: NOBODY, ui.other: NOBODY}
        self.setAccessibleName(kind.label)
        ui.caption.setText(kind.label)
        ui.go.setText(line.verb)
        ui.other.setPlaceholderText(line.other_role)
        ui.other.setAccessibleName(line.other_role or "With")
        ui.needed.setRange(0, MAX_DICE)
        ui.extra.setRange(-MAX_DICE, MAX_DICE)
        for field, is_asked in (
            (ui.text, line.text is not Asked.NEVER),
            (ui.more, line.text is not Asked.NEVER),
            (ui.other, line.other is not Asked.NEVER),
            (ui.skill, line.skill is not Asked.NEVER),
            (ui.extra, line.is_a_contest),
        ):
            field.setHidden(not is_asked)
        for picker in self._chosen:
            picker.offer(bench, scenes)
            picker.picked.connect(partial(self._take, picker))
            picker.entered.connect(self._play_if_complete)
            picker.textEdited.connect(partial(self._forget, picker))
        ui.skill.currentIndexChanged.connect(self._show_roll)
        ui.extra.valueChanged.connect(self._show_roll)
        ui.go.clicked.connect(self.play)
        ui.more.clicked.connect(self._open_in_full)

    def refresh(self) -> None:
        ui, rules = self.ui, self.bench.read(settings.house_rules, self.scenes)
        skills = [(each.key, each.label) for each in self.scenes.checks.skills(rules)]
        no_roll = [("", "No roll")] * (self._line.skill is not Asked.ALWAYS)
        fill_combo(ui.skill, no_roll + skills, ui.skill.currentData())
        fill_combo(ui.other_skill, skills, ui.other_skill.currentData())
        for picker, person in self._chosen.items():
            if person:
                self._show_person(picker, person)
        self._show_roll()

    def begin(self, person: PersonId = NOBODY) -> None:
        """Put the focus where the line starts, or after the name if the person is given."""
        self._show_person(self.ui.who, person or self._chosen[self.ui.who])
        self._show_roll()
        first = self.ui.who if self.ui.text.isHidden() else self.ui.text
        (self.ui.skill if person and self._chosen[self.ui.who] else first).setFocus(
            Qt.FocusReason.ShortcutFocusReason
        )
        first.selectAll()

    def play(self) -> None:
        try:
            plan = self._checked_plan()
            typed = self._typed(plan)
            scene_id = self.bench.run_or_raise(week.play_scene, self.scenes, plan, entropy.chance(), typed)
        except Refusal as refusal:
            self.bench.refuse(refusal)
            return
        self._clear()
        if (head := self.bench.read(bouts.header, scene_id)) and head.status is Status.FINAL:
            self.begin()
            self.played.emit(scene_id)
        else:
            self.bench.go(self.scenes.name, scene_id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif event.isAutoRepeat():
            return
        elif missing := self._missing():
            missing.setFocus()
        else:
            self.play()

    def _play_if_complete(self) -> None:
        """Play on the Enter that takes the last name, unless there is a roll to look over first."""
        if not self._missing() and not self.ui.skill.currentData():
            self.play()

    def _missing(self) -> PersonPicker | None:
        """Return the first name that is needed and has not been typed, unless the GM is in its field."""
        needed = (self.ui.who, *[self.ui.other] * (self._line.other is Asked.ALWAYS))
        return next((each for each in needed if not each.text() and not each.hasFocus()), None)

    def _take(self, picker: PersonPicker, person: PersonId) -> None:
        self._show_person(picker, person)
        self._show_roll()
        # Tab moves the focus on by itself once the name is taken, and Enter does not.
        QTimer.singleShot(0, self, partial(self._move_on_from, picker))

    def _move_on_from(self, picker: PersonPicker) -> None:
        if picker.hasFocus():
            following = self._missing() or (self.ui.go if self.ui.skill.isHidden() else self.ui.skill)
            following.setFocus(Qt.FocusReason.TabFocusReason)

    def _forget(self, picker: PersonPicker, _typed: str = "") -> None:
        self._chosen[picker] = NOBODY
        self._show_roll()

    def _show_person(self, picker: PersonPicker, person: PersonId) -> None:
        game = self.bench.read(people.game_of, person)
        is_here = game is not None and game.name == self.scenes.name
        self._chosen[picker] = person if is_here else NOBODY
        name = self.bench.read(people.sheets, self.scenes, [person])[0].name if is_here else ""
        if name != picker.text():
            picker.setText(name)

    def _show_roll(self) -> None:
        ui, plan = self.ui, self._plan()
        is_opposed = self._line.is_a_contest and bool(self._chosen[ui.other])
        ui.other.left_out = (self._chosen[ui.who],)
        ui.other.why_left_out = "is already in this line"
        ui.other_skill.setHidden(not is_opposed)
        ui.needed.setHidden(is_opposed or not self._line.is_a_contest)
        ui.dice.setEnabled(bool(ui.skill.currentData()))
        pool = self.scenes.checks.pool_words(self._scene(plan), plan.checks[0].attempt) if plan.checks else ""
        ui.dice.setPlaceholderText(f"Or type {pool or 'the dice'}")

    def _plan(self) -> ScenePlan:
        ui, (who, other) = self.ui, self._chosen.values()
        checks: tuple[SkillCheck, ...] = ()
        if who and (skill := ui.skill.currentData()):
            is_opposed = self._line.is_a_contest and other not in (NOBODY, who)
            against = (
                Attempt(other, ui.other_skill.currentData()) if is_opposed else ui.needed.value() or None
            )
            checks = (SkillCheck(Attempt(who, skill, ui.extra.value()), against),)
        cast = tuple(dict.fromkeys(filter(None, (who, other))))
        return ScenePlan(type=self.kind.key, cast=cast, text=ui.text.text().strip(), checks=checks)

    def _checked_plan(self) -> ScenePlan:
        ui = self.ui
        ui.needed.interpretText()
        ui.extra.interpretText()
        for picker, is_needed in ((ui.who, True), (ui.other, self._line.other is Asked.ALWAYS)):
            if not self._chosen[picker] and (is_needed or picker.text().strip()):
                picker.setFocus()
                raise Illegal(f"{picker.accessibleName()}? Type part of a name, and choose from the list.")
        if self._chosen[ui.who] == self._chosen[ui.other]:
            raise Illegal("Choose two different people.")
        if self._line.text is Asked.ALWAYS and not ui.text.text().strip():
            ui.text.setFocus()
            raise Illegal("Say what happens.")
        return self._plan()

    def _scene(self, plan: ScenePlan) -> AnyScene:
        read = self.bench.read
        cast, rules = read(people.several, self.scenes, plan.cast), read(settings.house_rules, self.scenes)
        return self.scenes.start(Booking(plan, cast, rules))

    def _typed(self, plan: ScenePlan) -> list[tuple[int, ...]]:
        text = self.ui.dice.text().strip()
        need = self.scenes.checks.need(self._scene(plan), 0) if text and plan.checks else None
        if not isinstance(need, DiceNeed):
            return []
        rolls = text.split("/") if len(plan.checks[0].attempts) > 1 else [text]
        return [read_faces(each, need.dice.sides) for each in rolls]

    def _open_in_full(self) -> None:
        if scene_id := self.bench.run_or_report(bouts.book, self.scenes, self._plan()):
            self._clear()
            self.bench.go(self.scenes.name, scene_id)

    def _clear(self) -> None:
        """Empty what belongs to one scene. The person and the skill stay, for the next."""
        for field in (self.ui.text, self.ui.dice, self.ui.other):
            field.clear()
        self.ui.extra.setValue(0)
        self._forget(self.ui.other)
