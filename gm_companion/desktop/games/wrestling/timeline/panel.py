"""The timeline's panel: every edit, by drag, key or menu, becomes a new plan."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QMenu

from gm_companion.desktop.commands import action
from gm_companion.desktop.games.bout.screen import SavePlan
from gm_companion.desktop.games.wrestling.timeline.cards import cards_of
from gm_companion.desktop.games.wrestling.timeline.view import TimelineView
from gm_companion.desktop.system_keys import worded
from gm_companion.desktop.widgets.controls import add_item, menu_button, pop_up
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.desktop.widgets.text import label as plain_label
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.errors import Illegal, Refusal
from gm_companion.rules.people import NOBODY
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted
from gm_companion.rules.wrestling import editing
from gm_companion.rules.wrestling.assistant.offers import accepted, offers
from gm_companion.rules.wrestling.assistant.warnings import warnings
from gm_companion.rules.wrestling.library import Library
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.plan import MAX_STUNT, Author, MatchBooking, MatchPlan, Spot, Timeline

if TYPE_CHECKING:
    from gm_companion.desktop.games.wrestling.timeline.spot_editor import SpotEditor

_MOST_CAUTIONS = 3

SpotFor = Callable[[MatchBooking, int], Spot]
"""A function that makes a spot for a position in the timeline."""


class TimelinePanel(Panel):
    def __init__(
        self, bench: Workbench, match: Match, replan: SavePlan[MatchPlan], library: Callable[[], Library]
    ) -> None:
        super().__init__("Spot timeline")
        self._bench, self._match, self._replan, self._library = bench, match, replan, library
        self.editor: SpotEditor | None = None
        self._editing = -1
        self.view = view = TimelineView()
        self.caution = plain_label(role="notable", wrap=True)
        self.aside.setText(worded("Drag to reorder, or Alt+↑↓"))
        self.menu_button = menu_button("Spot", self._fill_menu, "flat")
        self.header.addWidget(self.menu_button)
        self.body.addWidget(self.caution)
        self.body.addWidget(view, 1)
        view.card_dropped.connect(self.move_card)
        view.doubleClicked.connect(lambda index: self.edit(index.row()))
        view.clicked.connect(self._close_editor)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._menu_at)
        for text, keys, slot in (
            ("Edit the spot", "Return; Enter; F2", lambda: self.edit(view.current)),
            ("Duplicate", "Ctrl+D", self._duplicate),
            ("Swap roles", "S", self._swap),
            ("Double team, or not", "Shift+D", self._double_team),
            ("Stunt of 1, 2 or none", "Shift+S", self._raise_stunt),
            ("Eliminate, or not", "E", self._eliminate),
            ("Pin or unpin", "P", self._pin),
            ("Mark as a player’s, or the GM’s", "W", self._change_author),
            ("Accept the note that it seems to deliver", "Y", self._accept_notes),
            ("Move earlier", "Alt+Up", lambda: self.move_card(view.current, view.current - 1)),
            ("Move later", "Alt+Down", lambda: self.move_card(view.current, view.current + 1)),
            ("Insert an empty minute", "Ins; I", self._insert_minute),
            ("Delete", "Del; Backspace", self._delete),
        ):
            command = action(view, text, slot, keys)
            command.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            command.setShortcutVisibleInContextMenu(True)
        # A click on the warnings, or anywhere else in the panel, leaves the timeline's keys working.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocusProxy(view)

    def show_match(self, match: Match, *, is_another: bool) -> None:
        has_moved_on, self._match = is_another or match.minute != self._match.minute, match
        line, at = match.plan.timeline, self._editing
        if self.editor and (
            is_another or not match.fixed_minutes <= at < len(line) or not match.plan.entrants
        ):
            self._close_editor()
        elif self.editor and (spot := line[at]):
            self.editor.show_spot(match.booking, spot)
        cautions = warnings(match)
        general = [f"⚠ {each.text}" for each in cautions if each.minute is None]
        more = len(general) - _MOST_CAUTIONS
        self.caution.setText("\n".join(general[:_MOST_CAUTIONS]) + f"  (and {more} more)" * (more > 0))
        self.caution.setVisible(bool(self.caution.text()))
        self.view.show_rows(cards_of(match, cautions))
        if has_moved_on or self.view.current < 0:
            self.view.select(match.minute - 1)

    def add(self, make: SpotFor, at: int | None = None) -> bool:
        """Add a spot at `at`; or else in the current minute if it is empty, or in the first that is."""
        plan, fixed = self._match.plan, self._match.fixed_minutes
        if at is None:
            current = self.view.current
            at = (
                current
                if current >= fixed and plan.timeline[current] is None
                else editing.first_empty(plan, fixed)
            )
        return self._change(
            lambda: editing.insert(plan, fixed, at, make(self._match.booking, at)), f"Add spot {at + 1}", at
        )

    def spot_from(self, text: str, booking: MatchBooking, at: int) -> Spot:
        """One typed line as a spot, with its people, move and skill recognised where they can be."""
        from gm_companion.exchange.wrestling.pasted_plan import read_plan

        plain = editing.new_spot(booking, at, None)
        read = next(filter(None, read_plan(text, booking, self._library())), None)
        return replace(read, author=plain.author, pinned=False) if read else replace(plain, text=text.strip())

    def paste(self, text: str) -> None:
        """Put in the plan that a post holds. If it holds several, a menu asks which."""
        from gm_companion.exchange.wrestling.pasted_plan import read_plans

        try:
            plans = read_plans(text, self._match.booking, self._library())
            if not plans:
                raise Illegal("There is no plan to paste. Copy one first, with one spot a line.")
        except Refusal as refusal:
            self._bench.refuse(refusal)
            return

        def ask(menu: QMenu) -> None:
            menu.addAction(f"Which of these {len(plans)} plans?").setEnabled(False)
            for plan in plans:
                add_item(menu, plan.summary, partial(self._paste_spots, plan.spots))
            menu.setActiveAction(menu.actions()[1])

        if len(plans) > 1:
            pop_up(self.view, QPoint(), ask)
        else:
            self._paste_spots(plans[0].spots)

    def _paste_spots(self, spots: Timeline) -> None:
        if self._change(
            lambda: editing.paste(self._match.plan, self._match.fixed_minutes, spots), "Paste a plan"
        ):
            doubtful, offered = sum(bool(spot and spot.doubt) for spot in spots), sorted(offers(self._match))
            words = f"Read {counted(len(spots) - spots.count(None), 'spot')}."
            words += f" Check the {doubtful} marked ⚠." if doubtful else ""
            if offered:
                words += f" Spot {offered[0] + 1} seems to deliver a booker’s note: Y accepts it."
                self.view.select(offered[0])
            self._bench.notify(words)

    def _accept_notes(self) -> None:
        """Mark the current spot with the notes that it seems to deliver, and go on to the next such spot."""
        if notes := offers(self._match).get(self.view.current):
            self._alter("Add a booker’s note to", lambda spot: accepted(spot, notes))
        elif not offers(self._match):
            self._bench.notify("No spot seems to deliver a booker’s note. Open a spot to give it one.")
        if rest := offers(self._match):
            self.view.select(min(rest))

    def move_card(self, source: int, target: int) -> None:
        plan, fixed = self._match.plan, self._match.fixed_minutes
        if source >= 0 and 0 <= target < len(plan.timeline) and source != target:
            try:
                moved, landing = editing.move(plan, fixed, source, target)
            except Refusal as refusal:
                self._bench.refuse(refusal)
            else:
                self._change(lambda: moved, f"Move spot {source + 1} to {landing + 1}", landing)

    def edit(self, at: int) -> None:
        from gm_companion.desktop.games.wrestling.timeline.spot_editor import SpotEditor

        self._close_editor()
        at, match = max(at, 0), self._match
        if at >= len(match.plan.timeline) and not self._change(
            partial(editing.put, match.plan, 0, at, None), "Add a minute"
        ):
            return
        booking = self._match.booking
        if at < match.fixed_minutes:
            self._bench.notify("Spots that have been played are fixed. Undo takes them back.")
        elif not booking.plan.in_the_ring:
            self._bench.notify("Choose who is wrestling first.")
        else:
            spot = booking.plan.timeline[at]
            guess = None if spot else partial(self._guess, booking, at)
            self.editor, self._editing = (
                SpotEditor(booking, spot or editing.new_spot(booking, at, None), guess),
                at,
            )
            self.editor.edited.connect(partial(self._save_spot, at))
            self.editor.closed.connect(self._close_editor)
            self.view.select(at)
            self.view.cover(at, self.editor)
            self.editor.setFocus()

    def _guess(self, booking: MatchBooking, at: int, text: str) -> Spot:
        try:
            return self.spot_from(text, booking, at)
        except Refusal:
            return replace(editing.new_spot(booking, at, None), text=text)

    def _save_spot(self, at: int, spot: Spot) -> None:
        plan, fixed = self._match.plan, self._match.fixed_minutes
        if self.editor and fixed <= at < len(plan.timeline) and spot != plan.timeline[at]:
            self._replan(editing.put(plan, fixed, at, spot), f"Edit spot {at + 1}")

    def _close_editor(self) -> None:
        if editor := self.editor:
            if editor.isAncestorOf(QApplication.focusWidget() or self):
                self.view.setFocus()
            self.editor = None
            self.view.uncover()
            editor.deleteLater()

    def _change(self, edit: Callable[[], MatchPlan], label: str, select: int | None = None) -> bool:
        self._close_editor()
        try:
            done = self._replan(edit(), label)
        except Refusal as refusal:
            self._bench.refuse(refusal)
            return False
        if done and select is not None:
            self.view.select(select)
        return done

    def _alter(self, verb: str, alter: Callable[[Spot], Spot], *, as_a_copy: bool = False) -> None:
        plan, fixed, at = self._match.plan, self._match.fixed_minutes, self.view.current
        if at >= 0 and (spot := plan.timeline[at]):
            place, where = (editing.insert, max(at + 1, fixed)) if as_a_copy else (editing.put, at)
            self._change(lambda: place(plan, fixed, where, alter(spot)), f"{verb} spot {at + 1}", where)

    def _duplicate(self) -> None:
        self._alter(
            "Duplicate", lambda spot: replace(spot, pinned=False, beats=(), eliminates=NOBODY), as_a_copy=True
        )

    def _swap(self) -> None:
        self._alter(
            "Swap the roles in", partial(editing.swap_roles, self._match.booking, library=self._library())
        )

    def _double_team(self) -> None:
        toggle = partial(editing.toggle_double_team, self._match.booking, self.view.current)
        self._alter("Change the partner in", toggle)

    def _raise_stunt(self) -> None:
        self._alter(
            "Change the stunt of", lambda spot: replace(spot, stunt=(spot.stunt + 1) % (MAX_STUNT + 1))
        )

    def _eliminate(self) -> None:
        self._alter("Change the elimination in", partial(editing.toggle_elimination, self._match.plan))

    def _pin(self) -> None:
        self._alter("Pin or unpin", lambda spot: replace(spot, pinned=not spot.pinned))

    def _change_author(self) -> None:
        other = {Author.GM: Author.PLAYER, Author.PLAYER: Author.GM}
        self._alter("Change who wrote", lambda spot: replace(spot, author=other[spot.author]))

    def _insert_minute(self) -> None:
        plan, fixed = self._match.plan, self._match.fixed_minutes
        at = max(self.view.current, fixed)
        self._change(lambda: editing.insert_minute(plan, fixed, at), "Insert a minute", at)

    def _delete(self) -> None:
        plan, fixed, at = self._match.plan, self._match.fixed_minutes, self.view.current
        if at >= 0:
            noun = "spot" if plan.timeline[at] else "minute"
            self._change(lambda: editing.remove(plan, fixed, at), f"Delete {noun} {at + 1}", at)

    def _fill_menu(self, menu: QMenu) -> None:
        menu.addActions(self.view.actions())

    def _menu_at(self, point: QPoint) -> None:
        pop_up(self.view.viewport(), point, self._fill_menu)
