"""Reading a bout file, and playing it."""

import re
from collections import deque
from collections.abc import Sized
from pathlib import Path
from typing import Any

import msgspec

from gm_companion import entropy
from gm_companion.exchange import files
from gm_companion.exchange.pasted_dice import read_faces
from gm_companion.exchange.places import at, spelling, unknown
from gm_companion.exchange.rosters.sheets import MAX_BYTES
from gm_companion.exchange.shapes import BoutShape, convert, option_key
from gm_companion.registry import GAME_NAMES, format_named, game_named
from gm_companion.rules.booking import Booking
from gm_companion.rules.dice import Chance
from gm_companion.rules.errors import Illegal, Malformed, Refusal
from gm_companion.rules.game import AnyGame, Bout, Status
from gm_companion.rules.log import Entry
from gm_companion.rules.play import app_answer
from gm_companion.rules.steps import Answer, CardsNeed, DiceNeed, Faces, InputNeed, Need
from gm_companion.rules.switches import Switch
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import counted, listed

MAX_BOUT_BYTES = 5 * files.MEGABYTE

_WHOLE = re.compile(r"[-+]?[0-9]{1,30}")
_NAMES_A_GAME = re.compile(r'\s*\{.*?"game"\s*:\s*"', re.IGNORECASE | re.DOTALL)


class BoutFile(Value):
    name: str
    """The name by which messages call the file."""
    game: str
    shape: BoutShape
    booking: Booking[Any, Any, Any]
    """What the file books, with the house rules as they play with nobody to ask."""

    def chance(self) -> Chance:
        """Return the file's dice. A number seeds the same ones with or without quotation marks round it."""
        seed = self.shape.seed
        return entropy.chance(int(seed) if isinstance(seed, str) and _WHOLE.fullmatch(seed.strip()) else seed)


def read_bout(path: Path) -> BoutFile:
    with at(str(path)):
        text = files.decode(files.read_bytes(path, MAX_BOUT_BYTES, "a bout file"))
    return parse_bout(text, str(path))


def parse_bout(text: str, name: str) -> BoutFile:
    """Read a bout from TOML or JSON. They are told apart by content, so the file may have any name."""
    with at(name):
        data = files.parse_json(text) if _is_json(text, name) else files.parse_toml(text)
        if not isinstance(data, dict):
            raise Malformed("This is a list or a single value, not a bout. A bout file holds one table.")
        game = _game_of(data)
        form = format_named(game.name)
        shape = convert(data, form.bout_shape)
        with at("house_rules"):
            rules = form.unattended(_house_rules(game, shape.house_rules))
        booking = booking_under(game.name, shape, rules)
        for person in booking.people:
            game.check_person(person)
        game.start(booking)
    return BoutFile(name, game.name, shape, booking)


def booking_under(game: str, shape: BoutShape, rules: Value) -> Booking[Any, Any, Any]:
    """What the file books, in the words of these house rules: a campaign may have renamed its skills."""
    booking = format_named(game).booking(shape, rules)
    return replace(booking, plan=replace(booking.plan, title=shape.title, gm_notes=shape.gm_notes))


def is_bout_file(path: Path) -> bool:
    """Whether a file holds a bout, as opposed to a roster, which may be JSON too."""
    if path.suffix.lower() != ".json":
        return path.suffix.lower() == ".toml"
    try:
        data = files.parse_json(files.decode(files.read_bytes(path, MAX_BYTES, "a file")))
    except Refusal:
        # One that is broken or too large must still get a bout file's message.
        return _NAMES_A_GAME.match(files.start_of(path)) is not None
    return isinstance(data, dict) and "game" in map(option_key, data)


def _is_json(text: str, name: str) -> bool:
    opening = files.opening(text)[:1]
    return opening == "{" or (opening == "[" and name.lower().endswith(".json"))


def _game_of(data: dict[str, object]) -> AnyGame:
    name = next((value for key, value in data.items() if option_key(key) == "game"), None)
    if name is None:
        raise Malformed(f"The key “game” is missing. Set it to {listed(GAME_NAMES, 'or')}.")
    with at("game"):
        return game_named(spelling("game", str(name), GAME_NAMES))


def _house_rules(game: AnyGame, given: dict[str, int | str]) -> Value:
    switches = {switch.field: switch for switch in game.switches}
    settings: dict[str, int | str] = {}
    for key, value in given.items():
        switch = switches.get(option_key(key))
        if switch is None:
            raise unknown("house rule", key, switches)
        if switch.field in settings:
            raise Malformed(f"The key “{switch.field}” is given twice.")
        with at(switch.field):
            settings[switch.field] = _setting(switch, value)
    rules: Value = msgspec.convert(settings, game.rules_type, strict=False)
    return rules


def _setting(switch: Switch, value: int | str) -> int | str:
    if switch.options:
        return spelling("option", option_key(str(value)), (str(option.key) for option in switch.options))
    amount = convert(value, int)
    if not switch.least <= amount <= switch.most:
        raise Illegal(f"This is a whole number from {switch.least} to {switch.most:,}, not {amount}.")
    return amount


def booked(file: BoutFile) -> Bout[Any]:
    """The bout before its first roll."""
    return Bout(file.game, game_named(file.game).start(file.booking))


def play(file: BoutFile) -> Bout[Any]:
    """The bout played to its end: from the file while that lasts, then with the app's dice."""
    return _replay(file, to_the_end=True)


def play_as_given(file: BoutFile) -> Bout[Any]:
    """The bout as far as the file itself takes it, for the GM to carry on."""
    return _replay(file, to_the_end=False)


def _replay(file: BoutFile, *, to_the_end: bool) -> Bout[Any]:
    game, form, chance = game_named(file.game), format_named(file.game), file.chance()
    rolls = deque(enumerate(file.shape.rolls, 1))
    state = last_given = game.start(file.booking)
    entries: list[Entry] = []
    given_entries = 0
    with at(file.name):
        while (need := game.need(state)) is not None:
            with at(f"{game.turn_noun} {turn}" if (turn := game.turn(state)) else "before the bell"):
                answer = form.given(file.shape, state, need) or _next_roll(rolls, need)
                if answer is None and not to_the_end and _file_has_run_out(need, rolls):
                    # Choices made since the last given answer were the app's: they go back to the GM.
                    status = Status.LIVE if given_entries else Status.BOOKED
                    return Bout(file.game, last_given, status, tuple(entries[:given_entries]))
                step = game.answer(state, answer or app_answer(game, state, need, chance))
            state = step.state
            entries += step.entries
            if answer is not None:
                last_given, given_entries = state, len(entries)
        if rolls:
            left = counted(len(rolls), "roll is", "rolls are")
            raise Illegal(f"roll {rolls[0][0]}: The {game.bout_noun} is over, and {left} left over.")
        form.check_nothing_left(file.shape, state)
    if not to_the_end and not given_entries:
        return booked(file)
    return Bout(file.game, state, Status.OVER, tuple(entries))


def _file_has_run_out(need: Need, rolls: Sized) -> bool:
    """Whether the file has nothing for this need.

    An empty minute is skipped only on the way to more rolls. After the last, it is the GM's to fill.
    """
    return isinstance(need, DiceNeed | CardsNeed) or (isinstance(need, InputNeed) and not rolls)


def _next_roll(rolls: deque[tuple[int, tuple[int, ...] | str]], need: Need) -> Answer | None:
    if not rolls or not isinstance(need, DiceNeed):
        return None
    number, roll = rolls.popleft()
    with at(f"roll {number} ({need.who}, {need.label})"):
        faces = read_faces(roll, need.dice.sides) if isinstance(roll, str) else roll
        need.dice.check(faces, whole=True)
    return Faces(faces, typed=True)
