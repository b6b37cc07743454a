"""A document's blocks, and an account's log, as HTML."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest

from gm_companion.documents import model
from gm_companion.documents.account import Line, Remark, Turn
from gm_companion.documents.figures import Tile, Tiles, Track, Tracks
from gm_companion.documents.model import Block, Fact, Text
from gm_companion.rules.log import Mark, Tone
from gm_companion.rules.stars import star_marks, stars_words
from gm_companion.website.markup import NOTHING, Html, html, optional, section, tag

_DICE: dict[str, str] = {Mark.SUCCESS: "b.die.hit", Mark.BONUS: "b.die.bonus", Mark.BOTCH: "i.die.botch"}


def blocks(run: Iterable[Block]) -> Html:
    """Write blocks. A heading is dropped if all under it was for a pencil."""
    sections: list[tuple[str, list[Html]]] = [("", [])]
    for block in run:
        if isinstance(block, model.Section):
            sections.append((block.title, []))
        elif isinstance(block, model.Beside):
            sections.append(("", [optional("div.columns", map(blocks, block.parts))]))
        elif not model.is_empty(block):
            sections[-1][1].append(_block(block))
    return html(section(title, parts) if title else parts for title, parts in sections)


def facts(items: Iterable[Fact]) -> Html:
    shown = (each for each in items if model.spans(each.text))
    return optional("dl.facts", ((tag("dt", each.label), tag("dd", text(each.text))) for each in shown))


def text(words: Text) -> Html:
    return html(map(_span, model.spans(words)))


def stars(count: int | None) -> Html:
    if count is None:
        return NOTHING
    return tag("span.stars", star_marks(count), role="img", aria_label=stars_words(count))


def table(titles: Sequence[str], rows: Iterable[Html]) -> Html:
    """Write a table of `tr` elements, which scrolls sideways if a phone is too narrow for it."""
    head = tag("thead", tag("tr", (tag("th", title) for title in titles))) if any(titles) else ""
    return tag("div.scrolls", tag("table", head, tag("tbody", rows)))


def log(turns: Iterable[Turn]) -> Html:
    return html(tag("div.turn", optional("h3", turn.heading), map(_line, turn.lines)) for turn in turns)


@lru_cache(maxsize=4096)
def _line(line: Line) -> Html:
    if isinstance(line, Remark):
        return tag("p" if line.tone is Tone.PLAIN else "p.notable", line.text)
    shown = _hand(line.cards) if line.cards else _dice(line.faces, line.marks)
    return tag(
        "p.roll",
        tag(
            "span",
            f"{'then ' * line.follows}{line.who}, {line.test} ",
            optional("small", line.reasons and f"({line.reasons})"),
        ),
        optional("span", shown),
        optional("strong", line.result),
    )


def _dice(faces: Sequence[int], marks: str) -> Html:
    return Html(" ".join(_die(face, mark) for face, mark in zip_longest(faces, marks)))


@lru_cache(maxsize=256)
def _die(face: int, mark: str) -> Html:
    return tag(_DICE.get(mark, "span.die"), str(face))


def _hand(cards: Sequence[str]) -> Html:
    return Html(" ".join(tag("span.die", card) for card in cards))


def _span(span: model.Span) -> str:
    match span:
        case str():
            return span
        case model.Strong(words):
            return tag("strong", words)
        case model.Quiet(words):
            return tag("small", words)
        case model.Stars(count):
            return stars(count)
        case model.Thrown(faces, marks):
            return _dice(faces, marks)
        case model.Hand(cards):
            return _hand(cards)
    return " "


def _block(block: Block) -> Html:
    match block:
        case model.Paragraph(words):
            return tag("p", text(words))
        case model.Facts(items):
            return facts(items)
        case model.Bullets(items) | model.Spoiler(_, items):
            return tag("ul", (tag("li", text(item)) for item in items))
        case model.Table(columns, rows):
            return table(
                [each.title for each in columns], (tag("tr", _cells(row, len(columns))) for row in rows)
            )
        case Tiles(tiles):
            return optional("div.tiles", (_tile(each) for each in tiles if not each.is_private))
        case Tracks(tracks):
            return tag("div.tracks", map(_track, tracks))
        case model.Figure():
            return blocks(block.in_words())
    return NOTHING


def _cells(row: model.Row | model.Band, width: int) -> Iterator[Html]:
    *cells, last = (row.text,) if isinstance(row, model.Band) else row
    yield from (tag("td", text(cell)) for cell in cells)
    yield tag("td", text(last), colspan=str(width - len(cells)))


def _tile(tile: Tile) -> Html:
    return tag("div", tag("span.kicker", tile.label), tag("b", tile.figure), optional("small", tile.note))


def _track(track: Track) -> Html:
    bar = (
        NOTHING if track.share is None else tag("progress", value=f"{track.share:.2f}", title=track.progress)
    )
    return tag(
        "div", tag("span", tag("strong", track.label), tag("small", track.level)), bar, tag("b", track.figure)
    )
