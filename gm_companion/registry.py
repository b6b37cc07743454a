"""The one module that names every game. Shared code reaches a game through it, and imports none.

Each loader imports late, so a launch pays only for the games and the layers that it uses.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from gm_companion.rules.errors import Illegal
from gm_companion.rules.words import listed

if TYPE_CHECKING:
    from gm_companion.campaign.game_storage import GameStorage
    from gm_companion.campaign.storage.db import Db
    from gm_companion.desktop.games.game_ui import GameUi
    from gm_companion.documents.game_documents import AnyDocuments
    from gm_companion.exchange.formats import AnyFormat
    from gm_companion.rules.game import AnyGame
    from gm_companion.rules.presenter import BoutPresenter


class GameLoaders(Protocol):
    """What one game supplies to each layer. Each result's own type documents its contract."""

    def rules(self) -> AnyGame: ...

    def presenter(self) -> BoutPresenter[Any]: ...

    def storage(self) -> GameStorage: ...

    def file_format(self) -> AnyFormat: ...

    def documents(self) -> AnyDocuments: ...

    def sample(self) -> Callable[[Db], None]: ...

    def ui(self) -> GameUi: ...


class _Wrestling:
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


class _Boxing:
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


_GAMES: dict[str, GameLoaders] = {"wrestling": _Wrestling(), "grappling": _Grappling(), "boxing": _Boxing()}

GAME_NAMES = tuple(_GAMES)


def loaders_for(game: str) -> GameLoaders:
    if game not in _GAMES:
        raise Illegal(f"There is no game called “{game}”. Choose {listed(GAME_NAMES, 'or')}.")
    return _GAMES[game]


def game_named(name: str) -> AnyGame:
    return loaders_for(name).rules()


def presenter_for(game: AnyGame) -> BoutPresenter[Any]:
    return loaders_for(game.name).presenter()


def storage_for(game: str) -> GameStorage:
    return loaders_for(game).storage()


def format_named(game: str) -> AnyFormat:
    return loaders_for(game).file_format()


def documents_for(game: str) -> AnyDocuments:
    return loaders_for(game).documents()


def ui_for(game: str) -> GameUi:
    return loaders_for(game).ui()
