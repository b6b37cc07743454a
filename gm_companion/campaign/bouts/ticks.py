"""The boxes that the GM can tick at the bell besides its lines."""

from collections.abc import Callable
from dataclasses import dataclass

from gm_companion.campaign.storage.db import Db


@dataclass(frozen=True)
class Tick:
    text: str
    hint: str
    ticked: bool
    toggle: Callable[[Db], object] | None
    """The operation that ticks or unticks the box, or None once that can no longer be done."""


def toggle(db: Db, tick: Tick) -> None:
    if tick.toggle:
        tick.toggle(db)
