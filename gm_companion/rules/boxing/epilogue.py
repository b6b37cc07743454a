"""How a Contender's story ends. That level Hope and Pain is bittersweet is ours."""

from enum import StrEnum

from gm_companion.rules.boxing.boxer import Boxer


class Ending(StrEnum):
    HAPPY = "happy"
    BITTERSWEET = "bittersweet"
    SAD = "sad"


def ending_of(boxer: Boxer) -> Ending:
    if boxer.hope == boxer.pain:
        return Ending.BITTERSWEET
    return Ending.HAPPY if boxer.hope > boxer.pain else Ending.SAD


def ending_words(boxer: Boxer) -> str:
    return f"A {ending_of(boxer)} ending, with Hope {boxer.hope} and Pain {boxer.pain}"


def fates(boxer: Boxer) -> tuple[str, ...]:
    """List the hopes and fears that suit a Contender's ending, as prompts for its telling."""
    ending, lines = ending_of(boxer), []
    for each in boxer.connections:
        if each.hope and ending is not Ending.SAD:
            lines.append(f"The hope for {each.name}: {each.hope}")
        if each.fear and ending is not Ending.HAPPY:
            lines.append(f"The fear for {each.name}: {each.fear}")
    return tuple(lines)
