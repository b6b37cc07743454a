"""The chart of a bout. It shows only who held whom and who was pinned, which any spectator saw."""

from gm_companion.documents.figures import Bar, Tussle
from gm_companion.documents.model import Block, Colour, section
from gm_companion.rules.game import Bout
from gm_companion.rules.grappling.commentary import names
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.plan import SIDES
from gm_companion.rules.grappling.saves import Check
from gm_companion.rules.log import Rolled, Tone, standing

_COLOURS = Colour.RED, Colour.BLUE
_SHORTEST_AXIS = 10


def holds_chart(bout: Bout[Contest]) -> tuple[Block, ...]:
    if not bout.state.rounds:
        return ()
    return section("Who held whom", Tussle(*names(bout.state), bars(bout), 3, _SHORTEST_AXIS))


def bars(bout: Bout[Contest]) -> tuple[Bar, ...]:
    """Make a bar for each round of a hold, which grows for as long as the hold lasts."""
    contest = bout.state
    made = {
        (entry.turn, entry.person, entry.check)
        for entry in standing(bout.entries)
        if isinstance(entry, Rolled) and entry.tone is Tone.GOOD
    }
    pins = {fall.round: _COLOURS[fall.winner] for fall in contest.now.falls if fall.winner is not None}
    people, lasted, drawn = [contest.wrestler(side).id for side in SIDES], [0, 0], []
    for turn in range(1, contest.rounds + 1):
        lasted = [
            rounds + 1 if (turn, person, Check.MAINTAIN) in made else int((turn, person, Check.HOLD) in made)
            for person, rounds in zip(people, lasted, strict=True)
        ]
        drawn.append(Bar(str(turn), lasted[0], lasted[1], "Pin" * (turn in pins), pins.get(turn)))
    return tuple(drawn)
