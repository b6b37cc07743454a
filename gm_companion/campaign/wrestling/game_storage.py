"""What wrestling adds to the shared storage, such as counters, reminders and limits.

The launch loads this module, so what only some of the methods need is imported late.
"""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from gm_companion.campaign.bouts.bouts import Header
from gm_companion.campaign.game_storage import GameStorage, StoredRecords
from gm_companion.campaign.people import teams
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.wrestling import library
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import AnyGame
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.ledger import Ledger
from gm_companion.rules.limits import MAX_MOVES, MAX_SKILLS, MAX_TRAITS
from gm_companion.rules.people import PersonId
from gm_companion.rules.reminders import Reminder
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules, XpFor, XpRates
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.notes import new_note
from gm_companion.rules.wrestling.plan import Entrant, MatchPlan
from gm_companion.rules.wrestling.wrestler import Wrestler, all_at

if TYPE_CHECKING:
    from gm_companion.campaign.bouts.consequences import Review
    from gm_companion.campaign.bouts.ticks import Tick


class WrestlingStorage(GameStorage):
    has_teams = True
    note_noun = "booker’s note"

    def begin(self, db: Db) -> None:
        settings.set_house_rules(db, GAME, replace(settings.house_rules(db, GAME), xp=XpRates(XpFor.PLAYERS)))

    def show_started(self, db: Db, show_id: ShowId) -> None:
        from gm_companion.campaign.wrestling import counters

        counters.take_steps(db, show_id)

    def reminders(self, db: Db) -> list[Reminder]:
        from gm_companion.campaign.wrestling import reminders

        return reminders.due(db)

    def ticks(self, db: Db, review: "Review") -> list["Tick"]:
        from gm_companion.campaign.wrestling import at_the_bell

        return list(at_the_bell.ticks(db, review))

    def newcomer(self, db: Db, game: AnyGame, name: str) -> Wrestler:
        return all_at(name, settings.house_rules(db, GAME))

    def plan_between(self, db: Db, cast: Sequence[PersonId]) -> MatchPlan:
        """Plan a match in which partners are one side, unless that would leave them nobody to wrestle."""
        from gm_companion.campaign.wrestling.booking import usual_plan

        whole = (
            team for team in teams.listing(db) if len(team.members) > 1 and set(team.members) < set(cast)
        )
        sides = {person: team.name for team in whole for person in team.members}
        return replace(usual_plan(db), entrants=tuple(Entrant(each, sides.get(each, "")) for each in cast))

    def line_as_read(self, db: Db, text: str) -> str:
        """Read one typed line. One with an unknown name is taken for prose, so that it adds nobody."""
        from gm_companion.campaign.wrestling.booking import vocabulary
        from gm_companion.rules.wrestling.typed_lines.reading import read_lines

        match read_lines(text, vocabulary(db)):
            case [only] if not only.doubt and all(name.members for name in only.line.everyone):
                return str(only.line)
        return ""

    def book_line(self, db: Db, text: str, show_id: ShowId | None) -> BoutId:
        from gm_companion.campaign.wrestling.booking import book_lines

        return book_lines(db, text, show_id)[0]

    def plan_with_note(self, plan: MatchPlan, text: str) -> MatchPlan:
        return replace(plan, notes=(*plan.notes, replace(new_note(text, plan.notes), secret=True)))

    def cast_on_card(self, db: Db, head: Header, cast: tuple[Wrestler, ...]) -> tuple[Wrestler, ...]:
        if not any(each.overused for each in cast):
            return cast
        from gm_companion.campaign.wrestling import overuse

        spent = {each.id for each in cast if each.overused and overuse.is_spent_before(db, head, each.id)}
        return tuple(replace(each, overused=False) if each.id in spent else each for each in cast)

    def state_today(self, db: Db, stored: Match) -> Match:
        """Let a match in progress know the skills added since it began, which a newcomer may bring to it."""
        if stored.is_over:
            return stored
        rules, known = stored.rules, {skill.id for skill in stored.rules.skills}
        added = tuple(skill for skill in settings.house_rules(db, GAME).skills if skill.id not in known)
        return replace(
            stored, booking=replace(stored.booking, rules=replace(rules, skills=rules.skills + added))
        )

    def check_sheet_size(self, before: Wrestler | None, after: Wrestler) -> None:
        moves, traits = (len(before.moves), len(before.traits)) if before else (0, 0)
        _check_growth(after.name, "moves", moves, len(after.moves), MAX_MOVES)
        _check_growth(after.name, "traits", traits, len(after.traits), MAX_TRAITS)

    def check_rules_size(self, before: HouseRules, after: HouseRules) -> None:
        had, wanted = len(before.offered_skills), len(after.offered_skills)
        _check_growth("The campaign", "skills", had, wanted, MAX_SKILLS)

    def correct_postings(self, db: Db, books: Ledger, edited: Wrestler) -> Ledger:
        from gm_companion.campaign.wrestling import injuries

        return injuries.correct(db, books, edited)

    def own_records(self, db: Db) -> StoredRecords:
        yield "The move library", partial(library.move_library, db)


def _check_growth(owner: str, things: str, had: int, wanted: int, limit: int) -> None:
    """Refuse only growth, so that a campaign from before the limits keeps all that it holds."""
    if wanted > max(had, limit):
        raise Illegal(f"{owner} would have {wanted:,} {things}, and the limit is {limit}. Remove some first.")


STORAGE = WrestlingStorage()
