"""The one module that names every game. Shared code reaches a game through it, and imports none.

Each loader imports late, so a launch pays only for the games and the layers that it uses.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import BoutKind
from gm_companion.rules.words import listed

if TYPE_CHECKING:
    from gm_companion.campaign.game_storage import GameStorage
    from gm_companion.campaign.storage.db import Db
    from gm_companion.desktop.games.game_ui import GameUi
    from gm_companion.desktop.screen import Screen
    from gm_companion.desktop.workbench import Workbench
    from gm_companion.documents.game_documents import AnyDocuments, BoutDocuments
    from gm_companion.exchange.formats import AnyFormat
    from gm_companion.rules.game import AnyGame
    from gm_companion.rules.presenter import BoutPresenter
    from gm_companion.rules.scenes.engine import AnyScenes


class SceneLoaders(Protocol):
    """What a game that has scenes supplies for them."""

    def rules(self) -> AnyScenes: ...

    def presenter(self) -> BoutPresenter[Any]: ...

    def documents(self) -> BoutDocuments[Any]: ...

    def screen(self, bench: Workbench) -> Screen:
        """Make the second screen of the game's tab, on which its scenes are played."""


class OnACard(Protocol):
    """Anything that names a bout or a scene, such as a `Bout`, a header or a row."""

    @property
    def game(self) -> str: ...

    @property
    def kind(self) -> str: ...


class GameLoaders(Protocol):
    """What one game supplies to each layer. Each result's own type documents its contract."""

    @property
    def about(self) -> str:
        """A few words by which a GM who is choosing games knows this one."""

    @property
    def has_checks(self) -> bool:
        """Whether a skill can be rolled from any screen."""

    @property
    def scenes(self) -> SceneLoaders | None: ...

    def rules(self) -> AnyGame: ...

    def presenter(self) -> BoutPresenter[Any]: ...

    def storage(self) -> GameStorage: ...

    def file_format(self) -> AnyFormat: ...

    def documents(self) -> AnyDocuments: ...

    def sample(self) -> Callable[[Db], None]: ...

    def ui(self) -> GameUi: ...


class _Segments:
    def rules(self) -> AnyScenes:
        from gm_companion.rules.wrestling.segments import SEGMENTS

        return SEGMENTS

    def presenter(self) -> BoutPresenter[Any]:
        from gm_companion.rules.wrestling.presenter import SEGMENT_PRESENTER

        return SEGMENT_PRESENTER

    def documents(self) -> BoutDocuments[Any]:
        from gm_companion.documents.wrestling.segments import DOCUMENTS

        return DOCUMENTS

    def screen(self, bench: Workbench) -> Screen:
        from gm_companion.desktop.games.scene.screen import SceneScreen

        return SceneScreen(bench, self.rules())


class _Wrestling:
    about = "booked matches, rated by the crowd (Ten Pounds of Gold)"
    has_checks = True
    scenes = _Segments()

    def rules(self) -> AnyGame:
        from gm_companion.rules.wrestling.game import GAME

        return GAME

    def presenter(self) -> BoutPresenter[Any]:
        from gm_companion.rules.wrestling.presenter import PRESENTER

        return PRESENTER

    def storage(self) -> GameStorage:
        from gm_companion.campaign.wrestling.game_storage import STORAGE

        return STORAGE

    def file_format(self) -> AnyFormat:
        from gm_companion.exchange.wrestling.format import FORMAT

        return FORMAT

    def documents(self) -> AnyDocuments:
        from gm_companion.documents.wrestling.game_documents import DOCUMENTS

        return DOCUMENTS

    def sample(self) -> Callable[[Db], None]:
        from gm_companion.sample.wrestling import populate

        return populate

    def ui(self) -> GameUi:
        from gm_companion.desktop.games.wrestling import game_ui

        return game_ui


class _Grappling:
    about = "a fairground booth, with stakes and side bets"
    has_checks = False
    scenes = None

    def rules(self) -> AnyGame:
        from gm_companion.rules.grappling.game import GAME

        return GAME

    def presenter(self) -> BoutPresenter[Any]:
        from gm_companion.rules.grappling.presenter import PRESENTER

        return PRESENTER

    def storage(self) -> GameStorage:
        from gm_companion.campaign.grappling.game_storage import STORAGE

        return STORAGE

    def file_format(self) -> AnyFormat:
        from gm_companion.exchange.grappling.format import FORMAT

        return FORMAT

    def documents(self) -> AnyDocuments:
        from gm_companion.documents.grappling.game_documents import DOCUMENTS

        return DOCUMENTS

    def sample(self) -> Callable[[Db], None]:
        from gm_companion.sample.grappling import populate

        return populate

    def ui(self) -> GameUi:
        from gm_companion.desktop.games.grappling import game_ui

        return game_ui


class _ContendersScenes:
    def rules(self) -> AnyScenes:
        from gm_companion.rules.boxing.scenes import SCENES

        return SCENES

    def presenter(self) -> BoutPresenter[Any]:
        from gm_companion.rules.presenter import BoutPresenter

        return BoutPresenter()

    def documents(self) -> BoutDocuments[Any]:
        from gm_companion.documents.boxing.table import SCENE_DOCUMENTS

        return SCENE_DOCUMENTS

    def screen(self, bench: Workbench) -> Screen:
        from gm_companion.desktop.games.boxing.table.screen import TableScreen

        return TableScreen(bench)


class _Boxing:
    about = "fights and scenes, played with cards (Contenders)"
    has_checks = False
    scenes = _ContendersScenes()

    def rules(self) -> AnyGame:
        from gm_companion.rules.boxing.game import GAME

        return GAME

    def presenter(self) -> BoutPresenter[Any]:
        from gm_companion.rules.boxing.presenter import PRESENTER

        return PRESENTER

    def storage(self) -> GameStorage:
        from gm_companion.campaign.boxing.game_storage import STORAGE

        return STORAGE

    def file_format(self) -> AnyFormat:
        from gm_companion.exchange.boxing.format import FORMAT

        return FORMAT

    def documents(self) -> AnyDocuments:
        from gm_companion.documents.boxing.game_documents import DOCUMENTS

        return DOCUMENTS

    def sample(self) -> Callable[[Db], None]:
        from gm_companion.sample.boxing import populate

        return populate

    def ui(self) -> GameUi:
        from gm_companion.desktop.games.boxing import game_ui

        return game_ui


class _Past:
    """What every game has for the bouts that were imported with only their results."""

    def __init__(self, host: GameLoaders) -> None:
        self._host = host

    def rules(self) -> AnyGame:
        from gm_companion.rules.past_bouts import PastBouts

        return PastBouts(self._host.rules())

    def presenter(self) -> BoutPresenter[Any]:
        from gm_companion.rules.past_bouts import PastPresenter

        return PastPresenter(self._host.presenter())

    def documents(self) -> BoutDocuments[Any]:
        from gm_companion.documents.past_bouts import PastDocuments

        return PastDocuments()


_GAMES: dict[str, GameLoaders] = {"wrestling": _Wrestling(), "grappling": _Grappling(), "boxing": _Boxing()}

GAME_NAMES = tuple(_GAMES)


def loaders_for(game: str) -> GameLoaders:
    if game not in _GAMES:
        raise Illegal(f"There is no game called “{game}”. Choose {listed(GAME_NAMES, 'or')}.")
    return _GAMES[game]


def game_named(name: str) -> AnyGame:
    return loaders_for(name).rules()


def scenes_of(game: str) -> AnyScenes | None:
    """Return the rules of a game's scenes, or None if it has no scenes."""
    loaders = loaders_for(game).scenes
    return loaders.rules() if loaders else None


def past_of(game: str) -> AnyGame:
    """Return the `Game` of the bouts that were imported with only their results."""
    return _loaders_of(game, BoutKind.PAST).rules()


def rules_of(played: OnACard) -> AnyGame:
    """Return the `Game` that plays this bout or scene."""
    return _loaders_of(played.game, played.kind).rules()


def documents_of(played: OnACard) -> BoutDocuments[Any]:
    return _loaders_of(played.game, played.kind).documents()


def presenter_for(game: AnyGame) -> BoutPresenter[Any]:
    return _loaders_of(game.name, game.kind).presenter()


def _loaders_of(game: str, kind: str) -> GameLoaders | SceneLoaders | _Past:
    loaders = loaders_for(game)
    if kind == BoutKind.BOUT:
        return loaders
    if kind == BoutKind.PAST:
        return _Past(loaders)
    if kind != BoutKind.SCENE or loaders.scenes is None:
        raise Illegal(f"There is no such thing as a “{kind}” in {game}.")
    return loaders.scenes


def storage_for(game: str) -> GameStorage:
    return loaders_for(game).storage()


def format_named(game: str) -> AnyFormat:
    return loaders_for(game).file_format()


def documents_for(game: str) -> AnyDocuments:
    return loaders_for(game).documents()


def ui_for(game: str) -> GameUi:
    return loaders_for(game).ui()
