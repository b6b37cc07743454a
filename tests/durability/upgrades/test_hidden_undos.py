"""The notice of an undo, in a campaign that told it to players of every game."""

import json
import sqlite3
import zipfile
from contextlib import closing

import pytest

from gm_companion.campaign.bouts import log
from gm_companion.campaign.storage.file import Campaign
from tests.durability.make_format import FOLDER

NOTICE = "Rolled afresh after an undo."


@pytest.mark.parametrize(("game", "told"), [("grappling", ""), ("wrestling", NOTICE)])
def test_it_stays_untold_in_a_grappling_bout(tmp_path, game, told):
    with zipfile.ZipFile(FOLDER / "1.zip") as archive:
        archive.extractall(tmp_path)
    data = json.dumps({"type": "ruling", "turn": 1, "text": NOTICE, "told": NOTICE})
    with closing(sqlite3.connect(tmp_path / "campaign.gmc")) as file, file:
        (bout,) = file.execute("SELECT id FROM bouts WHERE game = ?", [game]).fetchone()
        file.execute("INSERT INTO entries (bout_id, kind, data) VALUES (?, 'ruling', ?)", [bout, data])
    with Campaign(tmp_path / "campaign.gmc") as campaign:
        assert campaign.read(log.of_bout, bout)[-1].told == told
