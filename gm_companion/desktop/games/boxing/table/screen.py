"""The table between fights: every Contender, the scene of the one who is up, and the story so far."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QStackedLayout, QWidget

from gm_companion import entropy
from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.boxing import table as tables
from gm_companion.campaign.boxing import turns
from gm_companion.campaign.people import own_dice
from gm_companion.campaign.people.roster import ROSTER
from gm_companion.campaign.storage.db import Db
from gm_companion.desktop.commands import action
from gm_companion.desktop.games.bout.prompts import own_words
from gm_companion.desktop.games.boxing.table.seats import Seats
from gm_companion.desktop.games.boxing.table.story import ScenePanel, StoryPanel
from gm_companion.desktop.games.boxing.table.turn import KEYS, TurnEditor
from gm_companion.desktop.screen import Screen
from gm_companion.desktop.widgets.controls import add_item, button, column, menu_button, row
from gm_companion.desktop.widgets.fields import focus_if_shown
from gm_companion.desktop.widgets.panels import GAP, EmptyState, Panel, Splitter
from gm_companion.desktop.widgets.text import ElidedLabel, label
from gm_companion.desktop.workbench import Interlude, Workbench
from gm_companion.documents.account import Account
from gm_companion.documents.boxing.chronicle import chronicle
from gm_companion.documents.boxing.table import players_table
from gm_companion.documents.game_documents import DocumentChoice
from gm_companion.documents.model import Audience, Document
from gm_companion.exchange.boxing.typed_cards import read_cards
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.house_rules import HouseRules
from gm_companion.rules.boxing.scene_table import DRAWN, WITH_A_FIGHT
from gm_companion.rules.boxing.table import Phase, Table
from gm_companion.rules.ids import NO_BOUT, BoutId
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.steps import Cards, CardsNeed
from gm_companion.rules.values import replace
from gm_companion.rules.words import clipped


class TableScreen(Screen):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.game, self.table = GAME, Table((), HouseRules())
        self._wanted, self._interlude = NO_BOUT, Interlude(GAME.name, self._players_account)
        self.title, self.progress = label(role="title"), ElidedLabel(role="muted")
        self.endgame_button = button("Begin the endgame   E", self._begin_endgame, "primary")
        self.seats, self.turn_panel = Seats(), Panel("The turn")
        self.turn = TurnEditor(lambda person: bench.read(turns.booked_fights, person))
        self.story, self.scene = StoryPanel(bench), ScenePanel(bench)
        self.last_fights = EmptyState("The last fights", "", {"To the ring   Space": self.do_next})
        closing = {"Print the chronicle…   Space": self.do_next, "Begin another game": self._begin_another}
        self.the_end = EmptyState("Every story is told", "The chronicle has the whole game.", closing)
        first_steps = {"Make a Contender": self.make_contender, "Back to the fights": self._to_the_fights}
        advice = (
            "Each player makes one. Then they take turns to play scenes, until Rep brings on the endgame."
        )
        self.empty, self.page = EmptyState("Nobody is at the table", advice, first_steps), QWidget()
        self._pages = QStackedLayout(self)
        self._lay_out()
        self.seats.chosen.connect(self._give_turn_to)
        self.seats.opened.connect(partial(bench.go, ROSTER))
        self.turn.submitted.connect(self.do_next)
        self.turn.left_to_the_app.connect(self._leave_to_the_app)
        self.story.list.chosen.connect(self._show_selected)
        self.scene.story.returnPressed.connect(self.setFocus)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._add_keys()

    def _lay_out(self) -> None:
        self.game_button = menu_button("Game", self._fill_game_menu)
        new, back = button("New Contender", self.make_contender), button("Fights   Y", self._to_the_fights)
        header = row(self.title, self.progress, self.endgame_button, self.game_button, new, back)
        header.setStretch(1, 1)
        for control in (self.endgame_button, self.game_button, new, back):
            # After a click, the arrows must still pass the turn.
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.progress.setContentsMargins(8, 3, 0, 0)
        for part in (self.turn, self.last_fights, self.the_end):
            self.turn_panel.body.addWidget(part, 1)
        panes: dict[QWidget, int] = {self.turn_panel: 690, self.scene: 340, self.story: 304}
        body = column(header, self.seats, Splitter(self.bench, "contenders", panes), margin=GAP)
        body.setStretch(2, 1)
        self.page.setLayout(body)
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self.page)

    def _add_keys(self) -> None:
        ui = self.turn.ui
        for kind, key in KEYS.items():
            action(self, f"Choose a {kind.label} scene", partial(self.turn.choose, kind), key)
        for amount in range(10):
            action(self, f"Name or spend {amount}", partial(ui.sum.setValue, amount), str(amount))
        action(self, "Play the scene, or do what comes next", self.do_next, "Space")
        action(self, "Leave a player’s own draw to the app", self._leave_to_the_app, "Shift+Space")
        action(
            self, "Give the Contender another card", lambda: ui.extra.setValue(ui.extra.value() + 1), "+; ="
        )
        action(self, "Take a card from the Contender", lambda: ui.extra.setValue(ui.extra.value() - 1), "-")
        action(self, "Write the scene’s line of story", partial(focus_if_shown, ui.story), "N")
        action(self, "Type the cards of a real deck", partial(focus_if_shown, ui.typed), "D")
        action(self, "Tell how the last scene went", partial(focus_if_shown, self.scene.story), "L")
        action(self, "Open the GM’s menu", self.scene.gm_button.showMenu, "G")
        action(self, "Begin the endgame", self._take_the_offer, "E")
        action(self, "Make a Contender", self.make_contender, "Ctrl+B")
        action(self, "Go to the fights", self._to_the_fights, "Y")
        action(self, "Leave a field", self.setFocus, "Esc")
        for text, slot, key in (
            ("Give the turn to the Contender on the left", partial(self._step_seat, -1), "Left"),
            ("Give the turn to the Contender on the right", partial(self._step_seat, 1), "Right"),
            ("Name the previous Trait or Connection", partial(self.turn.step_named, -1), "Up"),
            ("Name the next Trait or Connection", partial(self.turn.step_named, 1), "Down"),
        ):
            # Lists and fields keep their own arrows.
            action(self, text, slot, key).setShortcutContext(Qt.ShortcutContext.WidgetShortcut)

    # Showing

    def _load(self, db: Db) -> Table:
        """Read the table. A turn that was given away stays so until the story moves."""
        table = tables.load(db)
        is_same_turn = table.story[-1:] == self.table.story[-1:]
        return replace(table, given_to=self.table.given_to) if is_same_turn else table

    def _players_account(self, db: Db) -> Account:
        table = self._load(db)
        return players_table(table, bouts.load_any(db, table.story[-1].id) if table.story else None)

    def refresh(self) -> None:
        self.table = self.bench.read(self._load)
        table, phase = self.table, self.table.phase
        self._pages.setCurrentWidget(self.empty if phase is Phase.GATHERING else self.page)
        self.title.setText(table.heading)
        self.endgame_button.setVisible(table.offers_endgame)
        self.last_fights.setVisible(phase is Phase.LAST_FIGHTS)
        self.last_fights.advice.setText("\n".join(each.name for each in table.fights_left))
        self.the_end.setVisible(phase is Phase.OVER)
        self._show_turn()
        self.story.show_story(table.story, self._wanted)
        self._wanted = NO_BOUT
        self._show_selected()
        focus = self.focusWidget()
        if self.isVisible() and not (focus and focus.isVisible() and focus.isEnabled()):
            self.setFocus()

    def _show_turn(self) -> None:
        table, boxer = self.table, self.table.up
        self.progress.setText(table.progress)
        self.seats.show_seats(table.seats, boxer.id if boxer else NOBODY)
        self.turn.setVisible(boxer is not None)
        noun = "epilogue" if table.in_endgame else "scene"
        self.turn_panel.title.setText(f"{clipped(boxer.name, 40)}’s {noun}" if boxer else "")
        if boxer:
            waiting = self.bench.read(turns.waiting_fight, boxer.id)
            self.turn.show_turn(
                boxer, table.rules, waiting.name if waiting else "", is_epilogue=table.in_endgame
            )

    def _show_selected(self) -> None:
        selected = self.story.list.value
        self.scene.show_happening(selected)
        self.bench.set_bout(selected.id if selected else NO_BOUT, self._interlude)

    def show_item(self, item: int) -> None:
        self._wanted = BoutId(item)
        self.invalidate()

    def enter(self) -> None:
        self._show_selected()
        self.setFocus()

    def help_topic(self) -> tuple[str, str]:
        return GAME.name, "Playing a game of Contenders"

    def document_choices(self) -> Sequence[DocumentChoice]:
        def build(line: tables.Timeline, audience: Audience) -> Document:
            return chronicle(self.bench.read(tables.chapters, line), audience)

        *earlier, current = self.bench.read(tables.timelines)
        past = (
            DocumentChoice(f"Chronicle of game {at}", partial(build, line))
            for at, line in enumerate(earlier, 1)
        )
        return DocumentChoice("Chronicle of the game", partial(build, current)), *past

    # Playing

    def do_next(self) -> None:
        match self.table.phase:
            case Phase.GATHERING:
                self.make_contender()
            case Phase.LAST_FIGHTS:
                self.bench.go(GAME.name, self.table.fights_left[0].id)
            case Phase.OVER:
                self._print()
            case _:
                self._play_scene()

    def _play_scene(self) -> None:
        ui = self.turn.ui
        ui.sum.interpretText()
        ui.extra.interpretText()
        if typed := ui.typed.text().strip():
            self._play_typed(typed)
        elif self.turn.own_cards():
            ui.typed.setFocus()
        else:
            self._play(turns.app_deck(entropy.chance()))

    def _leave_to_the_app(self) -> None:
        if self.turn.own_cards():
            self._play(turns.app_deck(entropy.chance()))

    def _play_typed(self, text: str) -> bool:
        def read(need: CardsNeed) -> Cards:
            return Cards(read_cards(text, need), typed=True)

        return self._play(turns.own_deck(self.turn.rollers, read, entropy.chance()))

    def _play(self, dealer: turns.Dealer) -> bool:
        if (terms := self.turn.terms()) is None:
            self.bench.notify("Which scene? Press its letter, such as W for Work.")
            return False
        if onward := self.bench.run_or_report(turns.play_scene, terms, self.turn.ui.story.text(), dealer):
            self.turn.clear()
            self.setFocus()
            if terms.kind in WITH_A_FIGHT:
                self.bench.go(GAME.name, onward)
        return bool(onward)

    def play_unseen(self) -> bool:
        self.refresh()
        can_draw = self.table.phase is Phase.ACTS and self.turn.kind in DRAWN
        if can_draw:
            self._play_scene()
        return can_draw

    def unseen_roll(self) -> str:
        return own_words(own) if (own := self.turn.own_cards()) else ""

    def type_unseen(self, text: str) -> bool:
        return self._play_typed(text)

    def stand_in_unseen(self) -> None:
        self._leave_to_the_app()

    def _give_turn_to(self, person: PersonId) -> None:
        self.table = replace(self.table, given_to=person)
        self._show_turn()
        self.bench.bout_changed.emit()
        self.setFocus()

    def _step_seat(self, by: int) -> None:
        if up := self.table.up:
            boxers = self.table.may_play
            self._give_turn_to(boxers[(boxers.index(up) + by) % len(boxers)].id)

    def make_contender(self) -> None:
        from gm_companion.desktop.games.boxing.table.creation import ContenderDialog

        ContenderDialog(self.bench).open()

    def _take_the_offer(self) -> None:
        if self.table.offers_endgame:
            self._begin_endgame()

    def _begin_endgame(self) -> None:
        self.bench.done_or_reported(turns.begin_endgame, entropy.chance())

    def _begin_another(self) -> None:
        if self.bench.done_or_reported(turns.begin_another_game):
            self.bench.notify("The Contenders have retired. Print still has their chronicle.")

    def _to_the_fights(self) -> None:
        self.bench.set_bout(NO_BOUT)
        self.bench.go(GAME.name)

    def _print(self) -> None:
        from gm_companion.desktop.dialogs.sharing.print_dialog import PrintDialog

        PrintDialog(self.bench).show()

    def _fill_game_menu(self, menu: QMenu) -> None:
        add_item(menu, "Print the chronicle…", self._print)
        if self.table.phase is Phase.ACTS:
            add_item(menu, "Begin the endgame now", self._begin_endgame)
        own_cards = menu.addMenu("Own cards")
        for seat in self.table.seats:
            boxer, run = seat.boxer, self.bench.run_or_report
            toggle = partial(run, own_dice.mark, GAME, boxer.id, rolls_his_own=not boxer.own_dice)
            add_item(own_cards, boxer.name, toggle, checked=boxer.own_dice)
            add_item(menu, f"{boxer.name}’s sheet", partial(self.bench.go, ROSTER, boxer.id))
