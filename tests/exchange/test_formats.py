"""What every game's format owes to the manual and to the roster."""

import re
from pathlib import Path

import pytest
from msgspec import inspect

from gm_companion.exchange.bout_reading import parse_bout, play
from gm_companion.registry import GAME_NAMES, format_named, game_named

MANUAL = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text("utf-8")


def section(heading):
    return MANUAL.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


def keys(kind):
    for field in getattr(kind, "fields", ()):
        yield field.encode_name
        yield from keys(field.type)
    for inner in (*getattr(kind, "types", ()), *([kind.item_type] if hasattr(kind, "item_type") else ())):
        yield from keys(inner)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_manual_has_every_public_key_and_an_example_that_plays(game):
    form, text = format_named(game), section("The bout file") + section(game.title())
    (example,) = re.findall(r"```toml\n(.*?)```", text, re.DOTALL)
    printed = form.play_report(play(parse_bout(example, game)))
    switches = (switch.field for switch in game_named(game).switches)
    public = {*keys(inspect.type_info(form.bout_shape)), *printed, *switches}
    assert {key for key in public if f"`{key}`" not in text} == set()
