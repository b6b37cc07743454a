"""Running a roster through every stage of an import, without a campaign."""

from gm_companion.exchange.rosters.headings import Vocabulary
from gm_companion.exchange.rosters.layout import guess_layout
from gm_companion.exchange.rosters.merging import merge
from gm_companion.exchange.rosters.sources import Source, sheets_of
from gm_companion.registry import game_named


def imported(data, game="wrestling", roster=(), rules=None, name_column="", encoding="", decimal_mark=""):
    rules = rules or game_named(game).rules_type()
    vocabulary = Vocabulary(game, rules)
    sheets = sheets_of(
        Source("roster", data.encode() if isinstance(data, str) else data), vocabulary, encoding
    )
    return merge(guess_layout(sheets, vocabulary, name_column), game_named(game), rules, roster, decimal_mark)


def names(data, **options):
    return [person.name for person in imported(data, **options).added]


def aerial(data, **options):
    """Each newcomer's Aerial XP, by name."""
    return {person.name: person.skills.get("Aerial") for person in imported(data, **options).added}
