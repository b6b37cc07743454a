"""What stands in for the screens while the GM's secrets are hidden."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.commands import action
from gm_companion.desktop.games.bout.action_bar import DiceField
from gm_companion.desktop.player_screen.view import PlayerView
from gm_companion.desktop.screen import UnseenChoice
from gm_companion.desktop.system_keys import worded
from gm_companion.desktop.widgets.controls import STRETCH, column, row
from gm_companion.desktop.widgets.text import label
from gm_companion.desktop.workbench import Workbench


class Cover(QWidget):
    """The players' view, over a line at which they can make their secret choices and type their own dice."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self._choices: list[UnseenChoice] = []
        self.prompt = label(wrap=True)
        self.prompt.setFont(theme.font(1.4, bold=True))
        self.field = DiceField(placeholderText="Type them, then Enter")
        self.field.setAccessibleName("Type your dice or cards")
        self.field.setFixedWidth(260)
        self.field.returnPressed.connect(self._take_typed)
        self.field.shift_spaced.connect(self._stand_in)
        hint = label(worded("The GM’s secrets are hidden. Space plays on, and F9 shows them again."), "muted")
        for each in (self.prompt, hint):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(PlayerView(bench), self.prompt, row(STRETCH, self.field, STRETCH), hint, margin=4)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        action(self, "Play on", self._play_on, "Space")
        # Undo, redo and a change of screen still work under the cover.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.refresh)
        bench.bout_changed.connect(self._refresh_soon)
        bench.place_wanted.connect(self._refresh_soon)

    def refresh(self) -> None:
        """Show what players are asked for, and take back the focus if the hidden screen has drawn it away."""
        if not (self.isVisible() and (screen := self._bench.screen)):
            return
        screen.refresh()
        self._choices, roll = list(screen.unseen_choices()), screen.unseen_roll()
        self.prompt.setText(roll or "\n".join(map(_words, self._choices)))
        self.prompt.setVisible(bool(roll or self._choices))
        self.field.setVisible(bool(roll))
        (self.field if roll else self).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        letter = event.text().upper()
        if not letter.isalpha():
            super().keyPressEvent(event)
        elif choice := next((each for each in self._choices if letter in each.keys), None):
            _, choose = choice.keys[letter]
            choose()
            self.refresh()
        else:
            self._bench.notify("That key chooses nothing just now.")

    def _refresh_soon(self) -> None:
        self._soon.start()

    def _play_on(self) -> None:
        screen = self._bench.screen
        if screen and not screen.play_unseen():
            self._bench.notify(
                "Choose first." if self._choices else worded("The next step needs the GM. Press F9.")
            )
        self.refresh()

    def _stand_in(self) -> None:
        if screen := self._bench.screen:
            screen.stand_in_unseen()
        self.refresh()

    def _take_typed(self) -> None:
        text, screen = self.field.text().strip(), self._bench.screen
        if text and screen and screen.type_unseen(text):
            self.field.clear()
        self.refresh()


def _words(choice: UnseenChoice) -> str:
    options = "  ·  ".join(f"{name} {key}" for key, (name, _) in choice.keys.items())
    return f"{choice.who}:  {'✓ Has chosen' if choice.is_made else options}"
