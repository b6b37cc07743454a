"""A show's card, its results, and all its sheets in one go. It may hold bouts and scenes of any games."""

from collections.abc import Sequence
from functools import partial
from operator import itemgetter
from typing import Any

from gm_companion.documents.account import Account, where_and_when
from gm_companion.documents.game_documents import DocumentChoice, bout_sheet
from gm_companion.documents.model import (
    Audience,
    Column,
    Display,
    Document,
    Fact,
    Facts,
    Overleaf,
    Paragraph,
    Quiet,
    Row,
    Stars,
    Table,
    Text,
    joined,
    spans,
)
from gm_companion.documents.pieces import narration
from gm_companion.documents.poster import ProfileOf, show_poster
from gm_companion.documents.scenes import PLAYED, what_happened
from gm_companion.registry import documents_of, rules_of
from gm_companion.rules.booking import Setting
from gm_companion.rules.game import Bout, Status, billing
from gm_companion.rules.ledger import (
    Result,
    only,
)
from gm_companion.rules.narration import NO_NARRATION, Narration
from gm_companion.rules.profiles import Profile
from gm_companion.rules.values import replace
from gm_companion.rules.words import clipped

Bouts = Sequence[Bout[Any]]
_NUMBER = Column("No.", 6, centred=True)
_LONGEST_SCENE = 200


def show_choices(
    setting: Setting,
    bouts: Bouts,
    profile_of: ProfileOf = lambda person: Profile(),
    words: Narration = NO_NARRATION,
) -> tuple[DocumentChoice, ...]:
    return (
        DocumentChoice("Show card", partial(show_card, setting, bouts, words=words)),
        DocumentChoice("Show poster", partial(show_poster, setting, bouts, profile_of)),
        DocumentChoice("Show results", partial(show_results, setting, bouts, words=words)),
        DocumentChoice(
            "Whole show, blank sheets", partial(show_sheets, setting, bouts, played=False, words=words)
        ),
        DocumentChoice(
            "Whole show, played sheets", partial(show_sheets, setting, bouts, played=True, words=words)
        ),
    )


def show_card(
    setting: Setting, bouts: Bouts, audience: Audience, words: Narration = NO_NARRATION
) -> Document:
    rows = [
        (Display(account.title), joined((_facts(account.brief), account.opening), "\n"))
        for account in _accounts(bouts, audience)
    ]
    card = _listing(setting, audience, "Show card", (Column("On the card", 36), Column("Terms", 58)), rows)
    return replace(card, blocks=(*narration(words.before), *card.blocks))


def show_results(
    setting: Setting, bouts: Bouts, audience: Audience, words: Narration = NO_NARRATION
) -> Document:
    rows = [
        (Display(account.title), _result(account), _stars(account)) for account in _accounts(bouts, audience)
    ]
    columns = Column("On the card", 36), Column("Result", 44), Column("Stars", 14, centred=True)
    results = _listing(setting, audience, "Results", columns, rows, match_of_the_night(bouts))
    after = words.after if is_played_out(bouts) else ""
    return replace(results, blocks=(*narration(words.before), *results.blocks, *narration(after)))


def is_played_out(bouts: Bouts) -> bool:
    return bool(bouts) and all(rules_of(bout).outcome(bout.state) for bout in bouts)


def show_sheets(
    setting: Setting,
    bouts: Bouts,
    audience: Audience,
    *,
    played: bool = False,
    words: Narration = NO_NARRATION,
) -> Document:
    """The card and every blank sheet, or the results and every played sheet."""
    cover = (show_results if played else show_card)(setting, bouts, audience, words)
    sheets = [Overleaf(bout_sheet(bout, audience, played=played)) for bout in bouts]
    advice = " ".join(dict.fromkeys(filter(None, (sheet.document.advice for sheet in sheets))))
    kind = f"{cover.kind} and sheets"
    return replace(cover, blocks=(*cover.blocks, *sheets), kind=kind, advice=advice)


def match_of_the_night(bouts: Bouts) -> Fact:
    """The best of two or more matches, and of equals the later. It is empty until the card is played out."""
    rated = []
    for bout in bouts:
        game = rules_of(bout)
        outcome = game.outcome(bout.state)
        is_unrecorded = bout.status is Status.FINAL and not any(only(Result, bout.posted))
        if outcome and outcome.rating is not None and not is_unrecorded:
            rated.append((outcome.rating, billing(game, game.booking(bout.state))))
    best = max(reversed(rated), key=itemgetter(0))[1] if is_played_out(bouts) and len(rated) > 1 else ""
    return Fact("Match of the night", best)


def _accounts(bouts: Bouts, audience: Audience) -> list[Account]:
    return [documents_of(bout).account(bout, audience) for bout in bouts]


def _listing(
    setting: Setting,
    audience: Audience,
    kind: str,
    columns: tuple[Column, ...],
    rows: Sequence[Row],
    *facts: Fact,
) -> Document:
    numbered = tuple((Display(str(number)), *row) for number, row in enumerate(rows, 1))
    blocks = (
        Facts((Fact("Attendance", f"{setting.attendance:,}" if setting.attendance else ""), *facts)),
        Table((_NUMBER, *columns), numbered, grows=True) if rows else Paragraph("Nothing is booked yet."),
    )
    return Document(
        setting.show or "Show",
        audience,
        blocks,
        where_and_when(replace(setting, show="")),
        kind,
        one_page=True,
    )


def _facts(facts: Sequence[Fact]) -> Text:
    return joined(((Quiet(f"{fact.label}: "), *spans(fact.text)) for fact in facts if spans(fact.text)), "\n")


def _result(account: Account) -> Text:
    result = account.headline or account.result or Quiet("Under way" if account.turns else "Still to come")
    if result == PLAYED:
        result = clipped(" ".join(what_happened(account).split()), _LONGEST_SCENE) or PLAYED
    return joined((Quiet(account.opening), result, Quiet(account.closing)), "\n")


def _stars(account: Account) -> Text:
    if account.stars is None or not account.result:
        return ""
    return Stars(account.stars) if account.stars else "No stars"
