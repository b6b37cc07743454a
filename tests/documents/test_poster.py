from gm_companion.documents.formats import plain
from gm_companion.documents.model import Audience
from gm_companion.documents.shows import show_choices
from gm_companion.rules.booking import Setting
from gm_companion.rules.game import Bout
from tests.builders import match_of


def documents(**brief):
    choices = show_choices(Setting("Friday Night"), [Bout("wrestling", match_of(**brief))])
    return {each.label: each.build(Audience.PLAYER) for each in choices}


def test_a_poster_names_the_type_of_match():
    assert "Cage" in plain.render(documents(match_type="Cage")["Show poster"])


def test_each_of_a_shows_documents_is_saved_under_its_own_name():
    assert len({each.kind for each in documents().values()}) == len(documents())
