import random
from collections import deque

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.grappling import booth
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.grappler import summary
from gm_companion.rules.grappling.odds import Advice, forecasts
from gm_companion.sample.grappling import populate


def test_the_challengers_are_safe_risky_and_too_good_for_tanzor(campaign):
    campaign.run(populate)
    ((day_id, _),) = campaign.read(booth.days)
    day = campaign.read(booth.load, day_id)
    assert (day.champion.name, day.manager.name) == ("Tanzor the Strong", "Aliyas Korby")
    assert (summary(day.champion), summary(day.manager)) == ("STR 18 · DEX 13 · CON 15", "Does not wrestle")
    assert day.rules.saving_roll == "2d12"
    contests = (campaign.read(bouts.state_of, GAME, challenge.id) for challenge in day.queue)
    final = (
        deque(forecasts(each, random.Random(1), ring=True, margin=0.05), maxlen=1)[0] for each in contests
    )
    assert [forecast.advice for forecast in final] == [Advice.SAVE, Advice.RISKY, Advice.USE]
