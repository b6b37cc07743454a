"""The chips that say how a bout is booked, and the questions that change it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QLineEdit

from gm_companion.campaign.people import people
from gm_companion.desktop.games.bout.screen import BoutScreen
from gm_companion.desktop.widgets.chips import Chip
from gm_companion.desktop.widgets.fields import NotesEdit, SpinBox
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.grappler import MAX_STAT, STATS, Grappler
from gm_companion.rules.grappling.plan import (
    CHALLENGER,
    MAX_FALLS,
    MAX_SPECTATORS,
    MAX_STAKE_GP,
    ContestPlan,
    Terms,
)
from gm_companion.rules.grappling.result import coins, payout_if
from gm_companion.rules.log import Tone
from gm_companion.rules.values import replace, total_of
from gm_companion.rules.words import counted

ContestScreen = BoutScreen[ContestPlan, Contest]


def number_box(name: str, value: int, most: int, least: int = 0) -> SpinBox:
    """A spin box that carries its own label, since a question has only one line."""
    box = SpinBox()
    box.setRange(least, most)
    box.setValue(value)
    box.setPrefix(f"{name} ")
    box.setAccessibleName(name)
    return box


def chips(screen: ContestScreen, bout: Bout[Contest]) -> list[Chip]:
    contest, plan = bout.state, bout.state.plan

    def asking(question: Callable[[ContestScreen, ContestPlan], None]) -> Callable[[], None] | None:
        return None if bout.status is Status.FINAL else partial(question, screen, plan)

    found = [Chip(plan.length, hint="Change the number of falls", pressed=asking(_ask_length))]
    if plan.terms:
        prize = coins(total_of(payout_if(contest, CHALLENGER).challenger), contest.rules)
        found += (
            Chip(
                f"Stake {plan.terms.stake_gp:,} GP",
                hint="Change it for this bout",
                pressed=asking(_ask_terms),
            ),
            Chip(
                counted(plan.terms.spectators, "spectator"),
                hint="Change it for this bout",
                pressed=asking(_ask_terms),
            ),
            Chip(f"The challenger wrestles for {prize}", hint="Besides the return of the stake"),
        )
    notes = f"Notes: {' '.join(plan.gm_notes.split())}" if plan.gm_notes else "Billing and notes"
    return [*found, Chip(notes, Tone.NOTABLE if plan.gm_notes else Tone.PLAIN, pressed=asking(_ask_notes))]


def _change(screen: ContestScreen, label: str, **fields: object) -> bool:
    """Change fields of the plan, which is read afresh since it may have changed while the question stood."""
    return screen.bout is not None and screen.replan(replace(screen.bout.state.plan, **fields), label)


def _ask_length(screen: ContestScreen, plan: ContestPlan) -> None:
    falls = number_box("Best of", plan.best_of, MAX_FALLS, 1)
    screen.bar.ask(
        "How many falls?",
        falls,
        accept=lambda: _change(screen, "Change the number of falls", best_of=falls.value()),
    )


def _ask_terms(screen: ContestScreen, plan: ContestPlan) -> None:
    terms = plan.terms or Terms()
    crowd = number_box("Spectators", terms.spectators, MAX_SPECTATORS)
    stake = number_box("Stake", terms.stake_gp, MAX_STAKE_GP)
    stake.setSuffix(" GP")

    def accept() -> bool:
        return _change(
            screen, "Change the terms", terms=replace(terms, stake_gp=stake.value(), spectators=crowd.value())
        )

    screen.bar.ask("The crowd and the stake, for this bout alone.", crowd, stake, accept=accept)


def _ask_notes(screen: ContestScreen, plan: ContestPlan) -> None:
    title, notes = QLineEdit(plan.title, placeholderText="Billing"), NotesEdit()
    title.setAccessibleName("Billing")
    notes.setAccessibleName("GM’s notes")
    notes.setPlaceholderText("GM’s notes")
    notes.setPlainText(plan.gm_notes)
    notes.setMaximumHeight(4 * notes.fontMetrics().height())

    def accept() -> bool:
        return _change(
            screen, "Change the billing and notes", title=title.text().strip(), gm_notes=notes.text()
        )

    screen.bar.ask("Players see the billing, and never the notes.", title, notes, accept=accept)


def newcomer_choice(
    screen: ContestScreen, add: Callable[[Grappler], bool], name: str
) -> dict[str, Callable[[], object]]:
    """A picker's choice that asks for the stats of a new grappler of this name, and hands him to `add`."""
    if not name or screen.bench.read(people.named, GAME, name):
        return {}

    def ask() -> None:
        blank = Grappler(name)
        boxes = {field: number_box(short, getattr(blank, field), MAX_STAT) for field, short in STATS.items()}
        player = QCheckBox("A player’s character")

        def accept() -> bool:
            stats = {field: box.value() for field, box in boxes.items()}
            return add(replace(blank, player=player.isChecked(), **stats))

        screen.bar.ask(f"{name}’s stats.", *boxes.values(), player, verb="Add", accept=accept)

    return {f"New grappler “{name}”…": ask}
