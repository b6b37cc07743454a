"""Boxing's part in printing, posting and the player screen."""

from functools import partial

from gm_companion.documents import pieces
from gm_companion.documents.boxing import sheets
from gm_companion.documents.boxing.account import account, is_open
from gm_companion.documents.boxing.rules_card import rules_card
from gm_companion.documents.game_documents import DocumentChoice, GameDocuments
from gm_companion.documents.model import (
    Audience,
    Block,
    Bullets,
    Column,
    Document,
    Paragraph,
    Row,
    Strong,
    Table,
    section,
)
from gm_companion.rules.boxing.boxer import RATINGS, STATS, TRAITS, Boxer, Stat, Trait
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.house_rules import HouseRules
from gm_companion.rules.game import Bout

_NARROW: dict[Stat | Trait, str] = {Trait.TECHNIQUE: "Tech.", Trait.CONDITIONING: "Cond."}


class BoxingDocuments:
    account = staticmethod(account)
    played = staticmethod(sheets.played)
    blank = staticmethod(sheets.blank)
    rules_card = staticmethod(rules_card)

    def extras(self, bout: Bout[Fight]) -> tuple[DocumentChoice, ...]:
        return (DocumentChoice("Fight contract", partial(sheets.contract, bout)),)

    def character(self, person: Boxer, rules: HouseRules, audience: Audience) -> Document:
        blocks: tuple[Block, ...] = (Paragraph(person.description),)
        if is_open(person, audience):
            connections = map(sheets.connection_text, person.connections)
            blocks += (
                *section("Stats", _ratings(person, STATS)),
                *section("Traits", _ratings(person, TRAITS)),
                *section("Connections", Bullets(tuple(connections))),
            )
        else:
            blocks += (pieces.undisclosed("stats and Traits"),)
        blocks += pieces.gm_notes(person.notes, audience)
        return Document(person.name, audience, blocks, person.role, "Boxer")

    def roster_columns(self, audience: Audience) -> tuple[Column, ...]:
        shown = _listed_ratings(audience)
        return Column("Role", 13), *(Column(_NARROW.get(name, name.value), 8, centred=True) for name in shown)

    def roster_row(self, person: Boxer, rules: HouseRules, audience: Audience) -> Row:
        shown = _listed_ratings(audience)
        return person.role, *(str(person.rating(name)) if is_open(person, audience) else "" for name in shown)


def _listed_ratings(audience: Audience) -> list[Stat | Trait]:
    """The players' roster leaves out Cash, from which they could work out each other's bets."""
    return [name for name in RATINGS if name is not Stat.CASH or audience is Audience.GM]


def _ratings(boxer: Boxer, names: tuple[Stat | Trait, ...]) -> Table:
    """A table of a boxer's figures today, over an empty row for pencilling in changes."""
    columns = tuple(Column(name.value, centred=True) for name in names)
    today = tuple(Strong(str(boxer.rating(name))) for name in names)
    return Table(columns, (today, ("",) * len(names)), form=True)


DOCUMENTS: GameDocuments[Boxer, HouseRules, Fight] = BoxingDocuments()
