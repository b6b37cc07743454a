"""Match types, which are ours: how each can end, whether it has eliminations, and the moves that it adds."""

from typing import NewType

from msgspec.structs import force_setattr

from gm_companion.rules.values import Value
from gm_companion.rules.wrestling.library import Library, LibraryMove, Phase
from gm_companion.rules.wrestling.skills import SkillId

MatchTypeId = NewType("MatchTypeId", str)
"""A match type's id is the name that it first had. It is shown only when the type is no longer listed."""

NO_TYPE = MatchTypeId("")
SINGLES, TAG, MULTI_WAY = MatchTypeId("Singles"), MatchTypeId("Tag"), MatchTypeId("Multi-way")

USUAL_ENDINGS = ("pinfall", "submission", "count-out", "disqualification", "knockout", "time-limit draw")
_NO_DISQUALIFICATION = ("pinfall", "submission", "knockout")


class MatchType(Value, cache_hash=True):
    name: str
    endings: tuple[str, ...] = USUAL_ENDINGS
    """The ways in which the match can end, the likeliest first. Each reads on from “wins by”."""
    eliminations: bool = False
    moves: Library = ()
    """The moves that the type adds to the library."""
    id: MatchTypeId = NO_TYPE
    """The id never changes. A type that is made without one takes its name as its id."""

    def __post_init__(self) -> None:
        if not self.id:
            force_setattr(self, "id", self.name)


def _move(name: str, skill: str, phase: Phase, stunt: int = 0, *, solo: bool = False) -> LibraryMove:
    return LibraryMove(name, SkillId(skill), phase, solo, stunt=stunt)


STANDARD_TYPES = (
    MatchType(SINGLES),
    MatchType(
        TAG,
        moves=(
            _move("Quick tag and arm wringer", "Technical", Phase.OPENING),
            _move("Cut the ring in half", "Psychology", Phase.CONTROL),
            _move("Cheap shot from the apron", "Striking", Phase.CONTROL),
            _move("Clear the apron", "Athleticism", Phase.COMEBACK),
            _move("Blind tag and lariat", "Striking", Phase.NEAR_FALL),
        ),
    ),
    MatchType(
        MULTI_WAY,
        _NO_DISQUALIFICATION,
        moves=(
            _move("Uneasy alliance", "Psychology", Phase.OPENING),
            _move("Dump to the floor", "Power", Phase.CONTROL),
            _move("Dive onto the pile", "Aerial", Phase.COMEBACK),
            _move("Break up the pin", "Athleticism", Phase.NEAR_FALL),
            _move("Steal the cover", "Psychology", Phase.NEAR_FALL),
        ),
    ),
    MatchType(
        "Elimination",
        ("pinfall", "submission", "count-out", "disqualification"),
        eliminations=True,
        moves=(
            _move("Pick off the weakest", "Striking", Phase.CONTROL),
            _move("Stand against the odds", "Striking", Phase.COMEBACK),
            _move("Flash cradle in the confusion", "Technical", Phase.NEAR_FALL),
        ),
    ),
    MatchType(
        "Battle royal",
        ("last elimination",),
        eliminations=True,
        moves=(
            _move("Brawl along the ropes", "Striking", Phase.OPENING),
            _move("Heave towards the top rope", "Power", Phase.CONTROL),
            _move("Skin the cat", "Athleticism", Phase.COMEBACK, solo=True),
            _move("Duel on the apron", "Striking", Phase.NEAR_FALL),
            _move("Low bridge", "Psychology", Phase.NEAR_FALL),
            _move("Clothesline over the top rope", "Power", Phase.FINISH),
        ),
    ),
    MatchType(
        "Ladder",
        ("retrieving the prize",),
        moves=(
            _move("Tug of war over the ladder", "Power", Phase.OPENING),
            _move("Whip into the ladder", "Power", Phase.CONTROL, 1),
            _move("Tip the ladder over", "Power", Phase.COMEBACK, 1),
            _move("Splash off the ladder", "Aerial", Phase.NEAR_FALL, 2),
            _move("Slugfest on the top rung", "Striking", Phase.NEAR_FALL, 1),
            _move("Climb for the prize", "Athleticism", Phase.FINISH, 1, solo=True),
        ),
    ),
    MatchType(
        "Cage",
        ("escape", "pinfall", "submission"),
        moves=(
            _move("Dash for the door", "Athleticism", Phase.OPENING),
            _move("Ram into the cage wall", "Power", Phase.CONTROL, 1),
            _move("Drag down from the wall", "Power", Phase.COMEBACK, 1),
            _move("Dive off the cage", "Aerial", Phase.NEAR_FALL, 2),
            _move("Climb over the top", "Athleticism", Phase.FINISH, 1, solo=True),
        ),
    ),
    MatchType(
        "Tables",
        ("a fall through a table",),
        moves=(
            _move("Set up a table", "Showmanship", Phase.OPENING, solo=True),
            _move("Bounce a head off the table", "Striking", Phase.CONTROL),
            _move("Overturn the table in time", "Athleticism", Phase.COMEBACK),
            _move("Teeter above the table", "Power", Phase.NEAR_FALL, 1),
            _move("Powerbomb through a table", "Power", Phase.FINISH, 2),
        ),
    ),
    MatchType(
        "Hardcore",
        _NO_DISQUALIFICATION,
        moves=(
            _move("Brawl through the crowd", "Striking", Phase.OPENING),
            _move("Chair to the back", "Striking", Phase.CONTROL, 1),
            _move("Bin lid flurry", "Striking", Phase.COMEBACK, 1),
            _move("Elbow off the stage", "Aerial", Phase.NEAR_FALL, 2),
            _move("Slam onto a pile of chairs", "Power", Phase.FINISH, 2),
        ),
    ),
    MatchType(
        "Submission",
        ("submission",),
        moves=(
            _move("Scramble for a limb", "Technical", Phase.OPENING),
            _move("Wrench the leg round the post", "Technical", Phase.CONTROL),
            _move("Roll through the hold", "Technical", Phase.COMEBACK),
            _move("Drag back to the centre", "Technical", Phase.NEAR_FALL),
            _move("Grapevined ankle lock", "Technical", Phase.FINISH),
        ),
    ),
    MatchType(
        "Last man standing",
        ("a count of ten",),
        moves=(
            _move("Toe-to-toe slugfest", "Striking", Phase.OPENING),
            _move("Slam on the ring steps", "Power", Phase.CONTROL, 1),
            _move("Up at the count of nine", "Selling", Phase.COMEBACK, solo=True),
            _move("Spear through the barricade", "Power", Phase.NEAR_FALL, 2),
            _move("Drop through the announcers’ desk", "Power", Phase.FINISH, 2),
        ),
    ),
)
