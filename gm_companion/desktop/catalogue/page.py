"""What the catalogue's pages share."""

from collections.abc import Callable, Iterable
from itertools import count
from typing import Concatenate, ParamSpec, TypeVar

from PySide6.QtWidgets import QLabel

from gm_companion.campaign import settings
from gm_companion.campaign.db import Db
from gm_companion.desktop.screen import View
from gm_companion.rules.errors import Illegal, Refusal
from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules

P = ParamSpec("P")
T = TypeVar("T")


class CataloguePage(View):
    """Each edit is stored at once. One that the rules refuse is explained in place, beside its field."""

    watches = frozenset({"settings"})
    problem: QLabel

    @property
    def rules(self) -> HouseRules:
        return self.bench.read(settings.house_rules, GAME)

    def edit(
        self, operation: Callable[Concatenate[Db, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T | None:
        try:
            result = self.bench.campaign.run(operation, *args, **kwargs)
        except Refusal as refusal:
            self.invalidate()
            if isinstance(refusal, Illegal):
                self.explain(str(refusal))
            else:
                self.bench.refuse(refusal)
            return None
        self.explain("")
        return result

    def explain(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.setVisible(bool(text))


def unused_name(wanted: str, taken: Iterable[str]) -> str:
    """A placeholder for something new, which the GM then types over."""
    keys = set(map(name_key, taken))
    names = (f"{wanted} {number}" if number > 1 else wanted for number in count(1))
    return next(name for name in names if name_key(name) not in keys)
