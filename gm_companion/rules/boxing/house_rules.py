"""What a campaign may change in boxing. All of it is ours."""

from enum import StrEnum

from gm_companion.rules.boxing.scene_table import SceneTable
from gm_companion.rules.boxing.tactics import MAX_HAND, Tactic, TacticValues
from gm_companion.rules.errors import Illegal
from gm_companion.rules.steps import Option
from gm_companion.rules.switches import Switch, usual_rules
from gm_companion.rules.values import Value
from gm_companion.rules.words import number


class Tiring(StrEnum):
    OFF = "off"
    ON = "on"


class HouseRules(Value):
    flurry: TacticValues = TacticValues(2, 4, 0)
    jab: TacticValues = TacticValues(3, 0, 1)
    defensive: TacticValues = TacticValues(2, 0, 5)
    street_style: TacticValues = TacticValues(3, 3, 0)
    winner_rep: int = 0
    tiring: Tiring = Tiring.OFF
    endgame_rep: int = 10
    trait_points: int = 12
    stat_points: int = 4
    scenes: SceneTable = SceneTable()

    def values(self, tactic: Tactic) -> TacticValues:
        values: TacticValues = getattr(self, tactic)
        return values


SWITCHES = (
    Switch("winner_rep", "The Rep that a fight’s winner gains", least=0, most=99, usual="1"),
    Switch(
        "tiring",
        "In a drawn round above twice his Conditioning, a boxer",
        (Option(Tiring.OFF, "Draws as before"), Option(Tiring.ON, "Draws a card fewer for domination")),
        usual=Tiring.ON,
    ),
    Switch("endgame_rep", "The endgame is offered when a Contender’s Rep reaches", most=99),
    Switch("trait_points", "A new Contender’s points for Traits", most=99),
    Switch("stat_points", "A new Contender’s points for Cash, Rep and Hope", least=0, most=99),
)

FOR_A_NEW_CAMPAIGN = usual_rules(HouseRules(), SWITCHES)


def check_rules(rules: HouseRules) -> None:
    for tactic in Tactic:
        for field in TacticValues.__struct_fields__:
            if abs(value := getattr(rules.values(tactic), field)) > MAX_HAND:
                allowed = f"from −{MAX_HAND} to {MAX_HAND}"
                raise Illegal(f"{tactic.label}’s {field} value runs {allowed}, not {number(value)}.")
