"""A panel skips a bout that it already shows, and must still say what a new one would."""

from functools import partial

import pytest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QLabel, QWidget

from gm_companion import entropy
from gm_companion.campaign.people import people, roster
from gm_companion.desktop.screens.loading import make_screen
from gm_companion.desktop.widgets.chips import Chips
from gm_companion.registry import GAME_NAMES
from gm_companion.rules.play import advance
from gm_companion.rules.values import replace


def readable(screen):
    """List what the screen says, but for the odds, which may be sampled and arrive later."""
    odds = [each for each in screen.findChildren(QWidget) if type(each).__name__ == "OddsPanel"]
    said = []
    for widget in screen.findChildren(QWidget):
        if not widget.isVisible() or any(each.isAncestorOf(widget) for each in odds):
            continue
        if isinstance(widget, Chips):
            said += widget.texts()
        elif isinstance(widget, QLabel | QAbstractButton) and not isinstance(widget.parent(), Chips):
            said.append(widget.text())
        elif isinstance(widget, QAbstractItemView):
            said += (widget.model().index(row, 0).data() for row in range(widget.model().rowCount()))
    return sorted(filter(None, said))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_after_each_step_a_screen_says_what_a_new_one_does(sample_window, game):
    bench = sample_window.bench
    bench.go(game)
    screen, seen = bench.screen, []
    rules = screen.game

    def rename():
        person = bench.read(people.get, rules, rules.booking(screen.bout.state).people[0].id)
        bench.run_or_raise(roster.save, rules, replace(person, name="Quite Another"))

    def play(until):
        screen.play(partial(advance, rules, chance=entropy.chance(1), unattended=True, until=until), "Play")

    for step in (
        rename,
        partial(play, lambda state: rules.turn(state) == 2),
        partial(play, lambda state: rules.turn(state) == 3),
        partial(play, lambda _: False),
        bench.campaign.undo,
        bench.campaign.redo,
    ):
        step()
        new = make_screen(game, bench)
        new.show_item(screen.bout.id)
        new.resize(screen.size())
        new.show()
        seen.append(readable(screen))
        assert seen[-1] == readable(new)
        new.hide()
        new.deleteLater()
    assert seen[0] != seen[1] != seen[2]
