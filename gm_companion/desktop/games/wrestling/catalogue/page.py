"""What the catalogue's pages share."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from PySide6.QtWidgets import QLabel, QLayout, QWidget

from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db
from gm_companion.desktop.screen import View
from gm_companion.desktop.widgets.controls import row
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.rules.errors import Illegal, Refusal
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules

P = ParamSpec("P")
T = TypeVar("T")


class CataloguePage(View):
    """A page whose edits are stored at once. One that the rules refuse is explained beside its field."""

    watches = frozenset({"settings"})
    problem: QLabel

    @property
    def rules(self) -> HouseRules:
        return self.bench.read(settings.house_rules, GAME)

    def edit(
        self, operation: Callable[Concatenate[Db, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T | None:
        try:
            result = self.bench.run_or_raise(operation, *args, **kwargs)
        except Refusal as refusal:
            self.invalidate()
            if isinstance(refusal, Illegal):
                self.explain(str(refusal))
            else:
                self.bench.complain(str(refusal))
            return None
        self.explain("")
        return result

    def explain(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.setVisible(bool(text))


def side_by_side(listing: Panel, title: str, editor: QWidget, shares: tuple[int, int] = (3, 2)) -> QLayout:
    """A layout of a list beside the editor of the row chosen from it."""
    editing, layout = Panel(title), row(margin=4)
    editing.body.addWidget(editor)
    layout.addWidget(listing, shares[0])
    layout.addWidget(editing, shares[1])
    return layout
