"""The front page, and the pages of storylines and of the public notes."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from gm_companion.rules.story import Happening, Note, Storyline, Subject
from gm_companion.website import blocks
from gm_companion.website.addresses import SEGMENT
from gm_companion.website.facts import Promotion
from gm_companion.website.frame import File, Frame
from gm_companion.website.markup import Html, between, html, optional, section, tag
from gm_companion.website.people_pages import belts
from gm_companion.website.show_pages import poster, result_rows

_RESULTS_IN_FRONT, _STORIES_IN_FRONT = 8, 3


def front_page(promotion: Promotion) -> File:
    frame = Frame(promotion, up="")
    shows = [card for card in promotion.cards if card.id]
    billed = next((card for card in shows if card.segments), shows[0] if shows else None)
    segments = (each for card in promotion.cards for each in reversed(card.segments))
    latest = islice((each for each in segments if each.account.headline), _RESULTS_IN_FRONT)
    running = [each for each in promotion.storylines if not each.ended][:_STORIES_IN_FRONT]
    return frame.page(
        "index.html",
        "",
        poster(frame, billed) if billed else tag("header.poster", tag("h1", promotion.name)),
        "" if frame.folders else tag("p.lead", "There is nothing to tell yet."),
        section("Champions", belts(frame)),
        optional(
            "div.columns",
            section("Latest results", result_rows(frame, latest)),
            optional(
                "div",
                section("News", _notes(frame, promotion.notes[:_STORIES_IN_FRONT])),
                section("Storylines", _summaries(frame, running)),
            ),
        ),
    )


def pages(frame: Frame) -> Iterator[File]:
    stories = frame.promotion.storylines
    for each in stories:
        yield frame.page_of(Subject.STORYLINE, each.id, each.name, _storyline(frame, each))
    if stories:
        yield frame.front_of(
            "storylines",
            _summaries(frame, (each for each in stories if not each.ended)),
            section("Ended", _summaries(frame, (each for each in stories if each.ended))),
        )
    yield from frame.paged("news", frame.promotion.notes, lambda some: _notes(frame, some))


def _summaries(frame: Frame, storylines: Iterable[Storyline]) -> Html:
    return html(
        tag(
            "article",
            frame.link(Subject.STORYLINE, each.id, each.name, look=".display"),
            optional("p", each.summary),
        )
        for each in storylines
    )


def _storyline(frame: Frame, storyline: Storyline) -> Iterator[Html]:
    yield tag("p.kicker", "Storyline · ended" if storyline.ended else "Storyline")
    yield tag("h1", storyline.name)
    yield optional("p.lead", storyline.summary)
    yield optional("div.faces", (frame.face(each.id, each.name) for each in storyline.people))
    yield section(
        "The story so far", optional("ul.rows", (_happening(frame, each) for each in storyline.past))
    )
    yield section("News", _notes(frame, reversed(storyline.notes)))


def _happening(frame: Frame, happening: Happening) -> Html:
    about = tag("small", between(" · ", (happening.show, happening.detail)))
    return tag(
        "li",
        tag("time", happening.date_label or frame.day(happening.date)),
        tag("span", frame.link(SEGMENT, happening.bout, happening.name), about),
        blocks.stars(happening.stars),
    )


def _notes(frame: Frame, notes: Iterable[Note]) -> Html:
    return html(
        tag("article", tag("p.kicker", frame.day(note.date)), tag("p", _linked(frame, note)))
        for note in notes
    )


def _linked(frame: Frame, note: Note) -> Iterator[str]:
    """Yield a note's text, with a link at each name that it mentions."""
    mentions = {each.written: each for each in note.mentions}
    names = "|".join(map(re.escape, sorted(mentions, key=len, reverse=True)))
    for part in re.split(rf"(?<!\w)({names})(?!\w)", note.text.strip()) if names else [note.text.strip()]:
        yield frame.link(mention.subject, mention.id, part) if (mention := mentions.get(part)) else part
