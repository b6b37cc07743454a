"""The part of the GM's menu that says who rolls his own dice."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from gm_companion.campaign.people import own_dice
from gm_companion.desktop.widgets.controls import add_item
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import AnyGame, on_stage
from gm_companion.rules.own_dice import Rollers


def fill_rollers_menu(bench: Workbench, menu: QMenu, game: AnyGame, state: Any, rollers: Rollers) -> None:
    booking = game.booking(state)
    if people := on_stage(game, booking):
        names = menu.addMenu("Own dice or cards")
        for person in people:
            is_marked = person in rollers
            toggle = partial(bench.run_or_report, own_dice.mark, game, person, rolls_his_own=not is_marked)
            add_item(names, booking.person(person).name, toggle, checked=is_marked)
