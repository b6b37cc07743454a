"""The documents that the GM can choose from just now, grouped, the likeliest first."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol, runtime_checkable

from gm_companion.campaign import people, settings
from gm_companion.desktop.bout.screen import BoutScreen
from gm_companion.desktop.workbench import Workbench
from gm_companion.documents.model import Audience, Document
from gm_companion.documents.papers import Offer, bout_offers, papers_for
from gm_companion.documents.roster import players_sheets, roster_list
from gm_companion.rules.game import GAME_NAMES, AnyGame, Bout, billing, game_named
from gm_companion.rules.people import Person
from gm_companion.rules.values import Value

Group = tuple[str, Sequence[Offer]]


@runtime_checkable
class HasOffers(Protocol):
    """A screen with documents of its own, such as a show's card."""

    def offers(self) -> Sequence[Offer]: ...


def groups(bench: Workbench, bout: Bout[Any] | None) -> list[Group]:
    found: list[Group] = [("This screen", of_screen(bench))]
    if bout:
        game = game_named(bout.game)
        booking = game.booking(bout.state)
        # Not everyone in the booking: that would name whoever has placed a bet.
        fighters = (booking.person(person) for side in game.sides(booking) for person in side.members)
        sheets = (character_offer(bench, game, person) for person in fighters)
        own = (each for each in bout_offers(bout) if not (each.private and bench.secrets_hidden))
        found.insert(0 if is_on_screen(bench, bout) else 1, (title_of(bout), (*own, *sheets)))
    names = sorted(GAME_NAMES, key=lambda name: bout is None or name != bout.game)
    found += ((name.capitalize(), _of_game(bench, game_named(name))) for name in names)
    return [group for group in found if group[1]]


def of_screen(bench: Workbench) -> Sequence[Offer]:
    """None while the screen is hidden, since it then lags behind the campaign."""
    screen = bench.screen
    return screen.offers() if screen and screen.isVisible() and isinstance(screen, HasOffers) else ()


def title_of(bout: Bout[Any]) -> str:
    game = game_named(bout.game)
    return billing(game, game.booking(bout.state))


def is_on_screen(bench: Workbench, bout: Bout[Any]) -> bool:
    return isinstance(bench.screen, BoutScreen) and bench.screen.game.name == bout.game


def character_offer(bench: Workbench, game: AnyGame, person: Person) -> Offer:
    """His sheet as he stands today; as the bout knew him, if he has since been deleted."""

    def build(audience: Audience) -> Document:
        today = bench.read(people.get, game, person.id) if bench.read(people.game_of, person.id) else person
        return papers_for(game.name).character(today, bench.read(settings.house_rules, game), audience)

    return Offer(f"Character sheet: {person.name}", build)


def _of_game(bench: Workbench, game: AnyGame) -> tuple[Offer, ...]:
    def of_everyone(
        write: Callable[[str, Sequence[Person], Value, Audience], Document], audience: Audience
    ) -> Document:
        return write(
            game.name, bench.read(people.everyone, game), bench.read(settings.house_rules, game), audience
        )

    def rules_card(audience: Audience) -> Document:
        return papers_for(game.name).rules_card(bench.read(settings.house_rules, game), audience)

    return (
        Offer("Roster list", partial(of_everyone, roster_list)),
        Offer("Sheets of the players’ characters", partial(of_everyone, players_sheets)),
        Offer("Rules card", rules_card),
    )
