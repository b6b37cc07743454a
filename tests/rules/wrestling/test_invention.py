from collections import Counter
from random import Random
from statistics import mean

import pytest

from gm_companion.rules.errors import Illegal
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling import growth
from gm_companion.rules.wrestling.builds import Build
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.invention import MOST_AT_ONCE, STANDARDS, Order, invent
from gm_companion.rules.wrestling.skills import Skill
from gm_companion.rules.wrestling.wrestler import Alignment, MoveKind, Wrestler, check_wrestler
from gm_companion.shipped.wrestling import shipped_library, shipped_stock

RULES = HouseRules()


def invented(order, rules=RULES, taken=(), library=None):
    return invent(
        order, shipped_stock(), rules, shipped_library() if library is None else library, taken, Random(1)
    )


@pytest.mark.parametrize(
    ("build", "impressive", "capped"),
    [
        (Build.SMALL, ("Athleticism", "Resilience"), ["Toughness"]),
        (Build.NORMAL, ("Toughness", "Resilience"), []),
        (Build.BIG, ("Toughness", "Cardio"), ["Resilience"]),
        (Build.HUGE, ("Power", "Toughness"), ["Athleticism"]),
    ],
)
def test_a_build_starts_the_physical_skills_and_caps_one(build, impressive, capped):
    started = Wrestler("A", skills={"Aerial": 7, "Power": 9}).starting_from(build, RULES)
    physical = dict.fromkeys(("Power", "Athleticism", "Toughness", "Resilience", "Cardio"), 50)
    assert started.skills == {"Aerial": 7} | physical | dict.fromkeys(impressive, 500)
    for xp, past in ((1499, []), (1500, capped)):
        grown = replace(started, skills=dict.fromkeys(RULES.offered_skills, xp))
        assert list(filter(grown.is_past_cap, grown.skills)) == past


def test_a_level_up_past_the_cap_warns_only_the_gm():
    before = Wrestler("A", player=True, build=Build.HUGE, skills={"Athleticism": 1499})
    (event,) = growth.milestones(before, replace(before, skills={"Athleticism": 1500}), RULES)
    assert event.text.endswith("A huge build caps Athleticism at Impressive.")
    assert repr(event).count("caps") == 1


@pytest.mark.parametrize("standard", STANDARDS, ids=lambda level: level.name)
def test_a_roster_is_legal_whole_and_of_its_standard(standard):
    made = invented(Order(42, standard))
    for each in made:
        check_wrestler(each)
        assert not each.cap_warning(RULES)
        assert Counter(move.kind for move in each.moves) == dict(zip(MoveKind, (3, 1, 1), strict=True))
        assert (len(each.traits), len(each.skills)) == (2, 15)
    ranks = [each.level(skill).rank for each in made for skill in RULES.offered_skills[:12]]
    assert mean(ranks) == pytest.approx(standard.rank, abs=0.3)
    assert mean(each.level(each.alignment.skill).rank for each in made) == standard.rank
    assert {each.alignment for each in made} == set(Alignment)
    assert len({each.description.split(" of ")[0] for each in made[:6]}) == 6


def test_some_self_assessments_are_wrong_and_only_those_are_noted():
    made = invented(Order(60))
    for each in made:
        claimed = min(
            (skill for skill in each.skills if skill in each.self_assessment), key=each.self_assessment.index
        )
        best = max(each.skills[skill] for skill in RULES.offered_skills[:12])
        assert (each.skills[claimed] < best) == ("is wrong" in each.notes)
    assert 10 < sum(bool(each.notes) for each in made) < 30


def test_no_name_is_used_twice_and_a_count_is_bounded():
    first = [each.name for each in invented(Order(MOST_AT_ONCE))]
    second = [each.name for each in invented(Order(MOST_AT_ONCE), taken=first)]
    assert len({*first, *second}) == 2 * MOST_AT_ONCE
    assert len({name.split()[0] for name in first[:60]}) == 60
    with pytest.raises(Illegal, match="From 1 to 200"):
        invented(Order(201))


def test_a_campaigns_own_skills_are_used_and_no_others():
    rules = HouseRules(skills=(Skill("Juggling"), Skill("Aerial", removed=True)))
    for each in invented(Order(6), rules, library=()):
        assert (list(each.skills), each.traits, [move.skill for move in each.moves]) == (
            ["Juggling"],
            (),
            [""],
        )


def test_no_two_of_a_roster_share_a_nickname():
    for seed in range(20):
        made = invent(Order(12), shipped_stock(), RULES, shipped_library(), ["Al “Gravel” Bo"], Random(seed))
        nicknames = [
            "Gravel”",
            *(each.name.split("“")[1].rpartition(" ")[0] for each in made if "“" in each.name),
        ]
        assert len(set(nicknames)) == len(nicknames)
