"""What the GM and the players may know of a fight.

Players never get the bets, a game plan, the judges' cards before the fight is over, or any number of an
NPC's: his hands show only their successes, and his pay only its cut.
"""

from collections.abc import Iterator

from gm_companion.documents.account import (
    Account,
    Line,
    Throw,
    as_recorded,
    in_full,
    turns_of,
    where_and_when,
)
from gm_companion.documents.boxing import story
from gm_companion.documents.model import Audience, Fact
from gm_companion.documents.narration import narrated
from gm_companion.documents.results import result_line
from gm_companion.rules.boxing import draws
from gm_companion.rules.boxing.boxer import Boxer
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.plan import CORNERS, Corner, FightPlan
from gm_companion.rules.boxing.scoring import WARNINGS_ALLOWED, figures
from gm_companion.rules.game import Bout, billing
from gm_companion.rules.log import Drawn, Rolled
from gm_companion.rules.people import NOBODY
from gm_companion.rules.words import counted


def is_open(boxer: Boxer, audience: Audience) -> bool:
    """Whether this audience may know a boxer's numbers."""
    return boxer.player or audience is Audience.GM


def cards_are_open(fight: Fight, audience: Audience) -> bool:
    return fight.result is not None or audience is Audience.GM


def corners(fight: Fight) -> tuple[Corner, ...]:
    """The corners that have a boxer yet."""
    return tuple(corner for corner in CORNERS if fight.plan.boxers[corner] != NOBODY)


def account(bout: Bout[Fight], audience: Audience) -> Account:
    fight = bout.state
    result = bout.overruling or GAME.outcome(fight)
    turns = turns_of(bout.entries, audience, _disclose)
    told = Account(
        billing(GAME, fight.booking),
        audience,
        where_and_when(fight.booking.setting),
        tuple(_brief(fight, audience)),
        turns,
        # A negotiation takes the brief's place in a post of what is new.
        tuple(_standing(fight, audience) if fight.has_begun else _terms(fight.plan) if turns else ()),
        result=as_recorded(bout, result.text) if result else "",
        headline=result_line(bout, story.manner(fight)),
        highlights=story.highlights(bout),
        ballots=story.ballots(fight),
    )
    return narrated(bout, told)


def _disclose(entry: Rolled | Drawn) -> Line | None:
    if isinstance(entry, Rolled):
        return None
    if entry.check == draws.FACE_UP:
        return in_full(entry)
    return Throw(entry.who, entry.label, entry.working, tone=entry.tone, person=entry.person)


def purse_words(plan: FightPlan) -> str:
    if plan.threat:
        return "A Threat Scene fight: Show Money only"
    return f"{plan.purse.winner} to the winner and {plan.purse.loser} to the loser, plus Show Money"


def _terms(plan: FightPlan) -> tuple[Fact, ...]:
    return Fact("Length", counted(plan.rounds, "round")), Fact("Purse", purse_words(plan))


def _brief(fight: Fight, audience: Audience) -> Iterator[Fact]:
    plan = fight.plan
    for corner in corners(fight):
        yield Fact(corner.label, fight.name(corner))
    if championship := fight.booking.setting.championship:
        yield Fact("At stake", championship)
    yield from _terms(plan)
    if audience is Audience.GM and plan.bets and plan.is_matched:
        bets = (f"{fight.booking.person(b.by).name}, {b.stake} on {fight.name(b.on)}" for b in plan.bets)
        yield Fact("Bets", "; ".join(bets))


def _standing(fight: Fight, audience: Audience) -> Iterator[Fact]:
    yield Fact("Round", f"{len(fight.rounds) + (fight.drawing is not None)} of {fight.plan.rounds}")
    for corner in CORNERS:
        warnings, penalties = fight.conditions[corner].warnings, fight.penalties(corner)
        marks = (
            f"{warnings} of {WARNINGS_ALLOWED} warnings" if warnings else "",
            counted(penalties, "penalty", "penalties") if penalties else "",
        )
        yield Fact(fight.called(corner), ", ".join(filter(None, marks)) or "No warnings or penalties")
    if fight.scored and cards_are_open(fight, audience):
        # The result gives the winner's points first.
        first = (fight.result and fight.result.winner) or Corner.RED
        cards = ", ".join(figures(card, first) for card in fight.cards)
        yield Fact(f"Cards, {fight.called(first)} first", cards)
