import random
from statistics import fmean

import pytest

from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.people import people, roster, teams
from gm_companion.campaign.reports import standings
from gm_companion.campaign.shows import cards, shows, titles
from gm_companion.campaign.wrestling import booking, injuries, roll_call, unattended
from gm_companion.campaign.wrestling.library import move_library
from gm_companion.documents.formats import BY_EXTENSION
from gm_companion.documents.model import Audience
from gm_companion.documents.shows import show_choices
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import Status
from gm_companion.rules.log import Rolled
from gm_companion.rules.steps import Faces
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.assistant.night import Standard, prospect, star_factor_for
from gm_companion.rules.wrestling.consequences import Injured
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.match_types import STANDARD_TYPES
from gm_companion.rules.wrestling.plan import Calling, Finish
from gm_companion.rules.wrestling.wrestler import Severity
from tests.builders import SLAM, contents
from tests.campaign.books import BRICK_WINS, MINOR_INJURY, finalised, promotion, tommy


@pytest.fixture
def night(campaign):
    return promotion(campaign)


def book(campaign, text, show_id=1):
    return campaign.run(booking.book_lines, text, show_id)


def plan(campaign, bout_id):
    return campaign.read(bouts.state_of, GAME, bout_id).plan


def slots(campaign, show_id=1):
    return campaign.read(cards.card, show_id).slots


def test_several_lines_are_one_step_with_their_new_wrestlers(campaign, night):
    before = contents(campaign)
    book(
        campaign,
        "Tommy & Zed Black v Brick & Ana 6 Zed\npromo Zed: hello\nTommy v Brick Tommy with comet splash",
    )
    tag, promo, singles = slots(campaign)
    assert (tag.name, tag.booked_finish) == ("Tommy & Zed v Brick & Ana", "Tommy & Zed win by pinfall")
    assert promo.cast == (tag.sides[0].members[1],)
    assert plan(campaign, singles.id).finish.move_id == "Comet Splash"
    campaign.undo()
    assert contents(campaign) == before


def test_a_question_in_any_line_books_nothing(campaign, night):
    before = contents(campaign)
    with pytest.raises(Illegal, match=r"Line 3: Nobody is called “Tomy”. Did you mean Tommy Vale\?"):
        book(campaign, "Zed v Brick\n\nTomy v Brick")
    assert contents(campaign) == before


def test_teams_short_names_and_the_last_calling_are_known(campaign, night):
    campaign.run(teams.add, "The Odd Couple", (1, 2))
    campaign.run(roster.save, GAME, replace(tommy(campaign), short_name="Comet"))
    book(campaign, "odd v Zed planned")
    (second,) = book(campaign, "Comet v Zed")
    assert [each.name for each in slots(campaign)] == ["The Odd Couple v Zed", "Tommy Vale v Zed"]
    assert plan(campaign, second).calling is campaign.read(booking.usual_plan).calling is Calling.PLANNED


def test_the_players_card_gives_away_no_run_in_note_or_finish(campaign, night):
    book(campaign, "Tommy v Brick Brick dq run-in Zed: Zanzibar")
    choices = show_choices(campaign.read(shows.get, night).setting, campaign.read(cards.in_full, night))
    secrets = ["Zed", "Zanzibar", "wins by"]
    for audience, told in ((Audience.GM, secrets), (Audience.PLAYER, [])):
        text = "".join(BY_EXTENSION[".txt"](choice.build(audience)) for choice in choices)
        assert "Tommy Vale" in text
        assert [secret for secret in secrets if secret in text] == told


def test_a_copied_card_keeps_the_billing_and_drops_the_story(campaign, night):
    belt = campaign.run(titles.add, GAME, "The Belt")
    book(campaign, "cage Tommy v Brick 3 called Brick title run-in Zed manager Ana: a note\npromo Zed: hello")
    campaign.run(unattended.play_to_the_players, night, random.Random(1))
    campaign.run(roster.delete, GAME, campaign.read(people.named, GAME, "Zed"))
    later = campaign.run(shows.add_next)
    match, _ = campaign.run(booking.copy_card, night, later)
    copy = plan(campaign, match)
    assert (copy.match_type, copy.minutes, copy.calling) == ("Cage", 3, Calling.CALLED)
    assert (copy.finish, copy.spots, copy.notes) == (Finish(), (), ())
    assert copy.outsiders == (campaign.read(people.named, GAME, "Ana"),)
    assert [(each.title_id, each.cast) for each in slots(campaign, later)] == [(belt, (1, 2)), (None, ())]


def test_the_undercard_is_played_up_to_a_player_as_one_step(campaign, night):
    campaign.run(roster.save, GAME, replace(tommy(campaign), player=True))
    first, promo, second, *_ = book(
        campaign, "Brick v Zed 4 Zed\npromo Zed\nAna v Brick 4\nTommy v Brick\nAna v Zed"
    )
    before = contents(campaign)
    done = campaign.run(unattended.play_to_the_players, night, random.Random(1))
    assert (done.played, done.by_lot) == ((first, promo, second), (second,))
    assert done.stopped == "Tommy Vale v Brick Mulligan is next, and Tommy Vale is a player’s character."
    assert [each.status for each in slots(campaign)] == [Status.FINAL] * 3 + [Status.BOOKED] * 2
    assert slots(campaign)[0].result == "Zed wins by pinfall"
    log = campaign.read(bouts.load, GAME, first).entries
    assert {entry.turn for entry in log if isinstance(entry, Rolled)} == {0, 1, 2, 3, 4}
    with pytest.raises(Illegal, match="is a player’s character"):
        campaign.run(unattended.play_to_the_players, night, random.Random(1))
    campaign.undo()
    assert contents(campaign) == before


def test_a_result_with_no_dice_counts_in_records_and_titles_but_in_no_rating(campaign, night):
    belt = campaign.run(titles.add, GAME, "The Belt")
    (match,) = book(campaign, "Tommy v Brick Tommy sub title")
    assert list(campaign.read(unattended.possible_results, match))[:3] == [
        "Tommy Vale wins by submission",
        "Tommy Vale wins by pinfall",
        "Brick Mulligan wins by pinfall",
    ]
    campaign.run(unattended.enter_result, match, BRICK_WINS)
    assert campaign.read(standings.record_of, 2) == standings.Record(1, won=1)
    assert campaign.read(titles.champion, belt).members == (2,)
    assert not any(isinstance(each, Rolled) for each in campaign.read(bouts.load, GAME, match).entries)
    campaign.run(finalising.reopen, match)
    assert campaign.read(standings.record_of, 2) == standings.Record()


def test_the_roll_call_follows_the_card_and_the_healing(campaign, night):
    finalised(campaign, night, SLAM, rolls=MINOR_INJURY)
    second, third = campaign.run(shows.add_next), campaign.run(shows.add_next)
    book(campaign, "Brick v Zed\nBrick v Ana\npromo Zed", second)
    count, free = campaign.read(roll_call.unbooked, second, 40)
    assert (count, [each.name for each in free]) == (1, ["Tommy Vale"])
    count, free = campaign.read(roll_call.unbooked, third, 2)
    assert (count, len(free)) == (4, 2)
    assert campaign.read(cards.card, second).booked_twice == {2: "Brick Mulligan"}
    assert [list(campaign.read(roll_call.hurt, show)) for show in (second, third)] == [["Tommy Vale"], []]


def test_a_long_injury_is_found_however_many_shows_ago_it_happened(campaign, night):
    campaign.run(shows.start_next)
    campaign.run(ledger.post, [Injured(1, 6, Severity.MAJOR), Injured(2, 2, Severity.MINOR)])
    hurt = []
    for _ in range(8):
        hurt.append(sorted(campaign.read(injuries.carried)))
        campaign.run(shows.start_next)
    assert hurt == [[1, 2]] * 3 + [[1]] * 4 + [[]]


def test_the_suggested_star_factor_is_the_nearest_of_all_to_the_standard(campaign, night):
    library = campaign.read(move_library)
    matches = [
        campaign.read(bouts.state_of, GAME, each) for each in book(campaign, "Tom v Br 6\nTom v Br 15")
    ]
    card = [prospect(each.booking, library, random.Random(1)) for each in matches]
    assert all(each.is_exact for each in card)
    for standard in Standard:
        misses = {
            at: abs(fmean(each.mean_stars(at) for each in card) - standard.stars) for at in range(1, 60)
        }
        assert star_factor_for(standard, card) == min(misses, key=misses.get)
    assert star_factor_for(Standard.POOR, card) > star_factor_for(Standard.GREAT, card)


def test_a_new_bout_joins_the_show_of_the_one_on_screen_unless_that_is_past(campaign, night):
    old = finalised(campaign, night)
    second, third = campaign.run(shows.add_next), campaign.run(shows.add_next)
    (future,) = book(campaign, "Tommy v Brick", third)
    assert [campaign.read(shows.to_book_on, each) for each in (future, old, None)] == [third, second, second]


def test_a_match_under_way_is_finished_unattended_from_where_it_stands(campaign, night):
    (match,) = book(campaign, "Tommy v Brick 3")
    for _ in range(2):
        campaign.run(bouts.answer, GAME, match, Faces((7, 7)), "Roll")
    so_far = campaign.read(bouts.load, GAME, match).entries
    assert campaign.run(unattended.play, match, random.Random(1)).by_lot == (match,)
    played = campaign.read(bouts.load, GAME, match)
    assert (played.status, len(played.state.played_spots())) == (Status.FINAL, 3)
    assert played.entries[: len(so_far)] == so_far
    with pytest.raises(Illegal, match="already finalised"):
        campaign.run(unattended.play, match, random.Random(1))


def test_every_type_of_match_is_booked_by_name_and_played_unattended(campaign, night):
    book(campaign, "\n".join(f"{each.name} Tommy v Brick v Zed 4 Zed" for each in STANDARD_TYPES))
    campaign.run(unattended.play_to_the_players, night, random.Random(1))
    assert [(plan(campaign, each.id).match_type, each.result) for each in slots(campaign)] == [
        (each.id, f"Zed wins by {each.endings[0]}") for each in STANDARD_TYPES
    ]


def test_the_card_shows_the_type_and_the_outsiders_and_a_run_in_spends_no_overuse(campaign, night):
    campaign.run(roster.save, GAME, replace(tommy(campaign), overused=True))
    book(campaign, "cage Brick v Zed run-in Tommy manager Ana\nTommy v Zed")
    cage, singles = slots(campaign)
    assert cage.brief[0] == "Cage"
    assert {cage.names[flag.person]: flag.text for flag in cage.flags} == {
        "Ana": "At ringside",
        "Tommy Vale": "Run-in",
    }
    assert [flag.text for flag in singles.flags] == ["Star Factor ×2"]
