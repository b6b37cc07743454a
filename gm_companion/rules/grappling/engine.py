"""Playing a bout, one choice or roll at a time."""

from gm_companion.rules.errors import Illegal
from gm_companion.rules.grappling import commentary, rounds
from gm_companion.rules.grappling.contest import Call, Contest, Footing, Roll, Round
from gm_companion.rules.grappling.grappler import check_grappler
from gm_companion.rules.grappling.house_rules import Recovery
from gm_companion.rules.grappling.plan import ContestBooking, Stance, check_plan, with_side
from gm_companion.rules.grappling.saves import foregone, formula, goal
from gm_companion.rules.log import Entry
from gm_companion.rules.steps import (
    Answer,
    Choice,
    ChoiceNeed,
    DiceNeed,
    Faces,
    InputNeed,
    Need,
    Option,
    Step,
)
from gm_companion.rules.values import replace

NEEDS_WRESTLERS = "wrestlers"
NEEDS_NEW_DAY = "new day"
STANCE = "stance"
CIRCLE = "circle"

_STANCES = tuple(Option(stance, stance.title()) for stance in Stance)


class Declare(Answer):
    """One side's choice. Unlike a plain `Choice`, the two can come in either order."""

    side: int
    stance: Stance


def start(booking: ContestBooking) -> Contest:
    plan = booking.plan
    check_plan(plan)
    for person in plan.cast:
        check_grappler(booking.person(person))
    first, second = plan.earlier.fatigue if booking.rules.recovery is Recovery.DAY else (0, 0)
    now = Round(footing=(Footing(fatigue=first), Footing(fatigue=second)))
    uses_ring = plan.ring and plan.is_ready and not plan.earlier.ring_spent
    return Contest(booking, now, ring_from=1 if uses_ring else None)


def need(contest: Contest) -> Need | None:
    if contest.ending:
        return None
    if not contest.plan.is_ready:
        return InputNeed(NEEDS_WRESTLERS, "Choose who is wrestling.")
    if contest.plan.earlier.ring_spent:
        return InputNeed(NEEDS_NEW_DAY, "The booth has closed for the day. Start the next one.")
    if waiting := rounds.awaited(contest):
        wrestler = contest.wrestler(waiting[0])
        return ChoiceNeed(STANCE, f"Does {wrestler.name} grasp or defend?", _STANCES, wrestler.id)
    if call := rounds.upcoming(contest):
        return dice_need(contest, call)
    return ChoiceNeed(CIRCLE, "Both defend.", (Option(CIRCLE, "Let the round pass"),), automatic=True)


def dice_need(contest: Contest, call: Call) -> DiceNeed:
    wrestler, needed = contest.wrestler(call.side), rounds.target_for(contest, call)
    dice = rounds.dice_for(contest, call)
    return DiceNeed(
        wrestler.name,
        call.check.label,
        dice,
        needed,
        "" if needed is None else goal(needed),
        formula(call.check, contest.stats(call.side), contest.stats(1 - call.side)),
        wrestler.id,
        foregone=foregone(dice, needed),
    )


def refuse_unless_playing(contest: Contest) -> None:
    needed = need(contest)
    if needed is None:
        raise Illegal("The bout is over.")
    if isinstance(needed, InputNeed):
        raise Illegal(needed.prompt)


def choose(contest: Contest, answer: Choice) -> Step[Contest]:
    needed = need(contest)
    if not isinstance(needed, ChoiceNeed):
        raise Illegal("The bout is not waiting for a choice.")
    if all(option.key != answer.key for option in needed.options):
        raise Illegal("Grasp or defend." if needed.key == STANCE else needed.prompt)
    if needed.key == CIRCLE:
        return _begin(contest)
    return declare(contest, Declare(rounds.awaited(contest)[0], Stance(answer.key)))


def declare(contest: Contest, answer: Declare) -> Step[Contest]:
    """Enter one side's stance. Nothing is logged until both choices are in."""
    refuse_unless_playing(contest)
    now = contest.now
    if now.holds(answer.side):
        raise Illegal(f"{contest.wrestler(answer.side).name} has a hold, and works it without choosing.")
    if now.has_begun:
        raise Illegal("Both have chosen for this round. Undo takes a choice back.")
    contest = replace(contest, now=replace(now, stances=with_side(now.stances, answer.side, answer.stance)))
    return Step(contest) if rounds.awaited(contest) else _begin(contest)


def _begin(contest: Contest) -> Step[Contest]:
    contest = rounds.begun(contest)
    return settle(contest, *commentary.opening(contest))


def roll(contest: Contest, answer: Faces) -> Step[Contest]:
    refuse_unless_playing(contest)
    started = rounds.begun(contest)
    call = rounds.upcoming(contest)
    if call is None:
        raise Illegal("The bout is waiting for a choice, not for dice.")
    rounds.dice_for(started, call).check(answer.faces)
    opening = () if contest.now.has_begun else commentary.opening(started)
    return record(started, rounds.judge(started, call, answer.faces, typed=answer.typed), *opening)


def record(contest: Contest, made: Roll, *before: Entry) -> Step[Contest]:
    contest = rounds.with_roll(contest, made)
    return settle(contest, *before, commentary.rolled(contest, made))


def settle(contest: Contest, *before: Entry) -> Step[Contest]:
    """Close the round if it has had all its rolls."""
    if rounds.next_call(contest):
        return Step(contest, before)
    after = rounds.close(contest)
    return Step(after, (*before, *commentary.closing(contest, after)))
