"""What each minute's card says."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from gm_companion.desktop.widgets.naming import narrow_names
from gm_companion.rules.log import Tone
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value
from gm_companion.rules.wrestling.assistant.warnings import Caution
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.plan import Author, Spot
from gm_companion.rules.wrestling.spots import Check, move_multiplier, scoring_calls

Pill = tuple[str, Tone]

_JOINS = {Check.PERFORM: "", Check.ASSIST: " + ", Check.RECEIVE: "  →  "}


class PoolLine(Value):
    colour: int
    who: str
    pool: str
    reasons: str


class Card(Value):
    minute: int
    title: str
    roles: str = ""
    colour: int | None = None
    """The performer's place in the cast, which picks the card's colour. It is None for an empty minute."""
    pills: tuple[Pill, ...] = ()
    score: int | None = None
    is_fixed: bool = False
    is_next: bool = False
    pools: tuple[PoolLine, ...] = ()
    cautions: tuple[str, ...] = ()

    def in_words(self) -> str:
        pools = (f"{line.who}: {line.pool} ({line.reasons})" for line in self.pools)
        parts = (f"Minute {self.minute}", self.title, self.roles, *(text for text, _ in self.pills), *pools)
        return "\n".join(
            filter(None, (*parts, *self.cautions, "" if self.score is None else f"Scored {self.score}"))
        )


def cards_of(match: Match, cautions: Sequence[Caution]) -> list[Card]:
    names = narrow_names(match.booking.people)
    warned: dict[int | None, tuple[str, ...]] = defaultdict(tuple)
    for caution in cautions:
        warned[caution.minute] += (caution.text,)
    return [
        _card(match, minute, spot, names, warned[minute])
        for minute, spot in enumerate(match.plan.timeline, 1)
    ]


def _card(
    match: Match, minute: int, spot: Spot | None, names: dict[PersonId, str], cautions: tuple[str, ...]
) -> Card:
    is_played, is_next = minute < match.minute, minute == match.minute and not match.is_over
    is_fixed = minute <= match.fixed_minutes or match.stopped
    if spot is None:
        title = "Skipped" if is_played else "Empty: drop a move here, or press Enter"
        return Card(minute, title, is_fixed=is_fixed, is_next=is_next, cautions=cautions)
    calls, cast = scoring_calls(spot), match.plan.cast
    made = {roll.call: roll.pool for roll in match.rolls}
    pools = [
        (call, made.get(call) or match.pool(call, match.mood, match.dice_given(call)))
        for call in calls
        if is_next
    ]
    return Card(
        minute,
        spot.headline(match.booking),
        "".join(
            f"{_JOINS[call.check]}{names[call.person]} {match.rules.skill_name(call.skill)}" for call in calls
        ),
        cast.index(spot.performer),
        tuple(_pills(match, minute, spot, names)),
        match.played[minute - 1].score if is_played else None,
        is_fixed,
        is_next,
        tuple(
            PoolLine(cast.index(call.person), f"{names[call.person]} · {pool.skill}", str(pool), pool.reasons)
            for call, pool in pools
        ),
        cautions + ((f"{spot.doubt} Open it to confirm.",) if spot.doubt and not is_played else ()),
    )


def _pills(match: Match, minute: int, spot: Spot, names: dict[PersonId, str]) -> Iterator[Pill]:
    """Yield a card's pills, most important first, since the last are dropped when there is no room."""
    is_played = minute < match.minute
    if is_played:
        result = match.played[minute - 1]
        yield from (
            (hurt.severity.noun.capitalize(), Tone.BAD) for hurt in match.injuries if hurt.minute == minute
        )
        happened = {"Botch": result.botched, "Off script": result.broke_script, "Forgotten": result.forgotten}
        yield from ((text, Tone.BAD) for text, did in happened.items() if did)
        if result.won_crowd:
            yield "Crowd won", Tone.GOOD
    elif match.stopped:
        yield "Not played", Tone.PLAIN
    if spot.eliminates:
        yield f"{names[spot.eliminates]} is out", Tone.NOTABLE
    if spot.stunt:
        yield f"Stunt {spot.stunt}", Tone.NOTABLE
    if set(spot.people) & set(match.plan.outsiders):
        yield "Outsider", Tone.PLAIN
    if (times := move_multiplier(spot, match.booking)) > 1:
        move = spot.move_name(match.booking)
        yield (f"{move} ×{times}" if spot.text and len(move) < 24 else f"×{times}"), Tone.NOTABLE
    if is_played:
        return
    if spot.pinned:
        yield "Pinned", Tone.PLAIN
    if notes := [str(number) for number, note in enumerate(match.plan.notes, 1) if note.id in spot.beats]:
        yield f"Note {', '.join(notes)}", Tone.PLAIN
    if spot.author is Author.PLAYER:
        yield "Player’s", Tone.PLAIN
