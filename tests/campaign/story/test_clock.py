"""One story date, which everything that is dated takes."""

import random
from datetime import date

import pytest

from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.grappling import booth
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.shows import cards, shows, titles
from gm_companion.campaign.story import clock, journal
from gm_companion.documents.account import where_and_when
from gm_companion.rules.booking import Side
from gm_companion.rules.errors import Illegal
from gm_companion.rules.grappling.day import Booth
from gm_companion.rules.ledger import Change
from gm_companion.rules.play import advance
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Finish
from tests.builders import SLAM, book, plan_of


def play(campaign, bout):
    campaign.run(
        bouts.play, GAME, bout, lambda state: advance(GAME, state, random.Random(3), unattended=True), "Run"
    )
    campaign.run(finalising.finalise, bout)


def test_a_new_campaign_starts_today_and_then_follows_its_first_show(campaign):
    assert abs((date.fromisoformat(campaign.read(clock.today)) - date.today()).days) <= 1
    show = campaign.read(shows.get, campaign.run(shows.add_next))
    campaign.run(shows.save, replace(show, date="1987-03-29"))
    assert campaign.read(clock.today) == "1987-03-29"


def test_everything_that_is_dated_takes_it(campaign):
    campaign.run(clock.set_today, "1487-02-03")
    bout = book(campaign, SLAM)
    campaign.run(ledger.post, [Change(1, "Face", 5)])
    play(campaign, bout)
    dates = {
        *(posting.date for posting in campaign.read(ledger.ledgers, [1])[1]),
        campaign.read(journal.get, campaign.run(journal.add)).date,
        campaign.read(bouts.load_any, bout).state.booking.setting.date,
        campaign.read(shows.get, campaign.run(shows.add_next)).date,
        campaign.read(booth.load, campaign.run(booth.open_day, Booth("The fair"))).booth.date,
    }
    assert dates == {"1487-02-03"}


def test_it_moves_on_as_shows_and_booth_days_start_and_never_back(campaign):
    campaign.run(clock.set_today, "1987-03-01")
    campaign.run(shows.start_next)
    second = campaign.run(shows.add_next)
    assert campaign.read(clock.today) == "1987-03-01"
    campaign.run(shows.move_bout, bout := book(campaign, SLAM), second)
    play(campaign, bout)
    assert campaign.read(clock.today) == "1987-03-08"
    campaign.run(booth.next_day, campaign.run(booth.open_day, Booth("The fair")))
    assert campaign.read(clock.today) == "1987-03-09"
    campaign.run(booth.open_day, Booth("Last year’s fair", date="1986-01-01"))
    assert campaign.read(clock.today) == "1987-03-09"
    campaign.run(clock.set_today, "1987-06-01")
    assert campaign.read(shows.get, campaign.run(shows.start_next)).date == "1987-06-01"
    campaign.undo()
    campaign.undo()
    assert campaign.read(clock.today) == "1987-03-09"


def test_it_follows_a_correction_to_the_date_of_the_current_show(campaign):
    campaign.run(clock.set_today, "2987-03-01")
    show = campaign.read(shows.get, campaign.run(shows.start_next))
    campaign.run(shows.save, replace(show, date="1987-03-01"))
    assert campaign.read(clock.today) == "1987-03-01"


def test_a_title_won_between_shows_follows_a_vacancy_earlier_in_that_week(campaign):
    campaign.run(clock.set_today, "1987-03-01")
    campaign.run(shows.start_next)
    book(campaign, SLAM)
    title = campaign.run(titles.add, GAME, "World")
    campaign.run(titles.enter_holder, title, Side("Brick Mulligan", (2,)), "1987-01-01")
    campaign.run(clock.set_today, "1987-03-04")
    campaign.run(titles.enter_holder, title, Side("", ()), campaign.read(clock.today))
    bout = campaign.run(bouts.book, GAME, plan_of(SLAM, finish=Finish(1)))
    campaign.run(titles.put_at_stake, bout, title)
    play(campaign, bout)
    assert campaign.read(titles.champion, title).name == "Tommy Vale"


def test_a_label_is_printed_for_its_day_even_on_what_was_played_before_it_was_given(campaign):
    campaign.run(clock.set_today, "1487-02-03")
    show = campaign.read(shows.get, campaign.run(shows.add_next))
    campaign.run(shows.move_bout, bout := book(campaign, SLAM), show.id)
    play(campaign, bout)
    campaign.run(shows.save, replace(show, date_label=" 3rd of  Frostmoon "))
    settings = (
        campaign.read(shows.get, show.id).setting,
        campaign.read(cards.in_full, show.id)[0].state.booking.setting,
    )
    assert set(map(where_and_when, settings)) == {"Show 1 · 3rd of Frostmoon"}
    following = campaign.read(shows.get, campaign.run(shows.add_next))
    assert where_and_when(following.setting) == "Show 2 · 10 February 1487"


def test_a_bad_date_or_label_is_refused(campaign):
    with pytest.raises(Illegal, match="“1987-02-30” is not a date"):
        campaign.run(clock.set_today, "1987-02-30")
    with pytest.raises(Illegal, match="at most 80"):
        campaign.run(clock.set_today, "1987-02-03", "x" * 81)
