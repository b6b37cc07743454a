"""Seeded wrestlers, matches and half-played states, for testing and timing the odds and the assistant."""

import contextlib

import msgspec

from gm_companion.locations import resource
from gm_companion.rules.booking import Booking
from gm_companion.rules.errors import Illegal
from gm_companion.rules.play import app_answer
from gm_companion.rules.steps import DiceNeed, Faces, Replan
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling import rulings
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import (
    BonusDice,
    Botch,
    Forgetting,
    HouseRules,
    Multiplier,
    ScriptBreaks,
    Severity,
)
from gm_companion.rules.wrestling.levels import LEVELS
from gm_companion.rules.wrestling.library import Library
from gm_companion.rules.wrestling.match import Reaction
from gm_companion.rules.wrestling.notes import Note
from gm_companion.rules.wrestling.plan import Calling, Entrant, Finish, MatchPlan, Role, Spot, recast_spots
from gm_companion.rules.wrestling.skills import Contact
from gm_companion.rules.wrestling.wrestler import Alignment, Injury, Move, MoveKind, Trait, Wrestler

RULES = HouseRules()
LIBRARY = msgspec.json.decode(resource("moves.json").read_bytes(), type=Library)
RING_SKILLS = ("Aerial", "Power", "Striking", "Technical", "Athleticism")
NAMES = ("Ana", "Brick", "Cleo", "Dov", "Edda", "Flint", "Gus", "Hana", "Ivo", "Juno")


def wrestler(random, number, ranks=(2, 6)):
    """Each skill from Disappointing to Elite, with one trait, two signatures and a finisher."""
    name = NAMES[number - 1]
    moves = (("Driver", MoveKind.SIGNATURE), ("Special", MoveKind.SIGNATURE), ("Bomb", MoveKind.FINISHER))
    return Wrestler(
        f"{name} Vale",
        number,
        alignment=Alignment.FACE if number % 2 else Alignment.HEEL,
        skills={skill: LEVELS[random.randint(*ranks)].xp for skill in RULES.offered_skills},
        traits=(Trait("Knack", random.choice((-1, 1, 2)), (random.choice(RING_SKILLS),)),),
        moves=tuple(Move(f"{name} {move}", kind, skill=random.choice(RING_SKILLS)) for move, kind in moves),
    )


def spot(random, people):
    performer, receiver = random.sample(people, 2) if len(people) > 1 else (people[0], None)
    move = random.choice(performer.moves) if random.random() < 0.2 else None
    return Spot(
        performer.id,
        move.skill if move else random.choice((*RING_SKILLS, "Showmanship")),
        receiver=receiver.id if receiver and random.random() < 0.9 else 0,
        receiver_skill=random.choice(RING_SKILLS) if random.random() < 0.15 else "",
        move=move.name if move else "",
    )


def started(people, rules=RULES, **plan):
    plan.setdefault("entrants", tuple(Entrant(person.id) for person in people))
    plan["notes"] = tuple(Note(each) if isinstance(each, str) else each for each in plan.get("notes", ()))
    return GAME.start(Booking(MatchPlan(**plan), tuple(people), rules))


def replanned(match, **changes):
    return replace(match, booking=replace(match.booking, plan=replace(match.plan, **changes)))


def scripted(random, spots, wrestlers=2):
    """An ordinary scripted match with varied skills."""
    people = [wrestler(random, number) for number in range(1, wrestlers + 1)]
    return started(
        people, spots=tuple(spot(random, people) for _ in range(spots)), star_factor=max(1, spots // 3)
    )


def unwritten(random, minutes, wrestlers=2, calling=Calling.CALLED, **plan):
    people = [wrestler(random, number) for number in range(1, wrestlers + 1)]
    plan.setdefault("finish", Finish(random.choice(people).id, "pinfall"))
    return started(people, calling=calling, minutes=minutes, **plan)


def anything(random, spots, wrestlers, best_rank=6):
    """A match with any calling and house rules, carried injuries, overuse and empty minutes."""
    people = [
        replace(
            wrestler(random, number, ranks=(0, best_rank)),
            alignment=random.choice(list(Alignment)),
            injuries=(Injury(random.choice(list(Severity))),) * (random.random() < 0.3),
            overused=random.random() < 0.1,
        )
        for number in range(1, wrestlers + 1)
    ]
    switches = (BonusDice, Botch, ScriptBreaks, Forgetting, Multiplier)
    timeline = [
        replace(
            spot(random, people),
            contact=random.choice((None, None, *Contact)),
            catch=random.random() < 0.7,
            beats=("A note",) * (random.random() < 0.3),
        )
        for _ in range(spots)
    ]
    if random.random() < 0.3:
        timeline.insert(random.randrange(spots + 1), None)
    return started(
        people,
        HouseRules(*(random.choice(list(switch)) for switch in switches)),
        calling=random.choice((Calling.SCRIPT, *Calling)),
        star_factor=random.randint(1, 3),
        notes=(Note("A note"),),
        spots=tuple(timeline),
    )


def spectacle(random, spots, wrestlers, best_rank=6):
    """Any match of three or more, with stunts, double teams and the last of its people as an outsider."""
    match = anything(random, spots, wrestlers, best_rank)

    def dressed(spot):
        partner = random.choice([person for person in match.plan.cast if person not in spot.people])
        skill = random.choice(("", *RING_SKILLS))
        spot = replace(spot, partner=partner, partner_skill=skill) if random.random() < 0.7 else spot
        return replace(spot, stunt=random.randrange(3))

    *competitors, last = match.plan.entrants
    entrants = (*competitors, replace(last, role=Role.OUTSIDER))
    spots = tuple(spot and dressed(spot) for spot in match.plan.spots)
    return GAME.start(replanned(match, entrants=entrants, spots=spots).booking)


def next_state(random, match):
    """One step on: mostly dice, at times with their bonus dice still to come, and often a ruling."""
    if random.random() < 0.35:
        with contextlib.suppress(Illegal):
            return GAME.answer(match, _ruling(random, match)).state
    need = GAME.need(match)
    if isinstance(need, DiceNeed) and random.random() < 0.6:
        answer = Faces(tuple(random.choice((1, 1, 2, 3, 8, 10)) for _ in range(need.dice.count)))
    else:
        answer = app_answer(GAME, match, need, random)
    return GAME.answer(match, answer).state


def _ruling(random, match):
    person = random.choice(match.plan.in_the_ring)
    options = [rulings.ExtraDice(person, random.choice((-2, 1, 3)))] * 3 + [
        rulings.SetScript(random.random() < 0.7),
        rulings.SetCrowd(person, random.choice((None, Reaction.BORED))),
        rulings.AdjustTotal(random.randint(-3, 3)),
    ]
    if rolls := rulings.amendable_rolls(match):
        call = random.choice(rolls).call
        options += (
            rulings.Reroll(call),
            rulings.OverrideRoll(call, random.randrange(3), random.random() < 0.5),
        )
    if match.played and len(match.plan.cast) < 5:
        options.append(_substitution(random, match, person))
    return random.choice(options)


def _substitution(random, match, leaving):
    plan, fixed = match.plan, match.fixed_minutes
    newcomer = wrestler(random, len(plan.cast) + 1)
    entrants = (replace(each, replaced=each.replaced or each.person == leaving) for each in plan.entrants)
    spots = plan.spots[:fixed] + recast_spots(plan.spots[fixed:], {leaving: newcomer.id})
    return Replan(replace(plan, entrants=(*entrants, Entrant(newcomer.id)), spots=spots), (newcomer,))
