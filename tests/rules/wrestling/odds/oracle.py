"""A match before the bell, modelled in icepool straight from the rules.

It shares only the engine's pools with the odds, and knows nothing of their kinds, paths or transforms.
"""

from functools import cache

import icepool

from gm_companion.rules.values import Part
from gm_companion.rules.wrestling.house_rules import Botch, Multiplier, ScriptBreaks
from gm_companion.rules.wrestling.match import Mood, Reaction, Rejection
from gm_companion.rules.wrestling.plan import Calling
from gm_companion.rules.wrestling.skills import Contact
from gm_companion.rules.wrestling.spots import Call, Check

DEPTH = 8
"""Bonus dice followed for each die, which leaves out one run in a thousand million."""


@cache
def successes_and_ones(dice, target):
    def face_value(face):
        return icepool.Vector((int(face >= target), int(face == 1)))

    die = icepool.d10.map(face_value)
    for _ in range(DEPTH):
        die = icepool.Die([*map(face_value, range(1, 10)), die + face_value(10)])
    return dice @ die


@cache
def _roll(dice, target, botch):
    def judged(successes, ones):
        if botch is Botch.EACH_ONE:
            return successes, ones
        return successes, int(ones > 0 and (botch is Botch.ANY_ONE or successes == 0))

    return successes_and_ones(dice, target).map(judged, star=True)


def ending(match):
    """A die of (total, on script, anyone hurt)."""
    rules = match.rules

    def roll(person, skill, on_script=False, rejected=(), stunt=0, check=Check.PERFORM):
        mood = Mood(on_script, tuple(Rejection(each, Reaction.BORED) for each in rejected))
        pool = match.pool(Call(check, person, skill), mood, (Part("stunt", stunt),))
        return _roll(pool.dice, pool.target, rules.botch)

    @cache
    def chain(steps, on_script, rejected, stunt):
        """A die of (a roll failed, crowd won, hurt)."""
        (person, skill), *rest = steps

        def after(successes, _cost):
            if successes:
                return False, successes >= 2 and person in rejected, False
            if not rest:
                return True, False, True
            return chain(tuple(rest), on_script, rejected, stunt).map(
                lambda _, won, hurt: (True, won, hurt), star=True
            )

        return roll(person, skill, on_script, rejected, -stunt).map(after, star=True)

    @cache
    def spot_die(spot, on_script, rejected):
        """A die of (score, on script, rejected, hurt)."""
        move = match.booking.person(spot.performer).move(spot.move)
        times = move.multiplier if move else 1
        weights = times, *[times if rules.multiplier is Multiplier.WHOLE_SPOT else 1] * 2
        rollers = [(spot.performer, spot.skill)]
        if spot.partner:
            rollers.append((spot.partner, spot.partner_skill or spot.skill))
        if spot.receiver:
            rollers.append((spot.receiver, spot.receiver_skill or "Selling"))
        contact = spot.contact or rules.skill(spot.skill).contact
        if spot.stunt and contact is Contact.NONE:
            contact = Contact.PHYSICAL
        steps = [(spot.performer, "Safety")]
        if contact is Contact.AERIAL and spot.receiver and spot.catch:
            steps.append((spot.receiver, "Safety"))
        steps.append(
            (spot.performer if contact is Contact.AERIAL else spot.receiver or spot.performer, "Toughness")
        )

        def judged(*rolls):
            score = sum((hits - cost) * weight for (hits, cost), weight in zip(rolls, weights, strict=False))
            failed = [hits == 0 for hits, _ in rolls]
            won = any(
                hits >= 2 and who in rejected for (hits, _), (who, _) in zip(rolls, rollers, strict=True)
            )

            def closed(chain_failed, chain_won, hurt):
                any_roll = rules.script_breaks is ScriptBreaks.ANY_ROLL
                broke = any(failed) or chain_failed if any_roll else all(failed)
                return score, on_script and not broke, () if won or chain_won else rejected, hurt

            if contact is not Contact.NONE and any(cost for _, cost in rolls):
                return chain(tuple(steps), on_script, rejected, spot.stunt).map(closed, star=True)
            return closed(False, False, False)

        dice = (roll(*each, on_script, rejected, 0 if at else spot.stunt) for at, each in enumerate(rollers))
        return icepool.map(judged, *dice, star=False)

    def play(spot):
        def step(total, on_script, rejected, hurt):
            return spot_die(spot, on_script, rejected).map(
                lambda score, script, crowd, injured: (total + score, script, crowd, hurt or injured),
                star=True,
            )

        return step

    cast = [each.person for each in match.plan.entrants if each.role == "competitor"]
    entrances = (
        roll(person, match.alignment_call(person).skill, check=Check.ALIGNMENT).marginals[0] == 0
        for person in cast
    )

    def at_the_bell(*failed):
        rejected = tuple(person for person, fails in zip(cast, failed, strict=True) if fails)
        return 0, match.plan.calling is Calling.SCRIPT, rejected, False

    state = icepool.map(at_the_bell, *entrances, star=False)
    for each in filter(None, match.plan.spots):
        state = state.map(play(each), star=True)
    return state.map(lambda total, on_script, _, hurt: (total, on_script, hurt), star=True)


def figures(match):
    """The star bands, then the mean total, the script's chance and an injury's."""
    die = ending(match)
    totals = die.marginals[0]
    stars = totals.map(lambda total: -1 if total < 0 else min(5, total // match.star_factor))
    bands = [stars.probability(band) for band in range(-1, 6)]
    rest = totals.mean(), die.marginals[1].probability(True), die.marginals[2].probability(True)
    return [float(figure) for figure in (*bands, *rest)]


def figures_of(odds):
    return [*odds.stars.values(), odds.mean_total, odds.script_holds or 0.0, odds.injury]
