"""The pages of shows, bouts and scenes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from gm_companion.documents.account import day_of, where_and_when
from gm_companion.documents.recap import IN_A_SHOW, IN_BRIEF, IN_FULL, Teller
from gm_companion.rules.booking import Side
from gm_companion.rules.game import versus
from gm_companion.rules.story import Subject
from gm_companion.rules.values import replace
from gm_companion.website import blocks
from gm_companion.website.addresses import SEGMENT
from gm_companion.website.facts import Card, Segment
from gm_companion.website.frame import File, Frame
from gm_companion.website.markup import Html, between, html, optional, section, tag


def pages(frame: Frame, card: Card) -> Iterator[File]:
    """Make a card's own page, and one for each thing on it."""
    if card.id:
        yield frame.page_of(Subject.SHOW, card.id, card.setting.show, _show(frame, card))
    for segment in card.segments:
        yield frame.page_of(SEGMENT, segment.id, segment.account.title, _segment(frame, card, segment))


def lists(frame: Frame) -> Iterator[File]:
    cards = frame.promotion.cards
    yield from frame.paged("shows", [card for card in cards if card.id], lambda some: _shows(frame, some))
    played = [(card, each) for card in cards for each in reversed(card.segments) if each.has_begun]
    yield from frame.paged("results", played, lambda some: _results(frame, some))


def poster(frame: Frame, card: Card) -> Html:
    """Bill a show as its poster does: the main event largest, and the rest of the card below it."""
    main = card.main_event
    undercard = (
        tag("li", optional("span.kicker", _stakes(each)), frame.link(SEGMENT, each.id, _billing(each)))
        for each in reversed(card.segments)
        if each is not main and not each.is_scene and not card.is_over
    )
    billing = ""
    if main:
        billing = html(
            tag("p.ribbon", frame.link(SEGMENT, main.id, _stakes(main) or "Main event")), _tape(frame, main)
        )
    return tag(
        "header.poster",
        tag("p.kicker", f"{frame.promotion.name} presents"),
        tag("h1", frame.link(Subject.SHOW, card.id, card.setting.show)),
        tag("p.when", where_and_when(replace(card.setting, show=""))),
        billing,
        optional("ul.undercard", undercard),
    )


def result_rows(frame: Frame, segments: Iterable[Segment]) -> Html:
    return optional("ul.rows", (tag("li", result(frame, each)) for each in segments))


def result(frame: Frame, segment: Segment) -> Html:
    """Link to a bout by its result, or to a scene or an unfinished bout by its title."""
    account = segment.account
    state = "" if account.result else "Under way" if segment.has_begun else "Still to come"
    return html(
        tag(
            "span",
            frame.link(SEGMENT, segment.id, account.headline or account.title),
            optional("small", state),
        ),
        blocks.stars(account.stars if account.result else None),
    )


def _show(frame: Frame, card: Card) -> Iterator[Html]:
    yield poster(frame, card)
    yield optional("p.lead", card.opening)
    teller, main = Teller(), card.main_event
    reports = (
        tag(
            "article",
            tag("h3", result(frame, each)),
            blocks.blocks(teller.story(each.account, IN_A_SHOW if each is main else IN_BRIEF)),
        )
        for each in card.segments
    )
    has_begun = any(each.has_begun for each in card.segments)
    yield section("Results" if has_begun else "Running order", html(reports) or tag("p", "To be announced."))
    yield optional("p.lead", card.closing)
    yield blocks.facts(card.facts)


def _segment(frame: Frame, card: Card, segment: Segment) -> Iterator[Html]:
    account = segment.account
    show = frame.link(Subject.SHOW, card.id, card.setting.show) if card.id else ""
    yield tag("p.kicker", between(" · ", (segment.noun, show, day_of(card.setting))))
    yield tag("h1", _billing(segment))
    yield optional("p.ribbon", _stakes(segment))
    if segment.is_scene:
        yield optional("div.faces", (frame.face(each.person, each.name) for each in segment.roles))
    else:
        yield _tape(frame, segment)
    if account.headline:
        words = tag("span", tag("strong", account.headline), tag("small", account.result))
        yield tag("p.verdict", words, blocks.stars(account.stars))
    story = blocks.blocks(Teller().story(account, IN_FULL))
    terms = blocks.facts((*account.brief, *account.standing))
    yield tag("div.columns", section("The story", story), section("The facts", terms))
    # The log of a scene with no checks is only its story again.
    if len(account.turns) > (1 if segment.is_scene else 0):
        yield tag("details", tag("summary", "As it happened"), blocks.log(account.turns))


def _billing(segment: Segment) -> str:
    """Write a title, keeping the `v` between two sides small among capitals."""
    if segment.account.title != versus(segment.sides):
        return segment.account.title
    return between(tag("span.v", " v "), (side.name for side in segment.sides))


def _stakes(segment: Segment) -> str:
    return segment.at_stake and f"For the {segment.at_stake.removeprefix('The ')}"


def _tape(frame: Frame, segment: Segment) -> Html:
    """Set a bout's sides face to face, in the colours of their corners."""
    corners = (_corner(frame, segment, side) for side in segment.sides)
    return tag("div.tape", between(tag("span.versus", "v"), corners))


def _corner(frame: Frame, segment: Segment, side: Side) -> Html:
    roles = [each for each in segment.roles if each.person in side.members]
    faces = (frame.face(each.person, each.name) for each in roles)
    is_a_team = not roles or not all(each.name in side.name for each in roles)
    return tag(
        "div.corner",
        tag("div", faces),
        optional("b", side.name * is_a_team),
        optional("span.kicker", roles[0].verdict if roles else ""),
    )


def _shows(frame: Frame, cards: Sequence[Card]) -> Html:
    def row(card: Card) -> Html:
        main, setting = card.main_event, card.setting
        about = main.account.title if main else "", setting.venue, setting.town
        name = frame.link(Subject.SHOW, card.id, setting.show, look=".display")
        return tag("li", tag("time", day_of(setting)), tag("span", name, tag("small", between(" · ", about))))

    return tag("ul.rows", map(row, cards))


def _results(frame: Frame, played: Sequence[tuple[Card, Segment]]) -> Iterator[Html]:
    for _, run in groupby(played, lambda pair: id(pair[0])):
        cards, segments = zip(*run, strict=True)
        setting = cards[0].setting
        name = frame.link(Subject.SHOW, cards[0].id, setting.show or "Between shows")
        yield section(html(name, " ", tag("small", day_of(setting))), result_rows(frame, segments))
