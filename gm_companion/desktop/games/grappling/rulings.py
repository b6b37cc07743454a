"""The GM's rulings, as menus and questions."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QMenu

from gm_companion.desktop.games.grappling.brief import ContestScreen, number_box
from gm_companion.desktop.widgets.controls import add_item
from gm_companion.desktop.widgets.text import literal
from gm_companion.rules.grappling import rulings
from gm_companion.rules.grappling.commentary import names, roll_key
from gm_companion.rules.grappling.contest import Contest, Footing, Roll
from gm_companion.rules.grappling.plan import SIDES
from gm_companion.rules.grappling.saves import Check
from gm_companion.rules.log import Entry


def fill_gm_menu(screen: ContestScreen, menu: QMenu, contest: Contest) -> None:
    if not contest.plan.is_ready:
        return
    both = names(contest)
    if rolls := rulings.amendable_rolls(contest):
        amend = menu.addMenu("Change a roll of the latest round")
        for roll in rolls:
            _fill_roll_menu(
                screen, amend.addMenu(literal(f"{both[roll.call.side]} · {roll.call.check.label}")), roll
            )
    if not contest.is_open:
        return
    for side in SIDES:
        add_item(
            menu,
            f"Set {both[side]}’s hold, pressure or fatigue…",
            partial(_ask_footing, screen, contest, side),
        )
    menu.addSeparator()
    for side in SIDES:
        add_item(
            menu,
            f"Award the fall to {both[side]}",
            partial(screen.answer, rulings.AwardFall(side), "Award a fall"),
        )
    for side in SIDES:
        add_item(menu, f"{both[side]} concedes", partial(screen.answer, rulings.Concede(side), "Concede"))
    add_item(menu, "Call a draw", partial(screen.answer, rulings.CallDraw(), "Call a draw"))


def fill_entry_menu(screen: ContestScreen, menu: QMenu, contest: Contest, entry: Entry) -> None:
    latest = contest.now.number if contest.now.rolls else contest.rounds
    for roll in rulings.amendable_rolls(contest):
        if entry.key == roll_key(latest, roll.call):
            _fill_roll_menu(screen, menu, roll)
            menu.addSeparator()


def _fill_roll_menu(screen: ContestScreen, menu: QMenu, roll: Roll) -> None:
    add_item(menu, "Reroll", partial(screen.answer, rulings.Reroll(roll.call), "Reroll"))
    if roll.call.check is Check.PRESSURE:
        add_item(menu, "Set the pressure…", partial(_ask_pressure, screen, roll))
    else:
        reversed_ = rulings.OverrideRoll(roll.call, 1 - roll.result)
        add_item(
            menu,
            f"Rule it {'failed' if roll.result else 'made'}",
            partial(screen.answer, reversed_, "Override a roll"),
        )


def _ask_pressure(screen: ContestScreen, roll: Roll) -> None:
    pressure = number_box("Pressure", roll.result, rulings.MAX_PRESSURE)
    screen.bar.ask(
        "How much pressure does this roll cause?",
        pressure,
        accept=lambda: screen.answer(rulings.OverrideRoll(roll.call, pressure.value()), "Override a roll"),
    )


def _ask_footing(screen: ContestScreen, contest: Contest, side: int) -> None:
    footing, name = contest.now.footing[side], contest.wrestler(side).name
    held = QCheckBox("Is held")
    held.setChecked(footing.held)
    pressure = number_box("Pressure taken", footing.pressure, rulings.MAX_PRESSURE)
    fatigue = number_box("Fatigue", footing.fatigue, rulings.MAX_PRESSURE)
    pressure.setEnabled(footing.held)
    held.toggled.connect(pressure.setEnabled)

    def accept() -> bool:
        wanted = Footing(held.isChecked(), pressure.value() * held.isChecked(), fatigue.value())
        return screen.answer(rulings.SetFooting(side, wanted), f"Set how {name} stands")

    screen.bar.ask(f"How does {name} stand?", held, pressure, fatigue, accept=accept)
