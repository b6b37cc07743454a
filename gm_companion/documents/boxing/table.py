"""What the players may know of the table between fights, and of its scenes.

Bets are secret, so the Cash that they see is what each Contender would have if he had never bet.
"""

from typing import Any

from gm_companion.documents.account import Account, Panel, Remark, Turn, in_full
from gm_companion.documents.model import Audience, Fact
from gm_companion.documents.scenes import SceneDocuments
from gm_companion.registry import documents_of
from gm_companion.rules.boxing.boxer import Stat
from gm_companion.rules.boxing.scenes import SCENES, changes_words
from gm_companion.rules.boxing.table import Seat, Table
from gm_companion.rules.game import Bout, BoutKind
from gm_companion.rules.ledger import Change, only
from gm_companion.rules.log import Drawn, Tone
from gm_companion.rules.scenes.scene import AnyScene
from gm_companion.rules.values import replace
from gm_companion.rules.words import listed

OPEN_CASH = "Cash, bets aside"


class _ContendersSceneDocuments(SceneDocuments):
    def account(self, bout: Bout[AnyScene], audience: Audience) -> Account:
        """A drawn scene ends with what it changed. With no story, it does not repeat its name for one."""
        told, plan = super().account(bout, audience), bout.state.plan
        if not (plan.checks and told.turns[1:]):
            return told
        first, *between, last = told.turns
        if not plan.text:
            name = Remark(f"{SCENES.line_up(bout.state.booking)}.")
            first = replace(first, lines=tuple(line for line in first.lines if line != name))
        if posted := posted_words(bout):
            last = replace(last, lines=(*last.lines, Remark(f"{posted}.", Tone.NOTABLE)))
        turns = tuple(turn for turn in (first, *between, last) if turn.lines)
        return replace(told, turns=turns, result=": ".join(filter(None, (told.result, posted))))


SCENE_DOCUMENTS = _ContendersSceneDocuments(
    SCENES, lambda scene, entry: in_full(entry) if isinstance(entry, Drawn) else None
)


def players_table(table: Table, latest: Bout[Any] | None) -> Account:
    """Build the player screen's account: every Contender, over the latest scene or the latest result."""
    turns = (_latest(latest),) if latest else ()
    panels = tuple(_panel(seat, is_up=seat.boxer == table.up) for seat in table.seats)
    return Account(table.heading, Audience.PLAYER, table.progress, turns=turns, panels=panels)


def posted_words(scene: Bout[Any]) -> str:
    """Word what a scene posted, without the reasons, which the GM may have reworded."""
    return changes_words(only(Change, scene.posted))


def _panel(seat: Seat, *, is_up: bool) -> Panel:
    boxer = seat.boxer
    figures = (
        Fact(Stat.HOPE.value, str(boxer.hope)),
        Fact(Stat.PAIN.value, str(boxer.pain)),
        Fact(OPEN_CASH, str(seat.open_cash)),
        Fact(Stat.REP.value, str(boxer.rep)),
    )
    return Panel(boxer.name, figures, listed(each.name for each in boxer.connections), is_up)


def _latest(bout: Bout[Any]) -> Turn:
    told = documents_of(bout).account(bout, Audience.PLAYER)
    if bout.kind is BoutKind.BOUT:
        return Turn(0, told.title, (Remark(told.result or "The fight is under way.", Tone.NOTABLE),))
    # A scene with no story logs its own name, which is already the heading.
    lines = [line for turn in told.turns if turn.heading or bout.state.plan.text for line in turn.lines]
    outcome = SCENES.outcome(bout.state)
    closing = outcome.text if outcome and not bout.state.plan.checks else ""
    return Turn(0, told.title, (*lines, *([Remark(closing, Tone.NOTABLE)] if closing else [])))
