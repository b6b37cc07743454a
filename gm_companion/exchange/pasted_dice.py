"""Dice that were rolled elsewhere: typed faces, a bot's result line, and the code that asks a bot."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from gm_companion.exchange.places import quoted
from gm_companion.rules.dice import Bonus
from gm_companion.rules.errors import Illegal, Malformed, Refusal
from gm_companion.rules.steps import DiceNeed, StateT, Step
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import counted

_LONGEST = 10_000
_MARKS = re.compile(r"\[/?(?:b|i|u|s|color[^\]]{0,30})\]|[*_~`!]", re.IGNORECASE)
_FACES = re.compile(r"[\s,;+]*[0-9]{1,9}(?:[\s,;+/]+[0-9]{1,9})*[\s,;+.]*")
_BRACKETED = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")
_CODE = re.compile(r"(?<![^\W\d])[0-9]{0,3}d([0-9]{1,4})", re.IGNORECASE)
_ADDED_CODE = re.compile(r"[-+] *[0-9]{0,3}d([0-9]{1,4})", re.IGNORECASE)
_KEEPS_SOME = re.compile(
    r"[0-9]d[0-9]+\b[^\[(]*?\b(?:k[lh]?|d)[0-9]|[0-9]d[0-9]+(?:k[lh]?|d)[0-9]", re.IGNORECASE
)
_WITH_DROPPED = re.compile(
    r"\[([0-9][^\[\]]*)\][`\s]*(?:~~|\[s\])`?\[([^\[\]]*)\]`?(?:~~|\[/s\])", re.IGNORECASE
)
"""Dice Maiden lists every die, and then repeats the dropped ones, struck out."""
_COUNT = re.compile(r",? *[0-9]+ (?:success(?:es)?|failures?)\b", re.IGNORECASE)
"""Sidekick counts the successes inside the brackets, after the faces."""
_BARE_RESULT = re.compile(r"(?<![^\W\d])([0-9]{0,3})d[0-9]{1,4} *= *([0-9]{1,9})\W*$", re.IGNORECASE)
"""Rolz gives a total with no faces, which is enough only for one die."""
_BETWEEN_GROUPS = re.compile(r"[\s,+()\[\]{}]*")


def read_faces(text: str, sides: int) -> tuple[int, ...]:
    """Read the faces of `10 1 7`, or those in the brackets of a dice bot's line, whose total is ignored."""
    if len(text) > _LONGEST:
        raise Malformed("That is far too long for one roll. Paste only the line with the dice.")
    line = _unmarked(text)
    written = line if _FACES.fullmatch(line) else _from_a_bot(line, sides)
    # A real d10 shows 0 for its 10.
    faces = tuple(int(face) or (10 if sides == 10 else 0) for face in re.findall(r"[0-9]+", written))
    for face in faces:
        if not 1 <= face <= sides:
            advice = "Put a space between faces" if face > 10 * sides else f"Its faces run from 1 to {sides}"
            raise Illegal(f"A d{sides} has no {face}. {advice}.")
    return faces


class Misfit(Value):
    """The pasted lines that were not taken, and why."""

    rest: str
    reason: str


def answer_in_order(
    text: str, state: StateT, answer: Callable[[StateT, str], Step[StateT]]
) -> tuple[Step[StateT], Misfit | None]:
    """Take a text as one roll, or else its lines as the coming rolls, up to the first that does not fit.

    It raises the `Refusal` if not even the first fits.
    """
    try:
        return answer(state, text), None
    except Refusal:
        if len(text) > _LONGEST or len(rolls := split_rolls(text)) < 2:
            raise
    step = answer(state, rolls[0])
    for taken, roll in enumerate(rolls[1:], 1):
        try:
            if step.pause:
                raise Illegal("Play has paused.")
            following = answer(step.state, roll)
        except Refusal as refusal:
            reason = f"{counted(taken, 'roll was', 'rolls were')} taken, but not the next. {refusal}"
            return step, Misfit("\n".join(rolls[taken:]), reason)
        step = replace(following, entries=step.entries + following.entries)
    return step, None


def split_rolls(text: str) -> list[str]:
    """Cut pasted lines into one text for each roll. A line with no dice goes with the roll after it."""
    lines: list[str] = []
    depth = 0
    for line in text.splitlines():
        # Roll20 puts each face on a line of its own, between the brackets.
        lines.append(f"{lines.pop()} {line}" if depth > 0 else line)
        depth = max(0, depth + len(re.findall(r"(?<![:;])\(", line)) - line.count(")"))
    is_from_a_bot = [bool(_rolls_in(bare) or _BARE_RESULT.search(bare)) for bare in map(_unmarked, lines)]
    ends = is_from_a_bot if any(is_from_a_bot) else [bool(line.strip()) for line in lines]
    places = [at + 1 for at, is_end in enumerate(ends) if is_end]
    return ["\n".join(lines[start:end]).strip() for start, end in pairwise((0, *places))]


def _unmarked(text: str) -> str:
    line = unicodedata.normalize("NFKC", text)
    return _MARKS.sub(" ", _WITH_DROPPED.sub(lambda both: f"[{_kept(both[1], both[2])}]", line)).strip()


def _kept(every: str, dropped: str) -> str:
    """Take the dropped faces out of a list of every face, and leave the rest in their order."""
    faces = re.findall(r"[0-9]+", every)[::-1]
    for face in re.findall(r"[0-9]+", dropped):
        if face in faces:
            faces.remove(face)
    return " ".join(reversed(faces))


def _repeats_dropped_dice(line: str, earlier: str, later: str) -> bool:
    """Say whether a second group only repeats dropped dice, in a line that has lost its marks."""
    every, some = (Counter(re.findall(r"[0-9]+", faces)) for faces in (earlier, later))
    return bool(_KEEPS_SOME.search(line)) and some <= every


def _from_a_bot(line: str, sides: int) -> str:
    result = re.split(r"\bReason:", line)[0]
    # Whatever comes before the code is a name or a time, and may have brackets of its own.
    code = _CODE.search(result)
    found = _rolls_in(result)
    if not found and (bare := _BARE_RESULT.search(result)):
        if int(bare[1] or 1) > 1:
            raise Malformed(f"{quoted(line)} gives only a total. Paste the line that lists each die.")
        found = [(bare.end(), bare[2])]
    rolls = [faces for end, faces in found if code and end > code.start()] or [faces for _, faces in found]
    if not rolls:
        cause = f"There are no dice in {quoted(line)}. " if line else ""
        raise Malformed(f"{cause}Type the faces with spaces between them, or paste a dice bot’s result.")
    if len(rolls) > 1:
        raise Malformed("That holds more than one roll. Paste one at a time.")
    asked = {int(each) for each in _CODE.findall(result)}
    if asked and sides not in asked:
        raise Illegal(f"That was a roll of d{min(asked)}s, and this one is of d{sides}s.")
    if code and (others := {int(code[1]), *map(int, _ADDED_CODE.findall(result))} - {sides}):
        raise Illegal(f"That roll has d{min(others)}s in it, and this one is of d{sides}s alone.")
    return rolls[0]


def _rolls_in(text: str) -> list[tuple[int, str]]:
    """Where each roll ends, and its faces. Neighbouring brackets, as in `[10, 8] + [3]`, are one roll."""
    rolls: list[tuple[int, str]] = []
    for group in _BRACKETED.finditer(text):
        faces = re.split(r"→|->|=>", _COUNT.sub("", group[1]))[0]
        if _CODE.match(faces.strip()):
            faces = re.split(r"[=:]", faces)[-1]
        if not _FACES.fullmatch(faces):
            continue
        if rolls and _BETWEEN_GROUPS.fullmatch(text, rolls[-1][0], group.start()):
            earlier = rolls.pop()[1]
            is_repeat = _repeats_dropped_dice(text, earlier, faces)
            faces = _kept(earlier, faces) if is_repeat else f"{earlier} {faces}"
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
