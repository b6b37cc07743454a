"""The blank sheet from which a bout can be wrestled with no laptop."""

from gm_companion.documents import pieces
from gm_companion.documents.grappling.account import account
from gm_companion.documents.grappling.rules_card import pressure_table
from gm_companion.documents.model import (
    Audience,
    Band,
    Block,
    Boxes,
    Colour,
    Column,
    Document,
    Facts,
    Paragraph,
    Quiet,
    Row,
    Table,
    section,
)
from gm_companion.rules.game import Bout
from gm_companion.rules.grappling.commentary import names
from gm_companion.rules.grappling.contest import Contest, Footing, Round
from gm_companion.rules.grappling.house_rules import PinStrength
from gm_companion.rules.grappling.plan import SIDES
from gm_companion.rules.grappling.saves import Check, pressure_dice, target, tiring_pressure
from gm_companion.rules.values import replace
from gm_companion.rules.words import number

_GM_ROUNDS, _PLAYER_ROUNDS = 36, 46
"""The rows of each tracker, which are enough for an ordinary best of three on two sides of one sheet."""
_SAVES = (Check.GRIP, Check.HOLD, Check.MAINTAIN, Check.BREAK)


def tracker(bout: Bout[Contest], audience: Audience) -> Document:
    contest, told = bout.state, account(bout, audience)
    both = names(contest) if contest.plan.is_ready else ("Champion", "Challenger")
    blocks: tuple[Block, ...] = (Facts(told.brief),)
    if audience is Audience.GM:
        if contest.plan.is_ready:
            blocks += section(
                "Targets at the bell", _targets(contest), Paragraph(Quiet(_upkeep(contest))), pressure_table()
            )
        blocks += section("Rounds", _gm_rounds(both)) + pieces.gm_notes(contest.plan.gm_notes, audience)
    else:
        blocks += section("Rounds", _player_rounds(both))
    return Document(told.title, audience, blocks, told.subtitle, "Bout tracker")


def _targets(contest: Contest) -> Table:
    titles = (
        "STR",
        "DEX",
        "Grip or shake",
        "Take a hold",
        "Keep it",
        "Break free",
        "Pressure",
        "Tires at",
        "Pinned at",
    )
    first, second = (Footing(fatigue=fatigue) for fatigue in contest.plan.earlier.fatigue)
    fair = replace(contest, now=Round(footing=(first, second)), ring_from=None)
    rows: list[Row | Band] = [_target_row(fair, side) for side in SIDES]
    if contest.plan.terms or contest.ring_from:
        rigged = replace(fair, ring_from=1)
        rows += (Band("With the ring"), *(_target_row(rigged, side) for side in SIDES))
    return Table((Column("", 4), *(Column(title, 2, centred=True) for title in titles)), tuple(rows))


def _target_row(contest: Contest, side: int) -> Row:
    own, other = contest.stats(side), contest.stats(1 - side)
    return (
        names(contest)[side],
        str(own.strength),
        str(own.dexterity),
        *(number(target(check, own, other) or 0) for check in _SAVES),
        str(pressure_dice(own, other)),
        str(tiring_pressure(pressure_dice(other, own))),
        str(contest.pin_threshold(side)),
    )


def _upkeep(contest: Contest) -> str:
    pin = "; a pin also comes 1 sooner" if contest.rules.pin_strength is PinStrength.EFFECTIVE else ""
    return (
        f"Saves are on {contest.rules.saving_roll.dice}, at or under the target. Whoever takes their “tires "
        "at” or more in one round loses 1 STR. They are then 1 worse to take a hold or break free and 2 "
        f"worse to keep one, and the opponent is better by as much{pin}. Pressure of all 1s allows a save to "
        "break free."
    )


def _gm_rounds(both: tuple[str, str]) -> Table:
    each = ("Held", 2), ("Pressure taken", 3), ("STR", 2)
    sides = (
        column
        for name, colour in zip(both, Colour, strict=True)
        for column in (
            Column(f"{name}: choice, rolls", 6, corner=colour),
            *(Column(*own, True, colour) for own in each),
        )
    )
    columns = (Column("Round", 2, centred=True), *sides, Column("Fall to", 3))
    return Table(columns, (("", *("", Boxes(), "", "") * len(SIDES), ""),) * _GM_ROUNDS, form=True)


def _player_rounds(both: tuple[str, str]) -> Table:
    choices = (
        Column(f"{name}: grasp or defend", 4, corner=colour)
        for name, colour in zip(both, Colour, strict=True)
    )
    columns = (Column("Round", 2, centred=True), *choices, Column("What happened", 10), Column("Fall to", 3))
    return Table(columns, (("",) * len(columns),) * _PLAYER_ROUNDS, form=True)
