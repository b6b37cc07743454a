import pytest

from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage.file import Campaign
from gm_companion.cli import main
from gm_companion.registry import GAME_NAMES, game_named


@pytest.mark.parametrize("form", ["csv", "json"])
@pytest.mark.parametrize("name", GAME_NAMES)
def test_who_rolls_his_own_dice_survives_export_and_import(campaign, tmp_path, capsys, name, form):
    game = game_named(name)
    campaign.run(roster.add_all, game, [game.person_type("Ada", own_dice=True), game.person_type("Bo")])
    assert main(["export", str(campaign.path), "--game", name, "--format", form]) == 0
    file, other = tmp_path / f"roster.{form}", tmp_path / "Other.gmc"
    file.write_text(capsys.readouterr().out, encoding="utf-8", newline="")
    assert main(["import", str(other), str(file), "--game", name]) == 0
    with Campaign(other) as copy:
        assert [copy.read(people.get, game, person).own_dice for person in (1, 2)] == [True, False]
