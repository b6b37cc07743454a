import pytest

from gm_companion.documents.model import Audience, Section, is_empty
from gm_companion.registry import GAME_NAMES, documents_for, game_named


@pytest.mark.parametrize("name", GAME_NAMES)
def test_the_players_sheet_of_a_stranger_is_never_a_blank_page(name):
    game = game_named(name)
    sheet = documents_for(name).character(game.person_type("Stranger"), game.rules_type(), Audience.PLAYER)
    assert any(not isinstance(block, Section) and not is_empty(block) for block in sheet.blocks)
