"""A game's rankings, and its champions with their lineages. Both hold only public facts."""

from collections.abc import Iterator, Sequence

from gm_companion.documents.account import long_date
from gm_companion.documents.figures import Belt, Moment, Place, Podium, Timeline
from gm_companion.documents.model import (
    Audience,
    Block,
    Column,
    Display,
    Document,
    Paragraph,
    Portrait,
    Quiet,
    Stars,
    Table,
    Text,
    joined,
)
from gm_companion.registry import game_named
from gm_companion.rules.profiles import Championship, Profile, Ranked, TitleReign
from gm_companion.rules.stars import rating_text, stars_at
from gm_companion.rules.words import counted

_ON_THE_PODIUM = 3


def rankings(game: str, ranked: Sequence[Ranked], today: str, audience: Audience) -> Document:
    """The table of a game's people. `today` is the story date in ISO 8601, or what the GM calls it."""
    is_rated = any(each.profile.mean_rating is not None for each in ranked)
    columns = (
        Column("Rank", 8, centred=True),
        Column(game_named(game).person_noun.capitalize(), 56),
        Column("Won–lost–drawn", 17, centred=True),
        *[Column("Mean rating", 19)] * is_rated,
    )
    rows = tuple(
        (
            Display(str(each.rank)),
            joined((Display(each.profile.name), Quiet(", ".join(each.profile.titles))), "  "),
            each.profile.record,
            *[_rating(each.profile)] * is_rated,
        )
        for each in ranked
    )
    places = tuple(
        Place(f"No. {each.rank}", Portrait(each.profile.name, each.profile.picture), each.profile.record)
        for each in ranked[:_ON_THE_PODIUM]
    )
    order = "By mean rating, then by wins less losses." if is_rated else "By wins less losses."
    blocks: tuple[Block, ...] = Podium(places), Table(columns, rows, grows=True), Paragraph(Quiet(order))
    if not ranked:
        blocks = (Paragraph(f"Nobody is ranked until a {game_named(game).bout_noun} has been finalised."),)
    return Document(
        "Rankings", audience, blocks, long_date(today), game.capitalize(), len(ranked) < 30, game=game
    )


def _rating(profile: Profile) -> Text:
    if profile.mean_rating is None:
        return ""
    return Stars(stars_at(profile.mean_rating)), f"  {rating_text(profile.mean_rating)}"


def champions(game: str, titles: Sequence[Championship], today: str, audience: Audience) -> Document:
    """Each title's holder over its lineage, latest reign first."""
    blocks = tuple(block for title in titles for block in _title(title)) or (
        Paragraph("There are no titles yet."),
    )
    return Document("Champions", audience, blocks, long_date(today), game.capitalize(), game=game)


def _title(title: Championship) -> Iterator[Block]:
    now = title.reigns[-1] if title.reigns else None
    if now and now.holder:
        faces = tuple(Portrait(each.name, each.picture) for each in title.holders) or (Portrait(now.holder),)
        note = " · ".join(filter(None, (f"Since {long_date(now.since)}", _defences(now))))
        yield Belt(title.name, now.holder, note, faces)
    else:
        yield Belt(title.name, "Vacant", "", ())
    yield Timeline(tuple(map(_reign, reversed(title.reigns))))


def _reign(reign: TitleReign) -> Moment:
    until = f"to {long_date(reign.until)}" if reign.until else ""
    return Moment(
        long_date(reign.since), until, reign.holder or "Vacant", joined((reign.won_in, _defences(reign)))
    )


def _defences(reign: TitleReign) -> str:
    return counted(reign.defences, "defence") if reign.defences else ""
