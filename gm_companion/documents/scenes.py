"""The account and the sheets of a scene, in any game."""

from collections.abc import Callable, Iterator
from functools import partial

from gm_companion.documents.account import Account, Line, Remark, turns_of, where_and_when
from gm_companion.documents.figures import Ruled
from gm_companion.documents.game_documents import DocumentChoice
from gm_companion.documents.model import (
    Audience,
    Column,
    Document,
    Fact,
    Facts,
    Paragraph,
    Quiet,
    Row,
    Strong,
    Table,
    joined,
    section,
)
from gm_companion.documents.narration import narrated
from gm_companion.documents.pieces import gm_notes, played_sheet
from gm_companion.rules.game import Bout, billing
from gm_companion.rules.log import Drawn, Rolled
from gm_companion.rules.scenes.engine import AnyScenes
from gm_companion.rules.scenes.scene import AnyScene
from gm_companion.rules.values import replace
from gm_companion.rules.words import listed

PLAYED = "Played"
"""The result of a scene that had no checks for players to see."""

_CHECK_COLUMNS = Column("Check", 36), Column("Who rolls", 26), Column("Dice", 26), Column("Result", 12)


def what_happened(account: Account) -> str:
    """Return what a scene's log opens with, which is the GM's text, unless that only repeats the title."""
    said = (line.text for turn in account.turns[:1] for line in turn.lines if isinstance(line, Remark))
    return " ".join(text for text in said if text != f"{account.title}.")


def says_nothing(account: Account) -> bool:
    """Whether this is a scene that was played with no text, no narration and no check to be seen."""
    is_narrated = account.opening or account.closing or any(turn.narration.wording for turn in account.turns)
    return account.result == PLAYED and not is_narrated and not what_happened(account)


class SceneDocuments:
    def __init__(
        self,
        scenes: AnyScenes,
        disclose: Callable[[AnyScene, Rolled | Drawn], Line | None],
    ) -> None:
        """The game says what players may see of a roll."""
        self._scenes, self._disclose = scenes, disclose

    def account(self, bout: Bout[AnyScene], audience: Audience) -> Account:
        """Players learn a scene's text once it has begun, and until then nothing at all of a surprise."""
        scene, subtitle = bout.state, where_and_when(bout.state.booking.setting)
        if not self._is_announced(scene, audience):
            return Account(self._scenes.bout_noun.capitalize(), audience, subtitle)
        turns = turns_of(bout.entries, audience, partial(self._disclose, scene))
        outcome = self._scenes.outcome(scene)
        told = Account(
            billing(self._scenes, scene.booking),
            audience,
            subtitle,
            (
                Fact(self._scenes.bout_noun.capitalize(), self._scenes.type_of(scene.plan).label),
                Fact("With", listed(scene.booking.person(person).name for person in scene.plan.cast)),
            ),
            # A gap in the numbers would give a secret check away.
            tuple(replace(turn, number=number) for number, turn in enumerate(turns)),
            result=(outcome.text or PLAYED) if outcome else "",
        )
        return narrated(bout, told)

    def played(self, bout: Bout[AnyScene], audience: Audience) -> Document:
        notes = gm_notes(bout.state.plan.gm_notes, audience)
        return played_sheet(self.account(bout, audience), self._sheet_name, *notes)

    def blank(self, bout: Bout[AnyScene], audience: Audience) -> Document:
        """The checks to come are part of the GM's plan, so only his copy has them."""
        scene, account, is_gm = bout.state, self.account(bout, audience), audience is Audience.GM
        checks = tuple(self._check_rows(scene)) if is_gm else ()
        blocks = (
            Facts(account.brief),
            *section("What happens", Paragraph(scene.plan.text if is_gm or scene.begun else "")),
            *section("Checks", Table(_CHECK_COLUMNS, checks, form=True)),
            *gm_notes(scene.plan.gm_notes, audience),
            Ruled("How it went"),
        )
        return Document(account.title, audience, blocks, account.subtitle, self._sheet_name, one_page=True)

    def extras(self, bout: Bout[AnyScene]) -> tuple[DocumentChoice, ...]:
        return ()

    @property
    def _sheet_name(self) -> str:
        return f"{self._scenes.bout_noun.capitalize()} sheet"

    def _is_announced(self, scene: AnyScene, audience: Audience) -> bool:
        return audience is Audience.GM or scene.begun or not self._scenes.type_of(scene.plan).surprise

    def _check_rows(self, scene: AnyScene) -> Iterator[Row]:
        for check in scene.plan.checks:
            words = joined((Strong(self._scenes.check_words(scene, check)), Quiet("secret" * check.secret)))
            for attempt in check.attempts:
                pool = Quiet(self._scenes.checks.pool_words(scene, attempt))
                who = joined((scene.booking.person(attempt.person).name, pool), "\n")
                yield words if attempt is check.attempt else "", who, "", ""
