"""What `play --json` prints for a match. Its spots are counted from 1, leaving out empty minutes."""

from gm_companion.exchange.formats import Report
from gm_companion.rules.wrestling.career import overuse_earned
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.spots import Check


def report(match: Match) -> Report:
    played = match.played_spots()
    minutes = [minute for _, _, minute in played]
    spot_in = {minute: spot for spot, (minute, _, _) in enumerate(played, 1)}
    name = {person.id: person.name for person in match.booking.people}
    turns = enumerate((match.entrances, *(minute.rolls for minute in minutes), match.rolls))
    return {
        "total": match.total,
        "star_factor": match.star_factor,
        "stars": match.stars,
        "spot_scores": [minute.score for minute in minutes],
        "rejected": [name[roll.call.person] for roll in match.entrances if roll.reading.failed],
        "script_broke_at": next((spot for spot, each in enumerate(minutes, 1) if each.broke_script), None),
        "crowd_won_at": next((spot for spot, each in enumerate(minutes, 1) if each.won_crowd), None),
        "injuries": [
            {
                "spot": spot_in.get(hurt.minute, 0),
                "wrestler": name[hurt.person],
                "severity": hurt.severity.value,
            }
            for hurt in match.injuries
        ],
        "overused": [name[person] for person in overuse_earned(match)],
        "eliminated": [name[person] for person in match.eliminated],
        "spots": [
            {
                "minute": minute,
                "text": spot.headline(match.booking),
                "performer": name[spot.performer],
                "skill": match.rules.skill_name(spot.skill),
                "receiver": name.get(spot.receiver),
                "move": spot.move_name(match.booking) or None,
                "doubt": spot.doubt or None,
            }
            for minute, spot, _ in played
        ],
        "rolls": [
            {
                "spot": spot,
                "by": name[roll.call.person],
                "check": roll.call.check.value,
                "dice": roll.pool.dice,
                "target": roll.pool.target,
                "faces": list(roll.faces),
            }
            for spot, rolls in turns
            for roll in rolls
            if roll.call.check is not Check.MEMORY
        ],
    }
