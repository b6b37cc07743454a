"""The blank match sheet, which holds all that is needed to play the match with dice and a pen."""

from gm_companion.documents.figures import Reminders
from gm_companion.documents.model import (
    Audience,
    Block,
    Boxes,
    Column,
    Document,
    Fact,
    Facts,
    Gap,
    Quiet,
    Row,
    Strong,
    Table,
    Text,
    Wrap,
    joined,
)
from gm_companion.documents.pieces import gm_notes
from gm_companion.documents.wrestling import rules_card
from gm_companion.documents.wrestling.account import account
from gm_companion.documents.wrestling.knowledge import known_cast, knows, visible_timeline
from gm_companion.documents.wrestling.pools import Pools
from gm_companion.rules.game import Bout
from gm_companion.rules.people import short_names
from gm_companion.rules.stars import MAX_STARS
from gm_companion.rules.words import counted, signed
from gm_companion.rules.wrestling.beats import beats_at, in_words
from gm_companion.rules.wrestling.house_rules import Forgetting
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.plan import Calling, Spot
from gm_companion.rules.wrestling.skills import PSYCHOLOGY, SAFETY, TOUGHNESS, Contact
from gm_companion.rules.wrestling.spots import Call, Check, move_multiplier, scoring_calls, weight

USUAL_ROWS = 10
"""The number of rows on the blank sheet of a match that has no length yet."""

_SPOTS_LEFT_OUT = (
    "The spots that you wrote are left out. The GM’s copy has them all, "
    "or press W on a spot to make it a player’s"
    " if a player’s character is in the match."
)
_SPOT_COLUMNS = (
    Column("Min", 4, centred=True),
    Column("Spot", 32),
    Column("Performer", 28),
    Column("Receiver", 24),
    Column("Score", 6, centred=True),
    Column("Total", 6, centred=True),
)


def blank_sheet(bout: Bout[Match], audience: Audience) -> Document:
    match, told = bout.state, account(bout, audience)
    pools = Pools(match, audience)
    timeline = visible_timeline(audience, match) or (None,) * USUAL_ROWS
    rows = tuple(
        _spot_row(match, audience, pools, minute, spot) if spot else (Strong(str(minute)), "", "", "", "", "")
        for minute, spot in enumerate(timeline, 1)
    )
    blocks = (
        Facts(told.brief),
        _wrestlers(match, audience, pools, every_skill=None in timeline),
        Table(_SPOT_COLUMNS, rows, form=True, grows=True),
        Facts(_tallies(match)),
        Reminders(tuple(Fact(*step) for step in _how(match, audience, pools))),
        *gm_notes(match.plan.gm_notes, audience),
    )
    advice = _SPOTS_LEFT_OUT * (sum(map(bool, timeline)) < len(match.plan.spots))
    return Document(told.title, audience, blocks, told.subtitle, "Match sheet", one_page=True, advice=advice)


def _wrestlers(match: Match, audience: Audience, pools: Pools, *, every_skill: bool) -> Block:
    """The rolls before the bell and after a botch; with `every_skill`, those for spots not yet written."""
    rules = match.rules
    skills = [SAFETY, TOUGHNESS]
    if audience is Audience.GM and rules.forgetting is Forgetting.PSYCHOLOGY:
        skills.append(PSYCHOLOGY)
    rows: list[Row] = []
    for person in known_cast(audience, match):
        wrestler, entrance = match.booking.person(person), match.alignment_call(person)
        is_outsider = person in match.plan.outsiders
        rows.append(
            (
                Strong(wrestler.name),
                Quiet("not competing")
                if is_outsider
                else (
                    f"{rules.skill_name(entrance.skill)} ",
                    *pools.written(entrance),
                    " ",
                    pools.boxes(entrance),
                ),
                "" if is_outsider else Boxes(),
                *(pools.written(Call(Check.SAFETY, person, skill)) for skill in skills),
            )
        )
        if every_skill and knows(audience, wrestler, rules):
            moves = (f"{move.name} ×{move.multiplier}" for move in wrestler.moves if move.multiplier > 1)
            rows.append((joined((pools.every_skill(person), *moves)),))
    columns = Column("Wrestler", 22), Column("Before the bell", 36), Column("Rejected", 10, centred=True)
    return Table(
        (*columns, *(Column(rules.skill_name(skill), 16) for skill in skills)), tuple(rows), form=True
    )


def _spot_row(match: Match, audience: Audience, pools: Pools, minute: int, spot: Spot) -> Row:
    booking, names = match.booking, short_names(map(match.booking.person, known_cast(audience, match)))
    known = knows(audience, booking.person(spot.performer), match.rules)
    multiplier = move_multiplier(spot, booking) if known else 1
    rolls: list[Text] = []
    for call in scoring_calls(spot):
        times = weight(call.check, multiplier, match.rules)
        who = f"{names[call.person]}: {match.rules.skill_name(call.skill)}"
        rolls.append(
            (who, Wrap(), *pools.written(call), " ", pools.boxes(call), Strong(f" ×{times}" * (times > 1)))
        )
    receiver = rolls.pop() if spot.receiver else Quiet("nobody")
    performer = joined(rolls, "\n")
    headline, move = spot.headline(booking), spot.move_name(booking)
    details = [move if move != headline else "", _contact(match, spot), "pinned" * spot.pinned]
    if spot.stunt:
        details.append(f"stunt: {signed(spot.stunt)} included, {signed(-spot.stunt)} after a botch")
    if spot.eliminates:
        details.append(f"eliminates {names[spot.eliminates]}")
    if audience is Audience.GM:
        details += (f"☐\N{NO-BREAK SPACE}{beat}" for beat in in_words(booking, beats_at(booking, minute)))
    what = Strong(headline), "  ", Quiet(" · ".join(filter(None, details)))
    return Strong(str(minute)), what, performer, receiver, "", ""


def _contact(match: Match, spot: Spot) -> str:
    contact = spot.contact_under(match.rules)
    if contact is Contact.AERIAL and spot.receiver and not spot.catch:
        return "aerial, no catch"
    return "no contact" if contact is Contact.NONE else contact


def _tallies(match: Match) -> tuple[Fact, ...]:
    marks: list[Text] = [("Crowd won in spot ", Gap(4)), ("Hurt ", Gap(30))]
    if match.plan.calling is Calling.SCRIPT:
        marks.insert(0, ("Script broke in spot ", Gap(4)))
    bars = ((Boxes(), f" {'★' * stars} at {stars * match.star_factor}") for stars in range(1, MAX_STARS + 1))
    return Fact("On the way", joined(marks, "    ")), Fact("At the bell", joined(bars, "    "))


def _how(match: Match, audience: Audience, pools: Pools) -> list[tuple[str, str]]:
    rules = match.rules
    steps = [
        ("Pools", f"“4d 7+” is four dice with a target of 7. {_calling(match, pools)}"),
        ("Rolls", rules_card.rolling(rules)),
        ("Crowd", f"{rules_card.crowd()} The lower pool is in brackets."),
        ("Spots", rules_card.scoring(rules)),
        ("Botches", rules_card.after_a_botch(rules)),
    ]
    if audience is Audience.GM and rules.forgetting is Forgetting.PSYCHOLOGY:
        steps.append(("Beats", rules_card.forgetting(rules)))
    return steps


def _calling(match: Match, pools: Pools) -> str:
    if pools.without_calling:
        return "After the bell the GM adds the modifier for calling it in the ring, and rolls."
    part = match.calling_part(on_script=True)
    if match.plan.calling is Calling.SCRIPT:
        fewer = counted(part.amount - match.calling_part(on_script=False).amount, "die", "dice")
        return (
            f"They include the script’s {signed(part.amount)}. Once {rules_card.script_break(match.rules)}, "
            f"roll {fewer} fewer than printed (at least one) from the next spot on."
        )
    return f"They include {signed(part.amount)} for calling it in the ring." if part.amount else ""
