"""Getting through the undercard: matches that are filled, rolled and finalised with nobody to ask."""

from functools import partial

from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.shows import shows
from gm_companion.campaign.storage.db import Db, Place
from gm_companion.campaign.wrestling.library import move_library
from gm_companion.campaign.wrestling.precedents import precedents
from gm_companion.registry import rules_of
from gm_companion.rules.dice import Chance, picked
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import BoutKind, Status
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.log import Note
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.play import advance
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import counted
from gm_companion.rules.wrestling.assistant.request import Style, empty_minutes
from gm_companion.rules.wrestling.declaring import Declare
from gm_companion.rules.wrestling.finishes import Ending, ending_of
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.match_types import USUAL_ENDINGS
from gm_companion.rules.wrestling.move_words import with_finish
from gm_companion.rules.wrestling.plan import Finish, MatchBooking, finish_words, sides, type_of

DRAW, NO_CONTEST = Finish(method="time-limit draw"), Finish(method="no contest")


class Undercard(Value):
    """What one step has played."""

    played: tuple[BoutId, ...]
    by_lot: tuple[BoutId, ...] = ()
    """The matches whose winner was drawn, since none was booked."""
    stopped: str = ""
    """Why the rest of the card was left for the GM."""


def play(db: Db, bout_id: BoutId, chance: Chance, style: Style = Style.BALANCED) -> Undercard:
    """Fill, roll and finalise one match or segment, from wherever it stands."""
    head = _unfinalised(db, bout_id)
    if reason := _why_unready(db, head):
        raise Illegal(reason)
    by_lot = _play(db, head, chance, style)
    db.describe(f"Play {head.name} unattended", _place(head))
    return Undercard((bout_id,), (bout_id,) * by_lot)


def play_to_the_players(db: Db, show_id: ShowId, chance: Chance, style: Style = Style.BALANCED) -> Undercard:
    """Play down a card, and stop before the first match or segment that needs the GM or a player."""
    done = Undercard(())
    for head in filter(None, map(partial(bouts.header, db), shows.card(db, show_id))):
        if head.status is Status.FINAL:
            continue
        if reason := _why_unready(db, head) or _why_attended(db, head):
            done = replace(done, stopped=reason)
            break
        by_lot = _play(db, head, chance, style)
        done = Undercard((*done.played, head.id), done.by_lot + (head.id,) * by_lot)
    if not done.played:
        raise Illegal(done.stopped or "There is nothing left to play on this card.")
    db.describe(f"Play {counted(len(done.played), 'bout')} unattended", Place(shows.SHOWS, show_id))
    return done


def enter_result(db: Db, bout_id: BoutId, finish: Finish) -> None:
    """Finalise a match that has not begun with this finish, and no dice. It gets no rating."""
    head = _unfinalised(db, bout_id)
    if head.kind is not BoutKind.BOUT or head.status is not Status.BOOKED:
        raise Illegal(f"{head.name} is not a match that has yet to begin. Change its result at the bell.")
    bouts.replan(db, GAME, bout_id, with_finish(bouts.state_of(db, GAME, bout_id).booking, finish), "")
    bouts.answer(db, GAME, bout_id, Declare(), "")
    finalising.finalise(db, bout_id)
    db.describe(f"Enter the result of {head.name}", _place(head))


def possible_results(db: Db, bout_id: BoutId) -> dict[str, Finish]:
    """List the finishes that can be entered with no dice, by their words. Any that is booked comes first."""
    booking = bouts.state_of(db, GAME, bout_id).booking
    usual = [*(_win(booking, side.members[0]) for side in sides(booking)), DRAW, NO_CONTEST]
    booked = [booking.plan.finish] if _is_decided(booking.plan.finish) else []
    found: dict[str, Finish] = {}
    for finish in (*booked, *usual):
        found.setdefault(finish_words(replace(booking, plan=replace(booking.plan, finish=finish))), finish)
    return found


def _play(db: Db, head: bouts.Header, chance: Chance, style: Style) -> bool:
    """Play to the end and finalise. Say whether the winner was drawn by lot."""
    game, is_a_match = rules_of(head), head.kind is BoutKind.BOUT
    by_lot = False
    if head.status is not Status.OVER:
        if is_a_match:
            by_lot = _draw_a_winner(db, head.id, chance)
            _fill(db, head.id, chance, style)
        bouts.play(db, game, head.id, partial(advance, game, chance=chance, unattended=True), "")
    finalising.finalise(db, head.id)
    return by_lot


def _draw_a_winner(db: Db, bout_id: BoutId, chance: Chance) -> bool:
    """Our ruling: with no finish booked, each side that is not eliminated is as likely to win."""
    booking = bouts.state_of(db, GAME, bout_id).booking
    booked, out = booking.plan.finish, booking.plan.eliminated()
    survivors = ([person for person in side.members if person not in out] for side in sides(booking))
    standing = [members[0] for members in survivors if members]
    if _is_decided(booked) or len(sides(booking)) < 2 or not standing:
        return False
    drawn = _win(booking, picked(standing, chance))
    finish = replace(booked, winner=drawn.winner, method=booked.method or drawn.method)
    bouts.replan(db, GAME, bout_id, with_finish(booking, finish), "")
    bouts.log_aside(db, GAME, bout_id, [Note(0, "No winner was booked, so one was drawn by lot.")], "")
    return True


def _fill(db: Db, bout_id: BoutId, chance: Chance, style: Style) -> None:
    from gm_companion.rules.wrestling.assistant.fill import fill

    if empty_minutes(match := bouts.state_of(db, GAME, bout_id)):
        plan = fill(match, move_library(db), style, chance, precedents=precedents(db, bout_id))
        bouts.replan(db, GAME, bout_id, plan, "")


def _win(booking: MatchBooking, winner: PersonId) -> Finish:
    return Finish(winner, (type_of(booking).endings or USUAL_ENDINGS)[0])


def _is_decided(finish: Finish) -> bool:
    return finish.winner != NOBODY or ending_of(finish) is Ending.NO_WINNER


def _why_unready(db: Db, head: bouts.Header) -> str:
    if head.game != GAME.name:
        return f"{head.name} is not wrestling, so it waits for you."
    plan = bouts.state_of(db, rules_of(head), head.id).plan
    if not (plan.in_the_ring if head.kind is BoutKind.BOUT else plan.cast):
        return f"Nobody is in “{head.name}” yet."
    if head.kind is BoutKind.BOUT and not plan.timeline:
        return f"{head.name} has no length yet."
    return ""


def _why_attended(db: Db, head: bouts.Header) -> str:
    cast = bouts.state_of(db, rules_of(head), head.id).booking.people
    return next(
        (f"{head.name} is next, and {each.name} is a player’s character." for each in cast if each.player), ""
    )


def _unfinalised(db: Db, bout_id: BoutId) -> bouts.Header:
    head = bouts.get_header(db, bout_id)
    if head.game != GAME.name:
        raise Illegal(f"{head.name} is not wrestling, so it waits for you.")
    if head.status is Status.FINAL:
        raise Illegal(f"{head.name} is already finalised.")
    return head


def _place(head: bouts.Header) -> Place:
    return Place(shows.SHOWS, head.show_id) if head.show_id else Place(head.game, head.id)
