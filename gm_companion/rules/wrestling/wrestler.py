"""A wrestler's sheet."""

from enum import StrEnum
from typing import NewType

from msgspec.structs import force_setattr

from gm_companion.rules.errors import Illegal
from gm_companion.rules.ids import PostingId
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.people import Person
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import name_key, numbered
from gm_companion.rules.wrestling.builds import CAP, Build
from gm_companion.rules.wrestling.counters import Counter, CounterId
from gm_companion.rules.wrestling.house_rules import HouseRules, Severity
from gm_companion.rules.wrestling.levels import AVERAGE, Level, level_at
from gm_companion.rules.wrestling.skills import NO_SKILL, POWER, SkillId

MAX_TRAIT_DICE = 3

MoveId = NewType("MoveId", str)
"""The name under which a move was first entered, numbered if its wrestler had used that. It is never shown.

Each wrestler has ids of his own, so an id means nothing on another's sheet.
"""

NO_MOVE = MoveId("")
_UNNAMED = "New move"


class Alignment(StrEnum):
    FACE = "face"
    HEEL = "heel"
    TWEENER = "tweener"

    @property
    def skill(self) -> SkillId:
        """The standard skill that is rolled for this alignment."""
        return SkillId(self.title())


class MoveKind(StrEnum):
    REGULAR = "regular"
    SIGNATURE = "signature"
    FINISHER = "finisher"


_MULTIPLIERS = {MoveKind.REGULAR: 1, MoveKind.SIGNATURE: 2, MoveKind.FINISHER: 3}


class Move(Value):
    name: str
    kind: MoveKind = MoveKind.REGULAR
    established: bool = True
    skill: SkillId = NO_SKILL
    id: MoveId = NO_MOVE
    """The id never changes. A move that is made without one takes its name as its id."""

    def __post_init__(self) -> None:
        if not self.id:
            force_setattr(self, "id", self.name)

    def made(self, kind: MoveKind) -> "Move":
        """Return the move as another kind. A new signature or finisher has yet to be established."""
        is_promoted = self.kind is MoveKind.REGULAR and kind is not MoveKind.REGULAR
        return replace(self, kind=kind, established=self.established and not is_promoted)

    @property
    def multiplier(self) -> int:
        return _MULTIPLIERS[self.kind] if self.established else 1


class Trait(Value):
    name: str
    dice: int = 1
    skills: tuple[SkillId, ...] = ()


class Injury(Value):
    """An injury that is being carried."""

    severity: Severity
    part: str = ""
    shows_left: int = 0
    """The number of shows after the current one that the injury lasts."""
    posting: PostingId = PostingId(0)
    """The injury's id in the ledger, once it is there."""

    def __str__(self) -> str:
        return f"{self.severity.noun} ({self.part})" if self.part else self.severity.noun


class Wrestler(Person):
    alignment: Alignment = Alignment.FACE
    skills: dict[SkillId, int] = {}  # noqa: RUF012 (msgspec copies an empty default for each value)
    """The wrestler's XP in each skill."""
    traits: tuple[Trait, ...] = ()
    moves: tuple[Move, ...] = ()
    injuries: tuple[Injury, ...] = ()
    overused: bool = False
    """Whether the Star Factor of the wrestler's next match is doubled."""
    self_assessment: str = ""
    """What the wrestler believes his strengths and weaknesses are.

    Players may read it, and it may be wrong.
    """
    scouted: bool = False
    matches_with_players: int = 0
    former_moves: tuple[Move, ...] = ()
    """His moves as they were before each was renamed or removed, oldest first. Their ids stay taken."""
    counters: dict[CounterId, int] = {}  # noqa: RUF012
    """What the wrestler holds of each counter, leaving out those at 0."""
    short_name: str = ""
    """What he is called for short, or empty to take that from his name."""
    build: Build | None = None

    @property
    def known_as(self) -> str:
        return self.short_name or super().known_as

    def keeps(self, counter: Counter) -> bool:
        """Say whether the counter's step and cost apply to this wrestler."""
        return self.player or not counter.players_only

    def with_counter(self, counter: CounterId, amount: int) -> "Wrestler":
        return replace(
            self, counters={key: held for key, held in (self.counters | {counter: amount}).items() if held}
        )

    def level(self, skill: SkillId) -> Level:
        return level_at(self.skills.get(skill, 0))

    def starting_from(self, build: Build, rules: HouseRules) -> "Wrestler":
        """Return the wrestler with this build, and its physical skills as it starts them."""
        offered = {skill: xp for skill, xp in build.starting_xp.items() if skill in rules.offered_skills}
        return replace(self, build=build, skills=self.skills | offered)

    def is_past_cap(self, skill: SkillId) -> bool:
        return (
            self.build is not None and skill == self.build.capped_skill and self.level(skill).rank > CAP.rank
        )

    def cap_warning(self, rules: HouseRules) -> str:
        """Warn of a skill that has passed the cap of the wrestler's build, if there is one."""
        capped = self.build.capped_skill if self.build else None
        if capped and self.is_past_cap(capped):
            return f"A {self.build} build caps {rules.skill_name(capped)} at {CAP.name}."
        return ""

    def best_skill(self, rules: HouseRules) -> SkillId:
        """The skill for a spot that names none: the one with contact in which the wrestler has most XP."""
        skills = rules.contact_skills or rules.offered_skills or (POWER,)
        return max(skills, key=lambda skill: self.skills.get(skill, 0))

    def move(self, move_id: MoveId) -> Move | None:
        return next((move for move in self.moves if move.id == move_id), None)

    def move_called(self, name: str) -> Move | None:
        """Return his move of this name, in any letter case."""
        return next((move for move in self.moves if name_key(move.name) == name_key(name)), None)

    def move_name(self, move_id: MoveId) -> str:
        """Return a move's name. One that he no longer has keeps the last name that it had."""
        known = (*self.moves, *reversed(self.former_moves))
        return next((move.name for move in known if move.id == move_id), move_id)

    def move_id_for(self, name: str) -> MoveId:
        """Return the id of his move of this name, even a removed one, or else an unused id."""
        names = {move.id: move.name for move in (*self.former_moves, *self.moves)}
        ids, key = [move.id for move in (*self.moves, *self.former_moves)], name_key(name)
        called = (each for each in ids if name_key(names[each]) == key)
        return next(called, None) or self.unused_move_id(name)

    def unused_move_id(self, name: str) -> MoveId:
        taken = {move.id for move in (*self.moves, *self.former_moves)}
        return next(MoveId(each) for each in numbered(name) if each not in taken)

    def worst_injury(self, rules: HouseRules) -> Injury | None:
        """The injury that costs the most dice.

        Our ruling: injuries do not stack, so only this one costs any.
        """
        return max(self.injuries, key=lambda injury: rules.grade(injury.severity).dice, default=None)

    def is_known(self, rules: HouseRules) -> bool:
        """Whether the players know the wrestler's exact skills."""
        return self.player or self.scouted or self.matches_with_players >= rules.matches_to_know


def all_at(name: str, rules: HouseRules, level: Level = AVERAGE) -> Wrestler:
    """A quick opponent, with every skill at one level."""
    return Wrestler(name, skills=dict.fromkeys(rules.offered_skills, level.xp) if level.xp else {})


def unnamed_move(wrestler: Wrestler) -> Move:
    """Make a move to add to a sheet, under a stand-in name that the GM will type over."""
    name = next(name for name in numbered(_UNNAMED) if not wrestler.move_called(name))
    return Move(name, id=wrestler.unused_move_id(name))


def with_retyped_moves(before: Wrestler, edited: Wrestler) -> Wrestler:
    """Return an edited sheet on which a new move with the name of a removed one is that one again."""
    taken = {move.id for move in (*before.moves, *edited.moves)}
    removed = {
        name_key(before.move_name(each.id)): each.id for each in before.former_moves if each.id not in taken
    }

    def retyped(move: Move) -> Move:
        old = before.move(move.id)
        is_named_now = (old is None or old.name.startswith(_UNNAMED)) and not move.name.startswith(_UNNAMED)
        return replace(move, id=removed.pop(name_key(move.name), move.id)) if is_named_now else move

    return replace(edited, moves=tuple(map(retyped, edited.moves))) if removed else edited


def with_former_moves(before: Wrestler, edited: Wrestler) -> Wrestler:
    """Return an edited sheet that remembers the moves which the edit has renamed or removed."""
    kept = {(move.id, move.name) for move in edited.moves}
    gone = tuple(Move(move.name, id=move.id) for move in before.moves if (move.id, move.name) not in kept)
    return replace(edited, former_moves=(*(move for move in before.former_moves if move not in gone), *gone))


def check_wrestler(wrestler: Wrestler) -> None:
    for xp in wrestler.skills.values():
        if not 0 <= xp <= MAX_NUMBER:
            raise Illegal(
                f"{wrestler.name} cannot have {xp} XP in a skill. XP runs from 0 to {MAX_NUMBER:,}."
            )
    if any(abs(held) > MAX_NUMBER for held in wrestler.counters.values()):
        raise Illegal(
            f"A counter holds at most {MAX_NUMBER:,} either way, and one of {wrestler.name}’s would not."
        )
    for trait in wrestler.traits:
        if abs(trait.dice) > MAX_TRAIT_DICE:
            raise Illegal(
                f"{wrestler.name}’s trait “{trait.name}” gives {trait.dice} dice. "
                f"A trait gives from −{MAX_TRAIT_DICE} to {MAX_TRAIT_DICE}."
            )
    seen = set()
    for move in wrestler.moves:
        if not (key := name_key(move.name)):
            raise Illegal(f"One of {wrestler.name}’s moves has no name.")
        if key in seen:
            raise Illegal(f"{wrestler.name} has two moves called “{move.name}”.")
        seen.add(key)
    if len({move.id for move in wrestler.moves}) < len(wrestler.moves):
        raise Illegal(f"{wrestler.name} has one move listed twice.")
