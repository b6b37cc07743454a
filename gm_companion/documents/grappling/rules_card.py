"""The rules on one page. The players' card has no ring on it, not even among the house rules."""

from itertools import pairwise

from gm_companion.documents import pieces
from gm_companion.documents.grappling.account import prize
from gm_companion.documents.model import (
    Audience,
    Column,
    Document,
    Fact,
    Facts,
    Paragraph,
    Quiet,
    Table,
    section,
)
from gm_companion.rules.grappling.contest import STALEMATE_ROUNDS
from gm_companion.rules.grappling.house_rules import RING_ROUNDS, SWITCHES, HouseRules
from gm_companion.rules.grappling.saves import EVEN_TARGET, PRESSURE_TABLE, tiring_pressure


def rules_card(rules: HouseRules, audience: Audience) -> Document:
    is_gm = audience is Audience.GM
    booth = [
        Fact(
            "Money",
            f"A challenger puts up a stake, and each spectator pays 1 SP. A winner gets {prize(rules)}; a "
            "draw returns the stake (our rulings).",
        ),
        Fact(
            "Side bets",
            "Ours: silver on either wrestler, before the bout. The booth covers it; a draw refunds.",
        ),
    ]
    if is_gm:
        ring = (
            "The manager can move a quarter of the challenger’s STR and DEX, rounded down, to the champion "
            f"for {rules.ring_rounds:,} rounds. "
            "One use drains the manager and closes the day. Tell players only what a spectator would see, "
            "in every bout."
        )
        booth.append(Fact("The ring", ring))
    blocks = (
        *section("A round", Facts(_steps(rules))),
        *section("Pressure", pressure_table()),
        *section("The booth", Facts(tuple(booth))),
        *pieces.house_rules((switch for switch in SWITCHES if is_gm or switch is not RING_ROUNDS), rules),
        Paragraph(
            Quiet(
                "The game is Tanzor the Strong’s challenge. The house rules, the order of a round and the "
                "stalemate are ours."
            )
        ),
    )
    return Document(
        "Grappling", audience, blocks, "Tanzor the Strong’s challenge", "Rules card", one_page=True
    )


def _steps(rules: HouseRules) -> tuple[Fact, ...]:
    return (
        Fact("Saves", f"Roll {rules.saving_roll.dice}, at or under the target."),
        Fact(
            "Choose",
            "Each grasps or defends, in secret. Whoever has a hold works it instead, which counts as "
            "grasping.",
        ),
        Fact(
            "Grip",
            "If both grasp, both grip. Against a defender, save on your DEX; they may shake you off with a "
            "save on theirs.",
        ),
        Fact("Take a hold", f"With a grip, save on {EVEN_TARGET} + (2 DEX + STR) − (their 2 DEX + STR)."),
        Fact(
            "Keep it",
            f"From the next round, save on {EVEN_TARGET} + (2 STR + DEX) − (their 2 STR + DEX), then roll "
            "pressure.",
        ),
        Fact(
            "Pin",
            "Pressure adds up within one hold, and pins at the victim’s STR + CON. A double pin is "
            "wrestled again.",
        ),
        Fact(
            "Break free",
            f"After pressure of all 1s, the victim saves on {EVEN_TARGET} + own STR − the holder’s STR.",
        ),
        Fact("Fatigue", "Average pressure or more in one round costs the victim 1 STR, in every formula."),
        Fact(
            "Winning",
            f"Take more than half of the agreed falls. {STALEMATE_ROUNDS} rounds without a pin is a draw.",
        ),
    )


def pressure_table() -> Table:
    leads = [least for least, _ in PRESSURE_TABLE]
    inner = (f"{low}–{high - 1}" if high - 1 > low else str(low) for low, high in pairwise(leads[1:]))
    titles = (f"{leads[0]} or less", *inner, f"{leads[-1]} or more")
    rows = (
        ("Pressure", *(str(dice) for _, dice in PRESSURE_TABLE)),
        ("Tires at", *(str(tiring_pressure(dice)) for _, dice in PRESSURE_TABLE)),
    )
    return Table(
        (Column("Holder’s lead in STR", 2), *(Column(title, centred=True) for title in titles)), rows
    )
