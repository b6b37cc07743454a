from gm_companion import sample
from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.boxing import table
from gm_companion.campaign.people import people
from gm_companion.rules.boxing.engine import NEEDS_ROUND
from gm_companion.rules.boxing.game import GAME


def test_the_sample_has_four_boxers_and_a_title_fight_ready_to_start(tmp_path):
    with sample.create(tmp_path / "Sample.gmc") as campaign:
        boxers = {boxer.name: boxer for boxer in campaign.read(people.everyone, GAME)}
        (booked,) = campaign.read(bouts.booked_with, boxers["Otis Dunmore"].id)
        fight = campaign.read(bouts.state_of, GAME, booked)
        game = campaign.read(table.load)
    assert (game.act, game.up.name, len(game.story)) == (3, "Ines Calloway", 6)
    assert len(boxers) == 4
    assert (boxers["Marty Quill"].cash, boxers["Wick Tarrant"].rep) == (6, 0)
    assert GAME.need(fight).key == NEEDS_ROUND
    assert fight.booking.setting.championship == "Dockside Middleweight Title"
