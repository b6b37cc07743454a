"""Changing who stands where in a match: partners, outsiders and run-ins."""

from enum import StrEnum

from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling import editing
from gm_companion.rules.wrestling.plan import (
    Entrant,
    MatchBooking,
    MatchPlan,
    Role,
    Spot,
    side_of,
    winning_side,
)
from gm_companion.rules.wrestling.wrestler import Wrestler


class Standing(StrEnum):
    """The part that someone takes in a match, if he is nobody's partner."""

    ALONE = "alone"
    HIDDEN = "hidden"
    ANNOUNCED = "announced"


def standing_of(booking: MatchBooking, person: PersonId) -> Standing | PersonId:
    """Return someone's standing, or his first partner if he has any."""
    entrant = _entrant(booking.plan, person)
    if entrant.is_outsider:
        return Standing.ANNOUNCED if entrant.announced else Standing.HIDDEN
    return next((each for each in side_of(booking, person) if each != person), Standing.ALONE)


def stand(booking: MatchBooking, person: PersonId, standing: Standing | PersonId) -> MatchPlan:
    """Give someone a standing, or make him the partner of the competitor whose id is given in its place."""
    plan, replaced = booking.plan, _entrant(booking.plan, person).replaced
    if standing == standing_of(booking, person):
        return plan
    if standing is Standing.ALONE:
        return _with(plan, Entrant(person, replaced=replaced))
    if isinstance(standing, Standing):
        outsider = Entrant(
            person, replaced=replaced, role=Role.OUTSIDER, announced=standing is Standing.ANNOUNCED
        )
        return _with(_not_competing(booking, person), outsider)
    partner = _entrant(plan, standing)
    if not (partner.corner or partner.side):
        partner = replace(partner, corner=1 + max(each.corner for each in plan.entrants))
    return _with(_with(plan, partner), replace(partner, person=person))


def run_in(booking: MatchBooking, fixed: int, at: int, intruder: Wrestler) -> MatchPlan:
    """Give an outsider a spot at this position, adding him to the match and a minute to it if need be."""
    plan = booking.plan
    if intruder.id not in plan.cast:
        plan = replace(plan, entrants=(*plan.entrants, Entrant(intruder.id, role=Role.OUTSIDER)))
    winners, gone = side.members if (side := winning_side(booking)) else (), plan.eliminated(before=at)
    targets = [each for each in plan.in_the_ring if each not in (intruder.id, *gone)]
    victim = min(targets, key=lambda each: each in winners, default=NOBODY)
    spot = Spot(intruder.id, intruder.best_skill(booking.rules), f"{intruder.name} runs in", victim)
    longer = editing.insert(plan, fixed, at, spot)
    grown = len(longer.timeline) - len(plan.timeline)
    return replace(longer, minutes=plan.minutes + grown) if plan.minutes else longer


def _not_competing(booking: MatchBooking, person: PersonId) -> MatchPlan:
    """Return the plan in which someone neither wins nor is eliminated. Any partner of his still wins."""
    plan = booking.plan
    spots = (
        replace(each, eliminates=NOBODY) if each and each.eliminates == person else each
        for each in plan.spots
    )
    partner = next((each for each in side_of(booking, person) if each != person), NOBODY)
    finish = replace(plan.finish, winner=partner) if plan.finish.winner == person else plan.finish
    return replace(plan, spots=tuple(spots), finish=finish)


def _entrant(plan: MatchPlan, person: PersonId) -> Entrant:
    return plan.entrants[plan.cast.index(person)]


def _with(plan: MatchPlan, entrant: Entrant) -> MatchPlan:
    return replace(
        plan, entrants=tuple(entrant if each.person == entrant.person else each for each in plan.entrants)
    )
