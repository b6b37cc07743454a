"""The highlights of a fight, as it looked from the seats. They never say who edged a very close round."""

from collections.abc import Iterator
from itertools import groupby

from gm_companion.documents.account import Ballot
from gm_companion.documents.highlights import AFTERWARDS, Highlight, Weight, as_written
from gm_companion.documents.results import Manner
from gm_companion.rules.boxing.commentary import announcement
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import CORNERS, Corner
from gm_companion.rules.boxing.scoring import STOPPAGES, Method, Round, figures
from gm_companion.rules.boxing.tactics import Tactic
from gm_companion.rules.game import Bout
from gm_companion.rules.people import short_names

_CLOSE = (
    "Round {n} is anybody’s.",
    "There is nothing between them in round {n}.",
    "They trade evenly through round {n}, and leave it to the judges.",
    "Both corners think that they took round {n}.",
)
_CLOSE_RUN = (
    "From round {n} to round {last} neither can get on top.",
    "Rounds {n} to {last} are cagey, and could be scored either way.",
    "They match each other punch for punch from round {n} to round {last}.",
)
_CLEAR = (
    "{a} lands the cleaner punches in round {n}.",
    "Round {n} is {a}’s, and {b} goes back to the stool marked.",
    "{a} finds the range in round {n}, and keeps {b} on the end of it.",
    "{b} spends round {n} a step behind.",
    "{a} beats {b} to the punch all through round {n}.",
)
_ONE_SIDED = (
    "{a} batters {b} from rope to rope in round {n}.",
    "Round {n} is a beating, and only the bell gets {b} out of it.",
    "{b}’s legs go in round {n}, and {a} pours it on.",
    "{a} cannot miss in round {n}, and {b} somehow stays up.",
)
_FIGHTING_BACK = (
    "{a} comes back in round {n}, and now it is {b} who gives ground.",
    "The fight turns in round {n}, when {a} starts getting through.",
    "{a} has an answer in round {n}, and {b} feels it.",
)
_STOPPED = {
    Method.KO: (
        "In round {n} {a} lands the one that matters, and {b} is counted out.",
        "{b} never sees the punch in round {n}, and {a} walks away as the count reaches ten.",
    ),
    Method.TKO: (
        "{a} breaks {b} down in round {n}, and there is no going on.",
        "By round {n} {b} has nothing left, and {a} finishes the job.",
    ),
    Method.RSC: (
        "The referee has seen enough in round {n}, and pulls {a} off {b}.",
        "{b} stops answering in round {n}, and the referee waves {a} away.",
    ),
}
_WARNED = (
    "The referee catches {a} fighting dirty in round {n}, and gives a warning.",
    "{a} goes too far in round {n}, and is warned.",
    "Round {n} stops while the referee lectures {a}.",
)
_UNSEEN = (
    "{a} gets away with something ugly in round {n}.",
    "In round {n} everyone but the referee sees what {a} does in the clinch.",
    "{a} bends the rules in round {n}, on the referee’s blind side.",
)


def manner(fight: Fight) -> Manner:
    if fight.result is None:
        return Manner()
    method, winner = fight.result.method, fight.result.winner
    if method.is_foul or method in STOPPAGES:
        return Manner(f"by {method.words}", f"round {len(fight.rounds)}")
    cards = ", ".join(figures(card, winner or Corner.RED) for card in fight.cards)
    return (
        Manner(time=cards, draw=f"a {method.words}")
        if winner is None
        else Manner(f"by {method.words}", cards)
    )


def highlights(bout: Bout[Fight]) -> tuple[Highlight, ...]:
    fight = bout.state
    found = tuple(_rounds(fight)) if fight.rounds else ()
    if bout.overruling:
        return *found, as_written(AFTERWARDS, Weight.ENDING, bout.overruling.announcement)
    if fight.result and fight.result.method not in STOPPAGES:
        return *found, as_written(AFTERWARDS, Weight.ENDING, announcement(fight))
    return found


def _rounds(fight: Fight) -> Iterator[Highlight]:
    short = short_names(map(fight.boxer, CORNERS))
    names = [short[fight.boxer(corner).id] for corner in CORNERS]
    on_top: Corner | None = None
    finished = list(enumerate(fight.rounds[: len(fight.rounds) - bool(fight.disqualified)], 1))
    for is_level, run in groupby(finished, lambda each: _is_level(each[1])):
        rounds = list(run)
        if is_level:
            first, last = rounds[0][0], rounds[-1][0]
            said: tuple[str, ...]
            said, words = _CLOSE if first == last else _CLOSE_RUN, {"n": str(first), "last": str(last)}
            yield Highlight(first, Weight.ORDINARY, said, words, is_the_action=True, size=len(rounds))
            continue
        for number, fought in rounds:
            yield _round(number, fought, names, on_top)
            on_top = fought.winner
    for number, fought in enumerate(fight.rounds, 1):
        for corner in fought.dirty:
            said, weight = (
                (_WARNED, Weight.STRIKING) if corner in fought.warned else (_UNSEEN, Weight.NOTABLE)
            )
            yield Highlight(number, weight, said, {"a": names[corner], "n": str(number)})


def _is_level(fought: Round) -> bool:
    return fought.winner is None or fought.is_close


def _round(number: int, fought: Round, names: list[str], on_top: Corner | None) -> Highlight:
    winner = fought.winner
    assert winner is not None
    said: tuple[str, ...]
    if fought.stops:
        said, weight = _STOPPED[fought.stoppage or Method.KO], Weight.ENDING
    elif fought.penalties > 1:
        said, weight = _ONE_SIDED, Weight.STRIKING
    elif on_top is winner.other:
        said, weight = _FIGHTING_BACK, Weight.STRIKING
    else:
        said, weight = _CLEAR, Weight.NOTABLE
    words = {"a": names[winner], "b": names[winner.other], "n": str(number)}
    return Highlight(number, weight, said, words, is_the_action=True, size=fought.damage)


def ballots(fight: Fight) -> tuple[Ballot, ...]:
    number = len(fight.rounds) + 1 + (fight.drawing is not None)
    if fight.result or number > fight.plan.rounds:
        return ()
    options = tuple(tactic.label for tactic in Tactic)
    return (Ballot(f"Which tactic for round {number}? Choose one", options, f"Round {number}"),)
