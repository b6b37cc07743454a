"""Inventing wrestlers at a chosen standard. All of this is our addition."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice
from typing import TypeVar

from gm_companion.rules.dice import Chance, picked, shuffled
from gm_companion.rules.errors import Illegal
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import name_key, numbered
from gm_companion.rules.wrestling.builds import CAP, Build
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.levels import AVERAGE, LEVELS, Level
from gm_companion.rules.wrestling.library import Library, Phase
from gm_companion.rules.wrestling.skills import NO_SKILL, SkillId
from gm_companion.rules.wrestling.wrestler import Alignment, Move, MoveKind, Trait, Wrestler

T = TypeVar("T")

MOST_AT_ONCE = 200
STANDARDS = LEVELS[2:-1]
"""The levels that can be asked for. Each leaves room for a strength above it and a weakness below."""

_MIX = (*(Alignment.HEEL, Alignment.FACE) * 4, Alignment.TWEENER)
_PECKING_ORDER = (0, 0, 1, -1, 0, 0, 0)
"""The levels by which successive wrestlers differ from the standard, so that a roster has ranks."""
_LUCK = (-1, 0, 0, 0, 0, 0, 0, 1)
_REGULAR_MOVES = 3
_DELUDED_ONE_IN = 3

_NICKNAME = re.compile("“(.+)”")


class Style(Value):
    name: str
    strong: tuple[SkillId, ...]
    """The skills that are a level above the standard. The first is that of the finisher."""
    weak: tuple[SkillId, ...]
    builds: tuple[Build, ...]
    nicknames: tuple[str, ...]
    finishers: tuple[str, ...]
    """The last words of finishers' names."""
    traits: tuple[Trait, ...]


class Stock(Value):
    """The words and styles from which wrestlers are put together."""

    given_names: tuple[str, ...]
    family_names: tuple[str, ...]
    looks: tuple[str, ...]
    finisher_words: tuple[str, ...]
    flaws: tuple[Trait, ...]
    assessments: tuple[str, ...]
    """Sentences with a place for the `best` skill and one for the `worst`."""
    styles: tuple[Style, ...]


class Order(Value):
    """What the GM has asked for. Without a style or an alignment there is a mix."""

    count: int = 1
    standard: Level = AVERAGE
    style: Style | None = None
    alignment: Alignment | None = None


def invent(
    order: Order, stock: Stock, rules: HouseRules, library: Library, taken: Iterable[str], chance: Chance
) -> list[Wrestler]:
    """Invent wrestlers whose names differ from one another and from those `taken`."""
    if not 1 <= order.count <= MOST_AT_ONCE:
        raise Illegal(f"From 1 to {MOST_AT_ONCE} wrestlers can be invented at once.")
    styles = cycle([order.style]) if order.style else _dealt(stock.styles, chance)
    alignments = cycle([order.alignment] if order.alignment else _MIX)
    names, made = _Names(stock, taken, chance), []
    for step, style, alignment in zip(
        islice(cycle(_PECKING_ORDER), order.count), styles, alignments, strict=False
    ):
        build = picked(style.builds, chance)
        wrestler = Wrestler(
            names.draw(style),
            description=f"{style.name} of {build} build, {picked(stock.looks, chance)}.",
            alignment=alignment,
            build=build,
            skills=_skills(order.standard.rank + step, style, build, alignment, rules, chance),
            moves=_moves(style, stock, rules, library, chance),
            traits=_traits(style, stock, rules, chance),
        )
        made.append(_assessed(wrestler, stock, rules, chance))
    return made


class _Names:
    """A source of unused names, which repeats no part of one until it has used all of that kind."""

    def __init__(self, stock: Stock, taken: Iterable[str], chance: Chance) -> None:
        self._chance, self._taken = chance, set(map(name_key, taken))
        self._nicknames = {each for name in self._taken for each in _NICKNAME.findall(name)}
        in_use = {word for name in self._taken for word in name.split()}
        self._given, self._family = (
            _dealt([name for name in names if name_key(name) not in in_use], chance, then=names)
            for names in (stock.given_names, stock.family_names)
        )

    def draw(self, style: Style) -> str:
        given, family = next(self._given), next(self._family)
        unused = [each for each in style.nicknames if name_key(each) not in self._nicknames]
        nickname = picked(unused or style.nicknames, self._chance)
        wanted = picked(
            (f"{given} {family}", f"{given} {family}", f"{given} “{nickname}” {family}"), self._chance
        )
        name = next(each for each in numbered(wanted) if name_key(each) not in self._taken)
        self._taken.add(name_key(name))
        self._nicknames.update(_NICKNAME.findall(name_key(name)))
        return name


def _skills(
    standard: int, style: Style, build: Build, alignment: Alignment, rules: HouseRules, chance: Chance
) -> dict[SkillId, int]:
    unused_alignments = {each.skill for each in Alignment if each is not alignment}

    def xp(skill: SkillId) -> int:
        leaning = (skill in style.strong) - (skill in style.weak) - 2 * (skill in unused_alignments)
        rank = standard + (leaning or (0 if skill == alignment.skill else picked(_LUCK, chance)))
        rank = max(rank, standard) if skill in build.strengths else rank
        level = LEVELS[max(1, min(rank, CAP.rank if skill == build.capped_skill else len(LEVELS) - 1))]
        half_way = (level.higher.xp - level.xp) // 2 if level.higher else 0
        return level.xp + chance.randrange(half_way // 5 + 1) * 5

    return {skill: xp(skill) for skill in rules.offered_skills}


def _moves(
    style: Style, stock: Stock, rules: HouseRules, library: Library, chance: Chance
) -> tuple[Move, ...]:
    own = [skill for skill in style.strong if skill in rules.offered_skills]
    safe = shuffled(
        [move for move in library if move.skill in rules.offered_skills and not move.stunt], chance
    )
    fitting = sorted(safe, key=lambda move: move.skill not in own)
    big = [move for move in fitting if move.phase is Phase.NEAR_FALL and not move.solo]
    small = [move for move in fitting if move.phase not in (Phase.NEAR_FALL, Phase.FINISH)]
    finisher = f"{picked(stock.finisher_words, chance)} {picked(style.finishers, chance)}"
    moves = (
        *(Move(move.name, skill=move.skill) for move in small[:_REGULAR_MOVES]),
        *(Move(move.name, MoveKind.SIGNATURE, skill=move.skill) for move in big[:1]),
        Move(finisher, MoveKind.FINISHER, skill=style.strong[0] if style.strong[0] in own else NO_SKILL),
    )
    return tuple({name_key(move.name): move for move in moves}.values())


def _traits(style: Style, stock: Stock, rules: HouseRules, chance: Chance) -> tuple[Trait, ...]:
    """Everyone has a gift and a flaw, so that traits leave the standard as it is."""
    drawn = picked(style.traits, chance), picked(stock.flaws, chance)
    return tuple(trait for trait in drawn if set(trait.skills) <= set(rules.offered_skills))


def _assessed(wrestler: Wrestler, stock: Stock, rules: HouseRules, chance: Chance) -> Wrestler:
    """Add what the wrestler says of himself. If it is wrong, the GM's notes say so."""
    entrances = {each.skill for each in Alignment}
    ranked = sorted(
        (skill for skill in wrestler.skills if skill not in entrances), key=wrestler.skills.__getitem__
    )
    if len(ranked) < 3:
        return wrestler
    best, worst, notes = ranked[-1], ranked[0], ""
    if chance.randrange(_DELUDED_ONE_IN) == 0:
        best, worst = ranked[0], ranked[len(ranked) // 2]
        notes = (
            f"The self-assessment is wrong: {rules.skill_name(best)} is the weakest skill, "
            f"and {rules.skill_name(ranked[-1])} the strongest."
        )
    said = picked(stock.assessments, chance).format(
        best=rules.skill_name(best), worst=rules.skill_name(worst)
    )
    return replace(wrestler, self_assessment=said, notes=notes)


def _dealt(pack: Sequence[T], chance: Chance, then: Sequence[T] = ()) -> Iterator[T]:
    """Deal a shuffled pack, and after it `then`, or else the same pack, again and again."""
    yield from shuffled(pack, chance)
    while True:
        yield from shuffled(then or pack, chance)
