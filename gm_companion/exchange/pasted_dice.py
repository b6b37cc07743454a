"""Dice that were rolled elsewhere: typed faces, a bot's result line, and the code that asks a bot."""

import re
import unicodedata

from gm_companion.exchange.places import quoted
from gm_companion.rules.dice import Bonus
from gm_companion.rules.errors import Illegal, Malformed
from gm_companion.rules.steps import DiceNeed

_LONGEST = 10_000
_MARKS = re.compile(r"\[/?(?:b|i|u|s|color[^\]]{0,30})\]|[*_~`!]", re.IGNORECASE)
_FACES = re.compile(r"[\s,;+]*[0-9]{1,9}(?:[\s,;+/]+[0-9]{1,9})*[\s,;+.]*")
_BRACKETED = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")
_CODE = re.compile(r"(?<![^\W\d])[0-9]{0,3}d([0-9]{1,4})", re.IGNORECASE)
_BETWEEN_GROUPS = re.compile(r"[\s,+()\[\]{}]*")


def read_faces(text: str, sides: int) -> tuple[int, ...]:
    """Read the faces of `10 1 7`, or those in the brackets of a dice bot's line, whose total is ignored."""
    if len(text) > _LONGEST:
        raise Malformed("That is far too long for one roll. Paste only the line with the dice.")
    line = _MARKS.sub(" ", unicodedata.normalize("NFKC", text)).strip()
    written = line if _FACES.fullmatch(line) else _from_a_bot(line, sides)
    # A real d10 shows 0 for its 10.
    faces = tuple(int(face) or (10 if sides == 10 else 0) for face in re.findall(r"[0-9]+", written))
    for face in faces:
        if not 1 <= face <= sides:
            advice = "Put a space between faces" if face > 10 * sides else f"Its faces run from 1 to {sides}"
            raise Illegal(f"A d{sides} has no {face}. {advice}.")
    return faces


def _from_a_bot(line: str, sides: int) -> str:
    result = re.split(r"\bReason:", line)[0]
    # Whatever comes before the code is a name or a time, and may have brackets of its own.
    code = _CODE.search(result)
    found = _rolls_in(result)
    rolls = [faces for end, faces in found if code and end > code.start()] or [faces for _, faces in found]
    if not rolls:
        cause = f"There are no dice in {quoted(line)}. " if line else ""
        raise Malformed(f"{cause}Type the faces with spaces between them, or paste a dice bot’s result.")
    if len(rolls) > 1:
        raise Malformed("That holds more than one roll. Paste one at a time.")
    asked = {int(each) for each in _CODE.findall(result)}
    if asked and sides not in asked:
        raise Illegal(f"That was a roll of d{min(asked)}s, and this one is of d{sides}s.")
    return rolls[0]


def _rolls_in(text: str) -> list[tuple[int, str]]:
    """Where each roll ends, and its faces. Neighbouring brackets, as in `[10, 8] + [3]`, are one roll."""
    rolls: list[tuple[int, str]] = []
    for group in _BRACKETED.finditer(text):
        faces = re.split(r"→|->|=>", group[1])[0]
        if _CODE.match(faces.strip()):
            faces = re.split(r"[=:]", faces)[-1]
        if not _FACES.fullmatch(faces):
            continue
        if rolls and _BETWEEN_GROUPS.fullmatch(text, rolls[-1][0], group.start()):
            faces = f"{rolls.pop()[1]} {faces}"
        rolls.append((group.end(), faces))
    return rolls


def roll_codes(need: DiceNeed) -> dict[str, str]:
    """What to type to each bot for this roll."""
    dice, target = need.dice, need.target
    if dice.bonus is not Bonus.ALWAYS or target is None:
        return dict.fromkeys(("Rolz", "Roll20", "Dice Maiden"), str(dice))
    return {
        "Rolz": f"{dice}s{target}",
        "Roll20": f"{dice}!{dice.sides}>{target}f1",
        "Dice Maiden": f"{dice} t{target} ie{dice.sides} f1",
    }
