"""However rulings and play are mixed, the entries of the log that stand say what the state says."""

import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from gm_companion.rules.boxing import commentary as boxing_commentary
from gm_companion.rules.boxing import rulings as boxing
from gm_companion.rules.boxing.boxer import STATS, TRAITS
from gm_companion.rules.boxing.fight import Draw, Extra
from gm_companion.rules.boxing.game import GAME as BOXING
from gm_companion.rules.boxing.plan import CORNERS
from gm_companion.rules.errors import Illegal
from gm_companion.rules.grappling import rulings as grappling
from gm_companion.rules.grappling.contest import Footing
from gm_companion.rules.grappling.game import GAME as GRAPPLING
from gm_companion.rules.grappling.result import verdict
from gm_companion.rules.log import Drawn, Event, Heading, Rolled, Ruling, standing
from gm_companion.rules.play import app_answer
from gm_companion.rules.steps import DiceNeed, Faces, Replan
from gm_companion.rules.values import replace
from gm_companion.rules.words import signed
from gm_companion.rules.wrestling import commentary, editing
from gm_companion.rules.wrestling import rulings as wrestling
from gm_companion.rules.wrestling.engine import next_call
from gm_companion.rules.wrestling.game import GAME as WRESTLING
from gm_companion.rules.wrestling.house_rules import Forgetting, HouseRules, Severity
from gm_companion.rules.wrestling.match import Hurt, Reaction
from gm_companion.rules.wrestling.plan import Calling
from tests.builders import BRICK, DIVE, SLAM, TAUNT, match_of
from tests.grapplers import contest_of
from tests.rules.boxing.fights import fight_of

SEEDS = range(60)


def mixed_play(game, state, any_ruling, rng, steps=70):
    """Yield the state and the standing log after each step, of which about half are rulings."""
    log = []
    for number in range(steps):
        need = game.need(state)
        with suppress(Illegal):
            if need is None or rng.random() < 0.5:
                answer = any_ruling(state, rng, f"#{number}#")
            elif game is WRESTLING and isinstance(need, DiceNeed):
                # Bad dice make for botches, injuries and lost crowds.
                answer = Faces(tuple(rng.choices((1, 1, 2, 3, 8, 10), k=need.dice.count)))
            else:
                answer = app_answer(game, state, need, rng)
            step = game.answer(state, answer)
            state = step.state
            log += step.entries
            yield state, standing(log)


def of_kind(log, kind, code=None):
    return [each for each in log if isinstance(each, kind) and (code is None or each.code == code)]


def said(log):
    return [each.text for each in of_kind(log, Event | Ruling)]


def wrestling_ruling(match, rng, mark):
    person, hurt = rng.choice(match.plan.in_the_ring), rng.choice((None, *match.injuries))
    minute = hurt.minute if hurt else match.fixed_minutes
    options = [
        *[wrestling.ExtraDice(person, rng.choice((-1, 3)), mark)] * 2,
        wrestling.SetScript(rng.random() < 0.5),
        wrestling.SetCrowd(person, rng.choice((None, *Reaction))),
        wrestling.SetInjury(hurt, Hurt(minute, person, rng.choice(list(Severity)), mark)),
        wrestling.SetInjury(hurt, None),
        wrestling.AdjustTotal(rng.randint(-3, 3), mark),
        wrestling.Stop() if rng.random() < 0.05 else wrestling.SkipMinute(),
    ]
    for roll in wrestling.amendable_rolls(match):
        override = wrestling.OverrideRoll(roll.call, rng.randrange(3), rng.random() < 0.5)
        options += wrestling.Reroll(roll.call), override
    if len(match.plan.cast) == 2:
        ace = replace(BRICK, id=3, name="Ace")
        options.append(Replan(editing.substitute(match.booking, match.fixed_minutes, 2, ace), (ace,)))
    return rng.choice(options)


def mood_told(match, log):
    """Whether the match is on script and whom the crowd rejects, to someone who reads down the log."""
    on_script, rejected = match.plan.calling is Calling.SCRIPT, set()
    for entry in log:
        text = getattr(entry, "text", "")
        if isinstance(entry, Rolled) and entry.check == "alignment":
            rejected.discard(entry.person)
        elif text.startswith("The match") and text.endswith(" script."):
            on_script = "off" not in text
        elif text == "The crowd comes round.":
            rejected.clear()
        elif text.startswith("The crowd"):
            named = {each.id for each in match.booking.people if each.name in text}
            rejected = rejected - named if "as booked" in text else rejected | named
    return on_script, rejected


def assert_the_match_agrees(match, log):
    rolls = [*match.entrances, *(roll for each in match.played for roll in each.rolls), *match.rolls]
    logged = of_kind(log, Rolled)
    assert Counter((each.person, each.check, each.faces, each.overridden) for each in logged) == Counter(
        (each.call.person, each.call.check, each.faces, each.overridden) for each in rolls
    )
    headings = [each.turn for each in of_kind(log, Heading)]
    assert len(headings) == len(set(headings))

    hurts = (re.fullmatch(r"(.+?) (?:is hurt:|has a) (.+)\.", text) for text in said(log))
    assert sorted(found.groups() for found in hurts if found) == sorted(
        (match.booking.person(each.person).name, str(each)) for each in match.injuries
    )
    assert mood_told(match, log) == (match.mood.on_script, {each.person for each in match.mood.rejections})

    scores = (re.match(r"(?:Scores ([^,]+),|(\S+) to the total)", text) for text in said(log))
    assert sum(int((found[1] or found[2]).replace("−", "-")) for found in scores if found) == match.total
    assert of_kind(log, Event, "bell") == [commentary.bell(match)] * match.is_over

    # Each gift of dice is in exactly one place: on a roll that stands, or waiting.
    places = [each.reasons for each in logged] + [each.part.label for each in match.one_offs]
    places += (part.label for each in match.rerolls for part in each.given)
    for gift in (text for text in said(log) if "next roll" in text and not match.stopped):
        assert "".join(places).count(gift[gift.index("#") :]) == 1


@pytest.mark.parametrize("seed", [*SEEDS, 365])  # That one overrides a botch while a hidden reroll waits.
def test_a_match_and_its_log_agree(seed):
    rng = Random(seed)
    spots = rng.choices((SLAM, DIVE, TAUNT, replace(SLAM, beats=("Gloat",)), None), k=6)
    rules = HouseRules(forgetting=rng.choice(list(Forgetting)))
    before = match_of(*spots, rules=rules, calling=rng.choice(list(Calling)), notes=("Gloat",))
    for match, log in mixed_play(WRESTLING, before, wrestling_ruling, rng):
        assert_the_match_agrees(match, log)
        if before.reroll_of(next_call(before)):
            assert set(before.one_offs) <= set(match.one_offs)
        before = match


def grappling_ruling(contest, rng, _):
    side, held = rng.randrange(2), rng.random() < 0.7
    options = [
        grappling.UseRing(),
        grappling.SetFooting(side, Footing(held, rng.randrange(7) * held, rng.randrange(2))),
        Replan(replace(contest.plan, best_of=rng.choice((1, 3, 5)))),
    ]
    if rng.random() < 0.2:
        options += grappling.AwardFall(side), rng.choice((grappling.Concede(side), grappling.CallDraw()))
    for roll in grappling.amendable_rolls(contest):
        options += grappling.Reroll(roll.call), grappling.OverrideRoll(roll.call, rng.choice((0, 1, 1, 7)))
    return rng.choice(options)


def assert_the_contest_agrees(contest, log):
    now, last = contest.now, contest.last
    for each in filter(None, (now, last)):
        logged = [roll for roll in of_kind(log, Rolled) if roll.turn == each.number]
        assert Counter((roll.person, roll.check, roll.faces, roll.overridden) for roll in logged) == Counter(
            (contest.wrestler(roll.call.side).id, roll.call.check, roll.faces, roll.overridden)
            for roll in each.rolls
        )
    begun = list(range(1, now.number + now.has_begun))
    assert [each.turn for each in of_kind(log, Heading)] == begun
    assert [each.turn for each in of_kind(log, Event, "narration")] == list(range(1, now.number))
    awarded = [text for text in said(log) if "is awarded" in text]
    assert len(of_kind(log, Event, "fall")) + len(awarded) == len(now.falls)
    assert any(text.startswith("The ring moves") for text in said(log)) == (contest.ring_from in begun)
    bells = [each.text for each in of_kind(log, Event, "bell")]
    assert bells == ([f"{verdict(contest)}."] if contest.ending else [])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_grappling_bout_and_its_log_agree(seed):
    for contest, log in mixed_play(GRAPPLING, contest_of(best_of=3), grappling_ruling, Random(seed)):
        assert_the_contest_agrees(contest, log)


def boxing_ruling(fight, rng, mark):
    corner, number = rng.choice(CORNERS), rng.randint(1, max(1, len(fight.rounds)))
    cards = tuple(rng.choices(((10, 9), (9, 10), (10, 8)), k=rng.choice((0, 3))))
    options = (
        boxing.SetViews(number, tuple(rng.choices(CORNERS, k=rng.choice((0, 3))))),
        boxing.OverrideScores(number, cards),
        boxing.ExtraCards(corner, Extra(rng.choice(list(Draw)), rng.choice((-1, 2)), mark)),
        boxing.ChangeRating(corner, rng.choice((*STATS, *TRAITS)), rng.choice((-2, -1, 1)), mark),
    )
    return rng.choice(options)


def assert_the_fight_agrees(fight, log):
    texts = said(log)
    for number, fought in enumerate(fight.scored, 1):
        scorings = [each.text for each in of_kind(log, Event, "round") if each.turn == number]
        scorings += (text for text in texts if text.startswith(f"Round {number} is now"))
        assert scorings[-1].endswith(f"{boxing_commentary.cards_words(fight, fought.scores)}.")
    for corner in CORNERS:
        name, condition = fight.name(corner), fight.conditions[corner]
        assert [text for text in texts if f" for {name}: " in text] == [
            f"{signed(each.amount)} {each.rating} for {name}: {each.reason}" for each in condition.changes
        ]
        assert sum(text.startswith(f"{name} is warned") for text in texts) == condition.warnings
        assert len(condition.placed) == sum(
            f"{name}’s" in each.text for each in of_kind(log, Event, "penalty")
        )
        assert condition.owed <= sum(fight.traits_left(corner).values())
    # Extra cards go on the round that the ruling names, and on no other.
    for hand in of_kind(log, Drawn):
        for mark in re.findall(r"#\d+#", hand.reasons):
            assert any(hand.who in text and text.endswith(f"round {hand.turn}: {mark}") for text in texts)
    assert of_kind(log, Event, "bell") == ([boxing_commentary.bell(fight)] if fight.result else [])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_fight_and_its_log_agree(seed):
    for fight, log in mixed_play(BOXING, fight_of(rounds=4), boxing_ruling, Random(seed)):
        assert_the_fight_agrees(fight, log)
