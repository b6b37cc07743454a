"""A boxer's character sheet, filled in or blank."""

from gm_companion.documents import pieces
from gm_companion.documents.boxing.account import is_open
from gm_companion.documents.boxing.sheets import connection_text
from gm_companion.documents.figures import Ruled, Tile, Tiles
from gm_companion.documents.model import Audience, Block, Bullets, Document, Paragraph, section
from gm_companion.rules.boxing.boxer import STATS, TRAITS, Boxer, Stat, Trait
from gm_companion.rules.boxing.house_rules import HouseRules
from gm_companion.rules.words import number

_PIPS = 10
_FOR_HIS_EYES = "Cash could betray a bet, so give a sheet only to its own player."


def character(boxer: Boxer, rules: HouseRules, audience: Audience) -> Document:
    blocks: tuple[Block, ...] = (Paragraph(boxer.description),)
    if is_open(boxer, audience):
        blocks += (
            *section("Stats", _tiles(boxer, STATS)),
            *section("Traits", _tiles(boxer, TRAITS)),
            *section("Connections", Bullets(tuple(map(connection_text, boxer.connections))), Ruled()),
        )
    else:
        blocks += (pieces.undisclosed("stats and Traits"),)
    blocks += pieces.gm_notes(boxer.notes, audience)
    advice = _FOR_HIS_EYES if boxer.player and audience is Audience.PLAYER else ""
    return Document(boxer.name, audience, blocks, boxer.role, "Boxer", advice=advice)


def blank_character(rules: HouseRules, audience: Audience) -> Document:
    blocks = (
        Ruled("Who you are", 3),
        *section("Stats", _tiles(None, STATS)),
        *section("Traits", _tiles(None, TRAITS)),
        Ruled("Connections, with your hope and fear for each", 6),
    )
    return Document("", audience, blocks, kind="Boxer")


def _tiles(boxer: Boxer | None, names: tuple[Stat | Trait, ...]) -> Tiles:
    if boxer is None:
        return Tiles(tuple(Tile(name.value, pips=_PIPS) for name in names))
    return Tiles(
        tuple(
            Tile(name.value, number(rating), "", _PIPS, rating, is_private=name is Stat.CASH)
            for name, rating in zip(names, map(boxer.rating, names), strict=True)
        )
    )
