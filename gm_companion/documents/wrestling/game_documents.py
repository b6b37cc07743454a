"""Wrestling's documents, in the shape that every game has."""

from functools import partial
from itertools import accumulate

from gm_companion.documents.figures import Climb, Point
from gm_companion.documents.game_documents import DocumentChoice, GameDocuments
from gm_companion.documents.model import Audience, Block, Column, Document, Strong, Table, section
from gm_companion.documents.pieces import gm_notes, played_sheet
from gm_companion.documents.wrestling import people
from gm_companion.documents.wrestling.account import account
from gm_companion.documents.wrestling.blank import blank_sheet
from gm_companion.documents.wrestling.board import board
from gm_companion.documents.wrestling.brief import players_brief
from gm_companion.documents.wrestling.character import blank_character, character
from gm_companion.documents.wrestling.knowledge import booked_length, visible_timeline
from gm_companion.documents.wrestling.rules_card import rules_card
from gm_companion.rules.game import Bout
from gm_companion.rules.stars import MAX_STARS, stars_for, stars_words
from gm_companion.rules.words import signed
from gm_companion.rules.wrestling.beats import checklist
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.wrestler import Wrestler

_VERDICTS = {True: "Hit", False: "Missed", None: "To come"}


class WrestlingDocuments:
    account = staticmethod(account)
    board = staticmethod(board)
    blank = staticmethod(blank_sheet)
    rules_card = staticmethod(rules_card)
    character = staticmethod(character)
    blank_character = staticmethod(blank_character)
    roster_columns = staticmethod(people.roster_columns)
    roster_row = staticmethod(people.roster_row)

    def played(self, bout: Bout[Match], audience: Audience) -> Document:
        match = bout.state
        beats = _beats(match) if audience is Audience.GM else ()
        notes = gm_notes(match.plan.gm_notes, audience)
        return played_sheet(
            account(bout, audience),
            "Match sheet",
            *_crowd(match),
            after=(*beats, *notes, *_unplayed(match, audience)),
            scores=[signed(minute.score) if minute.rolls else "" for minute in match.played],
        )

    def extras(self, bout: Bout[Match]) -> tuple[DocumentChoice, ...]:
        match = bout.state
        players = [each for each in map(match.booking.person, match.plan.in_the_ring) if each.player]
        return tuple(
            DocumentChoice(
                f"Brief for {reader.name if reader else 'a player'}, with the finish",
                partial(players_brief, match, reader),
                private=True,
            )
            for reader in players or (None,)
        )


def _crowd(match: Match) -> tuple[Block, ...]:
    """The chart of the total, spot by spot, against what each star takes."""
    if not match.played:
        return ()
    totals = list(accumulate(minute.score for minute in match.played))
    points = (
        Point(str(number), total, minute.botched)
        for number, (minute, total) in enumerate(zip(match.played, totals, strict=True), 1)
    )
    # The chart reaches one star above the best that the match has had.
    highest = min(MAX_STARS, max(0, stars_for(max(totals), match.star_factor)) + 1)
    guides = (Point(stars_words(stars), stars * match.star_factor) for stars in range(1, highest + 1))
    return section("The crowd", Climb(tuple(points), tuple(guides), booked_length(match), "a botch"))


def _beats(match: Match) -> tuple[Block, ...]:
    rows = tuple((Strong(_VERDICTS[beat.hit]), beat.text) for beat in checklist(match))
    return section("Story beats", Table((Column("", 15), Column("", 85)), rows))


def _unplayed(match: Match, audience: Audience) -> tuple[Block, ...]:
    rows = tuple(
        (
            Strong(str(minute)),
            spot.headline(match.booking),
            match.booking.person(spot.performer).name,
            match.rules.skill_name(spot.skill),
        )
        for minute, spot in enumerate(visible_timeline(audience, match), 1)
        if spot and minute >= match.minute
    )
    columns = Column("Min", 6, centred=True), Column("Spot", 54), Column("Performer", 24), Column("Skill", 16)
    return section("Never played" if match.is_over else "Still to come", Table(columns, rows))


DOCUMENTS: GameDocuments[Wrestler, HouseRules, Match] = WrestlingDocuments()
