"""The screen of a scene. It stands in for its game's own screen, under the same tab."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from gm_companion import entropy
from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.shows import shows
from gm_companion.campaign.storage import settings
from gm_companion.desktop.commands import action
from gm_companion.desktop.games.bout.screen import BoutScreen
from gm_companion.desktop.games.scene.check_editor import CheckEditor
from gm_companion.desktop.games.scene.editor import SceneEditor
from gm_companion.desktop.widgets.controls import add_item, button, pop_up
from gm_companion.desktop.widgets.panels import Panel, Splitter
from gm_companion.desktop.widgets.row_list import Row, RowList
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import game_named
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.ids import ShowId
from gm_companion.rules.log import Entry, Tone
from gm_companion.rules.scenes.engine import PLAY, AnyScenes, Reroll, SetVerdict
from gm_companion.rules.scenes.scene import AnyScene, Attempt, ScenePlan, SkillCheck, Verdict, with_check
from gm_companion.rules.steps import ChoiceNeed, DiceNeed, InputNeed, Need
from gm_companion.rules.words import plural

_TAGS = {
    Verdict.SUCCESS: ("Success", Tone.GOOD),
    Verdict.FAILURE: ("Failure", Tone.BAD),
    Verdict.TIE: ("Tie", Tone.NOTABLE),
    None: ("", Tone.PLAIN),
}


class SceneScreen(BoutScreen[ScenePlan, AnyScene]):
    opening = "the start"

    def __init__(self, bench: Workbench, scenes: AnyScenes) -> None:
        self.scenes = scenes
        super().__init__(bench, scenes, "Book one, choose who is in it, and write what happens.")
        self.editor = SceneEditor(bench, scenes, self.replan)
        story = Panel(f"The {scenes.bout_noun}")
        story.body.addWidget(self.editor, 1)
        self.checks = RowList(name="Checks")
        self.checks.placeholder = "No checks. Press C to add one, or play it as it is written."
        self.add_button = button("Add a check   C", self.ask_check, "flat")
        middle = Panel("Checks")
        middle.header.addWidget(self.add_button)
        middle.body.addWidget(self.checks, 1)
        middle.body.addWidget(self.bar)
        self.body.addWidget(Splitter(bench, "scene", {story: 360, middle: 600, self.log_panel: 374}), 1)
        self.checks.opened.connect(self.ask_check)
        self._shown_id = 0
        self.key("Add someone", "P", self.editor.ui.picker.setFocus)
        self.key("Write what happens", "W", self.editor.ui.text.setFocus)
        self.key("Add a check", "C", self.ask_check)
        action(self.checks, "Remove the check", lambda: self._remove_check(self.checks.key()), "Del")

    def show_bout(self, bout: Bout[AnyScene]) -> None:
        scene, is_another, self._shown_id = bout.state, bout.id != self._shown_id, bout.id
        self.editor.show_scene(bout)
        rows = [self._row(scene, place) for place in range(len(scene.plan.checks))]
        self.checks.show_keyed(rows, None if is_another else self.checks.key())
        self.add_button.setEnabled(bout.status is not Status.FINAL)
        if isinstance(need := self.need, ChoiceNeed) and need.key == PLAY:
            self.bar.offer(
                f"Play the {self.game.bout_noun}", run=bool(scene.plan.checks), message=self.warning(bout)
            )
        elif isinstance(need, DiceNeed) and (so_far := scene.progress_of(scene.current or 0).unfinished):
            self.bar.say(f"So far: {' '.join(map(str, so_far.faces))}. Bonus dice are still to come.")

    def first_steps(self) -> dict[str, Callable[[], object]]:
        back = f"Back to the {plural(game_named(self.game.name).bout_noun)}"
        return super().first_steps() | {back: partial(self.bench.go, self.game.name)}

    def new_plan(self) -> ScenePlan:
        return ScenePlan(type=self.scenes.types[0].key)

    def usual_show(self) -> ShowId | None:
        """A new scene joins the card of the one on show, which may be a future one."""
        head = self.bench.read(bouts.header, self.bout.id) if self.bout else None
        return head.show_id if head else self.bench.read(shows.due)

    def roll_freely(self, text: str, turn: int) -> Entry:
        rules = self.bench.read(settings.house_rules, self.game)
        return self.scenes.checks.free_roll(text, rules, entropy.chance(), turn) or super().roll_freely(
            text, turn
        )

    def focus_home(self) -> None:
        needs_people = self.bout and not self.bout.state.plan.cast
        (self.editor.ui.picker if needs_people else self.checks).setFocus()

    def escape(self) -> None:
        if self.bar.question:
            self.bar.dismiss()
        else:
            self.checks.setFocus()

    def help_topic(self) -> tuple[str, str]:
        return self.game.name, plural(self.game.bout_noun).capitalize()

    def step_label(self, need: Need) -> str:
        return f"Play the {self.game.bout_noun}" if isinstance(need, ChoiceNeed) else super().step_label(need)

    def offer_input(self, need: InputNeed) -> None:
        self.bar.offer("Choose who is in it")

    def ask_for(self, need: Need) -> None:
        if isinstance(need, InputNeed):
            self.editor.ui.picker.setFocus()

    def fill_gm_menu(self, menu: QMenu, state: AnyScene) -> None:
        add_item(menu, "Add a check…\tC", self.ask_check)
        for place in range(len(state.plan.checks)):
            self._fill_check_menu(menu.addMenu(f"Check {place + 1}"), state, place)

    def fill_entry_menu(self, menu: QMenu, entry: Entry) -> None:
        if self.bout and self.bout.status is not Status.FINAL and entry.key and entry.turn:
            self._fill_check_menu(menu, self.bout.state, entry.turn - 1)

    def ask_check(self, place: int | None = None) -> None:
        """Ask for a new check, or edit the one at this place. A rolled one can only be ruled on."""
        if self.bout is None or self.bout.status is Status.FINAL:
            return
        scene = self.bout.state
        if not scene.plan.cast:
            self.bench.notify("Choose who is in it first.")
            self.editor.ui.picker.setFocus()
            return
        if place is not None and place < len(scene.progress):
            at = self.checks.visualRect(self.checks.model().index(place, 0)).bottomLeft()
            pop_up(self.checks.viewport(), at, lambda menu: self._fill_check_menu(menu, scene, place))
            return
        usual = SkillCheck(
            Attempt(scene.plan.cast[0], self.scenes.checks.usual_skill(scene, scene.plan.cast[0]))
        )
        editor = CheckEditor(self.scenes, scene, usual if place is None else scene.plan.checks[place])
        label = "Add a check" if place is None else "Edit a check"

        def save() -> bool:
            return self.bout is not None and self.replan(
                with_check(self.bout.state.plan, editor.check(), place), label
            )

        self.bar.ask(label, editor, verb="Add" if place is None else "OK", accept=save)

    def _remove_check(self, place: int | None) -> None:
        if self.bout and place is not None:
            self.replan(with_check(self.bout.state.plan, None, place), "Remove a check")

    def _fill_check_menu(self, menu: QMenu, scene: AnyScene, place: int) -> None:
        if place >= len(scene.progress):
            add_item(menu, "Edit…", partial(self.ask_check, place))
            add_item(menu, "Remove", partial(self._remove_check, place))
        elif verdict := scene.progress[place].verdict:
            add_item(menu, "Reroll", partial(self.answer, Reroll(place), f"Reroll check {place + 1}"))
            for option, success in ((Verdict.SUCCESS, True), (Verdict.FAILURE, False)):
                words = self.scenes.verdict_words(scene, scene.plan.checks[place], success=success)
                rule = partial(self.answer, SetVerdict(place, success), f"Rule on check {place + 1}")
                add_item(menu, words, rule, checked=verdict is option)

    def _row(self, scene: AnyScene, place: int) -> Row:
        check = scene.plan.checks[place]
        pools = " v ".join(self.scenes.checks.pool_words(scene, attempt) for attempt in check.attempts)
        detail = " · ".join(filter(None, (pools, "Secret" * check.secret)))
        return Row(
            place, self.scenes.check_words(scene, check), detail, *_TAGS[scene.progress_of(place).verdict]
        )
