from collections import Counter
from random import Random
from statistics import fmean

import pytest

from gm_companion.rules.errors import Illegal
from gm_companion.rules.play import advance
from gm_companion.rules.steps import Replan
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.assistant.fill import fill
from gm_companion.rules.wrestling.assistant.request import Style, empty_minutes
from gm_companion.rules.wrestling.assistant.warnings import warnings
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.levels import LEVELS
from gm_companion.rules.wrestling.library import Phase
from gm_companion.rules.wrestling.odds.exact import exact_odds
from gm_companion.rules.wrestling.plan import Entrant, Finish, Spot
from gm_companion.rules.wrestling.wrestler import Alignment, Move, MoveKind, Wrestler, all_at
from tests.builders import match_of
from tests.rules.wrestling.odds import generated
from tests.rules.wrestling.odds.generated import LIBRARY, RULES, started, unwritten

FACE, HEEL = 1, 2
PHASES = {move.name: move.phase for move in LIBRARY}


def filled(match, style=Style.BALANCED, seed=0, library=LIBRARY):
    return fill(match, library, style, Random(seed)).spots


def move_of(spot):
    return spot.text.partition(":")[0]


def plain_pair():
    return replace(all_at("Ana", RULES), id=FACE), replace(
        all_at("Bo", RULES), id=HEEL, alignment=Alignment.HEEL
    )


@pytest.mark.parametrize("seed", range(60))
def test_any_match_is_filled_soundly(seed):
    random = Random(seed)
    count, teams = random.choice(
        [(1, 0), (2, 0), (2, 0), (3, 0), (5, 0), (4, 2), (6, 2), (6, 3), (3, 2), (2, 1)]
    )
    entrants = tuple(Entrant(n, f"Team {n % teams}" if teams else "") for n in range(1, count + 1))
    minutes = random.randint(max(2, count), 30)
    finish = Finish(random.randint(1, count), random.choice(["", "pinfall", "submission", "DQ", "count-out"]))
    match = unwritten(random, minutes, count, entrants=entrants, finish=finish, notes=("Wake the crowd",))
    spots = filled(match, random.choice(list(Style)), seed)

    done = GAME.start(generated.replanned(match, spots=spots).booking)
    assert warnings(done) == ()
    assert len(spots) == minutes
    assert {spot.performer for spot in spots} == set(range(1, count + 1))
    if teams > 1:
        assert all(spot.performer % teams != spot.receiver % teams for spot in spots if spot.receiver)
    library_moves = Counter(move_of(spot) for spot in spots if spot.receiver and not spot.move)
    assert max(library_moves.values(), default=1) <= 1 + minutes // 16


def test_a_battle_royal_shorter_than_its_cast_still_shows_everyone():
    for seed in range(10):
        spots = filled(unwritten(Random(seed), 5, wrestlers=10), seed=seed)
        assert {person for spot in spots for person in (spot.performer, spot.receiver)} == set(range(1, 11))


def test_it_tells_the_usual_story():
    spots = filled(started(plain_pair(), minutes=10, finish=Finish(FACE, "pinfall")))
    assert [PHASES[move_of(spot)] for spot in spots] == [
        phase for phase, minutes in zip(Phase, (2, 3, 2, 2, 1), strict=True) for _ in range(minutes)
    ]
    assert [spot.performer for spot in spots[2:7]] == [HEEL] * 3 + [FACE] * 2
    assert spots[-1].text.endswith(": Ana pins Bo")


def test_it_plays_to_strengths():
    ana, bo = plain_pair()
    flyer = replace(ana, skills=ana.skills | {"Aerial": LEVELS[7].xp})
    skills = Counter(
        spot.skill for spot in filled(started([flyer, bo], minutes=12)) if spot.performer == FACE
    )
    assert skills.most_common(1)[0][0] == "Aerial"


def test_written_and_played_minutes_are_left_alone():
    pinned = Spot(HEEL, "Power", "Mine", FACE, pinned=True)
    match = unwritten(Random(0), 8, spots=(None, pinned, None, None, pinned))
    match = advance(GAME, match, Random(0), until=lambda state: state.minute == 3, unattended=True).state
    assert empty_minutes(match) == [2, 3, 5, 6, 7]
    plan = fill(match, LIBRARY, Style.SAFE, Random(0))
    assert (plan.spots[0], plan.spots[1], plan.spots[4]) == (None, pinned, pinned)
    assert all(plan.spots[1:])
    assert GAME.answer(match, Replan(plan)).state.plan == plan


def test_it_adds_no_big_move_to_a_wrestler_at_the_limit():
    special = Spot(FACE, "Power", receiver=HEEL, move="Ana Special")
    spots = filled(unwritten(Random(0), 8, spots=(special,) * 4, finish=Finish(FACE)), Style.ALL_OUT)
    assert not any(spot.move for spot in spots[4:] if spot.performer == FACE)


def test_a_big_move_in_a_note_counts_against_overuse_before_the_finish_is_chosen():
    match = unwritten(Random(0), 3, notes=("Ana hits the Ana Driver",), finish=Finish(FACE))
    assert [spot.move for spot in filled(match) if spot.performer == FACE and spot.move] == ["Ana Driver"]


@pytest.mark.parametrize(
    ("finish", "performer", "words"),
    [
        (Finish(HEEL, "pinfall"), HEEL, "Brick Bomb: Brick pins Ana"),
        (Finish(FACE, move="ana special"), FACE, "Ana Special: "),
        (Finish(FACE, move="Roll-up"), FACE, "Roll-up: "),
        (Finish(FACE, move="Loaded Boot"), FACE, "Loaded Boot: "),
        (Finish(text="Ana wins clean with the Ana Driver"), FACE, "Ana Driver: "),
        (Finish(FACE, "Submission"), FACE, "Ana makes Brick submit"),
        (Finish(FACE, "disqualification"), HEEL, "Brick goes too far"),
    ],
)
def test_the_last_spot_is_the_booked_finish(finish, performer, words):
    last = filled(unwritten(Random(0), 6, finish=finish))[-1]
    assert last.performer == performer
    assert words in last.text


def test_notes_go_to_the_right_wrestler_at_the_right_time_and_stay_out_of_the_text():
    notes = "Ana kicks out of the Brick Bomb", "Ana fights back", "Brick bullies Ana early"
    spots = filled(unwritten(Random(0), 10, notes=notes))
    delivered = [(spot.beats, spot.performer) for spot in spots if spot.beats]
    assert delivered == [((notes[2],), HEEL), ((notes[1],), FACE), ((notes[0],), HEEL)]
    assert [spot.move for spot in spots if notes[0] in spot.beats] == ["Brick Bomb"]
    assert not any(note in spot.text for spot in spots for note in notes)


def test_a_note_may_name_a_team():
    entrants = tuple(Entrant(number, "The Stars" if number % 2 else "The Bailiffs") for number in range(1, 5))
    match = unwritten(Random(0), 10, 4, entrants=entrants, notes=("The Bailiffs go after Cleo’s knee",))
    assert [(spot.performer, spot.receiver) for spot in filled(match) if spot.beats] == [(2, 3)]


def test_it_uses_the_campaigns_own_skills():
    skills = tuple(
        replace(skill, name=f"My {skill.name}", removed=skill.name == "Aerial") for skill in RULES.skills
    )
    rules = replace(RULES, skills=skills)
    people = [replace(all_at(name, rules), id=number) for number, name in enumerate("AB", 1)]
    spots = filled(started(people, rules, minutes=30))
    assert {name for spot in spots for name in (spot.skill, spot.receiver_skill)} <= {
        "",
        *rules.offered_skills,
    }


def test_it_copes_with_no_library_and_moves_without_a_skill():
    ana = Wrestler("{Ana}", FACE, skills={"Striking": 600}, moves=(Move("{0}", MoveKind.FINISHER),))
    spots = filled(started([ana, Wrestler("Bo", HEEL)], minutes=5, finish=Finish(FACE)), library=())
    assert (spots[-1].skill, spots[-1].text) == ("Striking", "{0}: {Ana} puts Bo away")


def test_bolder_styles_score_more_and_risk_more():
    matches = [unwritten(Random(seed), 10) for seed in range(12)]
    odds = [
        [exact_odds(generated.replanned(match, spots=filled(match, style))) for match in matches]
        for style in Style
    ]
    for figure in ("mean_total", "injury"):
        safe, balanced, all_out = (fmean(getattr(each, figure) for each in row) for row in odds)
        assert safe < balanced < all_out


def test_asking_again_gives_another_match():
    match = unwritten(Random(0), 10)
    assert len({filled(match, seed=seed) for seed in range(5)}) == 5


def test_minutes_written_again_get_other_moves():
    first = filled(started(plain_pair(), minutes=10))
    second = fill(
        started(plain_pair(), spots=first), LIBRARY, Style.BALANCED, Random(0), again=range(1, 10)
    ).spots
    assert second[0] == first[0]
    assert not set(map(move_of, first)) & set(map(move_of, second[1:]))


def test_with_nothing_to_fill_it_says_what_to_do():
    with pytest.raises(Illegal, match="who is wrestling"):
        filled(started([], minutes=5))
    with pytest.raises(Illegal, match="Make the match longer"):
        filled(generated.scripted(Random(0), 3))


@pytest.mark.parametrize(
    ("was", "now", "is_stale"),
    [
        (Finish(1, "disqualification"), Finish(2, "pinfall"), True),
        (Finish(1, "pinfall"), Finish(1, "submission"), True),
        (Finish(1, "pinfall"), Finish(method="time-limit draw"), True),
        (Finish(1), Finish(1, "pinfall"), False),
        (Finish(1, "submission"), Finish(1, "submission"), False),
    ],
)
def test_a_filled_last_spot_is_flagged_once_the_finish_is_changed(was, now, is_stale):
    spots = filled(match_of(minutes=4, finish=was))
    cautions = warnings(match_of(*spots, finish=now))
    assert [each.minute for each in cautions if "another finish" in each.text] == [4] * is_stale


def test_a_note_may_call_a_move_by_one_of_its_words():
    note = "Brick kicks out of the Comet"
    (spot,) = (each for each in filled(match_of(minutes=8, notes=(note,))) if each.beats)
    assert (spot.performer, spot.move) == (1, "Comet Splash")
