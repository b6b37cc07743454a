"""Grappling's part in printing, posting and the player screen."""

from collections.abc import Iterator

from gm_companion.documents import pieces
from gm_companion.documents.account import Account
from gm_companion.documents.figures import Ruled, Tile, Tiles
from gm_companion.documents.game_documents import DocumentChoice, GameDocuments
from gm_companion.documents.grappling import booth
from gm_companion.documents.grappling.account import account
from gm_companion.documents.grappling.board import board
from gm_companion.documents.grappling.chart import holds_chart
from gm_companion.documents.grappling.rules_card import rules_card
from gm_companion.documents.grappling.tracker import tracker
from gm_companion.documents.model import (
    Audience,
    Block,
    Column,
    Document,
    Paragraph,
    Row,
    section,
)
from gm_companion.rules.game import Bout
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.grappler import STATS, Grappler, when_rested
from gm_companion.rules.grappling.house_rules import HouseRules
from gm_companion.rules.grappling.result import coins


class GrapplingDocuments:
    board = staticmethod(board)

    def account(self, bout: Bout[Contest], audience: Audience) -> Account:
        return account(bout, audience)

    def played(self, bout: Bout[Contest], audience: Audience) -> Document:
        notes = pieces.gm_notes(bout.state.plan.gm_notes, audience)
        return pieces.played_sheet(account(bout, audience), "Bout sheet", *holds_chart(bout), after=notes)

    def blank(self, bout: Bout[Contest], audience: Audience) -> Document:
        return tracker(bout, audience)

    def extras(self, bout: Bout[Contest]) -> tuple[DocumentChoice, ...]:
        return booth.bout_choices(bout.state)

    def character(self, person: Grappler, rules: HouseRules, audience: Audience) -> Document:
        blocks = (*self._figures(person, rules, audience), *pieces.gm_notes(person.notes, audience))
        return Document(person.name, audience, (Paragraph(person.description), *blocks), kind="Grappler")

    def blank_character(self, rules: HouseRules, audience: Audience) -> Document:
        stats = Tiles(tuple(Tile(field.title()) for field in STATS))
        rested = Tiles(tuple(Tile(label, note=formula) for label, formula, _ in _rested(Grappler(""))))
        blocks = (
            Ruled("Description"),
            *section("Stats", stats),
            *section("When rested", rested),
            *section("At the booth", Tiles((Tile("Won or lost"),))),
        )
        return Document("", audience, blocks, kind="Grappler")

    def _figures(self, person: Grappler, rules: HouseRules, audience: Audience) -> tuple[Block, ...]:
        if not _is_open(person, audience):
            return (pieces.undisclosed("stats"),)
        stats = tuple(Tile(field.title(), str(getattr(person, field))) for field in STATS)
        rested = tuple(Tile(label, figure, formula) for label, formula, figure in _rested(person))
        winnings = Tile("Won or lost", coins(person.winnings_sp, rules, signed=True))
        return (
            *section("Stats", Tiles(stats)),
            *section("When rested", Tiles(rested)),
            *section("At the booth", Tiles((winnings,))),
        )

    def roster_columns(self, audience: Audience) -> tuple[Column, ...]:
        stats = (Column(short, 7, centred=True) for short in STATS.values())
        return (*stats, Column("Won or lost", 16), Column("Description", 40))

    def roster_row(self, person: Grappler, rules: HouseRules, audience: Audience) -> Row:
        is_open = _is_open(person, audience)
        stats = (str(getattr(person, field)) if is_open else "?" for field in STATS)
        winnings = coins(person.winnings(rules.sp_per_gp), rules, signed=True) if is_open else "?"
        return (*stats, winnings, person.description)

    def rules_card(self, rules: HouseRules, audience: Audience) -> Document:
        return rules_card(rules, audience)


def _rested(person: Grappler) -> Iterator[tuple[str, str, str]]:
    """Each of a rested grappler's figures, as its label, its formula and its value."""
    for label, working in when_rested(person).items():
        formula, _, figure = working.rpartition(" = ")
        yield label, f"= {formula}", figure


def _is_open(person: Grappler, audience: Audience) -> bool:
    """Whether this audience may know a grappler's stats.

    Players know only their own: with the champion's too they could work out what a fair bout is.
    """
    return audience is Audience.GM or person.player


DOCUMENTS: GameDocuments[Grappler, HouseRules, Contest] = GrapplingDocuments()
