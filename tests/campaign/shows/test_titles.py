import pytest

from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.people import roster
from gm_companion.campaign.shows import cards, shows, titles
from gm_companion.registry import game_named
from gm_companion.rules.booking import VACANT, Side
from gm_companion.rules.errors import Illegal
from gm_companion.rules.ledger import Result, TitleDecided, Unclaimed
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Entrant, Finish
from gm_companion.rules.wrestling.wrestler import Wrestler
from tests.campaign.books import BRICK_WINS, TOMMY_WINS, booked, line_of, promotion, ring, tommy

TOMMY, BRICK = Side("Tommy Vale", (1,)), Side("Brick Mulligan", (2,))
SHOW = BELT = 1


@pytest.fixture(autouse=True)
def _brick_is_champion(campaign):
    promotion(campaign)
    campaign.run(titles.add, GAME, "The Belt")
    campaign.run(titles.enter_holder, BELT, BRICK, "2030-01-01")


def title_match(campaign, finish, *, show=SHOW, finalise=True):
    bout = booked(campaign, show, finish=finish)
    campaign.run(titles.put_at_stake, bout, BELT)
    ring(campaign, bout)
    if finalise:
        campaign.run(finalising.finalise, bout)
    return bout


def reigns(campaign):
    return [(reign.won.holder.name, len(reign.defences)) for reign in campaign.read(titles.lineage, BELT)]


def test_a_lineage_has_its_reigns_and_defences(campaign):
    for finish in (BRICK_WINS, Finish(method="draw"), TOMMY_WINS):
        title_match(campaign, finish)
    campaign.run(titles.enter_holder, BELT, Side("Old Timer", ()), "1999-05-01")
    assert reigns(campaign) == [("Old Timer", 0), ("Brick Mulligan", 2), ("Tommy Vale", 0)]
    assert [reign.until for reign in campaign.read(titles.lineage, BELT)] == ["2030-01-01", "2031-03-07", ""]
    assert [title.name for title in campaign.read(titles.held_by, 1)] == ["The Belt"]


@pytest.mark.parametrize("method", ["disqualification", "Count-out", "DQ", "DQ (low blow)", "counted out"])
def test_a_title_does_not_change_hands_on_a_technicality_unless_the_gm_says_so(campaign, method):
    bout = title_match(campaign, Finish(1, method), finalise=False)
    at, proposed = line_of(campaign, bout, TitleDecided)
    assert proposed.holder_name == BRICK.name
    campaign.run(consequences.edit, bout, at, replace(proposed, holder=1))
    campaign.run(finalising.finalise, bout)
    assert campaign.read(titles.champion, BELT) == TOMMY


def test_the_title_follows_an_edited_result(campaign):
    bout = title_match(campaign, BRICK_WINS, finalise=False)
    campaign.run(consequences.edit, bout, 0, Result(1, text="A swerve"))
    assert line_of(campaign, bout, TitleDecided)[1].holder_name == TOMMY.name


def test_a_reopened_title_change_keeps_its_place_in_the_lineage(campaign):
    first, second = title_match(campaign, TOMMY_WINS), title_match(campaign, BRICK_WINS)
    before = reigns(campaign)
    assert [each.id for each in campaign.run(finalising.reopen, first)] == [second]
    assert reigns(campaign) == [("Brick Mulligan", 1)]
    campaign.run(finalising.finalise, first)
    assert reigns(campaign) == before == [("Brick Mulligan", 0), ("Tommy Vale", 0), ("Brick Mulligan", 0)]


def test_a_bout_outside_any_show_falls_at_the_current_one_whatever_the_real_date(campaign):
    title_match(campaign, BRICK_WINS)
    title_match(campaign, TOMMY_WINS, show=None)
    title_match(campaign, TOMMY_WINS, show=campaign.run(shows.start_next))
    assert reigns(campaign) == [("Brick Mulligan", 1), ("Tommy Vale", 1)]


def test_a_renamed_champion_still_defends_and_a_deleted_one_stays_in_the_lineage(campaign):
    title_match(campaign, TOMMY_WINS)
    campaign.run(roster.save, GAME, replace(tommy(campaign), name="King Tommy"))
    title_match(campaign, TOMMY_WINS)
    assert reigns(campaign)[-1] == ("Tommy Vale", 1)
    campaign.run(roster.delete, GAME, 2)
    assert reigns(campaign)[0] == ("Brick Mulligan", 0)


def test_a_champion_who_wins_with_a_partner_defends_alone(campaign):
    campaign.run(roster.add, GAME, Wrestler("Stand-in"))
    entrants = Entrant(1), Entrant(2, "Brick and friend"), Entrant(3, "Brick and friend")
    bout = booked(campaign, SHOW, finish=Finish(3, "pinfall"), entrants=entrants)
    campaign.run(titles.put_at_stake, bout, BELT)
    campaign.run(finalising.finalise, ring(campaign, bout))
    assert (reigns(campaign), campaign.read(titles.champion, BELT)) == ([("Brick Mulligan", 1)], BRICK)


def test_a_vacant_title_stays_vacant_after_a_draw(campaign):
    campaign.run(titles.enter_holder, BELT, VACANT, "2031-01-01")
    title_match(campaign, Finish(method="draw"))
    assert reigns(campaign) == [("Brick Mulligan", 0), ("", 0)]


def test_only_an_entry_by_hand_is_corrected_or_removed_by_hand(campaign):
    title_match(campaign, TOMMY_WINS)
    by_hand, won = (reign.won.id for reign in campaign.read(titles.lineage, BELT))
    campaign.run(titles.correct_holder, by_hand, Side("Old Timer", ()), "1999-05-01", "On the pier")
    assert reigns(campaign)[0] == ("Old Timer", 0)
    campaign.run(titles.remove_holder, by_hand)
    assert reigns(campaign) == [("Tommy Vale", 0)]
    with pytest.raises(Illegal, match="Reopen the bout"):
        campaign.run(titles.remove_holder, won)


def test_a_title_belongs_to_one_game_and_has_a_name_of_its_own(campaign):
    gloves = campaign.run(titles.add, game_named("boxing"), "The Gloves")
    with pytest.raises(Illegal, match="a boxing title"):
        campaign.run(titles.put_at_stake, booked(campaign, SHOW), gloves)
    with pytest.raises(Illegal, match="already a title"):
        campaign.run(titles.rename, gloves, "the  belt")
    assert [title.name for title in campaign.read(titles.listing, GAME)] == ["The Belt"]


def test_deleting_a_title_leaves_its_bouts(campaign):
    bout = title_match(campaign, TOMMY_WINS)
    campaign.run(titles.delete, BELT)
    campaign.run(finalising.reopen, bout)
    campaign.run(finalising.finalise, bout)
    assert [type(each) for each in campaign.read(bouts.load_any, bout).posted] == [Result]


def test_a_bout_from_a_deleted_show_keeps_its_place_in_the_lineage_when_finalised_again(campaign):
    first = title_match(campaign, TOMMY_WINS)
    title_match(campaign, BRICK_WINS, show=campaign.run(shows.start_next))
    campaign.run(shows.start_next)
    campaign.run(shows.delete, SHOW)
    campaign.run(finalising.reopen, first)
    campaign.run(finalising.finalise, first)
    assert reigns(campaign) == [("Brick Mulligan", 0), ("Tommy Vale", 0), ("Brick Mulligan", 0)]


def test_what_is_at_stake_can_be_corrected_after_the_first_roll(campaign):
    bout = ring(campaign, booked(campaign, SHOW))
    for title, name in ((BELT, "The Belt"), (None, "")):
        campaign.run(titles.put_at_stake, bout, title)
        assert campaign.read(bouts.state_of, GAME, bout).booking.setting.championship == name
        assert campaign.read(cards.card, SHOW).slots[0].title == name


def test_the_gms_ruling_on_a_title_outlasts_its_renaming(campaign):
    bout = title_match(campaign, TOMMY_WINS, finalise=False)
    at, change = line_of(campaign, bout, TitleDecided)
    campaign.run(consequences.edit, bout, at, replace(change, holder=Unclaimed.VACANT))
    campaign.run(titles.rename, BELT, "The Strap")
    assert line_of(campaign, bout, TitleDecided)[1] == TitleDecided(Unclaimed.VACANT, text="The Strap")


def test_a_title_changes_hands_in_a_match_with_no_disqualification(campaign):
    title_match(campaign, Finish(1, "pinfall, no DQ"))
    assert campaign.read(titles.champion, BELT) == TOMMY


def test_a_corrected_date_keeps_a_bout_outside_the_show_in_its_place(campaign):
    title_match(campaign, TOMMY_WINS)
    title_match(campaign, BRICK_WINS, show=None)
    campaign.run(shows.save, replace(campaign.read(shows.get, SHOW), date="2031-03-08"))
    assert campaign.read(titles.champion, BELT) == BRICK


def test_an_edit_to_one_titles_line_does_not_pass_to_another(campaign):
    bout = booked(campaign, SHOW)
    cup, belt = (campaign.run(titles.add, GAME, name) for name in ("Cup", "Belt"))
    campaign.run(titles.put_at_stake, bout, cup)
    at, line = line_of(campaign, ring(campaign, bout), TitleDecided)
    campaign.run(consequences.edit, bout, at, replace(line, holder=Unclaimed.VACANT))
    campaign.run(titles.put_at_stake, bout, belt)
    assert line_of(campaign, bout, TitleDecided)[1] == replace(line, text="Belt")
