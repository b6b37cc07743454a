"""A show's poster. It is made for the public, so both audiences get only what the players know."""

from collections.abc import Callable, Sequence
from statistics import mode
from typing import Any

from gm_companion.documents.account import where_and_when
from gm_companion.documents.bills import BilledSide, Billing, Poster
from gm_companion.documents.model import Audience, Document, Portrait
from gm_companion.registry import documents_of, presenter_for, rules_of
from gm_companion.rules.booking import Setting, Side
from gm_companion.rules.game import Bout, BoutKind, Status
from gm_companion.rules.people import PersonId
from gm_companion.rules.profiles import Profile
from gm_companion.rules.values import replace
from gm_companion.rules.words import listed

ProfileOf = Callable[[PersonId], Profile]


def show_poster(
    setting: Setting, bouts: Sequence[Bout[Any]], profile_of: ProfileOf, audience: Audience
) -> Document:
    """The poster, on which the last bout of the card is the main event."""
    fights = fights_from_the_top(bouts)
    billed = tuple(_billing(bout, profile_of if bout is fights[0] else None) for bout in fights)
    scenes = (
        documents_of(bout).account(bout, Audience.PLAYER) for bout in bouts if bout.kind is BoutKind.SCENE
    )
    # The players' account of a surprise has no brief.
    also = tuple(scene.title for scene in scenes if scene.brief)
    poster = Poster(f"Live in {setting.town}" if setting.town else "", billed, also)
    when = where_and_when(replace(setting, show="", town=""))
    game = mode(bout.game for bout in fights) if fights else ""
    return Document(setting.show or "Show", audience, (poster,), when, "Poster", game=game)


def fights_from_the_top(bouts: Sequence[Bout[Any]]) -> list[Bout[Any]]:
    """List the bouts that a poster bills, the main event first."""
    return [bout for bout in reversed(bouts) if bout.kind is not BoutKind.SCENE and len(_sides(bout)) > 1]


def _sides(bout: Bout[Any]) -> tuple[Side, ...]:
    game = rules_of(bout)
    return game.sides(game.booking(bout.state))


def _billing(bout: Bout[Any], profile_of: ProfileOf | None) -> Billing:
    """Bill a bout. Only the main event is given `profile_of`, for its portraits and records."""
    booking = rules_of(bout).booking(bout.state)
    title, sides, teams = booking.setting.championship, [], []
    for side in _sides(bout):
        names = [booking.person(person).name for person in side.members]
        if len(names) > 1 and not all(name in side.name for name in names):
            teams.append(listed(names))
        profiles = [profile_of(person) for person in side.members] if profile_of else []
        portraits = tuple(Portrait(name, each.picture) for name, each in zip(names, profiles, strict=False))
        # Once the bout is finalised, today's titles and records would give its result away.
        note = _standing(profiles, title) if bout.status is not Status.FINAL else ""
        sides.append(BilledSide(side.name, note, portraits))
    kind = booking.plan.title or presenter_for(rules_of(bout)).stipulation(bout.state)
    label = " · ".join(filter(None, (kind, title and f"For the {title.removeprefix('The ')}")))
    return Billing(label or "Main event" * bool(profile_of), tuple(sides), " · ".join(teams))


def _standing(members: Sequence[Profile], at_stake: str) -> str:
    is_champion = any(at_stake in each.titles for each in members)
    record = members[0].record if len(members) == 1 else ""
    return " · ".join(filter(None, ("Champion" * is_champion, record)))
