from gm_companion.campaign.backup import check
from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.people import roster
from gm_companion.campaign.shows import cards, shows
from gm_companion.campaign.story import week
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.consequences import Injured
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import Severity
from gm_companion.rules.wrestling.plan import Entrant, MatchPlan
from gm_companion.rules.wrestling.progress import injury_history
from gm_companion.rules.wrestling.wrestler import Injury
from tests.builders import SLAM, TOMMY
from tests.campaign.books import MINOR_INJURY, booked, line_of, promotion, ring, tommy


def rewrite(campaign, **changes):
    hurt = tommy(campaign)
    campaign.run(roster.save, GAME, replace(hurt, injuries=(replace(hurt.injuries[0], **changes),)))


def history(campaign):
    past = injury_history(tommy(campaign), campaign.read(ledger.ledgers, [1])[1])
    return [(str(each.injury), each.injury.shows_left, each.bout) for each in past]


def test_an_injury_entered_by_hand_and_then_described_is_one_injury(campaign):
    promotion(campaign)
    campaign.run(roster.save, GAME, replace(tommy(campaign), injuries=(Injury(Severity.MINOR, "", 1),)))
    rewrite(campaign, part="left knee")
    assert history(campaign) == [("minor injury (left knee)", 1, None)]


def test_a_corrected_injury_keeps_its_bout_and_goes_when_that_is_reopened(campaign):
    bout = ring(campaign, booked(campaign, promotion(campaign), SLAM), *MINOR_INJURY)
    campaign.run(finalising.finalise, bout)
    campaign.run(shows.start_next)
    rewrite(campaign, severity=Severity.MAJOR, part="lower back", shows_left=2)
    assert history(campaign) == [("major injury (lower back)", 2, bout)]
    assert campaign.read(check.problems) == []

    campaign.run(finalising.reopen, bout)
    assert history(campaign) == []
    at, line = line_of(campaign, bout, Injured)
    assert (line.severity, line.shows, line.part) == ("major", 3, "lower back")
    campaign.run(consequences.drop, bout, at)
    campaign.run(finalising.finalise, bout)
    assert tommy(campaign).injuries == ()


def test_an_injury_keeps_the_gms_capitals_on_the_card_and_in_the_week(campaign):
    campaign.run(roster.add, GAME, replace(TOMMY, injuries=(Injury(Severity.MINOR, "ACL", 2),)))
    campaign.run(bouts.book, GAME, MatchPlan(entrants=(Entrant(1),)))
    (flag,), (reminder,) = campaign.read(cards.card, None).slots[0].flags, campaign.read(week.reminders)
    assert flag.text.startswith("Minor injury (ACL)")
    assert reminder.detail.startswith("Minor injury (ACL)")
