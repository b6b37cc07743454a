"""What an audience may know of a match's wrestlers and plan. Every wrestling document asks here."""

from gm_companion.documents.model import Audience
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.house_rules import CalledDice, HouseRules
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.notes import Note
from gm_companion.rules.wrestling.plan import Author, Calling, Spot, Timeline, finish_words
from gm_companion.rules.wrestling.spoilers import is_about, names_any
from gm_companion.rules.wrestling.spots import Check
from gm_companion.rules.wrestling.wrestler import Wrestler


def knows(audience: Audience, wrestler: Wrestler, rules: HouseRules) -> bool:
    """Whether this audience may see a wrestler's skills, traits, moves and injuries."""
    return audience is Audience.GM or wrestler.is_known(rules)


def has_a_player(match: Match) -> bool:
    return any(match.booking.person(person).player for person in match.plan.competitors)


def knows_modifier(audience: Audience, match: Match) -> bool:
    """Whether this audience may know the calling's modifier.

    In a called match it is the mean Psychology, from which a stranger's could be worked out. The number of
    a player's dice gives it away, so a table that shows him his own faces shows it too.
    """
    if match.rules.called_dice is CalledDice.SHOWN and has_a_player(match):
        return True
    return match.plan.calling is not Calling.CALLED or all(
        knows(audience, match.booking.person(person), match.rules) for person in match.plan.competitors
    )


def sees_dice(audience: Audience, match: Match, person: PersonId, check: Check) -> bool:
    """Whether this audience may see a roll's pool and faces. After the bell, any pool shows the modifier."""
    return knows(audience, match.booking.person(person), match.rules) and (
        check is Check.ALIGNMENT or knows_modifier(audience, match)
    )


def visible_timeline(audience: Audience, match: Match) -> Timeline:
    """The timeline as this audience sees it.

    For players, an unplayed spot of the GM's is an empty minute, or nothing at all if it is beyond the booked
    length.
    """
    if audience is Audience.GM:
        return match.plan.timeline
    spots = [
        spot if spot and (minute < match.minute or _is_the_players(match, spot)) else None
        for minute, spot in enumerate(match.plan.timeline, 1)
    ]
    while len(spots) > booked_length(match) and spots[-1] is None:
        spots.pop()
    return tuple(spots)


def _is_the_players(match: Match, spot: Spot) -> bool:
    """Whether the players wrote a spot. With none of their characters in the match, they pinned nothing.

    A bout file need not say who the players are, so its script stays theirs if it has no stranger in it.
    """
    cast = [match.booking.person(person) for person in match.plan.cast]
    is_open_script = not spot.pinned and all(each.is_known(match.rules) for each in cast)
    return spot.author is Author.PLAYER and (any(each.player for each in cast) or is_open_script)


def known_cast(audience: Audience, match: Match) -> tuple[PersonId, ...]:
    """List those in the match whom this audience knows of. A player who wrote an outsider's spot does."""
    hidden = set(match.unheard_of)
    hidden -= {person for spot in visible_timeline(audience, match) if spot for person in spot.people}
    return tuple(person for person in match.plan.cast if audience is Audience.GM or person not in hidden)


def known_notes(audience: Audience, match: Match) -> tuple[Note, ...]:
    """List the booker's notes, for players without those that are secret or name a hidden outsider."""
    if audience is Audience.GM:
        return match.plan.notes
    hidden = _hidden(audience, match)
    return tuple(
        note for note in match.plan.notes if not (note.secret or is_about(note, hidden, match.booking))
    )


def known_finish(audience: Audience, match: Match) -> str:
    """Word the booked finish for someone who may know it, without any part that names a hidden outsider."""
    booking, hidden = match.booking, _hidden(audience, match)
    parts = (
        part
        for part in ("method", "move", "text")
        if names_any(getattr(match.plan.finish, part), hidden, booking)
    )
    finish = replace(match.plan.finish, **dict.fromkeys(parts, ""))
    return finish_words(replace(booking, plan=replace(match.plan, finish=finish)))


def _hidden(audience: Audience, match: Match) -> set[PersonId]:
    return set(match.plan.cast) - set(known_cast(audience, match))


def booked_length(match: Match) -> int:
    return match.plan.minutes or len(match.plan.spots)
