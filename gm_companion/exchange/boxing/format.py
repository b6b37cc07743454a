"""Boxing's part in reading and writing files."""

from gm_companion.exchange.boxing import boxers, fights, reports
from gm_companion.exchange.boxing.shapes import BoxerShape, FightShape
from gm_companion.exchange.columns import Column
from gm_companion.exchange.formats import Format, Report
from gm_companion.exchange.shapes import PersonShape
from gm_companion.rules.boxing.boxer import Boxer
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.house_rules import HouseRules
from gm_companion.rules.boxing.plan import FightBooking, FightPlan
from gm_companion.rules.dice import Chance
from gm_companion.rules.game import Bout
from gm_companion.rules.sampling import ShouldStop, never
from gm_companion.rules.steps import Answer, Need


class BoxingFormat(Format[FightShape, FightPlan, Boxer, HouseRules, Fight]):
    bout_shape = FightShape

    def booking(self, shape: FightShape, rules: HouseRules) -> FightBooking:
        return fights.read_fight(shape, rules)

    def given(self, shape: FightShape, state: Fight, need: Need) -> Answer | None:
        return fights.given(shape, state, need)

    def check_nothing_left(self, shape: FightShape, state: Fight) -> None:
        fights.check_nothing_left(shape, state)

    def shape(self, booking: FightBooking) -> FightShape:
        return fights.fight_shape(booking)

    def played_shape(self, bout: Bout[Fight]) -> FightShape:
        return fights.played_shape(bout.state)

    def play_report(self, bout: Bout[Fight]) -> Report:
        return reports.play_report(bout.state)

    def odds_report(self, state: Fight, chance: Chance, should_stop: ShouldStop = never) -> Report:
        return reports.odds_report(state)

    def describe_odds(self, state: Fight, chance: Chance, should_stop: ShouldStop = never) -> str:
        return reports.describe_odds(state)

    def person_shape(self, person: Boxer, rules: HouseRules) -> PersonShape:
        return boxers.boxer_shape(person, BoxerShape)

    def columns(self, rules: HouseRules) -> tuple[Column[Boxer], ...]:
        return boxers.columns()


FORMAT = BoxingFormat()
