"""A played bout's whole log, as `play` prints it."""

from typing import Any

from gm_companion.registry import game_named
from gm_companion.rules.game import Bout, billing
from gm_companion.rules.log import Drawn, Entry, Heading, Rolled, standing


def log_text(bout: Bout[Any]) -> str:
    game = game_named(bout.game)
    lines = [billing(game, game.booking(bout.state))]
    lines += (_line(entry, game.turn_noun) for entry in standing(bout.entries))
    if outcome := game.outcome(bout.state):
        lines += ("", f"Result: {outcome.text}")
    return "\n".join(lines)


def _line(entry: Entry, turn_noun: str) -> str:
    match entry:
        case Heading(turn, text):
            is_numbered = not turn or text.casefold().startswith(f"{turn_noun} {turn}")
            return f"\n{text}" if is_numbered else f"\n{turn}. {text}"
        case Rolled():
            dice = f"{entry.count}d{entry.sides}" + (f", {entry.goal}" if entry.goal else "")
            return _shown(entry, f" ({dice})", " ".join(map(str, entry.faces)))
        case Drawn():
            return _shown(entry, "", " ".join(entry.cards) or "no cards")
    return f"  {entry.text}"


def _shown(entry: Rolled | Drawn, pool: str, came_up: str) -> str:
    indent = "    " if entry.follows else "  "
    working = f" → {entry.working}" if entry.working else ""
    reasons = f"   [{entry.reasons}]" if entry.reasons else ""
    return f"{indent}{entry.who}, {entry.label}{pool}: {came_up}{working}{reasons}"
