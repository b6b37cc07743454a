"""The GM's rulings and the negotiation, each asked for in the action bar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from gm_companion.desktop.forms.boxing_adjustment_ui import Ui_BoxingAdjustment
from gm_companion.desktop.forms.boxing_scores_ui import Ui_BoxingScores
from gm_companion.desktop.games.bout.screen import BoutScreen
from gm_companion.desktop.games.boxing.look import corner_names
from gm_companion.desktop.widgets.controls import add_item, fill_combo
from gm_companion.exchange.boxing.typed_cards import read_cards
from gm_companion.rules.boxing import negotiation
from gm_companion.rules.boxing.boxer import RATINGS, Stat
from gm_companion.rules.boxing.fight import Draw, Extra, Fight
from gm_companion.rules.boxing.plan import CORNERS, Corner, FightPlan
from gm_companion.rules.boxing.rulings import ChangeRating, ExtraCards, OverrideScores, SetViews
from gm_companion.rules.boxing.scoring import JUDGES
from gm_companion.rules.errors import Refusal
from gm_companion.rules.steps import Cards, CardsNeed

FightScreen = BoutScreen[FightPlan, Fight]
Question = Callable[[FightScreen, Fight], None]


def fill_round_menu(screen: FightScreen, fight: Fight, menu: QMenu, number: int) -> None:
    fought, names = fight.rounds[number - 1], corner_names(fight)
    if fought.winner is not None and fought.is_close and not fought.override:
        views = fought.views or (fought.winner,) * JUDGES
        for judge, view in enumerate(views):
            changed = SetViews(number, (*views[:judge], view.other, *views[judge + 1 :]))
            change = partial(screen.answer, changed, f"Change judge {judge + 1}’s view of round {number}")
            add_item(menu, f"Judge {judge + 1} gives it to {names[view.other]}", change)
        menu.addSeparator()
    add_item(menu, "Override the scores…", partial(ask_for_scores, screen, fight, number))
    if fought.override and fought.winner is not None:
        lift = partial(screen.answer, OverrideScores(number, ()), f"Lift the override of round {number}")
        add_item(menu, "Score it by the rules again", lift)


def ask_for_scores(screen: FightScreen, fight: Fight, number: int) -> None:
    form, ui = QWidget(), Ui_BoxingScores()
    ui.setupUi(form)
    form.setFocusProxy(ui.red_1)
    for heading, name in zip((ui.red, ui.blue), corner_names(fight), strict=True):
        heading.setText(name)
    pairs = (ui.red_1, ui.blue_1), (ui.red_2, ui.blue_2), (ui.red_3, ui.blue_3)
    for pair, score in zip(pairs, fight.rounds[number - 1].scores, strict=True):
        for field, points in zip(pair, score, strict=True):
            field.setValue(points)

    def accept() -> bool:
        scores = tuple((red.value(), blue.value()) for red, blue in pairs)
        return screen.answer(OverrideScores(number, scores), f"Override round {number}")

    prompt = f"Round {number}: each judge’s final figures, with any deduction already made."
    screen.bar.ask(prompt, form, verb="Override", accept=accept)


def _adjustment(fight: Fight, subjects: dict[str, str], usual: str) -> tuple[QWidget, Ui_BoxingAdjustment]:
    form, ui = QWidget(), Ui_BoxingAdjustment()
    ui.setupUi(form)
    form.setFocusProxy(ui.corner)
    fill_combo(ui.corner, enumerate(corner_names(fight)), Corner.RED)
    fill_combo(ui.subject, subjects.items(), usual)
    return form, ui


def ask_for_extra_cards(screen: FightScreen, fight: Fight) -> None:
    subjects = {Draw.DOMINATION.value: "Domination", Draw.DAMAGE.value: "Power or Cover"}
    form, ui = _adjustment(fight, subjects, fight.drawing.stage if fight.drawing else Draw.DOMINATION)

    def accept() -> bool:
        extra = Extra(Draw(ui.subject.currentData()), ui.amount.value(), ui.reason.text().strip())
        return screen.answer(ExtraCards(CORNERS[ui.corner.currentIndex()], extra), "Change a hand’s size")

    prompt = f"Add or remove cards on one draw of round {len(fight.rounds) + 1}."
    screen.bar.ask(prompt, form, verb="Apply", accept=accept)


def ask_for_change(screen: FightScreen, fight: Fight) -> None:
    form, ui = _adjustment(fight, {name: name for name in RATINGS}, Stat.HOPE)

    def accept() -> bool:
        corner, rating = CORNERS[ui.corner.currentIndex()], RATINGS[ui.subject.currentIndex()]
        change = ChangeRating(corner, rating, ui.amount.value(), ui.reason.text())
        return screen.answer(change, f"Change {fight.name(corner)}’s {rating}")

    prompt = "Change a stat, which is posted with the pay, or a Trait, for this fight alone."
    screen.bar.ask(prompt, form, verb="Apply", accept=accept)


def ask_for_negotiation(screen: FightScreen, fight: Fight) -> None:
    """Ask the GM to type one draw after another, and log each, until somebody has won the pick."""
    step = negotiation.begin(*map(fight.boxer, CORNERS))
    if (first := negotiation.need(step.state)) is None:
        screen.log_aside(step.entries, "Negotiate")
        return
    field = QLineEdit(placeholderText=_hands_words(first))

    def accept() -> bool:
        nonlocal step
        wanted = negotiation.need(step.state)
        assert wanted is not None
        try:
            after = negotiation.answer(step.state, Cards(read_cards(field.text(), wanted), typed=True))
        except Refusal as refusal:
            screen.bench.refuse(refusal)
            return False
        if screen.log_aside(after.entries, "Negotiate"):
            step = after
            field.clear()
        if following := negotiation.need(step.state):
            field.setPlaceholderText(_hands_words(following))
        return following is None

    prompt = "Type the cards (KH 10S / 4D), their colours (rb / r), or how many were red (1 / 1)."
    screen.bar.ask(prompt, field, verb="Enter", accept=accept)


def _hands_words(need: CardsNeed) -> str:
    return " / ".join(f"{hand.size} for {hand.who} ({hand.label})" for hand in need.hands)
