"""A vote on the players' next plan, in the lines that forum vote counters read."""

from collections.abc import Iterator
from typing import Any

from gm_companion.documents.account import Ballot
from gm_companion.documents.model import Audience, Block, Document, Facts, Paragraph, Section, Vote, joined
from gm_companion.registry import documents_of
from gm_companion.rules.game import Bout

_ADVICE = (
    "Copy the lines that you vote for into your own post, each at the start of a line, and fill them in."
)
_OPEN_QUESTION = Ballot("What next?", ("Plan (name it)",), steps=("(what we do)",))


def vote_post(bout: Bout[Any] | None, audience: Audience) -> Document:
    """Ask for what the players must decide in a bout; with no bout, or one that is over, for any plan."""
    account = bout and documents_of(bout).account(bout, audience)
    if not (account and account.ballots):
        return Document("Vote", audience, (Paragraph(_ADVICE), *_ballot(_OPEN_QUESTION)))
    blocks = (
        Paragraph("" if account.turns else account.opening),
        Facts(account.standing if account.turns else account.brief),
        Paragraph(_ADVICE),
        *(block for ballot in account.ballots for block in _ballot(ballot)),
    )
    return Document(account.title, audience, blocks, account.subtitle, "Vote")


def _ballot(ballot: Ballot) -> Iterator[Block]:
    options = ((Vote(task=ballot.task), option) for option in ballot.options)
    steps = ((Vote(depth=1), step) for step in ballot.steps)
    yield Section(ballot.question)
    yield Paragraph(joined((*options, *steps), "\n"))
