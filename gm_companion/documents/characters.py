"""Character sheets: what a game says of a person, with the portrait, record and titles of the campaign."""

from collections.abc import Callable, Iterable

from gm_companion.documents.account import long_date
from gm_companion.documents.figures import Ruled
from gm_companion.documents.model import (
    Audience,
    Block,
    Column,
    Document,
    Fact,
    Facts,
    Overleaf,
    Paragraph,
    Portrait,
    Quiet,
    Row,
    Stars,
    Strong,
    Table,
    Tally,
    joined,
    section,
)
from gm_companion.documents.roster import active
from gm_companion.registry import documents_for, game_named
from gm_companion.rules.people import Person, PersonId
from gm_companion.rules.profiles import PastBout, Profile
from gm_companion.rules.stars import rating_text, stars_at
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import plural

_RESULTS = Column("", 19), Column("", 11), Column("", 58), Column("", 12)


def character_sheet(
    game: str, person: Person, rules: Value, profile: Profile, audience: Audience
) -> Document:
    own, mean = documents_for(game).character(person, rules, audience), profile.mean_rating
    tally = Tally("Record", profile.record or "0–0–0")
    if mean is not None:
        tally = replace(tally, note=f"mean rating {rating_text(mean)}", stars=stars_at(mean))
    blocks = (
        Facts((Fact("Holds", joined(map(Strong, profile.titles))),)),
        *own.blocks,
        *section(
            f"Last {plural(game_named(game).bout_noun)}", Table(_RESULTS, tuple(map(_result, profile.recent)))
        ),
    )
    return _on_one_page(game, own, blocks, Portrait(person.name, profile.picture), tally)


def blank_character_sheet(game: str, rules: Value, audience: Audience) -> Document:
    """A sheet on which to make a character by pencil."""
    own = documents_for(game).blank_character(rules, audience)
    return _on_one_page(game, own, own.blocks, Portrait(""), Tally("Record"))


def players_sheets(
    game: str,
    people: Iterable[Person],
    rules: Value,
    profile_of: Callable[[PersonId], Profile],
    audience: Audience,
) -> Document:
    """The character sheet of each player's character."""
    players = (each for each in active(people) if each.player)
    sheets = [character_sheet(game, each, rules, profile_of(each.id), audience) for each in players]
    if not sheets:
        nobody = Paragraph("Nobody on this roster is marked as a player’s character yet.")
        return Document("Players’ characters", audience, (nobody,), game=game)
    first, *rest = sheets
    return replace(first, blocks=(*first.blocks, *map(Overleaf, rest)))


def _on_one_page(
    game: str, own: Document, blocks: tuple[Block, ...], portrait: Portrait, tally: Tally
) -> Document:
    blocks = *blocks, Ruled("Notes")
    return replace(own, blocks=blocks, one_page=True, game=game, portrait=portrait, tally=tally)


def _result(bout: PastBout) -> Row:
    verdict = Strong(bout.verdict.capitalize())
    told = joined((bout.name, Quiet(bout.result)), "\n")
    row = Quiet(long_date(bout.date)), verdict, told
    return row if bout.stars is None else (*row, Stars(bout.stars))
