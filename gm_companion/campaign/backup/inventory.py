"""What a campaign holds, counted."""

from sqlalchemy import func, select

from gm_companion.campaign.shows import calendar
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db
from gm_companion.registry import GAME_NAMES, game_named
from gm_companion.rules.game import BoutKind, Status
from gm_companion.rules.values import Value
from gm_companion.rules.words import counted

STATUS_WORDS = {
    Status.FINAL: "finalised",
    Status.OVER: "waiting to be finalised",
    Status.LIVE: "under way",
    Status.BOOKED: "booked",
}


class GameInventory(Value):
    game: str
    people: int
    bouts: dict[Status, int]

    def __str__(self) -> str:
        game = game_named(self.game)
        bouts = counted(sum(self.bouts.values()), game.bout_noun)
        states = ", ".join(
            f"{self.bouts[at]} {words}" for at, words in STATUS_WORDS.items() if at in self.bouts
        )
        return f"{counted(self.people, game.person_noun)}, {bouts}" + (f" ({states})" if states else "")


class Inventory(Value):
    games: tuple[GameInventory, ...]
    shows: int
    titles: int
    teams: int
    notes: int
    dice: int
    scenes: int = 0

    @property
    def brief(self) -> str:
        people = counted(sum(game.people for game in self.games), "person", "people")
        return f"{people}, {counted(sum(sum(game.bouts.values()) for game in self.games), 'bout')}"

    @property
    def lines(self) -> list[str]:
        others = (
            counted(self.shows, "show"),
            counted(self.scenes, "scene") if self.scenes else "",
            counted(self.titles, "title"),
            counted(self.teams, "team"),
            counted(self.notes, "journal note"),
            f"{counted(self.dice, 'die', 'dice')} rolled",
        )
        return [*(f"{game.game.title()}: {game}" for game in self.games), ", ".join(filter(None, others))]


def inventory(db: Db) -> Inventory:
    people, bouts, shows = schema.people, schema.bouts, schema.shows

    def of_game(game: str) -> GameInventory:
        fought = bouts.c.game == game, bouts.c.kind != BoutKind.SCENE
        by_status = select(bouts.c.status, func.count()).where(*fought).group_by(bouts.c.status)
        return GameInventory(
            game,
            db.scalar(select(func.count()).where(people.c.game == game)) or 0,
            {Status(status): number for status, number in db.execute(by_status) if status in STATUS_WORDS},
        )

    titles, teams, notes = (
        db.scalar(select(func.count()).select_from(table)) or 0
        for table in (schema.titles, schema.teams, schema.journal)
    )
    return Inventory(
        tuple(map(of_game, GAME_NAMES)),
        db.scalar(select(func.count()).where(shows.c.kind == calendar.SHOW)) or 0,
        titles,
        teams,
        notes,
        db.scalar(select(func.sum(schema.face_counts.c.times))) or 0,
        db.scalar(select(func.count()).where(bouts.c.kind == BoutKind.SCENE)) or 0,
    )
