from gm_companion.documents.model import Audience
from gm_companion.rules.game import Bout
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.counters import Counter
from gm_companion.rules.wrestling.house_rules import HouseRules
from tests.builders import BRICK, DIVE, TOMMY, match_of
from tests.documents.leaks import output_for

RULES = HouseRules(
    counters=(Counter("Popularity"), Counter("Suspicion", secret=True), Counter("Bygones", removed=True))
)
HELD = {"Popularity": 4141, "Suspicion": 7373, "Bygones": 9292}


def test_players_get_public_counters_only_even_of_their_own_character():
    cast = replace(TOMMY, player=True, counters=HELD), replace(BRICK, counters=HELD)
    bout = Bout("wrestling", match_of(DIVE, people=cast, rules=RULES))

    def seen(audience):
        output = output_for(bout, audience)
        return [each for pair in HELD.items() for each in map(str, pair) if each in output]

    assert seen(Audience.PLAYER) == ["Popularity", "4141"]
    assert seen(Audience.GM) == ["Popularity", "4141", "Suspicion", "7373"]
