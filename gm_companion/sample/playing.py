"""Playing the sample's bouts from stored answers. A seed would not repeat from one Python to the next."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.story import clock
from gm_companion.rules.game import Game, StateT
from gm_companion.rules.ids import BoutId
from gm_companion.rules.log import Entry
from gm_companion.rules.steps import Answer, Step


def replay(db: Db, game: Game[Any, Any, Any, StateT], bout_id: BoutId, answers: Iterable[Answer]) -> None:
    """Give a booked bout all of these answers, and store it once."""

    def move(state: StateT) -> Step[StateT]:
        entries: list[Entry] = []
        for answer in answers:
            step = game.answer(state, answer)
            state = step.state
            entries += step.entries
        return Step(state, tuple(entries))

    bouts.play(db, game, bout_id, move, "")


def days_ago(db: Db, days: int) -> str:
    """The date so many days ago.

    The sample is dated from the day it is made, so its booked show is tonight's.
    """
    return (date.fromisoformat(clock.today(db)) - timedelta(days=days)).isoformat()
