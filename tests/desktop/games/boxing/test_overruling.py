from gm_companion.campaign.bouts import bouts, consequences
from gm_companion.campaign.people import roster
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.plan import FightPlan
from gm_companion.rules.ledger import Result
from tests.desktop.driving import show
from tests.rules.boxing.fights import RED, UNRATED, won


def test_the_screen_names_only_the_gms_winner(window, campaign):
    campaign.run(roster.add_all, GAME, UNRATED)
    bout = campaign.run(bouts.book, GAME, FightPlan(boxers=(1, 2)))
    campaign.run(bouts.answer, GAME, bout, won(RED, 6), "Score")
    campaign.run(consequences.edit, bout, 0, Result(2, text="Ike wins"))
    screen = show(window, "boxing", bout)
    assert screen.ring.scorecard.scores.lines[0].words == "Round 1 · Knockout"
    assert screen.ring.round.story.text() == "The result is overruled: Ike wins."
    assert screen.pay.lines[3].text() == "Winner’s cut +2 Cash · Show Money +2 Cash · Won the fight +1 Rep"
