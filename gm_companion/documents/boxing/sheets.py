"""A fight on paper: the contract, the blank scorecard, and the filled one with the pay."""

from collections.abc import Iterator

from gm_companion.documents import pieces
from gm_companion.documents.boxing.account import account, cards_are_open, corners, is_open
from gm_companion.documents.model import (
    Audience,
    Beside,
    Block,
    Boxes,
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
from gm_companion.rules.boxing.boxer import TRAITS, Connection
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import CORNERS, Corner
from gm_companion.rules.boxing.scoring import JUDGES, WARNINGS_ALLOWED, Round, figures
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.ledger import (
    Change,
    only,
)
from gm_companion.rules.values import replace
from gm_companion.rules.words import number, signed

_JUDGES = tuple(Column(f"Judge {judge + 1}", 13, centred=True) for judge in range(JUDGES))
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
        *section("Signed", Beside(tuple((Paragraph(("\n\n", Gap(26), "\n", name)),) for name in signers))),
        *pieces.gm_notes(fight.plan.gm_notes, audience),
    )
    return Document(told.title, audience, blocks, told.subtitle, "Fight contract")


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
    columns = (
        Column("Round", 9, centred=True),
        Column("Winner", 26),
        Column("Damage", 11, centred=True),
        Column("Warned", 15, centred=True),
        *_JUDGES,
    )
    cells = ("",) * (len(columns) - 1)
    rows: list[Row] = [(Strong(str(label)), *cells) for label in (*range(1, fight.plan.rounds + 1), "Total")]
    blocks = (
        Facts(tuple(fact for fact in told.brief if fact.label not in [each.label for each in CORNERS])),
        Beside(tuple(_corner_box(fight, corner, audience) for corner in corners(fight))),
        *section("Scorecard", Table(columns, tuple(rows), form=True)),
        Paragraph(Quiet(_KEY)),
        Facts((Fact("Result", Gap(50)),)),
        *pieces.gm_notes(fight.plan.gm_notes, audience),
    )
    return Document(told.title, audience, blocks, told.subtitle, "Scorecard", one_page=True)


def _corner_box(fight: Fight, corner: Corner, audience: Audience) -> tuple[Block, ...]:
    boxer = fight.boxer(corner)
    traits = (
        (f"{trait} {boxer.rating(trait)} " if is_open(boxer, audience) else f"{trait} ", Gap(3))
        for trait in TRAITS
    )
    technique, power, cover, conditioning = traits
    lines = (joined((technique, power), "   "), joined((cover, conditioning), "   "))
    warnings = joined(("Warnings", *(Boxes(),) * WARNINGS_ALLOWED), "  ")
    return section(f"{corner.label}: {boxer.name}", Paragraph(joined((*lines, warnings), "\n")))


def played(bout: Bout[Fight], audience: Audience) -> Document:
    fight, told = bout.state, account(bout, audience)
    return pieces.played_sheet(
        # Before the bell, how things stand would only repeat the brief above it.
        told if fight.has_begun else replace(told, standing=()),
        "Scorecard",
        *section("Round by round", *_scorecard(bout, audience)),
        *section("The pay", _pay(bout, audience)),
        *pieces.gm_notes(fight.plan.gm_notes, audience),
    )


def _scorecard(bout: Bout[Fight], audience: Audience) -> Iterator[Block]:
    fight = bout.state
    if not fight.rounds:
        return
    read, scored = cards_are_open(fight, audience), len(fight.scored)
    rows: list[Row] = []
    for count, fought in enumerate(fight.rounds, 1):
        scores: Row = tuple(map(figures, fought.scores)) if count <= scored else (Quiet("Not scored"),)
        verdict = _verdict(fight, fought, read=read) if count <= scored else _ending(bout)
        rows.append((str(count), joined((verdict, *_fouls(fight, fought))), *(scores if read else ())))
    if read:
        rows.append((Strong("Total"), "", *(Strong(figures(card)) for card in fight.cards)))
    columns = Column("Round", 9, centred=True), Column("How it went", 52), *(_JUDGES if read else ())
    yield Table(columns, tuple(rows))
    first = f"{fight.name(Corner.RED)}’s points come first."
    yield Paragraph(Quiet(first if read else "The judges’ cards are read when the fight is over."))


def _verdict(fight: Fight, fought: Round, *, read: bool) -> Text:
    if fought.winner is None or (fought.is_close and not read):
        return "For the judges to call"
    how = "very close" if fought.is_close else f"{number(fought.damage)} Damage"
    return Strong(fight.called(fought.winner)), f", {how}"


def _ending(bout: Bout[Fight]) -> Text:
    """The round that ended the fight early, which is nobody's on points."""
    fight = bout.state
    assert fight.result is not None
    method, winner = fight.result.method, fight.result.winner
    if bout.overruling:
        return f"{method.words.capitalize()}, overruled"
    if winner is None:
        return method.words.capitalize()
    damage = "" if method.is_foul else f", {fight.rounds[-1].damage} Damage"
    return Strong(fight.called(winner)), f" by {method.words}{damage}"


def _fouls(fight: Fight, fought: Round) -> Iterator[str]:
    for corner in fought.dirty:
        yield f"{fight.called(corner)} {'warned' if corner in fought.warned else 'fought dirty'}"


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
