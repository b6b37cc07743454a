"""The documents that the GM can choose from just now, grouped, the likeliest first."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol, runtime_checkable

from gm_companion.campaign.people import people
from gm_companion.campaign.storage import settings
from gm_companion.desktop.games.bout.screen import BoutScreen
from gm_companion.desktop.workbench import Workbench
from gm_companion.documents.game_documents import DocumentChoice, bout_choices
from gm_companion.documents.model import Audience, Document
from gm_companion.documents.roster import players_sheets, roster_list
from gm_companion.registry import GAME_NAMES, documents_for, documents_of, game_named, rules_of
from gm_companion.rules.game import AnyGame, Bout
from gm_companion.rules.people import Person
from gm_companion.rules.values import Value

Group = tuple[str, Sequence[DocumentChoice]]


@runtime_checkable
class HasDocumentChoices(Protocol):
    """A screen with documents of its own, such as a show's card."""

    def document_choices(self) -> Sequence[DocumentChoice]: ...


def groups(bench: Workbench, bout: Bout[Any] | None) -> list[Group]:
    found: list[Group] = [("This screen", of_screen(bench))]
    if bout:
        game = rules_of(bout)
        booking = game.booking(bout.state)
        # Not everyone in the booking: that would name whoever has placed a bet.
        fighters = (booking.person(person) for side in game.sides(booking) for person in side.members)
        sheets = (character_choice(bench, game, person) for person in fighters)
        own = (each for each in bout_choices(bout) if not (each.private and bench.secrets_hidden))
        found.insert(0 if is_on_screen(bench, bout) else 1, (title_of(bout), (*own, *sheets)))
    names = sorted(GAME_NAMES, key=lambda name: bout is None or name != bout.game)
    found += ((name.capitalize(), _of_game(bench, game_named(name))) for name in names)
    return [group for group in found if group[1]]


def of_screen(bench: Workbench) -> Sequence[DocumentChoice]:
    """The documents of the screen on show. A hidden screen gives none, since it lags behind the campaign."""
    screen = bench.screen
    return (
        screen.document_choices()
        if screen and screen.isVisible() and isinstance(screen, HasDocumentChoices)
        else ()
    )


def title_of(bout: Bout[Any]) -> str:
    """Name a bout as the players know it, since they may be looking at the list."""
    return documents_of(bout).account(bout, Audience.PLAYER).title


def is_on_screen(bench: Workbench, bout: Bout[Any]) -> bool:
    return isinstance(bench.screen, BoutScreen) and bench.screen.game.name == bout.game


def character_choice(bench: Workbench, game: AnyGame, person: Person) -> DocumentChoice:
    """The choice of a person's sheet as he stands today; as the bout knew him, if he has been deleted."""

    def build(audience: Audience) -> Document:
        today = bench.read(people.get, game, person.id) if bench.read(people.game_of, person.id) else person
        return documents_for(game.name).character(today, bench.read(settings.house_rules, game), audience)

    return DocumentChoice(f"Character sheet: {person.name}", build)


def _of_game(bench: Workbench, game: AnyGame) -> tuple[DocumentChoice, ...]:
    def of_everyone(
        write: Callable[[str, Sequence[Person], Value, Audience], Document], audience: Audience
    ) -> Document:
        return write(
            game.name, bench.read(people.everyone, game), bench.read(settings.house_rules, game), audience
        )

    def rules_card(audience: Audience) -> Document:
        return documents_for(game.name).rules_card(bench.read(settings.house_rules, game), audience)

    return (
        DocumentChoice("Roster list", partial(of_everyone, roster_list)),
        DocumentChoice("Sheets of the players’ characters", partial(of_everyone, players_sheets)),
        DocumentChoice("Rules card", rules_card),
    )
