"""The match rules in brief, as this campaign plays them. The blank sheet quotes the same sentences."""

from gm_companion.documents.model import (
    Audience,
    Beside,
    Column,
    Document,
    Fact,
    Facts,
    Paragraph,
    Quiet,
    Strong,
    Table,
    section,
)
from gm_companion.documents.pieces import house_rules
from gm_companion.rules.stars import BANDS, MAX_STARS, NEGATIVE, RECEPTIONS
from gm_companion.rules.words import counted, listed, signed
from gm_companion.rules.wrestling.house_rules import (
    SWITCHES,
    BonusDice,
    Botch,
    Forgetting,
    HouseRules,
    Multiplier,
    ScriptBreaks,
)
from gm_companion.rules.wrestling.levels import LEVELS
from gm_companion.rules.wrestling.skills import PSYCHOLOGY, SAFETY, TOUGHNESS
from gm_companion.rules.wrestling.spots import SUCCESSES_TO_WIN_THE_CROWD

_BOTCHES = {
    Botch.ANY_ONE: "Any 1 is a botch and costs one success, once a roll.",
    Botch.EACH_ONE: "Any 1 is a botch, and every 1 costs a success.",
    Botch.NO_SUCCESSES: "A 1 in a failed roll is a botch and costs one success.",
}
_CREDIT = (
    "The match rules are those of Ten Pounds of Gold. The house rules and the injury table are ours, "
    "as are the rulings on points that the game leaves open, such as rounding and the script’s one die."
)


def rolling(rules: HouseRules) -> str:
    bonus = "earns a bonus die" if rules.bonus_dice is BonusDice.ALWAYS else "may be followed by a bonus die"
    return (
        f"Each d10 at or over the target is a success, and each 10 {bonus}. "
        f"A roll with no successes fails. {_BOTCHES[rules.botch]}"
    )


def scoring(rules: HouseRules) -> str:
    what = "the performer’s net" if rules.multiplier is Multiplier.PERFORMER else "the whole spot"
    return (
        "The performer rolls, then the receiver; add both nets to the total. "
        f"An established signature doubles {what}, and a finisher triples it, good or bad."
    )


def crowd() -> str:
    return (
        "Whoever fails the alignment roll is rejected and rolls one level lower. Once a rejected wrestler "
        f"gets {SUCCESSES_TO_WIN_THE_CROWD} successes in one roll, nobody is rejected from the next spot on."
    )


def script_break(rules: HouseRules) -> str:
    return "any roll fails" if rules.script_breaks is ScriptBreaks.ANY_ROLL else "everyone in one spot fails"


def forgetting(rules: HouseRules) -> str:
    hidden = f"if its performer first fails a hidden {rules.skill_name(PSYCHOLOGY)} roll"
    how = "if the GM says so" if rules.forgetting is Forgetting.GM else hidden
    return f"Off script, when called, or in an unpinned spot, a beat is forgotten {how}."


def after_a_botch(rules: HouseRules) -> str:
    safety, toughness = rules.skill_name(SAFETY), rules.skill_name(TOUGHNESS)
    margins = ", ".join(f"{grade.margin}+ {grade.severity}" for grade in rules.injury_table)
    return (
        f"With contact, roll until one succeeds: the performer’s {safety}; if aerial, the receiver’s "
        f"{safety} to catch; the {toughness} of the receiver (the performer if aerial or alone). "
        f"If that fails they are hurt, by the target less the highest die: {margins}."
    )


def rules_card(rules: HouseRules, audience: Audience) -> Document:
    ladder = Table(
        (
            Column("Level", 4),
            *(Column(title, 2, centred=True) for title in ("XP", "Dice", "Target", "Called")),
        ),
        tuple(
            (
                Strong(level.name),
                f"{level.xp:,}",
                str(level.dice),
                f"{level.target}+",
                signed(level.psychology_dice),
            )
            for level in LEVELS
        ),
    )
    stars = Table(
        (Column("Stars", 1, centred=True), Column("Reception", 4)),
        tuple((Strong("Below 0" if band == NEGATIVE else str(band)), RECEPTIONS[band]) for band in BANDS),
    )
    formula = Paragraph(Quiet(f"The total ÷ the Star Factor, rounded down, at most {MAX_STARS}."))
    blocks = (
        Beside((section("Levels", ladder), section("Stars", stars, formula))),
        *section("Playing a match", Facts(_playing(rules))),
        *section("Calling a match", Facts(_calling(rules))),
        *section("Afterwards", Facts(_afterwards(rules))),
        *house_rules(SWITCHES, rules),
        Paragraph(Quiet(_CREDIT)),
    )
    return Document("Wrestling: Ten Pounds of Gold", audience, blocks, kind="Rules card", one_page=True)


def _playing(rules: HouseRules) -> tuple[Fact, ...]:
    return (
        Fact("The pool", "The level’s dice, with those for traits, injury and the calling; at least one."),
        Fact("A roll", rolling(rules)),
        Fact("The crowd", crowd()),
        Fact("A spot", f"One a minute. {scoring(rules)}"),
        Fact("A botch", after_a_botch(rules)),
        Fact(
            "Ours",
            "A partner rolls between performer and receiver. A stunt adds 1 or 2 dice to the performer’s "
            "roll, and takes them from each roll after a botch. An outsider is never rejected.",
        ),
    )


def _calling(rules: HouseRules) -> tuple[Fact, ...]:
    psychology = rules.skill_name(PSYCHOLOGY)
    return (
        Fact("Scripted", f"+1 die until {script_break(rules)}; −1 die for everyone from the next spot on."),
        Fact(
            "Called", f"The GM writes the spots. Everyone’s mean {psychology} gives the dice under “Called”."
        ),
        Fact("Part planned", "The players pin some spots and the GM writes the rest. No modifier."),
        Fact("Forgetting", forgetting(rules)),
    )


def _afterwards(rules: HouseRules) -> tuple[Fact, ...]:
    costs = "; ".join(
        f"a {grade.severity.noun} costs {counted(grade.dice, 'die', 'dice')} "
        f"for {counted(grade.shows, 'more show')}"
        for grade in rules.injury_table
        if grade.dice
    )
    skills = listed(map(rules.skill_name, rules.contact_skills))
    return (
        Fact("Injuries", costs and skills and f"On {skills}, from the next match: {costs}."),
        Fact(
            "Overuse", "Established big moves in over half of the spots double the next match’s Star Factor."
        ),
    )
