from gm_companion.documents import shows
from gm_companion.documents.formats import plain
from gm_companion.documents.model import Audience, Overleaf
from gm_companion.rules.booking import Setting
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.ledger import Result, TitleDecided
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.plan import Author, Finish
from tests.builders import BRICK, TAUNT, TOMMY, match_of, played

SETTING = Setting("Friday Night", town="Dayton", attendance=1200)


def card():
    over, log = played(match_of(TAUNT, title="Opener", finish=Finish(1)), "7 7", "7 7", "7 7 7")
    to_come = match_of(TAUNT, title="Main event", finish=Finish(2))
    return [Bout("wrestling", over, entries=tuple(log)), Bout("wrestling", to_come)]


def test_only_the_gms_card_has_the_finishes():
    for_players, for_gm = (plain.render(shows.show_card(SETTING, card(), each)) for each in Audience)
    assert "2 · Main event" in for_players
    assert "Attendance: 1,200" in for_players
    assert "wins" not in for_players
    assert "Brick Mulligan wins" in for_gm


def test_results_stop_where_play_has():
    text = plain.render(shows.show_results(SETTING, card(), Audience.PLAYER))
    assert (
        "1 · Opener · Tommy Vale def. Brick Mulligan (1:00) · ★☆☆☆☆\n2 · Main event · Still to come" in text
    )


def test_results_are_those_that_the_gm_finalised():
    posted = (
        Result(2, text="Brick wins on a reversed decision"),
        TitleDecided(2, "Brick Mulligan", text="Harbour Belt"),
    )
    finals = [replace(card()[0], status=Status.FINAL, posted=each) for each in (posted, ())]
    text = plain.render(shows.show_results(SETTING, finals, Audience.PLAYER))
    assert (
        "Brick Mulligan def. Tommy Vale to retain the Harbour Belt · Brick wins on a reversed decision"
        in text
    )
    assert "2 · Opener · Tommy Vale v Brick Mulligan: no result was recorded" in text
    assert "Tommy Vale def." not in text


def test_a_whole_show_is_its_card_and_then_each_sheet():
    document = shows.show_sheets(SETTING, card(), Audience.GM)
    sheets = [block.document for block in document.blocks if isinstance(block, Overleaf)]
    assert [each.title for each in (document, *sheets)] == ["Friday Night", "Opener", "Main event"]
    assert {each.audience for each in sheets} == {Audience.GM}


def test_an_empty_show_says_so():
    assert "Nothing is booked yet." in plain.render(shows.show_card(SETTING, [], Audience.PLAYER))


def test_the_gm_is_told_when_the_players_sheets_leave_spots_out():
    for_players, for_gm = (shows.show_sheets(SETTING, card()[1:], each) for each in Audience)
    assert ("press W" in for_players.advice, for_gm.advice) == (True, "")
    assert "press W" not in plain.render(for_players)
    people = replace(TOMMY, player=True), BRICK
    theirs = Bout("wrestling", match_of(replace(TAUNT, author=Author.PLAYER), people=people))
    assert shows.show_sheets(SETTING, [theirs], Audience.PLAYER).advice == ""


def test_a_match_of_no_stars_says_so():
    over, log = played(match_of(TAUNT), "7 7", "7 7", "3 3 3")
    results = shows.show_results(SETTING, [Bout("wrestling", over, entries=tuple(log))], Audience.GM)
    assert "No stars" in plain.render(results)


def test_a_wrestler_who_was_replaced_is_still_named():
    match = match_of(TAUNT)
    first, second = match.plan.entrants
    entrants = first, replace(second, replaced=True), replace(second, person=3)
    people = *match.booking.people, replace(match.booking.person(2), id=3, name="Stand In")
    booking = replace(match.booking, plan=replace(match.plan, entrants=entrants), people=people)
    text = plain.render(
        shows.show_card(SETTING, [Bout("wrestling", replace(match, booking=booking))], Audience.GM)
    )
    assert ("v Stand In" in text, "Replaced: Brick Mulligan" in text) == (True, True)


def test_the_results_name_the_match_of_the_night_once_all_is_played():
    opener, main_event = card()
    assert "Match of the night" not in plain.render(shows.show_results(SETTING, card(), Audience.PLAYER))
    over, log = played(main_event.state, "7 7", "7 7", "7 2 2")
    bouts = [opener, Bout("wrestling", over, entries=tuple(log))]
    assert "Match of the night: Opener" in plain.render(shows.show_results(SETTING, bouts, Audience.PLAYER))


def test_a_match_with_no_recorded_result_is_not_the_match_of_the_night():
    opener, main_event = card()
    lesser = Bout("wrestling", played(main_event.state, "7 7", "7 7", "7 2 2")[0])
    bouts = [replace(opener, status=Status.FINAL), lesser, lesser]
    assert "Match of the night: Main event" in plain.render(shows.show_results(SETTING, bouts, Audience.GM))
