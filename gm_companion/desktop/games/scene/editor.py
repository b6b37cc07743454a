"""The fields of a scene: its type, title, people, text and notes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gm_companion.campaign.people import newcomers, people
from gm_companion.desktop.forms.scene_editor_ui import Ui_SceneEditor
from gm_companion.desktop.games.bout.screen import SavePlan
from gm_companion.desktop.widgets.chips import Chip
from gm_companion.desktop.widgets.controls import add_item, fill_combo
from gm_companion.desktop.widgets.fields import show_text
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.ids import NO_BOUT
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.scenes.engine import AnyScenes
from gm_companion.rules.scenes.scene import AnyScene, ScenePlan
from gm_companion.rules.values import replace


class SceneEditor(QWidget):
    def __init__(self, bench: Workbench, scenes: AnyScenes, save: SavePlan[ScenePlan]) -> None:
        super().__init__()
        self.ui = ui = Ui_SceneEditor()
        ui.setupUi(self)
        self._scenes, self._save, self._plan = scenes, save, ScenePlan()
        self._bench, self._bout_id = bench, NO_BOUT
        ui.picker.offer(bench, scenes)
        ui.picker.extras = self._newcomer
        ui.picker.why_left_out = f"is already in this {scenes.bout_noun}"
        ui.picker.picked.connect(
            lambda person: self._change("Add someone to", cast=(*self._plan.cast, person))
        )
        ui.type.activated.connect(lambda: self._change("Change the type of", type=ui.type.currentData()))
        ui.title.editingFinished.connect(lambda: self._change("Name", title=ui.title.text().strip()))
        ui.text.editingFinished.connect(lambda: self._change("Write", text=ui.text.text()))
        ui.notes.editingFinished.connect(lambda: self._change("Edit the notes on", gm_notes=ui.notes.text()))

    def show_scene(self, bout: Bout[AnyScene]) -> None:
        ui, plan, is_final = self.ui, bout.state.plan, bout.status is Status.FINAL
        self._plan, self._bout_id = plan, bout.id
        fill_combo(ui.type, ((each.key, each.label) for each in self._scenes.types), plan.type)
        show_text(ui.title, plan.title)
        show_text(ui.text, plan.text)
        show_text(ui.notes, plan.gm_notes)
        ui.picker.left_out = plan.cast
        ui.people.show_chips(
            [
                Chip(
                    bout.state.booking.person(each).name,
                    menu=None if is_final else partial(self._fill_menu, each),
                )
                for each in plan.cast
            ]
        )
        for control in (ui.type, ui.picker):
            control.setEnabled(not is_final)
        for field in (ui.title, ui.text, ui.notes):
            field.setReadOnly(is_final)

    def _newcomer(self, typed: str) -> dict[str, Callable[[], object]]:
        bench, scenes = self._bench, self._scenes
        if not typed or bench.read(people.named, scenes, typed):
            return {}
        add = partial(bench.run_or_report, newcomers.add_to_scene, scenes, self._bout_id, typed)
        return {f"New {scenes.person_noun} “{typed}”": add}

    def _fill_menu(self, person: PersonId, menu: QMenu) -> None:
        without = self._scenes.recast(self._plan, {person: NOBODY})
        add_item(
            menu,
            "Take out",
            partial(self._save, without, f"Take someone out of the {self._scenes.bout_noun}"),
        )

    def _change(self, verb: str, **changes: object) -> None:
        if (plan := replace(self._plan, **changes)) != self._plan:
            self._save(plan, f"{verb} the {self._scenes.bout_noun}")
