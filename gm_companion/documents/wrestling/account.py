"""The account of a match."""

from collections.abc import Iterator
from functools import partial

from gm_companion.documents.account import (
    Account,
    Throw,
    Turn,
    as_recorded,
    in_full,
    turns_of,
    where_and_when,
)
from gm_companion.documents.model import Audience, Fact
from gm_companion.documents.narration import narrated
from gm_companion.documents.results import result_line
from gm_companion.documents.wrestling import story
from gm_companion.documents.wrestling.knowledge import (
    booked_length,
    has_a_player,
    known_cast,
    known_finish,
    known_notes,
    knows,
    sees_dice,
)
from gm_companion.rules.game import Bout, billing
from gm_companion.rules.log import Drawn, Entry, Heading, Rolled, Ruling, Tone
from gm_companion.rules.stars import RECEPTIONS, stars_words, to_next_star
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted, listed, number
from gm_companion.rules.wrestling.career import outcome
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.plan import Calling, sides, type_of
from gm_companion.rules.wrestling.spots import Check, move_multiplier, weight


def account(bout: Bout[Match], audience: Audience) -> Account:
    match = bout.state
    entries = bout.entries if audience is Audience.GM else tuple(_in_view(bout.entries))
    turns = turns_of(entries, audience, partial(_disclose, match))
    ended = bout.overruling or outcome(match)
    told = Account(
        billing(GAME, match.booking),
        audience,
        where_and_when(match.booking.setting),
        brief(match, audience, whole=audience is Audience.GM),
        tuple(replace(turn, heading=_heading(turn)) for turn in turns),
        _standing(match) if turns and not match.declared else (),
        None if match.declared else match.stars,
        as_recorded(bout, ended.text if ended else ""),
        headline=result_line(bout, story.manner(match)),
        highlights=story.highlights(bout),
        ballots=story.ballots(match),
    )
    return narrated(bout, told)


def brief(match: Match, audience: Audience, *, whole: bool) -> tuple[Fact, ...]:
    """How a match is booked.

    Unless `whole`, the finish is left out, as are notes that no player was given.
    """
    plan, length = match.plan, booked_length(match)
    terms = (
        plan.match_type and type_of(match.booking).name,
        counted(length, "minute") if length else "",
        plan.calling.label,
        plan.agent and f"agent: {plan.agent}",
    )
    overusers = listed(match.booking.person(person).name for person in match.overused_before)
    doubled = overusers and f", doubled from {match.base_star_factor} by overuse: {overusers}"
    outsiders = (person for person in known_cast(audience, match) if person in plan.outsiders)
    notes = (note.text + " (secret)" * note.secret for note in known_notes(audience, match))
    facts = (
        Fact("Wrestlers", _line_up(match)),
        Fact(
            "Replaced",
            listed(
                match.booking.person(each.person).name
                for each in plan.entrants
                if each.replaced and not each.is_outsider
            ),
        ),
        Fact("Not competing", listed(match.booking.person(person).name for person in outsiders)),
        Fact("For the title", match.booking.setting.championship),
        Fact("Match", " · ".join(filter(None, terms))),
        Fact("Star Factor", f"{match.star_factor}{doubled}"),
        Fact("Booker’s notes", " · ".join(notes) if whole or has_a_player(match) else ""),
        Fact("Booked finish" if match.is_over else "Finish", known_finish(audience, match) if whole else ""),
    )
    return tuple(fact for fact in facts if fact.text)


def _line_up(match: Match) -> str:
    teams = []
    for side in sides(match.booking):
        members = [match.booking.person(person) for person in side.members]
        names = listed(f"{member.name} ({member.alignment})" for member in members)
        is_team = any(each.side for each in match.plan.entrants if each.person in side.members)
        teams.append(names if side.name == members[0].name or not is_team else f"{side.name}: {names}")
    return " v ".join(teams)


def _heading(turn: Turn) -> str:
    if turn.number == 0:
        return "Before the bell"
    return f"Spot {turn.number}: {turn.heading}" if turn.heading else f"Minute {turn.number}"


def _in_view(entries: tuple[Entry, ...]) -> Iterator[Entry]:
    """The log with each heading held back until its performer rolls: a hidden roll must not begin a spot."""
    held: dict[int, Heading] = {}
    for entry in entries:
        if isinstance(entry, Heading) and entry.turn:
            held[entry.turn] = entry
        elif isinstance(entry, Ruling) and entry.turn in held:
            yield replace(entry, turn=entry.turn - 1)
        else:
            if isinstance(entry, Rolled) and entry.check == Check.PERFORM and entry.turn in held:
                yield held.pop(entry.turn)
            yield entry


def _disclose(match: Match, entry: Rolled | Drawn) -> Throw | None:
    if not isinstance(entry, Rolled):
        return None
    if sees_dice(Audience.PLAYER, match, entry.person, Check(entry.check)):
        return in_full(entry)
    if entry.net is None:
        # The working of a failure, "failed by 4", is the target less the highest die.
        good = entry.tone is Tone.GOOD
        result = entry.working if good else "failed"
    else:
        good = entry.net > 0 and not entry.botched
        result = f"net {number(entry.net)}{_multiplied(match, entry, entry.net)}" + ", botch" * entry.botched
    known = knows(Audience.PLAYER, match.booking.person(entry.person), match.rules)
    return Throw(
        entry.who,
        entry.label,
        result,
        goal=entry.goal if known else "",
        reasons="called with a stranger" if known else "not scouted",
        tone=Tone.GOOD if good else Tone.BAD,
        follows=entry.follows,
        person=entry.person,
    )


def _multiplied(match: Match, entry: Rolled, net: int) -> str:
    """A roll's net with its multiplier.

    The spot's score shows this anyway, and would seem wrong without it.
    """
    spot = match.plan.spots[entry.turn - 1]
    times = weight(Check(entry.check), move_multiplier(spot, match.booking), match.rules) if spot else 1
    return f" × {times} = {number(net * times)}" if times > 1 and net else ""


def _standing(match: Match) -> tuple[Fact, ...]:
    total = Fact("Total", counted(match.total, "success", "successes"))
    if match.is_over:
        return total, Fact("Rating", stars_words(match.stars)), Fact("Reception", RECEPTIONS[match.stars])
    wanted = to_next_star(match.total, match.star_factor)
    rejected = [match.booking.person(each.person).name for each in match.mood.rejections]
    facts = [
        total,
        Fact("Rating", stars_words(match.stars) + (f" (next at {match.total + wanted})" if wanted else "")),
        Fact("Crowd", f"Rejects {listed(rejected)}" if rejected else "With them"),
    ]
    if match.plan.calling is Calling.SCRIPT:
        facts.append(Fact("Script", "On script" if match.mood.on_script else "Off script"))
    return tuple(facts)
