"""What a planned beat can be made into, from its storyline or from the week's reminder."""

from functools import partial

from PySide6.QtWidgets import QMenu

from gm_companion.campaign.story import beat_booking, beats, storylines
from gm_companion.desktop.widgets.controls import add_item
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import game_named, scenes_of, storage_for
from gm_companion.rules.ids import BoutId
from gm_companion.rules.story import BeatId


def offer_bookings(bench: Workbench, menu: QMenu, beat_id: BeatId) -> None:
    """Begin a menu with the ways to book a beat, and highlight the likeliest."""
    game = game_named(bench.read(storylines.get, bench.read(beats.get, beat_id).storyline).game)
    if line := bench.read(beat_booking.line_as_read, beat_id):
        add_item(menu, f"Book as typed: {line}", partial(bench.run_or_report, beat_booking.as_typed, beat_id))
    for name, cast in bench.read(beat_booking.line_ups, beat_id):
        book = partial(bench.run_or_report, beat_booking.as_bout, beat_id, cast)
        add_item(menu, f"Book as a {game.bout_noun}: {name}" if name else f"Book as a {game.bout_noun}", book)
    if (scenes := scenes_of(game.name)) and (for_a_card := [each for each in scenes.types if not each.line]):
        types = menu.addMenu(f"Book as a {scenes.bout_noun}")
        for each in for_a_card:
            add_item(
                types, each.label, partial(bench.run_or_report, beat_booking.as_scene, beat_id, each.key)
            )
    if booked := bench.read(beat_booking.bouts_to_note, beat_id):
        notes = menu.addMenu(f"Make it a {storage_for(game.name).note_noun} in")
        for bout in booked:
            note = partial(bench.run_or_report, beat_booking.as_note, beat_id, BoutId(bout.id))
            add_item(notes, " · ".join(filter(None, (bout.name, bout.show))), note)
    add_item(menu, "It has happened", partial(bench.run_or_report, beats.mark_as_happened, beat_id))
    menu.addSeparator()
    menu.setActiveAction(menu.actions()[0])
