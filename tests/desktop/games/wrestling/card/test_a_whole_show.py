from PySide6.QtWidgets import QApplication

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import people
from gm_companion.campaign.reports import standings
from gm_companion.campaign.shows import titles
from gm_companion.campaign.storage import undo
from gm_companion.desktop.screens.records.rankings import Rankings
from gm_companion.rules.game import Status
from gm_companion.rules.log import Rolled
from gm_companion.rules.wrestling.game import GAME
from tests.builders import contents
from tests.desktop.driving import press, show
from tests.desktop.games.wrestling.card.keys import type_keys
from tests.desktop.screens.records.tables import rows

CARD = """promo Mirren: I am next in line
battle royal Walt, Gilt, Nieves, Lamplighter 8 Nieves
Cass & Benny v The Bailiffs 6 Silas
Odessa v Finch 8 called Finch pin title run-in Mack: Mack runs in and attacks Odessa
"""


def tallies(campaign):
    ranked = campaign.read(standings.rankings, GAME.name)
    return {each.name: (each.record.bouts, each.record.won, each.record.lost) for each in ranked}


def test_a_whole_show_is_booked_played_and_undone(page, sample_window, qtbot, seed_the_dice):
    seed_the_dice(0)
    bench, campaign = page.bench, page.bench.campaign
    before, old, last_step = contents(campaign), tallies(campaign), campaign.read(undo.labels)[0]
    (belt,) = campaign.read(titles.listing, GAME)
    reigns = campaign.read(titles.lineage, belt.id)
    mack, nieves = (campaign.read(people.named, GAME, name) for name in ("Mack Dunnage", "Nieves Peñalba"))

    press("Ctrl+B")
    type_keys(CARD)
    promo, royal, tag, main_event = page.card.list.rows
    assert (tag.name, main_event.name) == ("Cass & Benny v The Bailiffs", "Odessa Crane v Jory Finch")

    # The promo is played by hand, the undercard by one key, and the player's match at the table.
    press("Esc", "Space", "Space", "Space", "Ctrl+Return")
    assert campaign.read(bouts.header, promo.id).status is Status.FINAL
    show(sample_window, "shows", page.chosen.id).enter()
    press("Shift+U", "Space", "F")
    assert bench.screen.bout.id == main_event.id
    for _ in range(10):
        press("R")
    press("Space")
    assert QApplication.activeModalWidget()
    press("Ctrl+Return")

    show(sample_window, "shows", page.chosen.id)
    assert [slot.result for slot in page.card.list.rows[1:]] == [
        "Nieves Peñalba wins by last elimination",
        "The Bailiffs win by pinfall",
        "Jory Finch wins by pinfall",
    ]
    thrown_out = campaign.read(bouts.state_of, GAME, royal.id).plan.eliminated()
    assert set(thrown_out) == set(royal.cast) - {nieves}
    log = campaign.read(bouts.load, GAME, main_event.id).entries
    macks_turns = [entry.turn for entry in log if isinstance(entry, Rolled) and entry.person == mack]
    assert min(macks_turns) > 0, "he has a spot, and no entrance"

    won, lost, now = (1, 1, 0), (1, 0, 1), tallies(campaign)
    gained = {
        name: tuple(a - b for a, b in zip(now[name], old.get(name, (0, 0, 0)), strict=True)) for name in now
    }
    assert {name: change for name, change in gained.items() if any(change)} == {
        **dict.fromkeys(("Nieves Peñalba", "Hob Garrity", "Silas Writ", "Jory Finch"), won),
        **dict.fromkeys(("Walt Tolliver", "Lucian Gilt", "The Lamplighter"), lost),
        **dict.fromkeys(("Cass Okonedo", "Benny Rusk", "Odessa Crane"), lost),
    }
    rankings = show(sample_window, "records").show_tab(Rankings)
    qtbot.waitUntil(lambda: len(rows(rankings.table)) == len(now) and not bench.runner.is_busy(rankings))
    assert [name for text in rows(rankings.table) for name in now if name in text] == list(now)
    lineage = show(sample_window, titles.TITLES, belt.id).titles.lineage
    assert [row.title for row in lineage.rows if not row.minor][:2] == ["Jory Finch", "Odessa Crane"]
    *earlier, newest = campaign.read(titles.lineage, belt.id)
    assert (len(earlier), newest.won.bout_id) == (len(reigns), main_event.id)

    for _ in range(40):
        if campaign.read(undo.labels)[0] != last_step:
            press("Ctrl+Z")
    assert contents(campaign) == before
    assert (tallies(campaign), campaign.read(titles.lineage, belt.id)) == (old, reigns)
