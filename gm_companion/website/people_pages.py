"""The pages of people, titles and rankings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from gm_companion.documents.account import day_of
from gm_companion.registry import GAME_NAMES, game_named
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.profiles import Profile
from gm_companion.rules.stars import rating_text, stars_at
from gm_companion.rules.story import Subject
from gm_companion.rules.words import counted, plural
from gm_companion.website import blocks
from gm_companion.website.addresses import SEGMENT
from gm_companion.website.facts import Character, Ranking, Reign, Segment, Title
from gm_companion.website.frame import File, Frame
from gm_companion.website.markup import NOTHING, Html, between, html, optional, section, tag
from gm_companion.website.show_pages import result


def pages(frame: Frame) -> Iterator[File]:
    promotion = frame.promotion
    careers: dict[PersonId, list[Html]] = defaultdict(list)
    for card in promotion.cards:
        for segment in reversed(card.segments):
            for role in segment.roles:
                careers[role.person].append(_career_line(frame, segment, role.verdict))
    for each in promotion.characters:
        yield frame.page_of(
            Subject.PERSON, each.id, each.profile.name, _person(frame, each, careers[each.id])
        )
        if path := frame.portraits.get(each.id):
            yield path, each.profile.picture
    for title in promotion.titles:
        yield frame.page_of(Subject.TITLE, title.id, title.name, _title(frame, title))
    if promotion.characters:
        yield frame.front_of("people", _rosters(frame))
    if promotion.titles:
        retired = section("Retired", belts(frame, retired=True))
        yield frame.front_of("titles", belts(frame), retired)
    if promotion.rankings:
        tables = (section(each.game.capitalize(), _ranking(frame, each)) for each in promotion.rankings)
        yield frame.front_of("rankings", tables)


def belts(frame: Frame, *, retired: bool = False) -> Html:
    """Show the titles that are in use, or the retired ones, each with its holder."""
    titles = (title for title in frame.promotion.titles if title.is_retired == retired)
    return optional(
        "div.belts",
        (
            tag("div", tag("h3", frame.link(Subject.TITLE, each.id, each.name)), _champion(frame, each))
            for each in titles
        ),
    )


def _champion(frame: Frame, title: Title) -> Html:
    if not (title.reigns and title.reigns[0].holder.name):
        return tag("p", "Vacant")
    reign = title.reigns[0]
    note = between(" · ", (f"Since {frame.day(reign.since)}", _defences(reign)))
    members = [(each, frame.characters[each].profile.name) for each in reign.holder.members]
    team = optional("p", reign.holder.name * (len(members) > 1))
    return html(team, (frame.face(*each, note) for each in members or [(NOBODY, reign.holder.name)]))


def _defences(reign: Reign) -> str:
    return counted(reign.defences, "defence") if reign.defences else ""


def _title(frame: Frame, title: Title) -> Iterator[Html]:
    yield tag("p.kicker", "Retired title" if title.is_retired else "Title")
    yield tag("h1", title.name)
    yield tag("div.belts", tag("div", _champion(frame, title)))
    yield section("Lineage", optional("ul.rows", (_reign(frame, reign) for reign in title.reigns)))


def _reign(frame: Frame, reign: Reign) -> Html:
    holder, bout = reign.holder, frame.segments.get(reign.won_in) if reign.won_in else None
    person = holder.members[0] if len(holder.members) == 1 else None
    about = (
        frame.link(SEGMENT, bout.id, bout.account.title) if bout else "",
        _defences(reign),
        reign.until and f"until {frame.day(reign.until)}",
    )
    name = frame.link(Subject.PERSON, person, holder.name or "Vacant", look=".display")
    return tag(
        "li", tag("time", frame.day(reign.since)), tag("span", name, tag("small", between(" · ", about)))
    )


def _rosters(frame: Frame) -> Iterator[Html]:
    everyone = frame.promotion.characters
    groups = {
        plural(game_named(game).person_noun).capitalize(): [
            each for each in everyone if each.game == game and each.is_active
        ]
        for game in GAME_NAMES
    }
    groups["Also seen"] = [each for each in everyone if not each.is_active]
    for heading, people in groups.items():
        faces = (
            frame.face(
                each.id, each.profile.name, between(" · ", (each.profile.record, *each.profile.titles))
            )
            for each in people
        )
        yield section(heading, optional("div.faces", faces))


def _person(frame: Frame, person: Character, career: Sequence[Html]) -> Iterator[Html]:
    profile, promotion = person.profile, frame.promotion
    kicker = between(" · ", (game_named(person.game).person_noun, person.sheet.subtitle))
    record = tag("span.kicker", "Record"), tag("b", profile.record), _rating(profile)
    yield tag(
        "header.person",
        frame.portrait(person.id, profile.name),
        tag("div", tag("p.kicker", kicker), tag("h1", profile.name)),
        tag("p.record", record) if profile.record else "",
    )
    yield blocks.blocks(person.sheet.blocks)
    reigns = (
        tag(
            "li",
            tag("time", frame.day(reign.since)),
            tag(
                "span",
                frame.link(Subject.TITLE, title.id, title.name),
                optional("small", f"Until {frame.day(reign.until)}" if reign.until else ""),
            ),
        )
        for title in promotion.titles
        for reign in title.reigns
        if person.id in reign.holder.members
    )
    stories = (
        tag("li", frame.link(Subject.STORYLINE, each.id, each.name))
        for each in promotion.storylines
        if any(member.id == person.id for member in each.people)
    )
    yield optional(
        "div.columns",
        section("Titles", optional("ul.rows", reigns)),
        section("Storylines", optional("ul.rows", stories)),
    )
    yield section("Career", optional("ul.rows", career))


def _career_line(frame: Frame, segment: Segment, verdict: str) -> Html:
    when = tag("time", day_of(segment.when), " ", optional("b", verdict.capitalize()))
    return tag("li", when, result(frame, segment))


def _rating(profile: Profile) -> Html:
    if profile.mean_rating is None:
        return NOTHING
    return html(
        blocks.stars(stars_at(profile.mean_rating)), " ", tag("small", rating_text(profile.mean_rating))
    )


def _ranking(frame: Frame, ranking: Ranking) -> Html:
    is_rated = any(each.profile.mean_rating is not None for _, each in ranking.places)
    rows = (
        tag(
            "tr",
            tag("td.rank", str(rank)),
            tag("td", frame.face(each.id, each.profile.name, ", ".join(each.profile.titles))),
            tag("td.figure", each.profile.record),
            [tag("td.rating", _rating(each.profile))] * is_rated,
        )
        for rank, each in ranking.places
    )
    order = "By mean rating, then by wins less losses." if is_rated else "By wins less losses."
    titles = "No.", game_named(ranking.game).person_noun, "W–L–D", *["Rating"] * is_rated
    return html(blocks.table(titles, rows), tag("p", tag("small", order)))
