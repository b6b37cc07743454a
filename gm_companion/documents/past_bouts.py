"""The account and the sheet of a bout that is known only by its result."""

from gm_companion.documents.account import Account, as_recorded, where_and_when
from gm_companion.documents.game_documents import DocumentChoice
from gm_companion.documents.model import Audience, Document
from gm_companion.documents.narration import narrated
from gm_companion.documents.pieces import played_sheet
from gm_companion.documents.results import result_line
from gm_companion.rules.game import Bout, versus
from gm_companion.rules.past_bouts import PastBout


class PastDocuments:
    def account(self, bout: Bout[PastBout], audience: Audience) -> Account:
        """A past result holds no secret, so both audiences get the same account."""
        booking = bout.state.booking
        plan = booking.plan
        result = as_recorded(bout, bout.overruling.text if bout.overruling else plan.result)
        told = Account(
            versus(plan.sides),
            audience,
            where_and_when(booking.setting),
            stars=plan.stars,
            result=result,
            headline=result_line(bout),
        )
        return narrated(bout, told)

    def played(self, bout: Bout[PastBout], audience: Audience) -> Document:
        return played_sheet(self.account(bout, audience), "Result")

    def blank(self, bout: Bout[PastBout], audience: Audience) -> Document:
        """Nothing of it is left to play, so its one sheet serves for both."""
        return self.played(bout, audience)

    def extras(self, bout: Bout[PastBout]) -> tuple[DocumentChoice, ...]:
        return ()
