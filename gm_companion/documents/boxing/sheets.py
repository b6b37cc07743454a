"""A fight on paper: the contract, the blank scorecard, and the filled one with the pay."""

from gm_companion.documents import pieces
from gm_companion.documents.boxing import scorecard
from gm_companion.documents.boxing.account import account, corners, is_open
from gm_companion.documents.figures import Ruled, Signatures
from gm_companion.documents.model import (
    Audience,
    Bullets,
    Column,
    Document,
    Fact,
    Facts,
    Gap,
    Paragraph,
    Quiet,
    Row,
    Strong,
    Table,
    Text,
    joined,
    section,
)
from gm_companion.rules.boxing import settlement
from gm_companion.rules.boxing.boxer import Connection
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import CORNERS
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.ledger import (
    Change,
    only,
)
from gm_companion.rules.values import replace
from gm_companion.rules.words import signed

_TERMS = (
    "The purse goes by the result, never by name. In a draw each boxer takes the loser’s cut.",
    "Each boxer is also paid Show Money equal to their Rep before the fight.",
    "A third warning disqualifies. Each boxer is then paid 1 Cash less, and the offender is the loser.",
    "A boxer who uses Street Style and loses the fight loses 1 Rep.",
)
_OPEN_LABELS = {**settlement.LABELS, "": "From the GM"}
"""The players' name for each source of pay. An award has no source, and a bet is left out."""
_KEY = (
    "Damage under 1 scores 10–9; 1–2 scores 10–8 and one Trait penalty; 3–4 scores 10–7 and two; 5 or more "
    "stops the fight. A warning costs a point on every card, and the third disqualifies."
)


def connection_text(connection: Connection) -> Text:
    stakes = {"Hope": connection.hope, "Fear": connection.fear}
    who = joined((Strong(connection.name), connection.tie), ", ")
    return joined((who, *(f"{label}: {words}" for label, words in stakes.items() if words)))


def contract(bout: Bout[Fight], audience: Audience) -> Document:
    fight, told = bout.state, account(bout, audience)
    signers = (*(fight.name(corner) for corner in corners(fight)), "The promoter")
    blocks = (
        Facts(told.brief),
        *section("What each is paid", _prospects(fight, audience)),
        *section("Terms", Bullets(_TERMS[fight.plan.threat :])),
        Ruled("Further terms", 3),
        *section("Signed", Signatures(signers)),
        *pieces.gm_notes(fight.plan.gm_notes, audience),
    )
    return Document(told.title, audience, blocks, told.subtitle, "Fight contract", one_page=True)


def _prospects(fight: Fight, audience: Audience) -> Table:
    rows: list[Row] = []
    for corner in corners(fight):
        prospects = settlement.prospects(fight.booking, corner)
        if is_open(fight.boxer(corner), audience):
            rows.append((Strong(fight.name(corner)), *(str(each.total) for each in prospects)))
        else:
            rows.append((Strong(fight.name(corner)), Quiet("The cut, and Show Money that is not disclosed")))
    endings = (Column(ending, 14, centred=True) for ending in settlement.ENDINGS)
    return Table((Column("Cash", 30), *endings), tuple(rows))


def blank(bout: Bout[Fight], audience: Audience) -> Document:
    fight, told = bout.state, account(bout, audience)
    blocks = (
        Facts(tuple(fact for fact in told.brief if fact.label not in [each.label for each in CORNERS])),
        *scorecard.corner_boxes(fight, audience),
        *section("Scorecard", scorecard.blank_card(fight)),
        Paragraph(Quiet(_KEY)),
        Facts((Fact("Result", Gap(50)),)),
        *pieces.gm_notes(fight.plan.gm_notes, audience),
    )
    return Document(told.title, audience, blocks, told.subtitle, "Scorecard", one_page=True)


def played(bout: Bout[Fight], audience: Audience) -> Document:
    fight, told = bout.state, account(bout, audience)
    return pieces.played_sheet(
        # Before the bell, how things stand would only repeat the brief above it.
        told if fight.has_begun else replace(told, standing=()),
        "Scorecard",
        *scorecard.played_card(bout, audience),
        *section("The pay", _pay(bout, audience)),
        after=pieces.gm_notes(fight.plan.gm_notes, audience),
    )


def _pay(bout: Bout[Fight], audience: Audience) -> Table:
    fight = bout.state
    due = settlement.consequences(fight, bout.overruling)
    changes = list(only(Change, bout.posted if bout.status is Status.FINAL else due))
    rows: list[Row] = []
    for person in fight.plan.cast if audience is Audience.GM else fight.plan.boxers if fight.result else ():
        boxer = fight.booking.person(person)
        own = [each for each in changes if each.person == person]
        if audience is Audience.PLAYER:
            # Only the rules' own words are let through: the GM may have reworded a line.
            in_the_open = _OPEN_LABELS if boxer.player else settlement.CUTS
            own = [
                replace(each, text=_OPEN_LABELS[each.source]) for each in own if each.source in in_the_open
            ]
        if own or (fight.result and person in fight.plan.boxers):
            items = joined((f"{each.text or each.account} {_amount(each)}" for each in own), "\n")
            total = (
                Strong(settlement.totals_words(own)) if is_open(boxer, audience) else Quiet("Not disclosed")
            )
            rows.append((Strong(boxer.name), items, total))
    return Table((Column("Who", 26), Column("For", 50), Column("In all", 24)), tuple(rows))


def _amount(change: Change) -> str:
    return f"{signed(change.amount)} {change.account}"
