"""What each game supplies, so that printing, posting and the player screen are written once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, TypeVar

from gm_companion.documents.account import Account
from gm_companion.documents.model import Audience, Column, Document, Row
from gm_companion.documents.screen.model import Board
from gm_companion.registry import documents_of, rules_of
from gm_companion.rules.game import Bout, StateT, versus
from gm_companion.rules.people import Person
from gm_companion.rules.values import Value, replace

PersonT = TypeVar("PersonT", bound=Person, contravariant=True)
RulesT = TypeVar("RulesT", bound=Value, contravariant=True)


@dataclass(frozen=True)
class DocumentChoice:
    """A document that the GM can choose. It is built only when chosen."""

    label: str
    build: Callable[[Audience], Document]
    private: bool = False
    """Whether even its players' copy is for one player alone, and not for the table."""


class BoutDocuments(Protocol[StateT]):
    """The documents of one bout or scene."""

    def account(self, bout: Bout[StateT], audience: Audience) -> Account:
        """The account of a bout for one audience.

        This is the one place that decides what players may know.
        """

    def played(self, bout: Bout[StateT], audience: Audience) -> Document:
        """The sheet of what has happened. `pieces.played_sheet` makes one from an account."""

    def blank(self, bout: Bout[StateT], audience: Audience) -> Document:
        """The sheet from which the bout can be played with no laptop."""

    def extras(self, bout: Bout[StateT]) -> tuple[DocumentChoice, ...]:
        """Further sheets for this bout, such as a handbill or a contract."""


class GameDocuments(BoutDocuments[StateT], Protocol[PersonT, RulesT, StateT]):
    """The documents of one game, which it provides as `documents.<game>.game_documents.DOCUMENTS`."""

    def board(self, bout: Bout[StateT]) -> Board:
        """What the player screen shows of a bout. `screen.boards.from_account` begins one."""

    def character(self, person: PersonT, rules: RulesT, audience: Audience, /) -> Document:
        """What the game says of a person. `characters.character_sheet` adds what the campaign knows."""

    def blank_character(self, rules: RulesT, audience: Audience, /) -> Document:
        """A character sheet with nothing filled in, and no title."""

    def roster_columns(self, audience: Audience) -> tuple[Column, ...]:
        """The roster list's columns after the name."""

    def roster_row(self, person: PersonT, rules: RulesT, audience: Audience, /) -> Row: ...

    def rules_card(self, rules: RulesT, audience: Audience) -> Document:
        """The game's rules on one page. `pieces.house_rules` lists the campaign's switches."""


AnyDocuments = GameDocuments[Any, Any, Any]


def bout_sheet(bout: Bout[Any], audience: Audience, *, played: bool) -> Document:
    """A bout's played or blank sheet, in the type and colours of its game."""
    documents = documents_of(bout)
    return _styled(bout, partial(documents.played if played else documents.blank, bout), audience)


def bout_choices(bout: Bout[Any]) -> tuple[DocumentChoice, ...]:
    """Every sheet of one bout, the likeliest first: the blank one until play begins."""
    noun = rules_of(bout).bout_noun.capitalize()
    played = DocumentChoice(f"{noun} sheet, as played", partial(bout_sheet, bout, played=True))
    blank = DocumentChoice(f"{noun} sheet, blank", partial(bout_sheet, bout, played=False))
    extras = (
        DocumentChoice(each.label, partial(_styled, bout, each.build), each.private)
        for each in documents_of(bout).extras(bout)
    )
    return (*((played, blank) if bout.entries else (blank, played)), *extras)


def _styled(bout: Bout[Any], build: Callable[[Audience], Document], audience: Audience) -> Document:
    game, sheet = rules_of(bout), build(audience)
    sides = game.sides(game.booking(bout.state))
    names = tuple(side.name for side in sides) if sheet.title == versus(sides) else ()
    return replace(sheet, game=bout.game, sides=names)
