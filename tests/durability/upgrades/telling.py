"""All that a campaign tells its GM, as plain JSON, whichever release reads it.

This module imports none of the app. It is handed one release's modules by name, as `app`.
"""

import json
import random
from contextlib import suppress

import msgspec


def told(db, app):
    games = [app.game_named(name) for name in ("wrestling", "grappling", "boxing")]
    bouts = [bout for (bout,) in db.connection.exec_driver_sql("SELECT id FROM bouts ORDER BY id").all()]
    return _plain(
        {
            "undo and redo": app.undo.labels(db),
            **_books(db, app, games),
            "bouts": {bout: _bout(db, app, bout) for bout in bouts},
            "lists of bouts": app.records.find(db, app.records.BoutFilter()),
            "shows": [(show, app.shows.card(db, show.id)) for show in app.shows.listing(db)],
            "skills": [skill.name for skill in app.settings.house_rules(db, games[0]).skills],
            "teams": app.teams.listing(db),
            "journal": app.journal.notes(db),
            "dice": app.dice_log.faces(db),
        }
    )


def played_on(db, app):
    """Play every started bout to the bell with the same dice, finalise it, and tell the books."""
    games = [app.game_named(name) for name in ("wrestling", "grappling", "boxing")]
    query = "SELECT id, game FROM bouts WHERE status IN ('live', 'over') ORDER BY id"
    refused = []
    for bout, name in db.connection.exec_driver_sql(query).all():
        game, dice = app.game_named(name), random.Random(bout)
        try:
            app.bouts.play(
                db,
                game,
                bout,
                lambda state, game=game, dice=dice: app.advance(game, state, dice, unattended=True),
                "Run",
            )
            app.finalising.finalise(db, bout)
        except app.Refusal:
            refused.append(bout)
    return _plain({"refused": refused, **_books(db, app, games)})


def differences(old, new, place=""):
    """Yield each thing that `old` says and `new` does not. A later release may say more of an object."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from differences(value, new.get(key, "<nothing>"), f"{place}/{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for at, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{place}/{at}")
    elif old != new:
        yield f"{place}: {old!r} became {new!r}"


def _books(db, app, games):
    everyone = {game.name: app.people.everyone(db, game) for game in games}
    return {
        "people": [
            json.loads(app.roster_json(game.name, everyone[game.name], app.settings.house_rules(db, game)))
            for game in games
        ],
        "statements": [
            [
                _fields(line, "date", "account", "amount", "reason", "bout")
                for line in app.statement.changes(db, person.id)
            ]
            for people in everyone.values()
            for person in people
        ],
        "rankings": [app.standings.rankings(db, game.name) for game in games],
        "lineages": [
            (title.name, title.retired, [_reign(reign) for reign in app.titles.lineage(db, title.id)])
            for title in app.titles.listing(db)
        ],
    }


def _reign(reign):
    events = reign.won, *reign.defences
    return reign.until, [
        (each.date, each.holder.name, each.holder.members, each.note, each.bout) for each in events
    ]


def _bout(db, app, bout_id):
    bout = app.bouts.load_any(db, bout_id)
    said = {"status": bout.status, "log": bout.entries}
    # A bout that still lacks someone has no file.
    with suppress(app.Refusal):
        said["file"] = json.loads(app.bout_text(bout, plan_only=True, as_json=True))
    if bout.status in ("over", "final"):
        review = app.consequences.review(db, bout_id)
        said["bell"] = [
            (*app.words(review, line.consequence), line.dropped, app.is_edited(line)) for line in review.lines
        ]
    return said


def _fields(value, *names):
    return {name: getattr(value, name) for name in names}


def _plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))
