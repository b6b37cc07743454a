"""The scenes and fights of the game so far, with the cards of the one in hand."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.boxing import turns
from gm_companion.desktop.games.bout.dice_log import DiceLog, of_a_scene
from gm_companion.desktop.widgets.cells import Text
from gm_companion.desktop.widgets.controls import add_item, menu_button
from gm_companion.desktop.widgets.fields import show_text
from gm_companion.desktop.widgets.naming import narrow_names
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.desktop.widgets.table import Column, Table
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.scenes import SCENES, ContendersScene, changes_words
from gm_companion.rules.boxing.table import ENDGAME, Happening
from gm_companion.rules.game import Bout, BoutKind, Status
from gm_companion.rules.ids import NO_BOUT, BoutId
from gm_companion.rules.log import Tone, standing
from gm_companion.rules.scenes.scene import Verdict


def _when(happening: Happening) -> Text:
    return Text("Endgame" if happening.chapter == ENDGAME else happening.chapter, tone=Tone.PLAIN)


def _what(happening: Happening) -> Text:
    if happening.status is not Status.FINAL:
        return Text(happening.name, "Not finalised", bold=True)
    outcome = changes_words(happening.changes) or happening.result
    return Text(happening.name, outcome, bold=happening.kind is BoutKind.BOUT)


class StoryPanel(Panel):
    """The list of the game, latest first."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__("The story so far")
        chapter = Column[Happening]("", _when, 5, spoken="When", spare=True)
        self.list = Table(
            "The story so far",
            (chapter, Column[Happening]("", _what, spoken="What happened")),
            lambda each: each.id,
        )
        self.list.placeholder = "Each scene and fight is listed here."
        self.list.opened.connect(lambda each: bench.go(GAME.name, each.id))
        self.body.addWidget(self.list, 1)
        self._latest = NO_BOUT

    def show_story(self, story: tuple[Happening, ...], wanted: BoutId) -> None:
        """List the story, with `wanted` selected, or else whatever has just happened."""
        latest = story[-1].id if story else NO_BOUT
        self.list.show_values(story[::-1])
        if not self.list.place_at(wanted, fetching=bool(wanted)) and (
            latest != self._latest or not self.list.value
        ):
            self.list.place_at_row(0)
        self._latest = latest


class ScenePanel(Panel):
    """One played scene: its cards, its line of story, and the GM's rulings on it."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__("Scene")
        self._bench = bench
        self.scene: Bout[ContendersScene] | None = None
        self.log = DiceLog()
        self.log.placeholder = "A scene’s cards appear here."
        self.story = QLineEdit(placeholderText="Tell how it went   L")
        self.story.setAccessibleName("The story of this scene")
        self.story.editingFinished.connect(self._retell)
        self.gm_button = menu_button("GM’s call", self._fill_menu, "flat")
        self.header.addWidget(self.gm_button)
        self.body.addWidget(self.log, 1)
        self.body.addWidget(self.story)

    def show_happening(self, happening: Happening | None) -> None:
        self.scene = scene = (
            self._bench.read(bouts.load, SCENES, happening.id)
            if happening and happening.kind is BoutKind.SCENE
            else None
        )
        entries = sorted(standing(scene.entries), key=lambda entry: entry.turn) if scene else []
        self.log.show_entries(of_a_scene(entries), narrow_names(scene.state.booking.people if scene else ()))
        self.aside.setText(changes_words(happening.changes) if happening else "")
        show_text(self.story, scene.state.plan.text if scene else "")
        for control in (self.story, self.gm_button):
            control.setEnabled(scene is not None)

    def _retell(self) -> None:
        if self.scene and self.story.text().strip() != self.scene.state.plan.text:
            self._bench.done_or_reported(turns.retell, self.scene.id, self.story.text())

    def _fill_menu(self, menu: QMenu) -> None:
        if (scene := self.scene) is None:
            return
        for progress in scene.state.progress:
            won = progress.verdict is not Verdict.SUCCESS
            overrule = partial(self._bench.done_or_reported, turns.overrule, scene.id, won=won)
            add_item(menu, f"Overrule: the draw is {'won' if won else 'lost'}", overrule)
        posting = "See what was posted, or reopen…" if scene.status is Status.FINAL else "Finalise…"
        add_item(menu, posting, partial(self._open_bell, scene.id))
        add_item(menu, "Delete this scene", partial(self._bench.done_or_reported, bouts.delete, scene.id))

    def _open_bell(self, scene: BoutId) -> None:
        from gm_companion.desktop.dialogs.bell.dialog import BellDialog

        BellDialog(self._bench, scene, self).open()
