"""The documents that the GM can choose from just now, grouped, the likeliest first."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from gm_companion.campaign.people import people
from gm_companion.campaign.reports import profiles
from gm_companion.campaign.storage import settings
from gm_companion.campaign.story import clock
from gm_companion.desktop.games.bout.screen import BoutScreen
from gm_companion.desktop.workbench import Workbench
from gm_companion.documents import characters, standings
from gm_companion.documents.game_documents import DocumentChoice, bout_choices
from gm_companion.documents.model import Audience, Document
from gm_companion.documents.roster import roster_list
from gm_companion.registry import documents_for, documents_of, game_named, rules_of
from gm_companion.rules.game import AnyGame, Bout
from gm_companion.rules.people import Person, PersonId
from gm_companion.rules.profiles import Profile
from gm_companion.rules.values import Value, replace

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
    names = sorted(bench.games, key=lambda name: bout is None or name != bout.game)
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
        rules, profile = bench.read(settings.house_rules, game), bench.read(profiles.of_person, person.id)
        return characters.character_sheet(game.name, today, rules, profile, audience)

    return DocumentChoice(f"Character sheet: {person.name}", build)


def _of_game(bench: Workbench, game: AnyGame) -> tuple[DocumentChoice, ...]:
    """The documents of a whole game. Each reads the campaign only once it is chosen."""

    def rules() -> Value:
        house_rules: Value = bench.read(settings.house_rules, game)
        return house_rules

    def everyone() -> Sequence[Person]:
        return bench.read(people.everyone, game)

    def profile_of(person: PersonId) -> Profile:
        return bench.read(profiles.of_person, person)

    def today() -> str:
        day = bench.read(clock.today)
        return bench.read(clock.label_of, day) or day

    def roster(audience: Audience) -> Document:
        return roster_list(game.name, everyone(), rules(), audience)

    def rankings(audience: Audience) -> Document:
        return standings.rankings(game.name, bench.read(profiles.rankings, game), today(), audience)

    def champions(audience: Audience) -> Document:
        return standings.champions(game.name, bench.read(profiles.championships, game), today(), audience)

    def players_sheets(audience: Audience) -> Document:
        return characters.players_sheets(game.name, everyone(), rules(), profile_of, audience)

    def blank_sheet(audience: Audience) -> Document:
        return characters.blank_character_sheet(game.name, rules(), audience)

    def rules_card(audience: Audience) -> Document:
        return replace(documents_for(game.name).rules_card(rules(), audience), game=game.name)

    return (
        DocumentChoice("Roster list", roster),
        DocumentChoice("Rankings", rankings),
        DocumentChoice("Champions", champions),
        DocumentChoice("Sheets of the players’ characters", players_sheets),
        DocumentChoice("Blank character sheet", blank_sheet),
        DocumentChoice("Rules card", rules_card),
    )
