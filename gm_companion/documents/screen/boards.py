"""The parts of the player screen's pictures that every game shares."""

from collections.abc import Collection, Sequence
from typing import Any

from gm_companion.documents.account import Account, Remark, Throw, Turn
from gm_companion.documents.bills import Poster
from gm_companion.documents.model import Audience, Portrait, spans
from gm_companion.documents.poster import ProfileOf, fights_from_the_top, show_poster
from gm_companion.documents.scenes import PLAYED
from gm_companion.documents.screen.model import Action, Bill, Billed, Board, Corner, Finale, Measure
from gm_companion.registry import documents_for, documents_of, rules_of
from gm_companion.rules.booking import Booking, Setting, Side
from gm_companion.rules.game import Bout, BoutKind, Status
from gm_companion.rules.ledger import Result, TitleDecided, only
from gm_companion.rules.log import Event, Tone
from gm_companion.rules.values import replace
from gm_companion.rules.words import listed


def board_of(bout: Bout[Any], profile_of: ProfileOf) -> Board:
    """Build the picture of any bout or scene, with the campaign's portraits, records and titles."""
    if bout.kind is BoutKind.BOUT:
        return _with_profiles(documents_for(bout.game).board(bout), profile_of)
    account = documents_of(bout).account(bout, Audience.PLAYER)
    board = _scene(bout, account) if bout.kind is BoutKind.SCENE else from_account(bout, account)
    return _with_profiles(board, profile_of)


def from_account(bout: Bout[Any], account: Account, *, billed: Collection[str] = ()) -> Board:
    """Begin a bout's picture from the players' account. `billed` labels the facts that the corners repeat."""
    game = rules_of(bout)
    booking = game.booking(bout.state)
    sides, stake = game.sides(booking), booking.setting.championship
    return Board(
        booking.plan.title if sides else account.title,
        account.subtitle,
        tuple(_corner(booking, side) for side in sides),
        stake=stake,
        terms=tuple(
            fact
            for fact in account.brief
            if spans(fact.text) and fact.text != stake and fact.label not in billed
        ),
        narration=_narration(account),
        stars=account.stars,
        finale=_finale(bout, sides, account.headline) if account.result else None,
        told=_told(account),
    )


def action_of(turn: Turn, kicker: str, headline: str = "", *, without: Collection[str] = ()) -> Action:
    """Lay out a turn, less the remarks that the headline or the rest of the picture already make."""
    throws = tuple(line for line in turn.lines if isinstance(line, Throw))
    remarks = (line for line in turn.lines if isinstance(line, Remark))
    return Action(
        kicker, headline, throws, tuple(each for each in remarks if each.text not in (headline, *without))
    )


def told_as(bout: Bout[Any], *codes: str) -> set[str]:
    """Collect what players were told of these kinds of event."""
    return {entry.told for entry in bout.entries if isinstance(entry, Event) and entry.code in codes}


def with_shout(board: Board, shout: str) -> Board:
    """Give the finale a grander word than `Winner`. A new champion keeps his."""
    if board.finale is None or board.finale.is_grand or board.finale.winner is None:
        return board
    return replace(board, finale=replace(board.finale, shout=shout, is_grand=True))


def table_board(account: Account) -> Board:
    """Build the picture of the people at the table, over the latest scene."""
    action = action_of(account.turns[-1], "", account.turns[-1].heading) if account.turns else None
    return Board(
        account.title,
        account.subtitle,
        is_contest=False,
        seats=account.panels,
        action=action,
        told=_told(account),
    )


def bill_of(setting: Setting, bouts: Sequence[Bout[Any]], profile_of: ProfileOf) -> Bill | None:
    """Build the poster between bouts, unless the show has no bout to bill."""
    printed, fights = show_poster(setting, bouts, profile_of, Audience.PLAYER), fights_from_the_top(bouts)
    (poster,) = printed.blocks
    assert isinstance(poster, Poster)
    results = [documents_of(bout).account(bout, Audience.PLAYER).headline for bout in fights]
    coming = max((place for place, result in enumerate(results) if not result), default=None)
    billed = tuple(
        Billed(billing, results[place], place == coming) for place, billing in enumerate(poster.bouts)
    )
    return Bill(printed.title, printed.subtitle, poster.lead, billed, poster.also) if billed else None


def _narration(account: Account) -> str:
    return account.closing if account.result else account.opening


def _told(account: Account) -> int:
    return sum(
        isinstance(line, Throw) or not line.is_narration for turn in account.turns for line in turn.lines
    )


def _corner(booking: Booking[Any, Any, Any], side: Side) -> Corner:
    members = [booking.person(person) for person in side.members]
    about = members[0].description if len(members) == 1 else listed(each.name for each in members)
    return Corner(side.name, side.members, tuple(Portrait(each.name) for each in members), about)


def _scene(bout: Bout[Any], account: Account) -> Board:
    booking = rules_of(bout).booking(bout.state)
    # The players' account of a surprise has no brief, and its cast is as secret as the rest.
    cast = map(booking.person, booking.plan.cast if account.brief else ())
    action = None
    if account.turns:
        turn = account.turns[-1]
        action = action_of(turn, account.title, turn.heading)
        ending = Remark(account.result, Tone.NOTABLE), Remark(account.closing, is_narration=True)
        said = {"", PLAYED, *(each.text.removesuffix(".") for each in action.remarks)}
        news = (each for each in ending if each.text not in said)
        action = replace(action, remarks=(*action.remarks, *news))
    return Board(
        account.title,
        account.subtitle,
        tuple(_corner(booking, Side.alone(person)) for person in cast),
        is_contest=False,
        terms=account.brief[:1],
        narration=account.opening,
        action=action,
        told=_told(account),
    )


def _finale(bout: Bout[Any], sides: Sequence[Side], result: str) -> Finale:
    places = {side.id: place for place, side in enumerate(sides)}
    for title in only(TitleDecided, bout.posted):
        if bout.new_champion and isinstance(title.holder, int) and title.holder in places:
            place = places[title.holder]
            return Finale(
                "New champion" + "s" * (len(sides[place].members) > 1), result, place, is_grand=True
            )
    played = rules_of(bout).outcome(bout.state)
    ended = bout.overruling or played
    if ended is None or (bout.status is Status.FINAL and not any(only(Result, bout.posted))):
        return Finale("Result", result)
    winner = places[ended.winner.id] if isinstance(ended.winner, Side) else ended.winner
    if winner is None:
        return Finale("Draw" if ended.drawn else "No winner", result)
    return Finale("Winner" + "s" * (len(sides[winner].members) > 1), result, winner)


def _with_profiles(board: Board, profile_of: ProfileOf) -> Board:
    corners, titles = [], []
    for corner in board.corners:
        profiles = [profile_of(person) for person in corner.people]
        portraits = tuple(
            replace(portrait, picture=profile.picture)
            for portrait, profile in zip(corner.portraits, profiles, strict=True)
        )
        record = profiles[0].record if len(profiles) == 1 and board.is_contest else ""
        corners.append(replace(corner, portraits=portraits, record=record))
        titles.append(listed(dict.fromkeys(title for profile in profiles for title in profile.titles)))
    rows = Measure("Record", tuple(each.record for each in corners)), Measure("Titles", tuple(titles))
    tape = tuple(row for row in (*rows, *board.tape) if any(row.values)) if board.is_contest else ()
    return replace(board, corners=tuple(corners), tape=tape)
