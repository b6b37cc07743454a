"""Filling the matches of a whole show: eliminations, outsiders, stunts, partners, notes and fresh words."""

from collections import Counter
from random import Random

import pytest

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import roster
from gm_companion.campaign.shows import shows
from gm_companion.campaign.wrestling.precedents import precedents
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.assistant.fill import fill
from gm_companion.rules.wrestling.assistant.request import Precedents, Style
from gm_companion.rules.wrestling.assistant.warnings import warnings
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.library import Phase
from gm_companion.rules.wrestling.match_types import STANDARD_TYPES
from gm_companion.rules.wrestling.notes import Note
from gm_companion.rules.wrestling.plan import Entrant, Finish, Role, Spot, check_plan
from gm_companion.rules.wrestling.reading.notes import guessed
from tests.builders import BRICK, TOMMY, match_of, plan_of
from tests.rules.wrestling.odds.generated import LIBRARY, replanned

NAMES = "Tommy Kane Danny Vic Mirren Cass Benny Finch Juno Harlan Pike Otto".split()  # noqa: SIM905
TOM, KANE, DANNY, VIC, MIRREN = range(1, 6)
PEOPLE = tuple(
    replace(TOMMY if number % 2 else BRICK, id=number, name=name, moves=TOMMY.moves if number == TOM else ())
    for number, name in enumerate(NAMES, 1)
)
TAG = tuple(Entrant(number, corner=1 + number % 2) for number in range(1, 5))
RUN_IN = Entrant(TOM), Entrant(KANE), Entrant(DANNY, role=Role.OUTSIDER)
SEEDS = range(5)


def booked(entrants=2, players=(), **brief):
    entrants = tuple(map(Entrant, range(1, entrants + 1))) if isinstance(entrants, int) else entrants
    people = tuple(replace(each, player=each.id in players) for each in PEOPLE[: len(entrants)])
    return match_of(*brief.pop("spots", ()), people=people, entrants=entrants, **{"minutes": 12} | brief)


def filled(match, seed=0, style=Style.BALANCED, **more):
    plan = fill(match, LIBRARY, style, Random(seed), **more)
    check_plan(plan)
    return plan


def cautions(match, plan):
    return [each.text for each in warnings(replanned(match, spots=plan.spots))]


def delivering(plan):
    (found,) = ((at, spot) for at, spot in enumerate(plan.spots) if spot.beats)
    return found


@pytest.mark.parametrize("seed", range(30))
def test_everyone_but_the_winners_is_eliminated_and_nobody_comes_back(seed):
    random = Random(seed)
    count, teams = random.choice([(3, 0), (6, 0), (12, 0), (8, 2), (6, 3)])
    entrants = tuple(Entrant(number, corner=teams and 1 + number % teams) for number in range(1, count + 1))
    winner, kind = random.randint(1, count), random.choice(["Battle royal", "Elimination"])
    match = booked(
        entrants, (2,), minutes=random.randint(count - 1, 25), finish=Finish(winner), match_type=kind
    )
    plan = filled(match, seed)
    assert cautions(match, plan) == []
    assert winner not in plan.eliminated()
    assert plan.spots[-1].eliminates
    assert all(spot.eliminates in (0, spot.receiver) for spot in plan.spots)


def test_eliminations_work_round_what_is_written():
    spots = (
        Spot(TOM, "Power", receiver=KANE, eliminates=KANE),
        *[None] * 7,
        Spot(DANNY, "Power", receiver=VIC),
    )
    match = booked(6, spots=spots, finish=Finish(TOM), match_type="Battle royal")
    for seed in SEEDS:
        assert cautions(match, filled(match, seed)) == []


def test_too_few_minutes_for_the_eliminations_is_a_warning():
    match = booked(12, minutes=5, finish=Finish(TOM), match_type="Battle royal")
    plan = filled(match)
    assert len(plan.eliminated()) == 5
    assert cautions(match, plan) == [
        "No spot eliminates 6 wrestlers. Each elimination takes a minute of its own."
    ]


@pytest.mark.parametrize(("finish", "victim"), [(Finish(KANE, "pinfall"), TOM), (Finish(KANE, "DQ"), KANE)])
def test_a_run_in_comes_last_and_brings_the_booked_result(finish, victim):
    spots = filled(booked(RUN_IN, finish=finish)).spots
    assert [(at, spot.people) for at, spot in enumerate(spots) if DANNY in spot.people] == [
        (10, (DANNY, victim))
    ]


def test_bolder_styles_have_more_stunts():
    match = booked(match_type="Hardcore", minutes=15, finish=Finish(TOM))
    safe, balanced, all_out = (
        sum(spot.stunt for seed in SEEDS for spot in filled(match, seed, style).spots) for style in Style
    )
    assert 0 == safe < balanced < all_out


@pytest.mark.parametrize(
    "kind", [each for each in STANDARD_TYPES if "pinfall" not in each.endings], ids=lambda each: each.name
)
def test_a_match_that_no_pin_can_win_ends_in_its_own_way(kind):
    spots = filled(booked(match_type=kind.id, finish=Finish(TOM, kind.endings[0])), style=Style.SAFE).spots
    moves = [spot.text.partition(":")[0] for spot in spots]
    assert not {"Small package", "Backslide", "Roll-up", "Victory roll"} & set(moves)
    assert kind.name == "Submission" or moves[-1] in [move.name for move in kind.moves]


@pytest.mark.parametrize("kind", ["Ladder", "Cage"])
@pytest.mark.parametrize(
    ("skills", "used"), [({"Power": 800}, "Power"), ({"Power": 800, "Athleticism": 100}, "Athleticism")]
)
def test_a_winner_untrained_in_the_climb_makes_it_with_his_best_skill(kind, skills, used):
    climber, method = (
        replace(PEOPLE[0], skills=skills),
        next(t for t in STANDARD_TYPES if t.id == kind).endings[0],
    )
    last = filled(
        match_of(people=(climber, PEOPLE[1]), minutes=6, match_type=kind, finish=Finish(TOM, method))
    ).spots[-1]
    assert (last.text.startswith("Climb"), last.skill) == (True, used)


def test_partners_work_together():
    for seed in SEEDS:
        together = [spot for spot in filled(booked(TAG, minutes=14), seed).spots if spot.partner]
        assert together
        assert all(spot.partner % 2 == spot.performer % 2 != spot.receiver % 2 for spot in together)


@pytest.mark.parametrize(("entrants", "kind"), [(2, ""), (TAG, ""), (4, ""), (6, "Battle royal")])
def test_a_players_character_gets_an_equal_share_even_in_defeat(entrants, kind):
    match = booked(entrants, (TOM,), match_type=kind, finish=Finish(KANE))
    for seed in SEEDS:
        performed = Counter(spot.performer for spot in filled(match, seed).spots)
        assert performed[TOM] >= 12 // len(match.plan.cast)


@pytest.mark.parametrize(
    ("text", "who", "whom", "when"),
    [
        ("Kane targets Tommy's ribs", KANE, TOM, Phase.CONTROL),
        ("Tommy sells the leg early", 0, TOM, Phase.OPENING),
        ("Danny refuses the tag", DANNY, 0, Phase.COMEBACK),
        ("Tommy makes the hot tag to Danny", DANNY, 0, Phase.COMEBACK),
        ("Vic kicks out of the Comet Splash", TOM, VIC, Phase.NEAR_FALL),
        ("Tommy is betrayed by Danny at the end", DANNY, TOM, Phase.FINISH),
        ("Danny runs in and costs Tommy the title", DANNY, TOM, Phase.NEAR_FALL),
        ("Stranger runs in and costs Tommy the title", 0, TOM, Phase.NEAR_FALL),
        ("Keep it short", 0, 0, None),
    ],
)
def test_a_notes_people_and_time_are_guessed(text, who, whom, when):
    note = guessed(Note(text), booked(TAG).booking, LIBRARY)
    assert (note.who, note.whom, note.when) == (who, whom, when)


def test_a_targeted_limb_is_attacked_by_the_right_wrestler():
    for seed in SEEDS:
        _, spot = delivering(filled(booked(notes=("Kane targets Tommy's ribs",)), seed))
        assert (spot.people, spot.text.partition(":")[0]) == ((KANE, TOM), "Attack on the ribs")


def test_a_partner_who_refuses_the_tag_stays_out():
    for seed in SEEDS:
        plan = filled(booked(TAG, notes=("Danny refuses the tag",), finish=Finish(KANE)), seed)
        at, spot = delivering(plan)
        assert (spot.performer, spot.text.partition(":")[0]) == (DANNY, "Refused tag")
        assert not any(DANNY in later.people for later in plan.spots[at + 1 :])
        assert not any("tag" in each.text for each in plan.spots[at + 1 :] if each.performer == TOM)


def test_a_note_chooses_an_elimination():
    match = booked(6, notes=("Vic eliminates Danny early",), finish=Finish(TOM), match_type="Battle royal")
    for seed in SEEDS:
        at, spot = delivering(plan := filled(match, seed))
        assert (spot.performer, spot.eliminates, at < 3, cautions(match, plan)) == (VIC, DANNY, True, [])


@pytest.mark.parametrize("note", ["Vic is eliminated last", "Vic hits a lariat at the end"])
def test_whoever_a_note_needs_at_the_end_goes_out_last(note):
    match = booked(6, notes=(note,), finish=Finish(TOM), match_type="Battle royal")
    for seed in SEEDS:
        plan = filled(match, seed)
        assert (plan.eliminated()[-1], cautions(match, plan)) == (VIC, [])


def test_the_gms_corrections_beat_the_words():
    match = booked()
    match = replanned(match, notes=(Note("A statement is made", who=KANE, whom=TOM, when=Phase.OPENING),))
    at, spot = delivering(filled(match))
    assert (at < 2, spot.people, spot.text) == (True, (KANE, TOM), "A statement is made")


@pytest.mark.parametrize(
    "note",
    [
        Note("Make Tommy look strong"),
        Note("Keep it short"),
        Note("Danny refuses the tag"),
        Note("Stranger targets Tommy's ribs"),
        Note("Tommy wins clean"),
        Note("Kane attacks Tommy after the match"),
        Note("Tommy never hits the Dropkick"),
        Note("Kane spits at Tommy", secret=True),
    ],
    ids=lambda note: note.text,
)
def test_what_cannot_be_delivered_stays_a_warning(note):
    match = replanned(booked(finish=Finish(KANE)), notes=(note,))
    assert cautions(match, filled(match)) == [f"No spot delivers the booker’s note “{note.text}”."]


@pytest.mark.parametrize(
    ("note", "is_forbidden"),
    [
        ("No dives", lambda spot: spot.skill == "Aerial"),
        ("Tommy must not use the Dropkick", lambda spot: spot.move == "Dropkick"),
        ("Nobody kicks out of the Comet Splash", lambda spot: spot.move == "Comet Splash"),
    ],
)
def test_what_a_note_forbids_is_left_out(note, is_forbidden):
    def count(*notes):
        match = booked(minutes=20, notes=notes, finish=Finish(KANE))
        return sum(is_forbidden(spot) for seed in SEEDS for spot in filled(match, seed, Style.ALL_OUT).spots)

    assert count(note) == 0 < count()


def test_no_stock_phrase_comes_twice_on_one_show():
    texts = []
    for seed in range(8):
        plan = filled(booked(finish=Finish(TOM, "pinfall")), seed, precedents=Precedents(tuple(texts)))
        texts += [spot.text for spot in plan.spots]
    said = [
        text.partition(": ")[2].replace("Tommy", "").replace("Kane", "") for text in texts if ": " in text
    ]
    assert len(set(said)) == len(said) > 0.9 * len(texts)


def test_a_rematch_opens_differently(campaign):
    campaign.run(roster.add_all, GAME, [TOMMY, BRICK])
    openings = []
    for _ in range(4):
        bout_id = campaign.run(bouts.book, GAME, plan_of(minutes=10))
        elsewhere = campaign.read(precedents, bout_id)
        plan = filled(campaign.read(bouts.state_of, GAME, bout_id), precedents=elsewhere)
        campaign.run(bouts.replan, GAME, bout_id, plan, "Fill")
        openings += [spot.text.partition(":")[0] for spot in plan.spots[:2]]
    assert len(set(openings)) == len(openings)


def test_a_fill_hears_the_other_matches_of_its_own_show_only(campaign):
    campaign.run(roster.add_all, GAME, [TOMMY, BRICK])
    tonight, later = campaign.run(shows.add_next), campaign.run(shows.add_next)
    first, *_ = (
        campaign.run(bouts.book, GAME, plan_of(Spot(TOM, "Power", text)), show)
        for text, show in (
            ("Its own", tonight),
            ("Beside it", tonight),
            ("Next week", later),
            ("Apart", None),
        )
    )
    assert campaign.read(precedents, first).texts == ("Beside it",)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_battle_royal_is_not_won_with_an_untrained_skill(seed):
    flyer = replace(PEOPLE[0], skills={"Aerial": 500, "Athleticism": 250})
    brief = {"minutes": 12, "finish": Finish(TOM), "match_type": "Battle royal"}
    match = match_of(people=(flyer, *PEOPLE[1:6]), entrants=tuple(map(Entrant, range(1, 7))), **brief)
    last = filled(match, seed).spots[-1]
    assert (last.performer, last.skill, last.eliminates) == (TOM, "Athleticism", last.receiver)


@pytest.mark.parametrize(
    ("text", "is_delivered"),
    [
        ("Danny saves the belt for Kane", True),
        ("Danny gloats after the match", False),
        ("Danny must not touch the belt", False),
        ("Kane sulks", False),
    ],
)
def test_a_run_in_delivers_a_secret_note_about_the_outsider(text, is_delivered):
    plan = filled(booked(RUN_IN, notes=(Note(text, secret=True),), finish=Finish(TOM, "disqualification")))
    assert [spot.performer for spot in plan.spots if spot.beats] == [DANNY] * is_delivered
