"""The highlights of a bout: its escapes and its falls, which everyone saw. They hold no secret number."""

from collections.abc import Iterator

from gm_companion.documents.account import Ballot
from gm_companion.documents.highlights import AFTERWARDS, Highlight, Weight, as_written
from gm_companion.documents.results import Manner
from gm_companion.rules.game import Bout
from gm_companion.rules.grappling.commentary import names
from gm_companion.rules.grappling.contest import Contest, Reason
from gm_companion.rules.grappling.plan import CHALLENGER, SIDES, Stance
from gm_companion.rules.grappling.result import coins, gains, verdict
from gm_companion.rules.grappling.saves import Check
from gm_companion.rules.log import Rolled, Tone, standing
from gm_companion.rules.values import total_of
from gm_companion.rules.words import counted

_LONG_FALL = 8
"""The number of rounds from which a fall is told as a long struggle."""

_ESCAPES = (
    "{a} is caught in round {n}, but fights free of {b}.",
    "{b} seems to have it won, until {a} gets loose in round {n}.",
    "In round {n} {a} twists out of {b}’s hold, and the crowd roars.",
    "{b} cannot keep {a} down in round {n}.",
)
_QUICK_FALL = (
    "{a} wastes no time, and pins {b} in round {n}.",
    "{b} has hardly settled when {a} takes the fall in round {n}.",
    "{a} gets a hold and never lets up, and {b} is flat by round {n}.",
)
_SLOW_FALL = (
    "It takes until round {n}, but {a} wears {b} down for the pin.",
    "After a long struggle, {b}’s shoulders touch in round {n} and {a} has the fall.",
    "{a} grinds away at {b}, and is paid with a fall in round {n}.",
)
_LEVELLER = (
    "{a} is not done, and pins {b} in round {n} to level it.",
    "Back comes {a}, with a pin in round {n} that makes it all square.",
)
_DECIDER = (
    "In round {n} {a} forces {b} flat, and that settles it.",
    "{b} has nothing left by round {n}, and {a} takes the winning fall.",
    "{a} ends it in round {n}, with {b}’s shoulders pressed to the boards.",
)
_BOTH_PINNED = (
    "In round {n} both go down together, and the fall has to be wrestled again.",
    "Round {n} ends with all four shoulders down, and no fall for either.",
)
_PAID = ("{a} walks away {sum} the richer.", "The booth has to count out {sum} for {a}.")
_OUT_OF_POCKET = ("{a} leaves {sum} the poorer.", "The lesson costs {a} {sum}.")


def manner(contest: Contest) -> Manner:
    if (ending := contest.ending) is None:
        return Manner()
    time = counted(contest.rounds, "round") if contest.rounds else ""
    if ending.winner is None:
        return Manner(time=time)
    most, least = sorted(map(contest.now.falls_won, SIDES), reverse=True)
    by_falls = f"by {counted(most, 'fall')} to {least}"
    return Manner("by concession" if ending.reason is Reason.CONCEDED else by_falls, time)


def highlights(bout: Bout[Contest]) -> tuple[Highlight, ...]:
    if not bout.state.plan.is_ready:
        return ()
    return *_escapes(bout), *_falls(bout.state), *_afterwards(bout)


def _words(contest: Contest, side: int, turn: int) -> dict[str, str]:
    both = names(contest)
    return {"a": both[side], "b": both[1 - side], "n": str(turn)}


def _escapes(bout: Bout[Contest]) -> Iterator[Highlight]:
    contest = bout.state
    falls = {fall.round for fall in contest.now.falls}
    for entry in standing(bout.entries):
        if isinstance(entry, Rolled) and entry.turn <= contest.rounds and entry.turn not in falls:
            side = int(entry.person == contest.wrestler(1).id)
            if (entry.check, entry.tone) in ((Check.BREAK, Tone.GOOD), (Check.MAINTAIN, Tone.BAD)):
                words = _words(contest, side if entry.check == Check.BREAK else 1 - side, entry.turn)
                yield Highlight(entry.turn, Weight.NOTABLE, _ESCAPES, words, is_the_action=True)


def _falls(contest: Contest) -> Iterator[Highlight]:
    won, began, ending = [0, 0], 0, contest.ending
    for fall in contest.now.falls:
        said: tuple[str, ...] = _BOTH_PINNED
        weight = Weight.NEWS
        if fall.winner is not None:
            won[fall.winner] += 1
            is_last = fall is contest.now.falls[-1]
            if is_last and ending and (ending.reason, ending.winner) == (Reason.FALLS, fall.winner):
                said, weight = _DECIDER, Weight.ENDING
            elif won[0] == won[1]:
                said = _LEVELLER
            else:
                said = _SLOW_FALL if fall.round - began >= _LONG_FALL else _QUICK_FALL
        words = _words(contest, fall.winner or 0, fall.round)
        yield Highlight(fall.round, weight, said, words, is_the_action=True)
        began = fall.round


def _afterwards(bout: Bout[Contest]) -> Iterator[Highlight]:
    contest = bout.state
    if (ending := contest.ending) is None:
        return
    if bout.overruling:
        yield as_written(AFTERWARDS, Weight.ENDING, bout.overruling.announcement)
    elif ending.reason is not Reason.FALLS or ending.winner is None:
        yield as_written(AFTERWARDS, Weight.ENDING, f"{verdict(contest)}.")
    if purse := total_of(gains(bout, contest.plan.corners[CHALLENGER].person)):
        words = {"a": names(contest)[CHALLENGER], "sum": coins(abs(purse), contest.rules)}
        yield Highlight(AFTERWARDS, Weight.STRIKING, _PAID if purse > 0 else _OUT_OF_POCKET, words)


def ballots(contest: Contest) -> tuple[Ballot, ...]:
    if contest.ending:
        return ()
    number, options = contest.now.number, tuple(stance.capitalize() for stance in Stance)
    return (Ballot(f"What do we do in round {number}? Choose one", options, f"Round {number}"),)
