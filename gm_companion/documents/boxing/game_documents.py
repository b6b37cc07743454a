"""Boxing's part in printing, posting and the player screen."""

from functools import partial

from gm_companion.documents.boxing import sheets
from gm_companion.documents.boxing.account import account, is_open
from gm_companion.documents.boxing.board import board
from gm_companion.documents.boxing.character import blank_character, character
from gm_companion.documents.boxing.rules_card import rules_card
from gm_companion.documents.game_documents import DocumentChoice, GameDocuments
from gm_companion.documents.model import (
    Audience,
    Column,
    Row,
)
from gm_companion.rules.boxing.boxer import RATINGS, Boxer, Stat, Trait
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.house_rules import HouseRules
from gm_companion.rules.game import Bout

_NARROW: dict[Stat | Trait, str] = {Trait.TECHNIQUE: "Tech.", Trait.CONDITIONING: "Cond."}


class BoxingDocuments:
    account = staticmethod(account)
    board = staticmethod(board)
    played = staticmethod(sheets.played)
    blank = staticmethod(sheets.blank)
    character = staticmethod(character)
    blank_character = staticmethod(blank_character)
    rules_card = staticmethod(rules_card)

    def extras(self, bout: Bout[Fight]) -> tuple[DocumentChoice, ...]:
        return (DocumentChoice("Fight contract", partial(sheets.contract, bout)),)

    def roster_columns(self, audience: Audience) -> tuple[Column, ...]:
        shown = _listed_ratings(audience)
        return Column("Role", 13), *(Column(_NARROW.get(name, name.value), 8, centred=True) for name in shown)

    def roster_row(self, person: Boxer, rules: HouseRules, audience: Audience) -> Row:
        shown = _listed_ratings(audience)
        return person.role, *(str(person.rating(name)) if is_open(person, audience) else "" for name in shown)


def _listed_ratings(audience: Audience) -> list[Stat | Trait]:
    """The players' roster leaves out Cash, from which they could work out each other's bets."""
    return [name for name in RATINGS if name is not Stat.CASH or audience is Audience.GM]


DOCUMENTS: GameDocuments[Boxer, HouseRules, Fight] = BoxingDocuments()
