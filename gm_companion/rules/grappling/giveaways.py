"""The rolls by which a player could notice the ring: his own, when they go against his sheet."""

from gm_companion.rules.grappling import rounds
from gm_companion.rules.grappling.contest import Contest, Roll
from gm_companion.rules.grappling.saves import goal
from gm_companion.rules.values import replace


def giveaway(contest: Contest, roll: Roll) -> str:
    """Say how the ring changed a roll of the current round that a player made himself, if it did."""
    if not (roll.typed and contest.ring_is_working) or roll.overridden:
        return ""
    wrestler = contest.wrestler(roll.call.side)
    if not (wrestler.player or wrestler.own_dice):
        return ""
    fair = rounds.judge(replace(contest, ring_from=None), roll.call, roll.faces)
    lead = f"The ring changed {wrestler.name}’s own roll:"
    if fair.target is None:
        return f"{lead} the pressure was {roll.dice}, not {fair.dice}." if fair.dice != roll.dice else ""
    if fair.result == roll.result:
        return ""
    went = "failed, but would have made" if fair.result else "was made, but would have failed"
    return f"{lead} {sum(roll.faces)} on “{roll.call.check.label}” {went} {goal(fair.target)}."


def latest_giveaways(contest: Contest) -> list[str]:
    """List the giveaways of the latest round that has had a roll."""
    if not contest.now.rolls and contest.last:
        contest = replace(contest, now=contest.last)
    return [words for roll in contest.now.rolls if (words := giveaway(contest, roll))]
