"""What each game supplies, so that printing, posting and the player screen are written once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any, Protocol, TypeVar

from gm_companion.documents.account import Account
from gm_companion.documents.model import Audience, Column, Document, Row
from gm_companion.rules.game import Bout, StateT, game_named
from gm_companion.rules.people import Person
from gm_companion.rules.values import Value

PersonT = TypeVar("PersonT", bound=Person, contravariant=True)
RulesT = TypeVar("RulesT", bound=Value, contravariant=True)


@dataclass(frozen=True)
class Offer:
    """A document that the GM can choose. It is built only when chosen."""

    label: str
    build: Callable[[Audience], Document]
    private: bool = False
    """Whether even its players' copy is for one player alone, and not for the table."""


class Papers(Protocol[PersonT, RulesT, StateT]):
    """Each game's `documents.<game>.papers.PAPERS`."""

    def account(self, bout: Bout[StateT], audience: Audience) -> Account:
        """The one place that decides what players may know of a bout."""

    def played(self, bout: Bout[StateT], audience: Audience) -> Document:
        """The sheet of what has happened. `pieces.played_sheet` makes one from an account."""

    def blank(self, bout: Bout[StateT], audience: Audience) -> Document:
        """The sheet from which the bout can be played with no laptop."""

    def extras(self, bout: Bout[StateT]) -> tuple[Offer, ...]:
        """Further sheets for this bout, such as a handbill or a contract."""

    def character(self, person: PersonT, rules: RulesT, audience: Audience, /) -> Document: ...

    def roster_columns(self, audience: Audience) -> tuple[Column, ...]:
        """The roster list's columns after the name."""

    def roster_row(self, person: PersonT, rules: RulesT, audience: Audience, /) -> Row: ...

    def rules_card(self, rules: RulesT, audience: Audience) -> Document:
        """One page. `pieces.house_rules` lists the campaign's switches."""


AnyPapers = Papers[Any, Any, Any]


def papers_for(game: str) -> AnyPapers:
    """The game's `PAPERS`, imported on first use."""
    papers: AnyPapers = import_module(f"{__package__}.{game_named(game).name}.papers").PAPERS
    return papers


def bout_offers(bout: Bout[Any]) -> tuple[Offer, ...]:
    """Every sheet of one bout, the likeliest first: the blank one until play begins."""
    papers, noun = papers_for(bout.game), game_named(bout.game).bout_noun.capitalize()
    played = Offer(f"{noun} sheet, as played", partial(papers.played, bout))
    blank = Offer(f"{noun} sheet, blank", partial(papers.blank, bout))
    return (*((played, blank) if bout.entries else (blank, played)), *papers.extras(bout))
