"""Setting up one Contender's scene: its type, its terms, its chance and its line of story."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from gm_companion.desktop.forms.boxing_turn_ui import Ui_BoxingTurn
from gm_companion.desktop.widgets.controls import button, fill_combo, row
from gm_companion.desktop.widgets.fields import show_number
from gm_companion.rules.boxing import epilogue, scenes
from gm_companion.rules.boxing.boxer import Boxer
from gm_companion.rules.boxing.house_rules import HouseRules
from gm_companion.rules.boxing.plan import FightPlan, spending_warning
from gm_companion.rules.boxing.scene_table import DRAWN, SPENDING, WITH_A_SUM, SceneKind
from gm_companion.rules.boxing.scenes import Terms
from gm_companion.rules.own_dice import Rollers, own_part
from gm_companion.rules.people import PersonId
from gm_companion.rules.steps import CardsNeed
from gm_companion.rules.words import counted, percent

KEYS = {
    SceneKind.WORK: "W",
    SceneKind.TRAINING: "T",
    SceneKind.CONNECTION: "C",
    SceneKind.SOOTHE: "S",
    SceneKind.THREAT: "H",
    SceneKind.PROMOTION: "P",
    SceneKind.FIGHT: "F",
    SceneKind.THREAT_FIGHT: "X",
    SceneKind.FREE_PLAY: "R",
}
_UNDRAWN = {
    SceneKind.PROMOTION: (
        "Book the fight",
        "Choose an opponent, and settle the length, the purse and the bets.",
    ),
    SceneKind.FIGHT: ("To the ring", "Nothing is booked yet, so this books a fight and goes to it."),
    SceneKind.THREAT_FIGHT: ("Book the fight", "A fight in place of the Threat’s draw, for Show Money only."),
    SceneKind.FREE_PLAY: ("Play the scene", "Only talk: nothing is drawn, and nothing changes."),
}
"""The button and the explanation of each scene that has no draw."""


class TurnEditor(QWidget):
    submitted = Signal()
    left_to_the_app = Signal()

    def __init__(self, booked_fights: Callable[[PersonId], Iterable[FightPlan]]) -> None:
        super().__init__()
        self._booked_fights = booked_fights
        self.ui = ui = Ui_BoxingTurn()
        ui.setupUi(self)
        self.kind: SceneKind | None = None
        self._boxer, self._rules, self._waiting = Boxer(""), HouseRules(), ""
        self._buttons: dict[SceneKind, QPushButton] = {}
        for kind, key in KEYS.items():
            self._buttons[kind] = made = button(f"{kind.label}   {key}", partial(self.choose, kind))
            made.setCheckable(True)
            made.setProperty("tight", True)
            made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # Each row shares out its own width, since columns of the widest buttons would not fit large text.
        kinds = list(self._buttons.values())
        for place, some in enumerate((kinds[: len(DRAWN)], kinds[len(DRAWN) :])):
            ui.kind_buttons.addLayout(row(*some, spacing=6), place, 0)
        for changed in (ui.sum.valueChanged, ui.extra.valueChanged, ui.named.currentIndexChanged):
            changed.connect(lambda: self._preview())
        for signal in (ui.play.clicked, ui.story.returnPressed, ui.typed.returnPressed):
            signal.connect(lambda: self.submitted.emit())
        ui.typed.spaced.connect(self.submitted)
        ui.typed.shift_spaced.connect(self.left_to_the_app)

    def show_turn(self, boxer: Boxer, rules: HouseRules, waiting: str, *, is_epilogue: bool) -> None:
        """Offer this Contender his scene. `waiting` names the fight that he has booked, if he has one."""
        self._boxer, self._rules, self._waiting = boxer, rules, waiting
        if is_epilogue or self.kind is SceneKind.EPILOGUE:
            self.kind = SceneKind.EPILOGUE if is_epilogue else None
        self._offer_terms()

    def choose(self, kind: SceneKind) -> None:
        if self.kind is not SceneKind.EPILOGUE:
            self.kind = kind
            self._offer_terms()

    def step_named(self, by: int) -> None:
        if count := self.ui.named.count():
            self.ui.named.setCurrentIndex((self.ui.named.currentIndex() + by) % count)

    def clear(self) -> None:
        """Forget what was entered, for the next player's turn."""
        if self.kind is not SceneKind.EPILOGUE:
            self.kind = None
        self.ui.story.clear()
        self.ui.typed.clear()
        show_number(self.ui.extra, 0)
        self._offer_terms()

    def terms(self) -> Terms | None:
        """Return the scene as it is set up, or None until it has a type."""
        ui = self.ui
        if self.kind is None:
            return None
        return Terms(self.kind, self._boxer.id, ui.sum.value(), ui.named.currentText(), ui.extra.value())

    @property
    def rollers(self) -> Rollers:
        return (self._boxer.id,) if self._boxer.own_dice else ()

    def own_cards(self) -> CardsNeed | None:
        """Return the hand that the player must draw from his own deck for this scene, if there is one."""
        if (terms := self.terms()) is None or terms.kind not in DRAWN:
            return None
        own = own_part(scenes.hands(terms, self._boxer, self._rules), self.rollers)
        return own if isinstance(own, CardsNeed) else None

    def _offer_terms(self) -> None:
        ui, kind = self.ui, self.kind or SceneKind.FREE_PLAY
        sums = scenes.sums(kind, self._boxer, self._rules)
        names = scenes.names(kind, self._boxer, self._rules)
        with QSignalBlocker(ui.sum):
            wanted = ui.sum.value() or 1
            ui.sum.setRange(sums[0], sums[-1])
            ui.sum.setValue(wanted)
        fill_combo(ui.named, ((name, name) for name in names), ui.named.currentData())
        for each, made in self._buttons.items():
            made.setChecked(each is self.kind)
        ui.sum_label.setText(f"{'Cash spent' if kind in SPENDING else 'Wage'}  {sums[0]}–{sums[-1]}")
        names_a_trait = kind in DRAWN and self._rules.scenes.row(kind).names_a_trait
        ui.named_label.setText(f"{'Trait' if names_a_trait else 'Connection'}  ↑ ↓")
        for field in (ui.sum_label, ui.sum):
            field.setVisible(kind in WITH_A_SUM)
        for control in (ui.named_label, ui.named):
            control.setVisible(bool(names))
        ui.kinds.setVisible(kind is not SceneKind.EPILOGUE)
        ui.terms.setVisible(kind in DRAWN)
        ui.typed.setVisible(kind in DRAWN)
        ui.play.setEnabled(self.kind is not None)
        self._preview()

    def _preview(self) -> None:
        ui, terms, boxer = self.ui, self.terms(), self._boxer
        if terms is None:
            verb, odds, stakes = (
                "Play the scene",
                self._waiting and f"Booked, for a Fight scene: {self._waiting}",
                "Press a scene’s letter. ← and → give the turn to another Contender.",
            )
        elif terms.kind is SceneKind.EPILOGUE:
            verb, odds, stakes = (
                "Tell the epilogue",
                epilogue.ending_words(boxer),
                "\n".join(epilogue.fates(boxer)),
            )
        elif terms.kind in DRAWN:
            verb = "Type the cards" if self.own_cards() else "Draw the cards"
            odds, stakes = self._preview_draw(terms)
        else:
            (verb, stakes), odds = _UNDRAWN[terms.kind], ""
            if terms.kind is SceneKind.FIGHT and self._waiting:
                odds, stakes = self._waiting, ""
        ui.play.setText(f"{verb}   Space")
        for line, text in ((ui.odds, odds), (ui.stakes, stakes)):
            line.setText(text)
            line.setVisible(bool(text))

    def _preview_draw(self, terms: Terms) -> tuple[str, str]:
        need = scenes.hands(terms, self._boxer, self._rules)
        own, other = need.hands
        if self.own_cards():
            hint = f"How many of the {own.size} are red, or the cards"
            own_deck = f"\n{own.who} draws from a real deck. Shift+Space leaves this draw to the app."
        else:
            hint, own_deck = "Or type how many were red, such as 1 / 0   D", ""
        self.ui.typed.setPlaceholderText(hint)
        wins, loses = (
            scenes.changes_words(scenes.changes(terms, self._boxer, self._rules, won=won)) or "nothing"
            for won in (True, False)
        )
        warning = ""
        if terms.kind in SPENDING and terms.sum:
            warning = spending_warning(self._boxer, terms.sum, self._booked_fights(terms.person))
        chance = percent(scenes.chance_of_winning(need))
        return (
            f"{chance} to win, with {counted(own.size, 'card')} against {other.size}",
            f"{own.reasons}, against {other.reasons}. The numbers are ours.\n"
            f"A win: {wins}. A loss or a tie: {loses}.{own_deck}" + (warning and f"\n⚠ {warning}"),
        )
