"""A whole game of Contenders on paper: its people, its acts, its last fights and its epilogues."""

from collections.abc import Iterator, Sequence
from typing import Any

from gm_companion.documents.boxing.account import account
from gm_companion.documents.boxing.sheets import connection_text
from gm_companion.documents.boxing.table import posted_words
from gm_companion.documents.model import (
    Audience,
    Block,
    Bullets,
    Column,
    Display,
    Document,
    Paragraph,
    Quiet,
    Row,
    Strong,
    Table,
    joined,
    section,
    spans,
)
from gm_companion.registry import documents_of
from gm_companion.rules.boxing.boxer import Boxer
from gm_companion.rules.boxing.epilogue import ending_words
from gm_companion.rules.boxing.scene_table import SceneKind
from gm_companion.rules.boxing.scenes import SCENES, ContendersScene, terms_of
from gm_companion.rules.boxing.table import Chapter
from gm_companion.rules.game import Bout, BoutKind
from gm_companion.rules.scenes.scene import Verdict
from gm_companion.rules.words import listed

_COLUMNS = Column("Who", 24), Column("What happened", 50), Column("Outcome", 26)


def chronicle(chapters: Sequence[Chapter], audience: Audience) -> Document:
    """Tell the game so far. Nobody's Cash in hand is in it, and only the GM's copy has the bets."""
    scenes = [each.state for chapter in chapters for each in chapter.played if each.kind is BoutKind.SCENE]
    contenders = {boxer.id: boxer for boxer in map(_contender, scenes)}.values()
    blocks = [*section("The Contenders", *(block for boxer in contenders for block in _portrait(boxer)))]
    for chapter in chapters:
        rows = tuple(_row(each, audience) for each in chapter.played if not _is_epilogue(each))
        blocks += section(chapter.title, Table(_COLUMNS, rows))
    for scene in (each.state for chapter in chapters for each in chapter.played if _is_epilogue(each)):
        boxer = _contender(scene)
        told = Paragraph(Strong(f"{ending_words(boxer)}.")), Paragraph(scene.plan.text)
        blocks += section(f"Epilogue: {boxer.name}", *told)
    cast = listed(boxer.name for boxer in contenders)
    return Document(
        "Contenders",
        audience,
        tuple(blocks) or (Paragraph("Nothing has happened yet."),),
        cast,
        "Chronicle",
        game=SCENES.name,
    )


def _contender(scene: ContendersScene) -> Boxer:
    return scene.booking.person(scene.plan.cast[0])


def _is_epilogue(bout: Bout[Any]) -> bool:
    return bout.kind is BoutKind.SCENE and bout.state.plan.type == SceneKind.EPILOGUE


def _portrait(boxer: Boxer) -> Iterator[Block]:
    yield Paragraph(joined((Display(boxer.name), boxer.description), "\n"))
    yield Bullets(tuple(map(connection_text, boxer.connections)))


def _row(bout: Bout[Any], audience: Audience) -> Row:
    if bout.kind is BoutKind.BOUT:
        told = account(bout, audience)
        corners = len(bout.state.plan.boxers)
        terms = (joined((Quiet(f"{fact.label}: "), spans(fact.text)), "") for fact in told.brief[corners:])
        told_of = joined((told.opening, *terms, told.closing), "\n")
        return Display(told.title), told_of, Strong(told.result or "Not finished")
    scene: ContendersScene = bout.state
    what, verdict = terms_of(scene.plan).kind.label, ""
    for check, progress in zip(scene.plan.checks, scene.progress, strict=False):
        what, verdict = (
            SCENES.check_words(scene, check),
            f"{'Won' if progress.verdict is Verdict.SUCCESS else 'Lost'} the draw",
        )
    told = documents_of(bout).account(bout, audience)
    story = joined((Quiet(what), told.opening, scene.plan.text, told.closing), "\n")
    return Strong(_contender(scene).name), story, joined((verdict, posted_words(bout)), ": ")
