"""The brief at a glance, with the hit/missed list."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from gm_companion.desktop.games.bout.screen import SavePlan
from gm_companion.desktop.games.wrestling.rulings import Rulings
from gm_companion.desktop.widgets.chips import Chip
from gm_companion.desktop.widgets.controls import add_item
from gm_companion.desktop.widgets.text import literal
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.log import Tone
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted
from gm_companion.rules.wrestling.beats import FINISH, WANTED, Beat, checklist
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.plan import Calling, MatchPlan, finish_words, type_of
from gm_companion.rules.wrestling.spoilers import gives_away

_MARKS = {True: ("✓ ", Tone.GOOD), False: ("✗ Missed: ", Tone.BAD), None: ("", Tone.NOTABLE)}


def brief_chips(
    bout: Bout[Match], rulings: Rulings, replan: SavePlan[MatchPlan], edit: Callable[[], None]
) -> Iterator[Chip]:
    match, plan, is_booked = bout.state, bout.state.plan, bout.status is Status.BOOKED
    if plan.match_type:
        yield Chip(type_of(match.booking).name, pressed=edit)
    yield Chip(plan.calling.label, menu=partial(_fill_callings, plan, replan) if is_booked else None)
    yield Chip(counted(plan.minutes or len(plan.timeline), "minute"), pressed=edit)
    if plan.agent:
        yield Chip(f"Agent: {plan.agent}", pressed=edit)
    finish, beats = finish_words(match.booking), {beat.id: beat for beat in checklist(match)}
    if finish and FINISH not in beats:
        yield Chip(f"Finish: {finish}", pressed=edit)
    if plan.entrants and not plan.finish.winner and not plan.finish.is_a_draw:
        yield Chip("⚠ No winner is booked", Tone.BAD, "It will be recorded as no contest.", pressed=edit)
    for each in plan.entrants:
        if each.is_outsider and not each.replaced:
            part = (
                "At ringside"
                if each.announced
                else "Hidden"
                if each.person in match.unheard_of
                else "Outsider"
            )
            yield Chip(
                f"{part}: {match.booking.person(each.person).name}", hint="Not competing.", pressed=edit
            )
    notes = {
        note.beat: f"{'Secret note' if note.secret else 'Note'} {number}: {note.text}"
        for number, note in enumerate(plan.notes, 1)
    }
    for key, text in ({FINISH: f"Finish: {finish}"} | notes).items():
        if beat := beats.pop(key, None):
            mark, tone = _MARKS[beat.hit]
            if is_booked:
                yield Chip(mark + text, tone, pressed=edit)
            else:
                yield Chip(mark + text, tone, "Press to mark it.", menu=partial(rulings.fill_beat_menu, key))
    if is_booked and any(match.booking.person(person).player for person in plan.competitors):
        yield from _spoilers(match, replan)
    if (wanted := list(beats.values())) and not is_booked:
        yield _wanted_moves(wanted, rulings)


def _spoilers(match: Match, replan: SavePlan[MatchPlan]) -> Iterator[Chip]:
    """Offer to make secret each note that players can read and that seems to give something away."""
    plan = match.plan
    for number, note in enumerate(plan.notes, 1):
        if not note.secret and (spoils := gives_away(note, match.booking)):
            notes = tuple(replace(each, secret=True) if each is note else each for each in plan.notes)
            hide = partial(replan, replace(plan, notes=notes), f"Make note {number} secret")
            yield Chip(f"Make note {number} secret?", Tone.NOTABLE, f"It gives away {spoils}.", hide)


def _wanted_moves(wanted: Sequence[Beat], rulings: Rulings) -> Chip:
    def fill(menu: QMenu) -> None:
        for beat in wanted:
            title = _MARKS[beat.hit][0] + beat.text.removeprefix(WANTED)
            rulings.fill_beat_menu(beat.id, menu.addMenu(literal(title)))

    hit, missed = (sum(beat.hit is state for beat in wanted) for state in (True, False))
    text = f"Wanted moves: {hit} of {len(wanted)}" + f", {missed} missed" * bool(missed)
    return Chip(text, Tone.BAD if missed else Tone.GOOD if hit == len(wanted) else Tone.PLAIN, menu=fill)


def _fill_callings(plan: MatchPlan, replan: SavePlan[MatchPlan], menu: QMenu) -> None:
    for calling in Calling:
        change = partial(replan, replace(plan, calling=calling), "Change the calling")
        add_item(menu, calling.label, change, checked=calling is plan.calling)
