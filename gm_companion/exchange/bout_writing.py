"""Writing a bout file: a played bout only if it would replay the same."""

import json
import textwrap
from collections import Counter
from pathlib import Path
from typing import Any

import tomli_w

from gm_companion import entropy
from gm_companion.exchange import files
from gm_companion.exchange.bout_reading import parse_bout, play, play_as_given
from gm_companion.exchange.shapes import BoutShape, plain
from gm_companion.registry import format_named, game_named
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.log import Rolled, Ruling, standing
from gm_companion.rules.play import advance
from gm_companion.rules.values import replace

_RULINGS_QUOTED = 5
_LINE = 100


def write_bout(bout: Bout[Any], path: Path, *, plan_only: bool = False) -> None:
    """Write a bout file: JSON if the name ends in `.json`, otherwise TOML."""
    text = bout_text(bout, plan_only=plan_only, as_json=path.suffix.lower() == ".json")
    files.write_bytes(path, text.encode())


def bout_text(bout: Bout[Any], *, plan_only: bool = False, as_json: bool = False) -> str:
    if not plan_only and (reason := why_not_replayable(bout)):
        raise Refusal(reason)
    data = plain(_shape(bout, played=not plan_only))
    text = json.dumps(data, ensure_ascii=False, indent=2) + "\n" if as_json else _toml(data)
    # A plan that is still being booked may lack something that every bout file has.
    parse_bout(text, f"This {game_named(bout.game).bout_noun} cannot be exported yet")
    return text


def why_not_replayable(bout: Bout[Any]) -> str:
    """Why a file of this bout, read back, would not give the same rolls and result. Empty if it would."""
    if bout.status is Status.BOOKED:
        return ""
    rulings = [entry.text for entry in standing(bout.entries) if isinstance(entry, Ruling)]
    try:
        file = parse_bout(json.dumps(plain(_shape(bout, played=True))), "replay")
        replayed = play_as_given(file) if bout.status is Status.LIVE else play(file)
        # A ruling may not have had its effect yet, as with dice given for the next roll.
        if _result(replayed) == _result(bout) and (not rulings or _future(replayed) == _future(bout)):
            return ""
    except Refusal:
        pass
    lead = f"This {game_named(bout.game).bout_noun} would not replay the same from a bout file"
    if not rulings:
        return f"{lead}: it rests on a choice, a hidden roll or an edited table that the file cannot hold."
    more = ["…"] if len(rulings) > _RULINGS_QUOTED else []
    return "\n• ".join((f"{lead}, which cannot hold the GM’s rulings:", *rulings[:_RULINGS_QUOTED], *more))


def _shape(bout: Bout[Any], *, played: bool) -> BoutShape:
    game, form = game_named(bout.game), format_named(bout.game)
    booking, usual = game.booking(bout.state), game.rules_type()
    played = played and bout.status is not Status.BOOKED
    shape: BoutShape = form.played_shape(bout) if played else form.shape(booking)
    settings = {switch.field: getattr(booking.rules, switch.field) for switch in game.switches}
    return replace(
        shape,
        game=game.name,
        title=booking.plan.title,
        gm_notes=booking.plan.gm_notes,
        house_rules={field: value for field, value in settings.items() if value != getattr(usual, field)},
        rolls=tuple(roll.faces for roll in _rolls(bout)) if played else (),
    )


def _rolls(bout: Bout[Any]) -> list[Rolled]:
    """The rolls for a file: not the GM's free rolls, which have no check, nor any that a file never makes."""
    rolled = (entry for entry in standing(bout.entries) if isinstance(entry, Rolled))
    return [roll for roll in rolled if roll.check and format_named(bout.game).is_filed(roll)]


def _result(bout: Bout[Any]) -> object:
    """All that a replay must reproduce, without the ids and the show, which a file does not keep."""
    game = game_named(bout.game)
    outcome = game.outcome(bout.state)
    consequences = game.consequences(bout.state) if outcome else ()
    return (
        [(roll.turn, roll.who, roll.check, roll.faces, roll.target, roll.net) for roll in _rolls(bout)],
        format_named(bout.game).replayed_report(bout),
        outcome and outcome.text,
        Counter(each.figures for each in consequences if format_named(bout.game).is_replayed(each)),
    )


def _future(bout: Bout[Any]) -> object:
    """The result that the bout would have if it were played on with one fixed stream of dice."""
    rest = advance(game_named(bout.game), bout.state, entropy.chance(0), unattended=True)
    return _result(replace(bout, state=rest.state, entries=bout.entries + rest.entries))


def _toml(data: dict[str, Any]) -> str:
    """A bout as TOML. The rolls are laid out here, since the library would give every face its own line."""
    head: dict[str, Any] = {key: data.pop(key) for key in ("game", "title") if key in data}
    rolls = " ".join(f"{json.dumps(roll, separators=(',', ':'))}," for roll in data.pop("rolls", ()))
    lines = textwrap.fill(
        rolls, _LINE, initial_indent="    ", subsequent_indent="    ", break_long_words=False
    )
    return tomli_w.dumps(head) + (f"rolls = [\n{lines}\n]\n" if rolls else "") + tomli_w.dumps(data)
