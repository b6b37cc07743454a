"""Today's modules, by the names under which `telling.py` asks for them."""

from types import SimpleNamespace

from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.ledger import statement
from gm_companion.campaign.people import people, teams
from gm_companion.campaign.reports import dice_log, records, standings
from gm_companion.campaign.shows import shows, titles
from gm_companion.campaign.storage import settings, undo
from gm_companion.campaign.story import journal
from gm_companion.exchange.bout_writing import bout_text
from gm_companion.exchange.rosters.export import roster_json
from gm_companion.registry import game_named
from gm_companion.rules.errors import Refusal
from gm_companion.rules.play import advance


def words(review, consequence):
    said = review.handler(consequence).wording(consequence, review)
    return said.heading, said.sentence, said.remark


APP = SimpleNamespace(
    Refusal=Refusal,
    advance=advance,
    bout_text=bout_text,
    bouts=bouts,
    consequences=consequences,
    dice_log=dice_log,
    finalising=finalising,
    game_named=game_named,
    journal=journal,
    people=people,
    records=records,
    roster_json=roster_json,
    settings=settings,
    shows=shows,
    standings=standings,
    statement=statement,
    teams=teams,
    titles=titles,
    undo=undo,
    words=words,
    is_edited=lambda line: line.edited,
)
