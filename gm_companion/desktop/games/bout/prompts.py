"""What the action bar says at each point of a bout, in any game."""

from collections.abc import Collection
from typing import Any, NamedTuple

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.shows import schedule, shows
from gm_companion.campaign.storage.db import Db, Place
from gm_companion.desktop.games.bout.action_bar import ActionBar
from gm_companion.rules.game import Bout, BoutKind, Status
from gm_companion.rules.ids import BoutId
from gm_companion.rules.ledger import (
    Result,
    only,
)
from gm_companion.rules.steps import CardsNeed, ChoiceNeed, DiceNeed, Need
from gm_companion.rules.words import counted, listed

_MOST_NAMED = 3


class Onward(NamedTuple):
    """Where Space leads from a finalised bout."""

    text: str
    place: Place | None = None
    """The place to go to, or None for the list of what the bout posted."""


def onward(db: Db, bout_id: BoutId) -> Onward:
    card = schedule.card_of(db, bout_id)
    if following := next((each for each in card if each.status is not Status.FINAL), None):
        return Onward("Next on the card", Place(following.game, following.id))
    head = bouts.header(db, bout_id)
    if head and head.show_id and shows.find(db, head.show_id):
        return Onward("See the night’s results", Place(shows.SHOWS, head.show_id))
    if head and head.kind is BoutKind.SCENE and not head.show_id:
        from gm_companion.campaign.story import week

        return Onward("Back to the week", week.place_of(week.current(db)))
    return Onward("See what was posted")


def offer_onward(bar: ActionBar, bout: Bout[Any], way: Onward) -> None:
    result = next((each.text for each in only(Result, bout.posted)), "")
    bar.offer(way.text, message=result and f"Finalised: {result}")


def offer_step(bar: ActionBar, need: Need | None, turn: str) -> None:
    if need is None:
        bar.offer("Finalise…", message="The bell has rung. Review the consequences, and post them.")
    elif isinstance(need, ChoiceNeed) and not need.automatic:
        bar.offer("", options=need.options, message=need.prompt)
    else:
        verb = "Draw" if isinstance(need, CardsNeed) else "Roll"
        bar.offer(f"{verb} {turn}", typing=_typing_hint(need), run=True)


def offer_own(bar: ActionBar, own: DiceNeed | CardsNeed) -> None:
    """Ask for the dice or cards that a player supplies himself."""
    if isinstance(own, DiceNeed):
        typing, message = f"Type the {own.dice}, then Enter", f"{own_words(own)} {own.foregone}".strip()
    else:
        typing, message = "Type how many are red, or the cards", own_words(own)
    bar.offer("", typing=typing, stand_in=True, message=message)


def own_words(own: DiceNeed | CardsNeed) -> str:
    """Say who rolls or draws what. The words name no target, so players may read them."""
    if isinstance(own, DiceNeed):
        return f"{own.who} rolls {own.dice}: {own.label}."
    return " ".join(f"{hand.who} draws {counted(hand.size, 'card')}: {hand.label}." for hand in own.hands)


def unfinalised_warning(db: Db, bout_id: BoutId, stages: Collection[Status]) -> str:
    others = [each.name for each in schedule.unfinalised_before(db, bout_id) if each.status in stages]
    names = listed(others[:_MOST_NAMED])
    return names and f"⚠ Not finalised, so no consequences carry over yet: {names}."


def _typing_hint(need: Need) -> str:
    if isinstance(need, DiceNeed):
        return f"Or type {need.dice} {need.label} for {need.who}"
    if isinstance(need, CardsNeed):
        return "Or type the cards: " + " / ".join(f"{hand.size} for {hand.who}" for hand in need.hands)
    return ""
