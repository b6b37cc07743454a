"""What the player screen shows of a match."""

from collections.abc import Callable

from gm_companion.documents.account import Turn
from gm_companion.documents.model import Audience
from gm_companion.documents.screen.boards import action_of, from_account, told_as
from gm_companion.documents.screen.model import UNKNOWN, Action, Board, Cell, Corner, Measure, Moment, Score
from gm_companion.documents.wrestling.account import account
from gm_companion.documents.wrestling.knowledge import booked_length, knows
from gm_companion.documents.wrestling.people import move_kind
from gm_companion.rules.game import Bout
from gm_companion.rules.log import Tone
from gm_companion.rules.stars import RECEPTIONS, stars_for, stars_words, to_next_star
from gm_companion.rules.values import replace
from gm_companion.rules.words import signed
from gm_companion.rules.wrestling.commentary import BELL
from gm_companion.rules.wrestling.match import Match, Minute
from gm_companion.rules.wrestling.wrestler import Wrestler


def board(bout: Bout[Match]) -> Board:
    match, told = bout.state, account(bout, Audience.PLAYER)
    base = from_account(bout, told, billed=("Wrestlers",))
    base = replace(
        base, corners=tuple(_corner(match, each) for each in base.corners), tape=_tape(match, base)
    )
    if not told.turns or match.declared:
        return base
    turn = told.turns[-1]
    return replace(
        base,
        action=_action(bout, turn),
        strip=_strip(match, turn.number),
        standing=_standing(match),
        moment=_moment(match) if turn.number == len(match.played) else None,
    )


def _corner(match: Match, corner: Corner) -> Corner:
    is_out = all(person in match.eliminated for person in corner.people)
    alignments = (match.booking.person(person).alignment.value for person in corner.people)
    crowd = (each.reaction.value for each in match.mood.rejections if each.person in corner.people)
    is_hurt = any(hurt.person in corner.people for hurt in match.injuries)
    words = dict.fromkeys(filter(None, (*alignments, *crowd, "hurt" * is_hurt)))
    return replace(corner, note="eliminated" if is_out else " · ".join(words), is_out=is_out)


def _tape(match: Match, base: Board) -> tuple[Measure, ...]:
    def measure(label: str, of: Callable[[Wrestler], str]) -> Measure:
        def known(wrestler: Wrestler) -> str:
            return of(wrestler) if knows(Audience.PLAYER, wrestler, match.rules) else UNKNOWN

        teams = (map(known, map(match.booking.person, corner.people)) for corner in base.corners)
        return Measure(label, tuple(", ".join(filter(None, dict.fromkeys(team))) for team in teams))

    def best_skill(wrestler: Wrestler) -> str:
        best = max(wrestler.skills, key=lambda skill: wrestler.level(skill).rank, default=None)
        return match.rules.skill_name(best) if best else ""

    def best_move(wrestler: Wrestler) -> str:
        best = max(wrestler.moves, key=lambda move: move.multiplier, default=None)
        return best.name if best else ""

    return measure("Best at", best_skill), measure("Big move", best_move)


def _action(bout: Bout[Match], turn: Turn) -> Action:
    match, number = bout.state, turn.number
    if not number:
        return action_of(turn, turn.heading, "The entrances")
    # The account names a spot only once its performer has rolled.
    _, _, headline = turn.heading.partition(": ")
    kicker = " · ".join(filter(None, (f"Minute {number}", headline and _big_move(match, number))))
    action = action_of(turn, kicker, headline, without=told_as(bout, "score", BELL))
    if number > len(match.played) or not (minute := match.played[number - 1]).rolls:
        return action
    return replace(action, score=Score(signed(minute.score), tone=_tone(minute)))


def _big_move(match: Match, number: int) -> str:
    spot = match.plan.spots[number - 1]
    if not (spot and spot.move):
        return ""
    performer = match.booking.person(spot.performer)
    move = performer.move(spot.move) if knows(Audience.PLAYER, performer, match.rules) else None
    return move_kind(move) if move and move.multiplier > 1 else ""


def _tone(minute: Minute) -> Tone:
    return Tone.BAD if minute.score < 0 else Tone.GOOD if minute.score else Tone.PLAIN


def _strip(match: Match, current: int) -> tuple[Cell, ...]:
    played = (
        Cell(signed(minute.score) if minute.rolls else "–", True, number == current, tone=_tone(minute))
        for number, minute in enumerate(match.played, 1)
    )
    last = len(match.played) if match.is_over else max(booked_length(match), current)
    return *played, *(Cell(str(each), is_current=each == current) for each in range(match.minute, last + 1))


def _standing(match: Match) -> str:
    wanted = to_next_star(match.total, match.star_factor)
    return RECEPTIONS[match.stars] if match.is_over or not wanted else f"{wanted} more for the next star"


def _moment(match: Match) -> Moment | None:
    """Mark what the last spot did, if it gained a star or put someone out."""
    if not match.played:
        return None
    if match.stars > max(0, stars_for(match.total - match.played[-1].score, match.star_factor)):
        return Moment(stars_words(match.stars), stars=match.stars)
    if gone := match.eliminated[len(match.plan.eliminated(before=len(match.played) - 1)) :]:
        return Moment("Eliminated", match.booking.person(gone[-1]).name)
    return None
