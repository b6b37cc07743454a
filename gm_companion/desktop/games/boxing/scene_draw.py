"""An opposed draw between any two hands, for a contest that the scene table does not cover."""

from collections.abc import Callable
from functools import partial

from gm_companion import entropy
from gm_companion.campaign.people import people
from gm_companion.desktop.forms.boxing_scene_draw_ui import Ui_BoxingSceneDraw
from gm_companion.desktop.screen import View
from gm_companion.desktop.widgets.controls import fill_combo
from gm_companion.desktop.widgets.fields import ComboBox, SpinBox
from gm_companion.desktop.widgets.person_picker import PersonPicker
from gm_companion.desktop.workbench import Workbench
from gm_companion.exchange.boxing.typed_cards import read_cards
from gm_companion.rules.boxing import draws
from gm_companion.rules.boxing.boxer import RATINGS, Boxer, Stat
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.cards import deal
from gm_companion.rules.errors import Refusal
from gm_companion.rules.log import Entry
from gm_companion.rules.steps import Cards, CardsNeed, Hand
from gm_companion.rules.values import Part


class _Side:
    """One side of a draw: a boxer, whose stat fills in the number of cards, or anyone whom the GM names."""

    def __init__(
        self, bench: Workbench, who: PersonPicker, stat: ComboBox, cards: SpinBox, unnamed: str
    ) -> None:
        self._bench, self.who, self.stat, self.cards, self._unnamed = bench, who, stat, cards, unnamed
        who.offer(bench, GAME)
        who.extras = self._strangers
        who.picked.connect(lambda person: who.setText(bench.read(people.get, GAME, person).name))
        who.textChanged.connect(lambda: self.count_cards())
        stat.currentIndexChanged.connect(lambda: self.count_cards())

    def _strangers(self, typed: str) -> dict[str, Callable[[], object]]:
        is_new = typed and self.boxer() is None
        return {f"Someone else: {typed}": partial(self.who.setText, typed)} if is_new else {}

    def boxer(self) -> Boxer | None:
        person = self._bench.read(people.named, GAME, self.who.text())
        return self._bench.read(people.get, GAME, person) if person else None

    def count_cards(self) -> None:
        if boxer := self.boxer():
            self.cards.setValue(boxer.rating(RATINGS[self.stat.currentIndex()]))

    def hand(self) -> Hand:
        rating, size, boxer = RATINGS[self.stat.currentIndex()], self.cards.value(), self.boxer()
        own = boxer.rating(rating) if boxer else size
        parts = (Part(rating.value, own), *((Part("GM", size - own),) if size != own else ()))
        name = boxer.name if boxer else self.who.text().strip() or self._unnamed
        return draws.hand(name, rating.value, parts)


class SceneDraw(View):
    watches = frozenset({"people", "postings"})

    def __init__(self, bench: Workbench, log: Callable[[tuple[Entry, ...]], bool]) -> None:
        super().__init__(bench)
        self._log = log
        self.ui = ui = Ui_BoxingSceneDraw()
        ui.setupUi(self)
        ui.result.placeholder = "The cards appear here."
        fill_combo(ui.first_stat, ((name, name) for name in RATINGS), Stat.HOPE)
        fill_combo(ui.second_stat, ((name, name) for name in RATINGS), Stat.PAIN)
        self._sides = (
            _Side(bench, ui.first_who, ui.first_stat, ui.first_cards, "The player"),
            _Side(bench, ui.second_who, ui.second_stat, ui.second_cards, "The Narrator"),
        )
        ui.draw.clicked.connect(lambda: self.draw())
        ui.typed.returnPressed.connect(self.draw)

    def refresh(self) -> None:
        for side in self._sides:
            side.count_cards()

    def draw(self) -> None:
        """Make the draw, with the cards that have been typed if any have."""
        need, typed = CardsNeed(tuple(side.hand() for side in self._sides)), self.ui.typed.text().strip()
        try:
            hands = read_cards(typed, need) if typed else deal(need.sizes, entropy.chance())
            entries = draws.scene_draw(
                need, Cards(hands, bool(typed)), [side.boxer() for side in self._sides], 0
            )
        except Refusal as refusal:
            self.bench.refuse(refusal)
            return
        if self._log(entries):
            self.ui.typed.clear()
            self.ui.result.show_entries(entries)
