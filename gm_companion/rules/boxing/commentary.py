"""The log of a fight, in words. What players are told never depends on an NPC's numbers or a judge's card."""

from collections.abc import Iterator

from gm_companion.rules.boxing import drawing, draws, engine
from gm_companion.rules.boxing.boxer import Trait
from gm_companion.rules.boxing.engine import Fought, Move, Tactics
from gm_companion.rules.boxing.fight import Drawing, Fight, Stage
from gm_companion.rules.boxing.plan import CORNERS, Corner
from gm_companion.rules.boxing.scoring import STOPPAGES, WARNINGS_ALLOWED, Method, Score, figures, leader
from gm_companion.rules.log import Entry, Event, Heading, Tone
from gm_companion.rules.steps import Cards, CardsNeed, Choice
from gm_companion.rules.words import counted, listed, number

BELL = "bell"


def entries(before: Fight, move: Move, after: Fight) -> Iterator[Entry]:
    turn = engine.turn(before)
    if isinstance(move, Fought | Tactics):
        yield Heading(turn, f"Round {turn}")
    if isinstance(move, Tactics):
        red, blue = (f"{before.called(corner)}: {move.tactics[corner].label}." for corner in CORNERS)
        yield _public(turn, f"{red} {blue}", "tactics")
    elif isinstance(move, Cards) and before.drawing:
        yield from _hands(before, before.drawing, move)
    elif isinstance(move, Choice) and (loser := engine.debtor(before)) is not None:
        boxer, trait = after.boxer(loser), Trait(move.key)
        text = f"{after.called(loser)}’s {trait} falls to {after.rating(loser, trait)}."
        yield Event(turn, text, text if boxer.player else "", engine.PENALTY, boxer.id)
    if len(after.rounds) > len(before.rounds):
        yield from _round(after, turn)
    if after.result:
        yield bell(after)


def _public(turn: int, text: str, code: str, tone: Tone = Tone.PLAIN) -> Event:
    return Event(turn, text, text, code, tone=tone)


def _hands(fight: Fight, stage: Drawing, dealt: Cards) -> Iterator[Entry]:
    wanted, turn = drawing.need(fight, stage), engine.turn(fight)
    assert isinstance(wanted, CardsNeed)
    owners = (None,) if stage.cutting else tuple(map(fight.boxer, drawing.drawers(stage)))
    yield from draws.shown(wanted, dealt, owners, turn)
    if stage.stage is Stage.DOMINATION and len(set(map(draws.successes, dealt.hands))) == 1:
        yield _public(turn, "Neither dominates, so there is no Damage draw.", "tie")


def _round(fight: Fight, turn: int) -> Iterator[Entry]:
    fought = fight.rounds[-1]
    for corner in fought.dirty:
        if corner in fought.warned:
            count = f"{fight.conditions[corner].warnings} of {WARNINGS_ALLOWED}"
            cost = "" if fight.result else " and docked a point"
            yield _public(turn, f"{fight.called(corner)} is warned ({count}){cost}.", "warning", Tone.BAD)
        else:
            yield _public(
                turn, f"{fight.called(corner)} fights dirty, and gets away with it.", "street_style"
            )
    if not fight.disqualified:
        told = round_told(fight, turn)
        yield Event(turn, told if fight.result else round_words(fight, turn), told, "round")


def round_told(fight: Fight, turn: int) -> str:
    """How a round looked from the seats."""
    fought = fight.rounds[turn - 1]
    if fought.winner is None or fought.is_close:
        return "A round for the judges to call."
    loser = fight.called(fought.winner.other)
    text = f"{fight.called(fought.winner)} does {number(fought.damage)} Damage: {fought.grade.lower()}."
    if fought.penalties:
        text += f" {loser} takes {counted(fought.penalties, 'Trait penalty', 'Trait penalties')}."
    return text


def round_words(fight: Fight, turn: int) -> str:
    """How a round went, with the cards."""
    fought = fight.rounds[turn - 1]
    text = round_told(fight, turn)
    if fought.winner is None:
        text = "The Narrator scores the round."
    elif fought.is_close:
        text = f"Very close: {fight.called(fought.winner)} edges it."
    return f"{text} {cards_words(fight, fought.scores)}."


def cards_words(fight: Fight, scores: tuple[Score, ...]) -> str:
    """The judges' scores in words: `10–9 Sal, 9–9 and 10–9 Ike`, or one score when they agree."""
    if len(set(scores)) == 1:
        return f"{_card(fight, scores[0])} on every card"
    return listed(_card(fight, score) for score in scores)


def _card(fight: Fight, score: Score) -> str:
    ahead = leader(score)
    return figures(score) if ahead is None else f"{figures(score, ahead)} {fight.called(ahead)}"


def result_words(fight: Fight) -> str:
    """The result of a fight that has ended: `Ike won by split decision (56–55, 54–57, 56–55)`."""
    assert fight.result is not None
    method, winner = fight.result.method, fight.result.winner
    when = f"in round {len(fight.rounds)}"
    if method is Method.DOUBLE_DISQUALIFICATION:
        return f"Both were disqualified {when}"
    if not (method.is_foul or method in STOPPAGES):
        when = f"({', '.join(figures(card, winner or Corner.RED) for card in fight.cards)})"
    how = f"{method.words} {when}"
    return f"A {how}" if winner is None else f"{fight.name(winner)} won by {how}"


def announcement(fight: Fight) -> str:
    """What the ring announcer says, for a fight that has ended."""
    assert fight.result is not None
    method, winner, last = fight.result.method, fight.result.winner, len(fight.rounds)
    if method is Method.DOUBLE_DISQUALIFICATION:
        return f"In round {last} the referee disqualifies both boxers. Both have lost."
    if winner is not None and method.is_foul:
        opening = f"In round {last} the referee disqualifies {fight.name(winner.other)}."
    elif method in STOPPAGES:
        opening = f"It is all over in round {last}."
    else:
        opening = f"After {last} rounds the judges score it {cards_words(fight, fight.cards)}."
    if winner is None:
        return f"{opening} The fight is a {method.words}."
    return f"{opening} The winner, by {method.words}: {fight.name(winner)}!"


def bell(fight: Fight) -> Event:
    text = announcement(fight)
    return Event(len(fight.rounds), text, text, BELL, tone=Tone.NOTABLE, key=BELL)
