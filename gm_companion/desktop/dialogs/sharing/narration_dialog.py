"""Writing narration around a show, its bouts and scenes, and their spots or rounds."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidgetItem, QWidget

from gm_companion.campaign.shows import cards, shows
from gm_companion.campaign.story import narration
from gm_companion.desktop import theme
from gm_companion.desktop.commands import action
from gm_companion.desktop.dialogs.sharing import choices
from gm_companion.desktop.dialogs.sharing.post_choices import show_in_view
from gm_companion.desktop.forms.narration_ui import Ui_Narration
from gm_companion.desktop.system_keys import worded
from gm_companion.desktop.widgets.text import tip
from gm_companion.desktop.workbench import Workbench
from gm_companion.documents.account import Remark
from gm_companion.documents.model import Audience
from gm_companion.registry import documents_of, rules_of
from gm_companion.rules.game import Bout, BoutKind
from gm_companion.rules.ids import NO_BOUT, NO_SHOW, BoutId, ShowId
from gm_companion.rules.legible import legible
from gm_companion.rules.narration import WHOLE, Narration
from gm_companion.rules.values import replace

_WRITTEN = "✎"


@dataclass
class _Place:
    """A show, a bout or a turn, with its narration as it is stored."""

    label: str
    words: Narration
    bout: BoutId = NO_BOUT
    show: ShowId = NO_SHOW
    happened: str = ""
    """What the players were told of it, to write from."""
    is_played_turn: bool = False


class NarrationDialog(QDialog):
    """Each place is saved as it is left, as one undo step, so closing the dialog loses nothing."""

    def __init__(self, bench: Workbench, parent: QWidget, places: list[_Place], start: int) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.ui = ui = Ui_Narration()
        ui.setupUi(self)
        ui.places_label.setText(worded(ui.places_label.text()))
        self._bench, self._places, self._row = bench, places, start
        for row, place in enumerate(places):
            item = QListWidgetItem(ui.places)
            item.setToolTip(tip(place.label))
            item.setFont(theme.font(bold=place.words.turn == WHOLE))
            self._label(row)
        ui.places.setCurrentRow(start)
        self._show_place()
        ui.places.currentRowChanged.connect(self._turn_to)
        ui.done_button.clicked.connect(self.accept)
        action(self, "Go to the next place", lambda: self._step(1), "Alt+Down")
        action(self, "Go to the previous place", lambda: self._step(-1), "Alt+Up")
        action(self, "Save and close", self.accept, "Ctrl+Return; Ctrl+Enter")
        bench.closing.connect(self.reject)
        (ui.after if places[start].happened else ui.before).setFocus()

    def done(self, result: int) -> None:
        if not self._bench.is_open or self._save():
            super().done(result)

    def _step(self, by: int) -> None:
        self.ui.places.setCurrentRow(max(0, min(self._row + by, len(self._places) - 1)))

    def _turn_to(self, row: int) -> None:
        if row == self._row:
            return
        if self._save():
            self._row = row
            self._show_place()
        else:
            self.ui.places.setCurrentRow(self._row)

    def _show_place(self) -> None:
        ui, place = self.ui, self._places[self._row]
        ui.happened.setText("\n".join(filter(None, (place.label, place.happened))))
        ui.before.setPlainText(place.words.before)
        ui.wording.setText(place.words.wording)
        ui.after.setPlainText(place.words.after)
        for widget in (ui.wording, ui.wording_label):
            widget.setVisible(place.is_played_turn)

    def _save(self) -> bool:
        ui, place = self.ui, self._places[self._row]
        words = replace(
            place.words,
            before=ui.before.toPlainText(),
            wording=ui.wording.text(),
            after=ui.after.toPlainText(),
        )
        if words != place.words:
            if not self._write(place, words):
                return False
            place.words = words
            self._label(self._row)
        return True

    def _write(self, place: _Place, words: Narration) -> bool:
        if place.show:
            return self._bench.done_or_reported(narration.write_for_show, place.show, words)
        return self._bench.done_or_reported(narration.write_for_bout, place.bout, words)

    def _label(self, row: int) -> None:
        place = self._places[row]
        indent, mark = "    " * (place.words.turn != WHOLE), f"{_WRITTEN} " * (not place.words.is_empty)
        self.ui.places.item(row).setText(indent + mark + " ".join(legible(place.label).split()))


def narrate(bench: Workbench, parent: QWidget) -> NarrationDialog | None:
    """Open the dialog on what the GM is looking at, if there is anything to narrate."""
    places, start = _places(bench, bench.current_bout())
    if not places:
        bench.notify("There is nothing to narrate yet. Open a show, a bout or a scene first.")
        return None
    dialog = NarrationDialog(bench, parent, places, start)
    dialog.show()
    return dialog


def _places(bench: Workbench, bout: Bout[Any] | None) -> tuple[list[_Place], int]:
    """List the places, and find the row to start on: the latest turn of a bout that is being played."""
    in_play = bout if bout and choices.is_on_screen(bench, bout) else None
    places: list[_Place] = []
    card = [bout] if bout else []
    if show_id := show_in_view(bench, bout):
        name, words = bench.read(shows.get, show_id).name, bench.read(narration.of_show, show_id)
        places.append(_Place(name, words, show=show_id))
        card = [in_play] if in_play else bench.read(cards.in_full, show_id)
    start = len(places) if in_play else 0
    places += (place for each in card for place in _of_bout(each))
    if in_play and rules_of(in_play).outcome(in_play.state) is None:
        start = max((row for row, place in enumerate(places) if place.is_played_turn), default=start)
    return places, start


def _of_bout(bout: Bout[Any]) -> Iterator[_Place]:
    """A bout's played turns and its next, as the players know them, since they may be looking."""
    game, written = rules_of(bout), {each.turn: each for each in bout.narration}
    account = documents_of(bout).account(replace(bout, narration=()), Audience.PLAYER)

    def place(turn: int, label: str, happened: str = "", *, is_played: bool = False) -> _Place:
        words = written.get(turn, Narration(turn))
        return _Place(label, words, bout.id, happened=happened, is_played_turn=is_played)

    yield place(WHOLE, account.title, account.headline or account.result)
    if bout.kind is not BoutKind.BOUT:
        return
    played = [turn for turn in account.turns if turn.number]
    for turn in played:
        told = " ".join(line.text for line in turn.lines if isinstance(line, Remark))
        yield place(turn.number, turn.heading, told, is_played=True)
    coming = max(1, game.turn(bout.state))
    if not account.result and all(turn.number < coming for turn in played):
        yield place(coming, f"{game.turn_noun.capitalize()} {coming}, still to come")
