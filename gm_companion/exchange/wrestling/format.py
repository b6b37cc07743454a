"""Wrestling's part in reading and writing files."""

from collections.abc import Iterable, Sequence

from gm_companion.exchange.columns import Column
from gm_companion.exchange.formats import Format, Report
from gm_companion.exchange.places import quoted
from gm_companion.exchange.shapes import PersonShape
from gm_companion.exchange.wrestling import counters, matches, result, wrestlers
from gm_companion.exchange.wrestling.columns import columns
from gm_companion.exchange.wrestling.move_ids import with_roster_move_ids
from gm_companion.exchange.wrestling.shapes import MatchShape
from gm_companion.rules.dice import Chance
from gm_companion.rules.game import Bout
from gm_companion.rules.ledger import Change, Consequence
from gm_companion.rules.log import Rolled
from gm_companion.rules.sampling import ShouldStop, never
from gm_companion.rules.values import replace
from gm_companion.rules.words import listed
from gm_companion.rules.wrestling.house_rules import BonusDice, Forgetting, HouseRules
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.plan import MatchBooking, MatchPlan
from gm_companion.rules.wrestling.skills import SkillId
from gm_companion.rules.wrestling.spots import Check
from gm_companion.rules.wrestling.wrestler import Wrestler


class WrestlingFormat(Format[MatchShape, MatchPlan, Wrestler, HouseRules, Match]):
    bout_shape = MatchShape
    has_counters = True

    def booking(self, shape: MatchShape, rules: HouseRules) -> MatchBooking:
        return matches.read_match(shape, rules)

    def unattended(self, rules: HouseRules) -> HouseRules:
        return replace(rules, bonus_dice=BonusDice.ALWAYS, forgetting=Forgetting.GM)

    def rules_of_a_file(self, filed: HouseRules, campaign: HouseRules) -> HouseRules:
        names = wrestlers.SkillNames(campaign)
        skills = (
            replace(filed.skill(SkillId(names.filed(each.id))), name=each.name, id=each.id)
            for each in campaign.skills
        )
        return replace(filed, skills=tuple(skills), counters=campaign.counters)

    def fitted_to(self, namesakes: Sequence[Wrestler], booking: MatchBooking) -> MatchBooking:
        return with_roster_move_ids(booking, namesakes)

    def shape(self, booking: MatchBooking) -> MatchShape:
        return matches.match_shape(booking)

    def is_filed(self, roll: Rolled) -> bool:
        return roll.check != Check.MEMORY

    def is_replayed(self, consequence: Consequence) -> bool:
        """XP rates belong to the campaign, so a file proposes none."""
        return super().is_replayed(consequence) and not isinstance(consequence, Change)

    def replayed_report(self, bout: Bout[Match]) -> Report:
        """The spots' words may differ, since a file calls a renamed standard skill by its standard name."""
        return {key: value for key, value in self.play_report(bout).items() if key != "spots"}

    def play_report(self, bout: Bout[Match]) -> Report:
        return result.report(bout.state)

    def odds_report(self, state: Match, chance: Chance, should_stop: ShouldStop = never) -> Report:
        from gm_companion.exchange.wrestling import odds  # It loads numpy.

        return odds.report(state, should_stop)

    def describe_odds(self, state: Match, chance: Chance, should_stop: ShouldStop = never) -> str:
        from gm_companion.exchange.wrestling import odds  # It loads numpy.

        return odds.describe(state, should_stop)

    def person_shape(self, person: Wrestler, rules: HouseRules) -> PersonShape:
        shape = wrestlers.wrestler_shape(person, rules, wrestlers.SkillNames(rules))
        return replace(shape, counters=counters.filed(person, rules))

    def columns(self, rules: HouseRules) -> tuple[Column[Wrestler], ...]:
        return (*columns(rules), *counters.columns(rules))

    def rules_for(self, people: Iterable[Wrestler], rules: HouseRules) -> HouseRules:
        newcomers = list(people)
        rules = counters.with_counters_of(newcomers, rules)
        return wrestlers.with_skills(
            rules, (skill for each in newcomers for skill in wrestlers.skills_of(each))
        )

    def with_counter(self, rules: HouseRules, name: str) -> tuple[HouseRules, str]:
        rules, counter = counters.with_counter(rules, name)
        return rules, counters.heading_of(counter)

    def additions(self, before: HouseRules, after: HouseRules) -> str:
        added = listed(quoted(skill.name) for skill in after.skills[len(before.skills) :])
        tracked = listed(quoted(counter.name) for counter in after.counters[len(before.counters) :])
        sentences = (
            added and f"Added to the campaign’s skills: {added}.",
            tracked and f"Added to the campaign’s counters, secret until you say otherwise: {tracked}.",
        )
        return " ".join(filter(None, sentences))


FORMAT = WrestlingFormat()
