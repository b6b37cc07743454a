"""Random operations on the roster and its teams."""

from gm_companion.campaign.ledger import statement
from gm_companion.campaign.people import people, roster, teams
from gm_companion.campaign.storage import schema, settings
from gm_companion.rules.values import replace
from tests.durability.operations.invention import varied
from tests.durability.operations.picks import DATES, GAMES, WRESTLING, either, name, one_of, row, some_people
from tests.durability.operations.register import operation


@operation(4)
def change_the_roster(db, rng):
    game = rng.choice(GAMES)
    (who,) = some_people(db, rng, game, 1)
    accounts = [each.key for each in game.accounts(settings.house_rules(db, game))]
    either(
        rng,
        lambda: roster.add(db, game, game.person_type(name(rng))),
        lambda: roster.add(db, game, varied(game.person_type(name(rng)), rng)),
        lambda: roster.save(db, game, varied(people.get(db, game, who), rng)),
        lambda: roster.save(db, game, replace(people.get(db, game, who), name=name(rng))),
        lambda: roster.duplicate(db, game, who),
        lambda: roster.set_portrait(db, one_of(rng, filter(None, [who])), rng.randbytes(rng.choice((0, 40)))),
        lambda: statement.award(db, game, who, rng.choice(accounts), rng.randint(-3, 9), "For luck"),
        lambda: roster.delete(db, game, who),
    )


@operation(1)
def rename_a_move(db, rng):
    wrestler = one_of(rng, (each for each in people.everyone(db, WRESTLING) if each.moves))
    old = rng.choice(wrestler.moves)
    moves = tuple(replace(move, name=name(rng)) if move is old else move for move in wrestler.moves)
    roster.save(db, WRESTLING, replace(wrestler, moves=moves))


@operation(1)
def change_the_teams(db, rng):
    members = some_people(db, rng, WRESTLING, 2)
    either(
        rng,
        lambda: teams.add(db, name(rng), members),
        lambda: teams.rename(db, row(db, rng, schema.teams), name(rng)),
        lambda: teams.set_members(db, row(db, rng, schema.teams), members),
        lambda: teams.redate(db, row(db, rng, schema.team_events), rng.choice(DATES)),
        lambda: teams.delete(db, row(db, rng, schema.teams)),
    )
