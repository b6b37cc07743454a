"""Every operation on a campaign, with arguments picked at random from what is in it.

Each is a function of a `Db` and a `Random`. Many picks are illegal, and must be refused.
"""

from enum import Enum
from functools import partial
from types import UnionType

from msgspec import inspect, structs
from sqlalchemy import select

from gm_companion import locations
from gm_companion.campaign.bouts import bouts, consequences, finalising, log
from gm_companion.campaign.grappling import booth
from gm_companion.campaign.ledger import statement
from gm_companion.campaign.people import imports, people, roster, teams
from gm_companion.campaign.shows import shows, titles
from gm_companion.campaign.storage import schema, settings
from gm_companion.campaign.story import journal
from gm_companion.campaign.wrestling import catalogue
from gm_companion.campaign.wrestling.library import move_library
from gm_companion.exchange.arrival import Arrival
from gm_companion.exchange.bout_reading import read_bout
from gm_companion.registry import GAME_NAMES, game_named
from gm_companion.rules.boxing import engine as boxing_engine
from gm_companion.rules.boxing import rulings as boxing_rulings
from gm_companion.rules.boxing.plan import Bet, Corner, FightPlan
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import Status
from gm_companion.rules.grappling import engine as grappling_engine
from gm_companion.rules.grappling import plan as grappling
from gm_companion.rules.grappling import rulings as grappling_rulings
from gm_companion.rules.grappling.day import Booth
from gm_companion.rules.ledger import Consequence, Kind
from gm_companion.rules.log import Note
from gm_companion.rules.play import advance, advance_turn, app_answer
from gm_companion.rules.steps import Answer
from gm_companion.rules.values import Value, replace
from gm_companion.rules.wrestling import editing
from gm_companion.rules.wrestling import rulings as wrestling_rulings
from gm_companion.rules.wrestling.library import LibraryMove
from gm_companion.rules.wrestling.plan import Calling, Entrant, Finish, MatchPlan, Spot
from gm_companion.rules.wrestling.skills import Contact

GAMES = WRESTLING, GRAPPLING, BOXING = tuple(map(game_named, GAME_NAMES))
WORDS = ("Ana", "Bo", "La Peña", "力道山", "<Big> & 100%", "O'Hara", "Power", "Aerial", "Dropkick", "")
DATES = ("1987-03-29", "2031-04-25", "2031-05-02", "2999-12-31")
UNFINISHED = Status.BOOKED, Status.LIVE
_RULINGS = {
    WRESTLING: [wrestling_rulings],
    GRAPPLING: [grappling_rulings, grappling_engine],
    BOXING: [boxing_rulings, boxing_engine],
}

OPERATIONS = {}
"""By name, each with how often it is picked."""


def operation(weight):
    def register(function):
        OPERATIONS[function.__name__] = function, weight
        return function

    return register


def any_operation(db, rng):
    functions, weights = zip(*OPERATIONS.values(), strict=True)
    rng.choices(functions, weights)[0](db, rng)


def one_of(rng, options):
    if not (options := list(options)):
        raise Refusal("There is nothing to choose from.")
    return rng.choice(options)


def row(db, rng, table, *where):
    return one_of(rng, db.scalars(select(table.c.id).where(*where).order_by(table.c.id)))


def bout(db, rng, *statuses, game=None):
    c = schema.bouts.c
    bout_id = row(
        db, rng, schema.bouts, c.status.in_(statuses or Status), c.game == game.name if game else True
    )
    return game_named(bouts.header(db, bout_id).game), bout_id


def some_people(db, rng, game, count):
    ids = [each.id for each in people.listing(db, game)]
    return [*rng.sample(ids, min(count, len(ids))), *[0] * count][:count]


def name(rng):
    return f"{rng.choice(WORDS)} {rng.choice(('', rng.randrange(99)))}"


def invented(shape, rng, cast=(0,), seen=(), field=""):
    """A value of any type. Parts may come from the values `seen`, since a ruling must name a real roll."""
    shape = rng.choice(shape.__args__) if isinstance(shape, UnionType) else shape
    kind = shape if isinstance(shape, inspect.Type) else inspect.type_info(shape)
    more = partial(invented, rng=rng, cast=cast, seen=seen)
    match kind:
        case inspect.StructType(cls=cls) if real := [each for each in seen if type(each) is cls]:
            return rng.choice(real[-3:])
        case inspect.StructType(cls=cls, fields=fields):
            wanted = [each for each in fields if each.required or rng.random() < 0.5]
            return cls(**{each.name: more(each.type, field=each.name) for each in wanted})
        case inspect.UnionType(types=types):
            return more(rng.choice(types), field=field)
        case inspect.TupleType(item_types=types):
            return tuple(map(more, types))
        case inspect.VarTupleType(item_type=item):
            return tuple(more(item) for _ in range(rng.choice((0, 1, 3))))
        case inspect.DictType(key_type=key, value_type=value):
            return {more(key): more(value) for _ in range(rng.randrange(3))}
        case inspect.EnumType(cls=cls):
            return rng.choice(list(cls))
        case inspect.IntType():
            special = {"person": cast, "side": (0, 1), "id": (0,), "posting": (0,)}
            return rng.choice(special.get(field, (-1, 0, 1, 1, 2, 2, 3, 9, 10, 10)))
        case inspect.StrType():
            return rng.choice(WORDS)
        case inspect.BoolType():
            return rng.random() < 0.5
        case inspect.NoneType():
            return None
    raise NotImplementedError(kind)


def values_in(value):
    if isinstance(value, Value):
        yield value
        value = tuple(getattr(value, field) for field in value.__struct_fields__)
    if isinstance(value, tuple):
        for part in value:
            yield from values_in(part)


def varied(value, rng):
    """With one field changed."""
    field = rng.choice([each for each in inspect.type_info(type(value)).fields if each.name != "id"])
    return replace(value, **{field.name: invented(field.type, rng)})


def spot(db, rng, cast):
    performer, receiver = rng.choice(cast), rng.choice(cast)
    moves = [move.name for move in people.get(db, WRESTLING, performer).moves]
    skill = rng.choice(settings.house_rules(db, WRESTLING).skill_names)
    return Spot(performer, skill, receiver=receiver * (receiver != performer), move=rng.choice(["", *moves]))


def plan(db, rng, game):
    first, second, third, fourth = cast = some_people(db, rng, game, 4)
    if game is GRAPPLING:
        corners = grappling.Corner(first), grappling.Corner(second)
        terms = rng.choice((None, grappling.Terms(5, 80, third)))
        return grappling.ContestPlan(corners=corners, best_of=rng.choice((1, 3)), terms=terms)
    if game is BOXING:
        bets = (Bet(third, Corner.RED, 1),) * bool(third and rng.random() < 0.3)
        return FightPlan(boxers=(first, second), rounds=rng.choice((2, 4)), threat=not fourth, bets=bets)
    cast = list(filter(None, cast[: rng.choice((2, 2, 4))]))
    sides = ("Us", "Us", "Them", "Them") if len(cast) == 4 else ("",) * len(cast)
    return MatchPlan(
        entrants=tuple(map(Entrant, cast, sides)),
        calling=rng.choice(list(Calling)),
        minutes=rng.choice((0, 5)),
        notes=("Work the leg",) * rng.randrange(2),
        finish=Finish(rng.choice((0, first))),
        spots=tuple(spot(db, rng, cast) for _ in range(rng.randrange(6) * bool(cast))),
    )


def _either(rng, *choices):
    rng.choice(choices)()


@operation(4)
def change_the_roster(db, rng):
    game = rng.choice(GAMES)
    (who,) = some_people(db, rng, game, 1)
    accounts = game.accounts(settings.house_rules(db, game))
    _either(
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


@operation(3)
def book(db, rng):
    game = rng.choice(GAMES)
    bouts.book(db, game, plan(db, rng, game), rng.choice([None, *(each.id for each in shows.listing(db))]))


@operation(3)
def replan(db, rng):
    game, bout_id = bout(db, rng, *UNFINISHED, Status.OVER)
    state = bouts.state_of(db, game, bout_id)
    old = game.booking(state).plan
    swap = {rng.choice(game.cast(old) or (0,)): some_people(db, rng, game, 1)[0]}
    plans = [replace(old, title=name(rng)), game.recast(old, swap), plan(db, rng, game)]
    if game is WRESTLING and old.cast:
        played, at = len(state.played), rng.randrange(len(old.timeline) + 1)
        plans += [editing.insert(old, played, max(at, played), spot(db, rng, old.cast))] * 2
    bouts.replan(db, game, bout_id, rng.choice(plans), "Change the plan")


@operation(8)
def roll(db, rng):
    game, bout_id = bout(db, rng, *UNFINISHED)
    state = bouts.state_of(db, game, bout_id)
    _either(
        rng,
        lambda: bouts.answer(db, game, bout_id, app_answer(game, state, game.need(state), rng), "Roll"),
        lambda: bouts.play(db, game, bout_id, lambda _: advance_turn(game, state, rng), "Roll a turn"),
        lambda: bouts.play(db, game, bout_id, lambda _: advance(game, state, rng, unattended=True), "Run"),
    )


@operation(6)
def rule(db, rng):
    game, bout_id = bout(db, rng, Status.LIVE, Status.OVER)
    state, modules = bouts.state_of(db, game, bout_id), [each.__name__ for each in _RULINGS[game]]
    ruling = rng.choice([each for each in Answer.__subclasses__() if each.__module__ in modules])
    part = partial(invented, rng=rng, cast=game.cast(game.booking(state).plan), seen=list(values_in(state)))
    given = ruling(**{each.name: part(each.type, field=each.name) for each in structs.fields(ruling)})
    bouts.answer(db, game, bout_id, given, "Rule")


@operation(3)
def edit_the_consequences(db, rng):
    _, bout_id = bout(db, rng, Status.OVER)
    found = consequences.review(db, bout_id)
    at, who = rng.randrange(len(found.lines)), one_of(rng, found.names)
    line = found.lines[at]
    added = (
        Consequence(Kind.CHANGE, who, rng.choice(found.accounts), rng.randint(-5, 9), "Earned"),
        Consequence(Kind.INJURY, who, "minor", 2, "knee"),
        Consequence(Kind.BURNED_TOWN, subject="Saltby"),
    )
    if line.consequence.kind in (Kind.RESULT, Kind.TITLE):
        edited = replace(line.consequence, subject=rng.choice(["", *(side.name for side in found.sides)]))
    else:
        edited = replace(line.consequence, amount=rng.randrange(4))
    _either(
        rng,
        lambda: consequences.add(db, bout_id, rng.choice(added)),
        lambda: consequences.edit(db, bout_id, at, edited),
        lambda: consequences.drop(db, bout_id, at, not line.dropped),
    )


@operation(3)
def finalise(db, rng):
    finalising.finalise(db, bout(db, rng, Status.OVER)[1])


@operation(2)
def reopen(db, rng):
    finalising.reopen(db, bout(db, rng, Status.FINAL)[1])


@operation(2)
def tend_a_bout(db, rng):
    game, bout_id = bout(db, rng)
    _either(
        rng,
        lambda: bouts.log_aside(db, game, rng.choice((bout_id, None)), [Note(0, name(rng))], "Note"),
        lambda: log.mark_shared(db, bout_id, len(log.of_bout(db, bout_id))),
        lambda: titles.put_at_stake(
            db, bout_id, rng.choice([None, *(t.id for t in titles.listing(db, game))])
        ),
        lambda: shows.move_bout(db, bout_id, rng.choice([None, *(each.id for each in shows.listing(db))])),
        lambda: shows.reorder(db, bouts.header(db, bout_id).show_id or 0, bout_id, rng.randrange(4)),
        lambda: shows.delete_bout(db, bout_id),
    )


@operation(2)
def change_the_shows(db, rng):
    def show():
        return one_of(rng, shows.listing(db))

    _either(
        rng,
        lambda: shows.add(db, shows.Show(name(rng), rng.choice(DATES), "Saltby", attendance=300)),
        lambda: shows.add_next(db),
        lambda: shows.start_next(db),
        lambda: shows.save(db, replace(show(), name=name(rng), date=rng.choice(DATES))),
        lambda: shows.delete(db, show().id),
    )


@operation(4)
def run_the_booth(db, rng):
    first, second = some_people(db, rng, GRAPPLING, 2)
    terms = Booth(
        number=rng.randint(1, 2), date=rng.choice(DATES), champion=first, manager=second, spectators=90
    )

    def day():
        return one_of(rng, booth.days(db))[0]

    def waiting(day_id):
        return day_id, one_of(rng, booth.load(db, day_id).queue).id

    _either(
        rng,
        lambda: booth.open_day(db, terms),
        lambda: booth.edit_day(db, day(), terms),
        lambda: booth.next_day(db, day()),
        lambda: booth.bout_to_show(db, day()),
        *[lambda: booth.add_challenger(db, day(), first)] * 3,
        lambda: booth.reorder(db, *waiting(day()), rng.randrange(3)),
        lambda: booth.use_ring(db, bout(db, rng, *UNFINISHED, game=GRAPPLING)[1], "Use the ring"),
        lambda: booth.delete_day(db, day()),
    )


@operation(3)
def change_the_titles(db, rng):
    game = rng.choice(GAMES)
    names = ["", "A stranger", *(each.name for each in people.listing(db, game))]
    holder, date = titles.side_named(db, game, rng.choice(names)), rng.choice(DATES)

    def title():
        return one_of(rng, titles.listing(db, game)).id

    def event():
        return row(db, rng, schema.title_events, schema.title_events.c.title_id == title())

    _either(
        rng,
        *[lambda: titles.add(db, game, name(rng))] * 2,
        lambda: titles.put_at_stake(db, bout(db, rng, game=game)[1], title()),
        lambda: titles.rename(db, title(), name(rng)),
        lambda: titles.set_retired(db, title(), rng.random() < 0.5),
        *[lambda: titles.enter_holder(db, title(), holder, date)] * 2,
        lambda: titles.correct_holder(db, event(), holder, date, "Corrected"),
        lambda: titles.remove_holder(db, event()),
        lambda: titles.delete(db, title()),
    )


@operation(1)
def change_the_teams(db, rng):
    members = some_people(db, rng, WRESTLING, 2)
    _either(
        rng,
        lambda: teams.add(db, name(rng), members),
        lambda: teams.rename(db, row(db, rng, schema.teams), name(rng)),
        lambda: teams.set_members(db, row(db, rng, schema.teams), members),
        lambda: teams.delete(db, row(db, rng, schema.teams)),
    )


@operation(3)
def change_the_rules(db, rng):
    game, rules = rng.choice(GAMES), settings.house_rules(db, WRESTLING)
    skill, move = rng.choice(rules.skills).name, rng.choice(move_library(db)).name
    table = tuple(replace(grade, shows=rng.randrange(4)) for grade in rules.injury_table)

    def switch():
        own = settings.house_rules(db, game)
        field = rng.choice(own.__struct_fields__)
        if isinstance(now := getattr(own, field), Enum):
            own = replace(own, **{field: rng.choice(list(type(now)))})
        elif isinstance(now, Value):
            own = replace(own, **{field: varied(now, rng)})
        settings.set_house_rules(db, game, own)

    _either(
        rng,
        *[switch] * 2,
        lambda: catalogue.add_skill(db, name(rng)),
        *[lambda: catalogue.rename_skill(db, skill, name(rng))] * 2,
        lambda: catalogue.describe_skill(db, skill, rng.choice(list(Contact)), "arm"),
        lambda: catalogue.remove_skill(db, skill),
        lambda: catalogue.restore_skill(db, skill),
        lambda: catalogue.save_move(
            db, replace(invented(LibraryMove, rng), skill=skill), rng.choice(("", move))
        ),
        lambda: catalogue.delete_move(db, move),
        lambda: catalogue.set_injury_table(db, table),
    )


@operation(1)
def keep_the_journal(db, rng):
    _either(
        rng,
        lambda: journal.add(db, name(rng)),
        lambda: journal.save(db, journal.Note(row(db, rng, schema.journal), rng.choice(DATES), name(rng))),
        lambda: journal.delete(db, row(db, rng, schema.journal)),
    )


@operation(1)
def import_a_roster(db, rng, size=3):
    game = rng.choice(GAMES)
    added = [game.person_type(f"Recruit {rng.getrandbits(40)}") for _ in range(size)]
    changed = [replace(each, notes=name(rng)) for each in people.everyone(db, game)[:2]]
    imports.merge_roster(db, game, added, changed, settings.house_rules(db, game), "roster.csv")


@operation(1)
def import_a_bout(db, rng):
    file = read_bout(rng.choice(sorted(locations.resource("bouts").iterdir())))
    game = game_named(file.game)
    arrival = Arrival(file, settings.house_rules(db, game))
    imports.add_bout(db, game, arrival.booking, arrival.replay if arrival.is_played else None)
