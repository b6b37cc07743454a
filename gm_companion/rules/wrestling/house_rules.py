"""The points on which tables differ. Every switch is ours, and its first option is the default."""

from enum import StrEnum

from gm_companion.rules.steps import Option
from gm_companion.rules.switches import Switch
from gm_companion.rules.values import Value
from gm_companion.rules.wrestling.counters import Counter, CounterId
from gm_companion.rules.wrestling.match_types import STANDARD_TYPES, MatchType, MatchTypeId
from gm_companion.rules.wrestling.skills import STANDARD_SKILLS, Contact, Skill, SkillId


class BonusDice(StrEnum):
    ALWAYS = "always"
    ASK = "ask"


class Botch(StrEnum):
    ANY_ONE = "any_one"
    EACH_ONE = "each_one"
    NO_SUCCESSES = "no_successes"


class ScriptBreaks(StrEnum):
    ANY_ROLL = "any_roll"
    WHOLE_SPOT = "whole_spot"


class Forgetting(StrEnum):
    GM = "gm"
    PSYCHOLOGY = "psychology"


class Multiplier(StrEnum):
    PERFORMER = "performer"
    WHOLE_SPOT = "whole_spot"


class CalledDice(StrEnum):
    HIDDEN = "hidden"
    SHOWN = "shown"


class Severity(StrEnum):
    KNOCK = "knock"
    MINOR = "minor"
    MAJOR = "major"

    @property
    def noun(self) -> str:
        return "knock" if self is Severity.KNOCK else f"{self} injury"


class InjuryGrade(Value):
    """One row of the injury table."""

    severity: Severity
    margin: int
    """The least margin by which Toughness must fail for an injury of this grade."""
    dice: int
    """The dice that such an injury costs while it is carried."""
    shows: int
    """The number of shows after tonight's that such an injury lasts."""


INJURY_TABLE = (
    InjuryGrade(Severity.KNOCK, margin=1, dice=0, shows=0),
    InjuryGrade(Severity.MINOR, margin=4, dice=1, shows=1),
    InjuryGrade(Severity.MAJOR, margin=6, dice=2, shows=3),
)


class XpFor(StrEnum):
    """Whose rolls in a match earn XP."""

    NOBODY = "nobody"
    PLAYERS = "players"
    EVERYONE = "everyone"


class XpRates(Value):
    """The XP that a match and a training session propose. The game gives no rates, so these are ours."""

    earners: XpFor = XpFor.NOBODY
    a_roll: int = 2
    training: int = 10
    a_success: int = 5
    """What each net success adds to a training session, and each one below 0 takes away."""
    least_training: int = 5

    def for_training(self, net: int) -> int:
        return max(self.least_training, self.training + self.a_success * net)


class HouseRules(Value):
    bonus_dice: BonusDice = BonusDice.ALWAYS
    botch: Botch = Botch.ANY_ONE
    script_breaks: ScriptBreaks = ScriptBreaks.ANY_ROLL
    forgetting: Forgetting = Forgetting.GM
    multiplier: Multiplier = Multiplier.PERFORMER
    matches_to_know: int = 2
    injury_table: tuple[InjuryGrade, ...] = INJURY_TABLE
    """The grades of injury, mildest first."""
    skills: tuple[Skill, ...] = STANDARD_SKILLS
    xp: XpRates = XpRates()
    counters: tuple[Counter, ...] = ()
    match_types: tuple[MatchType, ...] = STANDARD_TYPES
    called_dice: CalledDice = CalledDice.HIDDEN

    @property
    def offered_skills(self) -> tuple[SkillId, ...]:
        return tuple(skill.id for skill in self.skills if not skill.removed)

    @property
    def contact_skills(self) -> tuple[SkillId, ...]:
        """The skills on offer whose spots have contact."""
        return tuple(each.id for each in self.skills if not each.removed and each.contact is not Contact.NONE)

    def skill(self, skill_id: SkillId) -> Skill:
        """Return a skill. One that these rules do not list is called by its id, and has no contact."""
        return next((skill for skill in self.skills if skill.id == skill_id), None) or Skill(skill_id)

    def skill_name(self, skill_id: SkillId) -> str:
        return self.skill(skill_id).name

    def match_type(self, type_id: MatchTypeId) -> MatchType:
        """Return a match type. One that these rules do not list is called by its id, and adds nothing."""
        return next((each for each in self.match_types if each.id == type_id), None) or MatchType(type_id)

    @property
    def kept_counters(self) -> tuple[Counter, ...]:
        return tuple(counter for counter in self.counters if not counter.removed)

    def counter(self, counter_id: CounterId) -> Counter:
        """Return a counter. One that these rules do not list is called by its id, and is secret."""
        listed = (counter for counter in self.counters if counter.id == counter_id)
        return next(listed, None) or Counter(counter_id, secret=True)

    def grade(self, severity: Severity) -> InjuryGrade:
        return next(grade for grade in self.injury_table if grade.severity is severity)

    def severity_at(self, margin: int) -> Severity:
        reached = [grade for grade in self.injury_table if margin >= grade.margin]
        return (reached[-1] if reached else self.injury_table[0]).severity


SWITCHES = (
    Switch(
        "bonus_dice",
        "When a die shows 10",
        (
            Option(BonusDice.ALWAYS, "Always roll the bonus die"),
            Option(BonusDice.ASK, "Ask the roller, who may stand"),
        ),
    ),
    Switch(
        "botch",
        "When a die shows 1",
        (
            Option(Botch.ANY_ONE, "It is a botch, and costs one success a roll"),
            Option(Botch.EACH_ONE, "It is a botch, and every 1 costs a success"),
            Option(Botch.NO_SUCCESSES, "It is a botch only in a roll with no successes"),
        ),
    ),
    Switch(
        "script_breaks",
        "A scripted match goes off script",
        (
            Option(ScriptBreaks.ANY_ROLL, "When any roll fails"),
            Option(ScriptBreaks.WHOLE_SPOT, "Only when everyone in one spot fails"),
        ),
    ),
    Switch(
        "forgetting",
        "A story beat is forgotten",
        (
            Option(Forgetting.GM, "When the GM marks it missed"),
            Option(Forgetting.PSYCHOLOGY, "When the performer fails a hidden roll to remember it"),
        ),
    ),
    Switch(
        "multiplier",
        "Signatures and finishers multiply",
        (
            Option(Multiplier.PERFORMER, "The performer’s roll alone"),
            Option(Multiplier.WHOLE_SPOT, "The whole spot, selling included"),
        ),
    ),
    Switch(
        "called_dice",
        "In a match called with a stranger, players",
        (
            Option(CalledDice.HIDDEN, "See only their own net"),
            Option(CalledDice.SHOWN, "See their own dice"),
        ),
        usual=CalledDice.SHOWN,
        about="The number of their dice hints at the stranger’s Psychology.",
    ),
    Switch("matches_to_know", "Matches together before players know an opponent’s skills", most=99),
)
