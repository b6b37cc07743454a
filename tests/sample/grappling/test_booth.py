import random
from collections import deque

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.grappling import booth
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.odds import forecasts
from gm_companion.sample.grappling import populate


def test_only_the_last_challenger_would_win_a_fair_bout(campaign):
    campaign.run(populate)
    ((day_id, _),) = campaign.read(booth.days)
    day = campaign.read(booth.load, day_id)
    assert (day.champion.name, day.manager.name) == ("Tanzor the Strong", "Aliyas Korby")
    contests = (campaign.read(bouts.state_of, GAME, challenge.id) for challenge in day.queue)
    final = (
        deque(forecasts(each, random.Random(1), ring=True, margin=0.05), maxlen=1)[0] for each in contests
    )
    assert [forecast.advises_ring for forecast in final] == [False, False, True]
