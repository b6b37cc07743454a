"""The highlights of a match. They follow only what is public: nets, botches, the crowd and injuries."""

from collections.abc import Iterator, Sequence

from gm_companion.documents.account import Ballot
from gm_companion.documents.highlights import AFTERWARDS, Highlight, Phrases, Weight, as_written
from gm_companion.documents.model import Audience
from gm_companion.documents.results import Manner
from gm_companion.documents.wrestling import phrases
from gm_companion.documents.wrestling.knowledge import booked_length, known_cast, knows
from gm_companion.rules.game import Bout
from gm_companion.rules.ledger import only
from gm_companion.rules.log import Event, standing
from gm_companion.rules.people import NOBODY, PersonId, short_names
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted, name_key
from gm_companion.rules.wrestling.career import outcome
from gm_companion.rules.wrestling.consequences import Injured
from gm_companion.rules.wrestling.growth import LEVEL_UP, TURN
from gm_companion.rules.wrestling.house_rules import Severity
from gm_companion.rules.wrestling.match import Match, Minute, Rejection
from gm_companion.rules.wrestling.plan import Calling, Spot, finish_words
from gm_companion.rules.wrestling.spots import SCORING
from gm_companion.rules.wrestling.wrestler import MoveKind

Names = dict[PersonId, str]

_GOOD_STARS = 3
_GREAT_NET = 3
_GREAT_SCORE = 5


def manner(match: Match) -> Manner:
    """Say how a match was won. As in any results column, a pinfall goes without saying."""
    finish, time = match.plan.finish, f"{len(match.played)}:00" if match.played else ""
    if not _ended_as_booked(match):
        return Manner(time=time)
    if finish.is_a_draw:
        return Manner(time=time, draw=f"a {finish.method.removeprefix('a ')}")
    is_unsaid = name_key(finish.method) in ("", "pin", "pinfall", "no contest")
    how = "" if is_unsaid else f"by {finish.method}", finish.move and f"with the {finish.move}"
    return Manner(" ".join(filter(None, how)), time)


def highlights(bout: Bout[Match]) -> tuple[Highlight, ...]:
    match = bout.state
    names = short_names(map(match.booking.person, known_cast(Audience.PLAYER, match)))
    found = (*_rejections(match, names), *_spots(match, names), *_injuries(match, names))
    if not match.is_over:
        return found
    milder = phrases.IN_A_GOOD_MATCH if match.stars >= _GOOD_STARS else {}
    told = (replace(each, phrases=milder.get(each.phrases, each.phrases)) for each in found)
    return *told, *_afterwards(bout, names, found)


def _ended_as_booked(match: Match) -> bool:
    ended = outcome(match)
    return ended is not None and ended.text == finish_words(match.booking)


def _rejections(match: Match, names: Names) -> Iterator[Highlight]:
    first_seen: dict[Rejection, int] = {}
    for turn, mood in enumerate((*(minute.mood for minute in match.played), match.mood)):
        for rejection in mood.rejections:
            first_seen.setdefault(rejection, turn)
    for each, turn in first_seen.items():
        yield Highlight(turn, Weight.STRIKING, phrases.REJECTED[each.reaction], {"a": names[each.person]})


def _spots(match: Match, names: Names) -> Iterator[Highlight]:
    played = match.played_spots()
    first_spots = {spot.performer: number for number, spot, _ in reversed(played)}
    for number, spot, minute in played:
        is_last = number == played[-1][0] and match.is_over and not match.stopped
        told = _spot(match, number, spot, minute, names, is_last=is_last)
        is_a_run_in = spot.performer in match.plan.outsiders and first_spots[spot.performer] == number
        yield replace(told, weight=max(told.weight, Weight.NEWS)) if is_a_run_in else told
        if spot.eliminates in names and not is_last:
            yield Highlight(
                number, Weight.NEWS, phrases.ELIMINATED, {"a": names[spot.eliminates]}, size=number
            )
        if minute.broke_script and not is_last:
            yield Highlight(number, Weight.NOTABLE, phrases.OFF_SCRIPT, is_a_sequel=True)
        if minute.won_crowd:
            yield Highlight(number, Weight.STRIKING, phrases.WON_ROUND, is_a_sequel=True)


def _spot(match: Match, number: int, spot: Spot, minute: Minute, names: Names, *, is_last: bool) -> Highlight:
    rolls = {roll.call.person: roll.reading for roll in minute.rolls if roll.call.check in SCORING}
    own = rolls[spot.performer]
    culprit = next((person for person, roll in rolls.items() if roll.botched and roll.net <= 0), NOBODY)
    is_great = not own.botched and (own.net >= _GREAT_NET or (own.net > 1 and minute.score >= _GREAT_SCORE))
    said: Phrases
    ending: Phrases
    if culprit:
        said = phrases.BOTCHED if culprit == spot.performer else phrases.SPOILED
        weight, ending = Weight.STRIKING if minute.score <= 0 else Weight.NOTABLE, phrases.BOTCHED_FINISH
    elif own.net <= 0:
        said, weight, ending = phrases.FLAT, Weight.ORDINARY, phrases.FLAT_FINISH
    elif is_great:
        said, weight, ending = phrases.GREAT, Weight.STRIKING, phrases.GREAT_FINISH
    elif spot.receiver in rolls and rolls[spot.receiver].net >= _GREAT_NET:
        said, weight, ending = phrases.WELL_SOLD, Weight.NOTABLE, phrases.FINISH
    else:
        said = phrases.SCRAPPY if own.botched else phrases.GOOD if own.net > 1 else phrases.PLAIN
        weight, ending = Weight.NOTABLE if said is phrases.GOOD else Weight.ORDINARY, phrases.FINISH
    words = {
        "what": _as_played(match, spot, names),
        "it": _as_planned(match, spot),
        "a": names[spot.performer],
        "b": names.get(spot.receiver, ""),
        "c": names.get(culprit, ""),
    }
    if is_last:
        said, weight = ending, Weight.ENDING
    if words["a"] in words["it" if culprit or own.net <= 0 else "what"]:
        said = phrases.ALREADY_NAMED.get(said, said)
    return Highlight(number, weight, said, words, is_the_action=True, size=abs(minute.score))


def _as_played(match: Match, spot: Spot, names: Names) -> str:
    if spot.text:
        return spot.text.rstrip(" .!")
    return f"{names[spot.performer]} goes to {_as_planned(match, spot)}"


def _as_planned(match: Match, spot: Spot) -> str:
    """Name a spot without its outcome, which a filled spot has after a colon: `Lariat: it is over`."""
    move = spot.move_name(match.booking)
    is_known = knows(Audience.PLAYER, match.booking.person(spot.performer), match.rules)
    if move and (is_known or name_key(move) in name_key(spot.text or move)):
        if spot.text and not _is_a_big_move(match, spot, is_known=is_known):
            # An everyday move is often a phrase that takes no article, as in “Argue with the referee”.
            return f"“{move}”"
        return move if name_key(move).startswith("the ") else f"the {move}"
    if not spot.text:
        return f"the {spot.headline(match.booking)}"
    return f"“{spot.text.partition(': ')[0].rstrip(' .!')}”"


def _is_a_big_move(match: Match, spot: Spot, *, is_known: bool) -> bool:
    """Of a stranger's move, players know only the multiplier."""
    move = match.booking.person(spot.performer).move(spot.move)
    return move is not None and (move.kind is not MoveKind.REGULAR if is_known else move.multiplier > 1)


def _injuries(match: Match, names: Names) -> Iterator[Highlight]:
    for hurt in match.injuries:
        if hurt.person in names:
            weight = Weight.NOTABLE if hurt.severity is Severity.KNOCK else Weight.NEWS
            words = {"a": names[hurt.person], "hurt": str(hurt)}
            yield Highlight(hurt.minute, weight, phrases.HURT[hurt.severity], words, is_a_sequel=True)


def _reception(stars: int, told: Sequence[Highlight]) -> Phrases:
    """Choose words for the crowd's verdict that do not jar with how the finish went."""
    ending = next((each.phrases for each in told if each.weight is Weight.ENDING), ())
    if stars >= _GOOD_STARS and ending in (phrases.BOTCHED_FINISH, phrases.FLAT_FINISH):
        return phrases.FORGIVEN
    if stars <= 1 and ending in (phrases.GREAT_FINISH, phrases.ALREADY_NAMED[phrases.GREAT_FINISH]):
        return phrases.TOO_LATE
    return phrases.RECEIVED[stars]


def _afterwards(bout: Bout[Match], names: Names, told: Sequence[Highlight]) -> Iterator[Highlight]:
    match = bout.state
    if _ended_as_booked(match) and not bout.overruling and (text := match.plan.finish.text.rstrip(" .")):
        yield Highlight(len(match.played), Weight.NEWS, phrases.HOW_IT_ENDED, {"text": text})
    if match.stopped and not match.declared:
        yield Highlight(len(match.played), Weight.ENDING, phrases.STOPPED)
    if not match.declared:
        yield Highlight(AFTERWARDS, Weight.STRIKING, _reception(match.stars, told), size=match.total)
    seen_hurt = {hurt.person for hurt in match.injuries} & set(names)
    for injury in only(Injured, bout.posted):
        if injury.shows and injury.person in seen_hurt:
            words = {"a": names[injury.person], "shows": counted(injury.shows, "more show")}
            yield Highlight(AFTERWARDS, Weight.NOTABLE, phrases.STILL_HURT, words)
    for entry in standing(bout.entries):
        if isinstance(entry, Event) and entry.code in (LEVEL_UP, TURN) and entry.told:
            yield as_written(AFTERWARDS, Weight.NEWS, entry.told)


def ballots(match: Match) -> tuple[Ballot, ...]:
    """What the players vote on: how to call the match and, until the bell, its remaining minutes."""
    if match.is_over:
        return ()
    minutes = range(match.minute, max(booked_length(match), match.minute) + 1)
    plan = Ballot(
        "What is the plan?",
        ("Plan (name it)",),
        steps=tuple(f"Minute {each}: (who does what)" for each in minutes),
    )
    calling = Ballot("How is it called? Choose one", tuple(each.label for each in Calling), "Calling")
    return (plan,) if match.entrances else (calling, plan)
