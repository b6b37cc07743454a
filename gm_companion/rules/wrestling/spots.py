"""One spot: who rolls what, what it scores, and what it does to the script and the crowd."""

from collections.abc import Mapping
from enum import StrEnum

from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value
from gm_companion.rules.wrestling.house_rules import HouseRules, Multiplier, ScriptBreaks
from gm_companion.rules.wrestling.plan import MatchBooking, Spot
from gm_companion.rules.wrestling.rolls import Reading
from gm_companion.rules.wrestling.skills import SAFETY, SELLING, TOUGHNESS, Contact, SkillId

SUCCESSES_TO_WIN_THE_CROWD = 2


class Check(StrEnum):
    ALIGNMENT = "alignment"
    MEMORY = "memory"
    PERFORM = "perform"
    ASSIST = "assist"
    RECEIVE = "receive"
    SAFETY = "safety"
    CATCH = "catch"
    TOUGHNESS = "toughness"


SCORING = (Check.PERFORM, Check.ASSIST, Check.RECEIVE)
CHAIN = (Check.SAFETY, Check.CATCH, Check.TOUGHNESS)


class Call(Value):
    """A roll that the rules call for."""

    check: Check
    person: PersonId
    skill: SkillId
    stunt: int = 0
    """The dice that a stunt adds to the roll or, if negative, takes from it."""


def scoring_calls(spot: Spot) -> tuple[Call, ...]:
    """The rolls that count towards the total, in order: the performer's, the partner's and the receiver's."""
    calls = [Call(Check.PERFORM, spot.performer, spot.skill, spot.stunt)]
    if spot.partner:
        calls.append(Call(Check.ASSIST, spot.partner, spot.partner_skill or spot.skill))
    if spot.receiver:
        calls.append(Call(Check.RECEIVE, spot.receiver, spot.receiver_skill or SELLING))
    return tuple(calls)


def chain_calls(spot: Spot, rules: HouseRules) -> tuple[Call, ...]:
    """The rolls that follow a botch, until one has a success. If none has, the last roller is injured."""
    contact = spot.contact_under(rules)
    if contact is Contact.NONE:
        return ()
    aerial = contact is Contact.AERIAL
    calls = [Call(Check.SAFETY, spot.performer, SAFETY, -spot.stunt)]
    if aerial and spot.receiver and spot.catch:
        calls.append(Call(Check.CATCH, spot.receiver, SAFETY, -spot.stunt))
    taker = spot.performer if aerial or not spot.receiver else spot.receiver
    return (*calls, Call(Check.TOUGHNESS, taker, TOUGHNESS, -spot.stunt))


def calls_so_far(spot: Spot, rules: HouseRules, readings: Mapping[Check, Reading]) -> list[Call]:
    """The rolls that the spot is known to take, given those made."""
    calls = list(scoring_calls(spot))
    if any(call.check in readings and readings[call.check].botched for call in calls):
        for call in chain_calls(spot, rules):
            calls.append(call)
            if call.check not in readings or not readings[call.check].failed:
                break
    return calls


def move_multiplier(spot: Spot, booking: MatchBooking) -> int:
    move = booking.person(spot.performer).move(spot.move) if spot.move else None
    return move.multiplier if move else 1


def weight(check: Check, multiplier: int, rules: HouseRules) -> int:
    """How many times a roll's net counts towards the total."""
    if check is Check.PERFORM:
        return multiplier
    if check in SCORING:
        return multiplier if rules.multiplier is Multiplier.WHOLE_SPOT else 1
    return 0


def breaks_script(readings: Mapping[Check, Reading], rules: HouseRules) -> bool:
    if rules.script_breaks is ScriptBreaks.WHOLE_SPOT:
        return all(reading.failed for check, reading in readings.items() if check in SCORING)
    return any(reading.failed for check, reading in readings.items() if check in SCORING + CHAIN)


def wins_crowd(reading: Reading) -> bool:
    """Whether this roll, made by a rejected wrestler, brings the crowd round."""
    return reading.successes >= SUCCESSES_TO_WIN_THE_CROWD
