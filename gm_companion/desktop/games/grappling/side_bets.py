"""The chip that lists a bout's side bets, and the question that takes one."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from gm_companion.campaign.grappling import betting
from gm_companion.campaign.people import people
from gm_companion.desktop.games.grappling.brief import ContestScreen, number_box
from gm_companion.desktop.widgets.chips import Chip
from gm_companion.desktop.widgets.controls import add_item, pop_up
from gm_companion.desktop.widgets.fields import ComboBox
from gm_companion.desktop.widgets.person_picker import PersonPicker
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.grappling.bets import bet_words, read_odds
from gm_companion.rules.grappling.commentary import names
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.plan import CHALLENGER, MAX_BET_SP
from gm_companion.rules.legible import legible
from gm_companion.rules.log import Tone
from gm_companion.rules.words import counted

KEY = "B"
_USUAL_SP = 10


def chips(screen: ContestScreen, bout: Bout[Contest], strip: QWidget) -> list[Chip]:
    booking, is_open = bout.state.booking, not _why_closed(bout)
    lines = [f"{booking.person(bet.person).name}: {bet_words(booking, bet)}" for bet in booking.plan.bets]
    if not lines:
        return [Chip(f"Side bet   {KEY}", hint="Take a side bet", pressed=partial(ask, screen))] * is_open

    def fill(menu: QMenu) -> None:
        add_item(menu, f"Take a side bet…\t{KEY}", partial(ask, screen))
        for place, line in enumerate(lines):
            cancel = partial(screen.bench.run_or_report, betting.cancel_bet, bout.id, place)
            add_item(menu, f"Cancel · {line}", cancel)

    offer = partial(pop_up, strip, strip.rect().bottomLeft(), fill) if bout.status is Status.BOOKED else None
    return [Chip(counted(len(lines), "side bet"), Tone.NOTABLE, hint="\n".join(lines), pressed=offer)]


def ask(screen: ContestScreen) -> None:
    bench, bout = screen.bench, screen.bout
    if bout is None:
        return
    if reason := _why_closed(bout):
        bench.notify(reason)
        return
    who, backed, odds = PersonPicker(), ComboBox(), QLineEdit(placeholderText="evens")
    who.offer(bench, GAME)
    who.setPlaceholderText("Who bets")
    who.picked.connect(lambda person: who.setText(bench.read(people.get, GAME, person).name))
    who.extras = lambda typed: (
        {f"Someone new: “{typed}”": partial(who.setText, typed)}
        if typed and not bench.read(people.named, GAME, typed)
        else {}
    )
    backed.addItems([f"on {legible(name)}" for name in names(bout.state)])
    backed.setCurrentIndex(CHALLENGER)
    stake = number_box("Stake", _USUAL_SP, MAX_BET_SP, 1)
    stake.setSuffix(" SP")
    odds.setFixedWidth(odds.fontMetrics().horizontalAdvance("100 to 30") + 16)
    for field, name in ((who, "Who bets"), (backed, "On whom"), (odds, "Odds")):
        field.setAccessibleName(name)

    def accept() -> bool:
        try:
            named = read_odds(odds.text())
        except Refusal as refusal:
            bench.refuse(refusal)
            return False
        return bench.done_or_reported(
            betting.take_bet, bout.id, who.text(), backed.currentIndex(), stake.value(), named
        )

    prompt = "A side bet (ours), at evens or at odds such as 3 to 1. The booth covers it."
    screen.bar.ask(prompt, who, stake, backed, odds, verb="Bet", accept=accept)


def _why_closed(bout: Bout[Contest]) -> str:
    if bout.state.plan.terms is None:
        return "Side bets are taken only at the booth."
    if bout.status is not Status.BOOKED:
        return "Side bets close when the bout begins."
    return "" if bout.state.is_open else "Side bets open once there is a bout to wrestle today."
