"""A fight's scorecard, blank or filled in, and the chart of its rounds."""

from collections.abc import Iterator

from gm_companion.documents.boxing.account import cards_are_open, corners, is_open
from gm_companion.documents.figures import Bar, CornerBox, Corners, Scorecard, ScoredRound, Tussle
from gm_companion.documents.model import (
    Audience,
    Block,
    Boxes,
    Colour,
    Gap,
    Paragraph,
    Quiet,
    Strong,
    Text,
    Wrap,
    joined,
    section,
)
from gm_companion.rules.boxing.boxer import TRAITS
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import CORNERS, Corner
from gm_companion.rules.boxing.scoring import JUDGES, STOPPING_DAMAGE, WARNINGS_ALLOWED, Round, totals
from gm_companion.rules.game import Bout
from gm_companion.rules.words import number

_COLOURS = {Corner.RED: Colour.RED, Corner.BLUE: Colour.BLUE}
_SLIVER = 0.25
"""The height of the bar of a very close round, in Damage."""


def corner_boxes(fight: Fight, audience: Audience) -> tuple[Block, ...]:
    """Each boxer's Traits and warnings, with room to mark what the fight does to them."""

    def box(corner: Corner) -> CornerBox:
        boxer = fight.boxer(corner)
        traits = (
            (f"{trait} ", Strong(f"{boxer.rating(trait)} " * is_open(boxer, audience)), Gap(5))
            for trait in TRAITS
        )
        return CornerBox(
            _COLOURS[corner], corner.label, boxer.name, (*traits, ("Warnings ", Boxes(WARNINGS_ALLOWED)))
        )

    return (Corners(tuple(map(box, corners(fight)))),) if corners(fight) else ()


def blank_card(fight: Fight) -> Scorecard:
    how = "Won by ", Gap(9), "  Damage ", Gap(4), Wrap(), "Warned ", Boxes(), " red  ", Boxes(), " blue"
    rounds = tuple(ScoredRound(str(count), how) for count in range(1, fight.plan.rounds + 1))
    red, blue = (fight.name(corner) if corner in corners(fight) else corner.label for corner in CORNERS)
    return Scorecard(red, blue, JUDGES, rounds, grows=True)


def played_card(bout: Bout[Fight], audience: Audience) -> tuple[Block, ...]:
    fight = bout.state
    if not fight.rounds:
        return ()
    read, rounds, bars = cards_are_open(fight, audience), [], []
    for count, fought in enumerate(fight.rounds, 1):
        is_scored = count <= len(fight.scored)
        how = joined(
            (_verdict(fight, fought, read=read) if is_scored else _ending(bout), *_fouls(fight, fought))
        )
        scores = (fought.scores, totals(fight.scored[:count])) if read and is_scored else ((), ())
        rounds.append(ScoredRound(str(count), how, *scores))
        bars.append(_bar(count, fought, read=read))
    red, blue = map(fight.name, CORNERS)
    card = Scorecard(red, blue, JUDGES * read, tuple(rounds), fight.cards if read else ())
    sealed = Paragraph(Quiet("The judges’ cards are read when the fight is over." * (not read)))
    chart = Tussle(
        fight.called(Corner.RED),
        fight.called(Corner.BLUE),
        tuple(bars),
        STOPPING_DAMAGE - 1,
        fight.plan.rounds,
    )
    return *section("Round by round", card, sealed), *section("The Damage done", chart)


def _bar(count: int, fought: Round, *, read: bool) -> Bar:
    if fought.winner is None or (fought.is_close and not read):
        return Bar(str(count))
    height, note = (_SLIVER, "close") if fought.is_close else (fought.damage, number(fought.damage))
    red, blue = (height * (corner is fought.winner) for corner in CORNERS)
    return Bar(str(count), red, blue, note, _COLOURS[fought.winner])


def _verdict(fight: Fight, fought: Round, *, read: bool) -> Text:
    if fought.winner is None or (fought.is_close and not read):
        return "For the judges to call"
    how = "very close" if fought.is_close else f"{number(fought.damage)} Damage"
    return Strong(fight.called(fought.winner)), f", {how}"


def _ending(bout: Bout[Fight]) -> Text:
    """The round that ended the fight early, which is nobody's on points."""
    fight = bout.state
    assert fight.result is not None
    method, winner = fight.result.method, fight.result.winner
    if bout.overruling:
        return f"{method.words.capitalize()}, overruled"
    if winner is None:
        return method.words.capitalize()
    damage = "" if method.is_foul else f", {fight.rounds[-1].damage} Damage"
    return Strong(fight.called(winner)), f" by {method.words}{damage}"


def _fouls(fight: Fight, fought: Round) -> Iterator[str]:
    for corner in fought.dirty:
        yield f"{fight.called(corner)} {'warned' if corner in fought.warned else 'fought dirty'}"
