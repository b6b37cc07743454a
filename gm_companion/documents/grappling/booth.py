"""The booth's own documents: the handbill, and the day's takings."""

from functools import partial

from gm_companion.documents.account import where_and_when
from gm_companion.documents.bills import Cry, Handbill, Voice
from gm_companion.documents.game_documents import DocumentChoice
from gm_companion.documents.grappling.account import prize
from gm_companion.documents.model import (
    Audience,
    Column,
    Document,
    Fact,
    Facts,
    Row,
    Strong,
    Table,
    section,
)
from gm_companion.rules.booking import Setting
from gm_companion.rules.grappling.contest import Contest
from gm_companion.rules.grappling.day import Challenge, Day
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.house_rules import HouseRules
from gm_companion.rules.grappling.plan import CHAMPION, ContestBooking, Terms
from gm_companion.rules.grappling.result import coins


def day_choices(day: Day) -> tuple[DocumentChoice, ...]:
    """The documents of a booth day. The handbill is left to the bout through which the day is seen."""
    return (DocumentChoice("The day’s takings", partial(takings, day)),)


def bout_choices(contest: Contest) -> tuple[DocumentChoice, ...]:
    """A bout's further documents: the handbill, if it is at the booth."""
    terms = contest.plan.terms
    return (DocumentChoice("Handbill", partial(_handbill, contest.booking, terms)),) if terms else ()


def _handbill(booking: ContestBooking, agreed: Terms, audience: Audience) -> Document:
    named = booking.plan.corners[CHAMPION].person, agreed.manager
    champion, manager = (booking.person(person) if person else None for person in named)
    name = champion.name if champion else "The champion"
    cry = f"{manager.name} gives" if manager else "We give"
    terms = (
        Fact("To wrestle", f"Put up {agreed.stake_gp:,} GP."),
        Fact("To watch", "1 SP a head."),
        Fact("Win", f"You leave with {prize(booking.rules)}."),
        Fact("Draw", "Your stake is returned."),
        Fact("Lose", "The booth keeps your stake."),
    )
    cries = (
        Cry("Come one, come all!", Voice.CALL),
        Cry(f"{cry} notice that no one in this place can pin"),
        Cry(name, Voice.SHOUT),
        Cry(champion.description if champion else ""),
        Cry("Takes on all comers", Voice.BANNER),
        Cry("Prove it false!", Voice.CALL),
    )
    bout = (
        "Bare hands, from the centre: grasp, hold and pin. The number of falls is "
        "agreed beforehand, and whoever takes more than half of them wins."
    )
    where = where_and_when(booking.setting)
    return Document(
        f"{name} takes on all comers", audience, (Handbill(cries, terms, bout),), where, "Handbill"
    )


def takings(day: Day, audience: Audience) -> Document:
    """The sheet of a day's takings. The players' copy does not say whether the day has closed, or why."""
    columns = (
        Column("Challenger", 5),
        Column("Result", 8),
        *(Column(title, 3, centred=True) for title in ("Crowd", "Stake", "To the booth")),
    )
    rows = [_row(challenge, day.rules, audience) for challenge in day.queue if challenge.challenger]
    total = Strong(coins(day.takings_sp, day.rules))
    facts = [
        Fact("Champion", day.champion.name if day.champion else ""),
        Fact("Manager", day.manager.name if day.manager else ""),
        Fact("The booth holds", total),
    ]
    if audience is Audience.GM:
        facts.append(Fact("The ring", "Spent, which closes the day" if day.ring_spent else "Not used"))
        if day.bets_sp:
            facts.append(Fact("Side bets, apart", coins(day.bets_sp, day.rules, signed=True)))
    table = Table(columns, (*rows, (Strong("In all"), "", "", "", total)) if rows else ())
    blocks = (Facts(tuple(facts)), *section("Bouts", table))
    return Document(
        day.booth.title,
        audience,
        blocks,
        where_and_when(Setting(date=day.booth.date, town=day.booth.town)),
        "The day’s takings",
        game=GAME.name,
    )


def _row(challenge: Challenge, rules: HouseRules, audience: Audience) -> Row:
    terms = challenge.plan.terms
    result = challenge.result or ("Under way" if challenge.contest else "Waiting")
    return (
        challenge.challenger,
        f"{result} (with the ring)" if challenge.used_ring and audience is Audience.GM else result,
        f"{terms.spectators:,}" if terms else "",
        f"{terms.stake_gp:,} GP" if terms else "",
        coins(challenge.takings_sp, rules, signed=True) if challenge.result else "",
    )
