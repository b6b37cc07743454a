"""A show as a post: its results, or the story of the night."""

from collections.abc import Iterator, Sequence
from typing import Any

from gm_companion.documents.account import Account, where_and_when
from gm_companion.documents.model import (
    Audience,
    Block,
    Bullets,
    Document,
    Fact,
    Facts,
    Paragraph,
    Quiet,
    Section,
    Text,
    joined,
)
from gm_companion.documents.recap import IN_A_SHOW, IN_BRIEF, Teller
from gm_companion.documents.shows import is_played_out, match_of_the_night
from gm_companion.registry import documents_of, rules_of
from gm_companion.rules.booking import Setting
from gm_companion.rules.game import Bout, BoutKind, on_stage
from gm_companion.rules.narration import Narration
from gm_companion.rules.stars import star_marks
from gm_companion.rules.values import Value, replace


class Night(Value):
    """All that a show's posts are written from."""

    setting: Setting
    bouts: Sequence[Bout[Any]]
    narration: Narration


def results_post(night: Night, audience: Audience) -> Document:
    """A line for each bout, with the GM's narration of the show and of each bout."""
    lines = (_result(bout, documents_of(bout).account(bout, audience)) for bout in night.bouts)
    return _post(night, audience, "Results", Bullets(tuple(lines)))


def show_recap(night: Night, audience: Audience) -> Document:
    """The story of the night, without dice. The main event and the players' bouts get more than the rest."""
    return _post(night, audience, "Recap", *_stories(night.bouts, audience))


def rated_result(account: Account) -> str:
    return " ".join(filter(None, (account.headline or account.result, star_marks(account.stars))))


def _stories(bouts: Sequence[Bout[Any]], audience: Audience) -> Iterator[Block]:
    teller = Teller()
    main_event = next((bout for bout in reversed(bouts) if bout.kind is not BoutKind.SCENE), None)
    for bout in bouts:
        account = documents_of(bout).account(bout, audience)
        if account.turns or account.result:
            is_featured = bout is main_event or has_a_player(bout)
            yield Section(rated_result(account) if account.headline else account.title)
            yield from teller.story(account, IN_A_SHOW if is_featured else IN_BRIEF)


def has_a_player(bout: Bout[Any]) -> bool:
    game = rules_of(bout)
    booking = game.booking(bout.state)
    return any(booking.person(person).player for person in on_stage(game, booking))


def _result(bout: Bout[Any], account: Account) -> Text:
    line: Text = rated_result(account)
    if not account.result:
        line = joined((account.title, Quiet("under way" if account.turns else "still to come")))
    elif bout.kind is BoutKind.SCENE:
        line = account.title
    return joined((Quiet(account.opening), line, Quiet(account.closing)), "\n")


def _post(night: Night, audience: Audience, kind: str, *body: Block) -> Document:
    setting = night.setting
    attendance = Fact("Attendance", f"{setting.attendance:,}" if setting.attendance else "")
    blocks = (
        Paragraph(night.narration.before),
        *(body if night.bouts else (Paragraph("Nothing is booked yet."),)),
        Facts((match_of_the_night(night.bouts), attendance)),
        Paragraph(night.narration.after if is_played_out(night.bouts) else ""),
    )
    return Document(setting.show or "Show", audience, blocks, where_and_when(replace(setting, show="")), kind)
