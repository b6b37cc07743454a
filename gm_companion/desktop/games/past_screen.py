"""The screen of a bout that was imported with only its result. It stands in for its game's own screen."""

from gm_companion.campaign.bouts import bouts
from gm_companion.desktop.games.bout.screen import BoutScreen
from gm_companion.desktop.widgets.controls import STRETCH, column
from gm_companion.desktop.widgets.panels import Panel, Splitter
from gm_companion.desktop.widgets.text import label
from gm_companion.desktop.workbench import Workbench
from gm_companion.documents.model import Audience
from gm_companion.registry import documents_of, game_named, ui_for
from gm_companion.rules.game import AnyGame, Bout
from gm_companion.rules.past_bouts import PastBout, PastPlan
from gm_companion.rules.stars import star_marks


class PastScreen(BoutScreen[PastPlan, PastBout]):
    def __init__(self, bench: Workbench, past: AnyGame) -> None:
        super().__init__(bench, past, "The imported result that was shown here is gone.")
        self.result, self.stars = label(role="strong", wrap=True), label(role="notable")
        advice = "It was imported with only its result. To correct that, reopen it from the GM’s call."
        panel = Panel("The result")
        panel.body.addLayout(column(self.result, self.stars, label(advice, "muted", wrap=True), STRETCH), 1)
        panel.body.addWidget(self.bar)
        self.body.addWidget(Splitter(bench, "past", {panel: 960, self.log_panel: 374}), 1)

    def show_bout(self, bout: Bout[PastBout]) -> None:
        account = documents_of(bout).account(bout, Audience.GM)
        self.result.setText(account.result)
        self.stars.setText(star_marks(account.stars))

    def new_bout(self) -> None:
        """Book a bout that can be played, and go to it."""
        name = self.game.name
        if bout_id := self.bench.run_or_report(
            bouts.book, game_named(name), ui_for(name).new_plan(self.bench)
        ):
            self.bench.go(name, bout_id)
