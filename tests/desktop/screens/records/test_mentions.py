import pytest
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.shows import shows, titles
from gm_companion.campaign.storage.db import Place
from gm_companion.campaign.story import journal
from gm_companion.desktop.screens.records.journal import Journal
from gm_companion.desktop.screens.records.note_chips import NoteChips
from gm_companion.rules.story import Mention, Subject
from gm_companion.rules.wrestling.game import GAME
from tests.desktop.driving import click, press, show, strike
from tests.desktop.screens.records.tables import places_wanted
from tests.desktop.screens.records.test_finder import find
from tests.desktop.screens.roster.career.test_page import career
from tests.stories import cut_a_promo, feud


def write(field, text):
    for char in text:
        strike(field, char)


def note_chips(window):
    return [text for each in window.findChildren(NoteChips) if each.isVisible() for text in each.texts()[1:]]


def test_a_note_mentions_by_completion_and_shows_on_each_page(window, campaign):
    line, belt = feud(campaign), campaign.run(titles.add, GAME, "Harbour Belt")
    night = campaign.run(shows.add, shows.Show("Armory Night", "2001-04-25"))
    page = show(window, "records").show_tab(Journal)
    click(page, "New note")
    field = page.form.text
    write(field, "Gossip")
    press("Return")
    field.insertPlainText("🤼 ")
    for typed, key in (("@pena", "Return"), (" wants the @belt", "Tab"), (" at @arm", "Return")):
        write(field, typed)
        press(key)
    write(field, " in @Bad Blood ")
    assert not field.names.is_open
    write(field, "a@tom @tom")
    press("Esc")
    page.form.public.click()
    (note,) = campaign.read(journal.notes)
    assert (
        note.text == "Gossip\n🤼 @La Peña wants the @Harbour Belt at @Armory Night in @Bad Blood a@tom @tom"
    )
    assert note.public
    assert page.form.links.texts() == ["La Peña", "Harbour Belt", "Armory Night", "Bad Blood"]
    assert [each.cursor.selectedText() for each in field.extraSelections()][:1] == ["@La Peña"]
    for place in (("titles", belt), ("storylines", line), ("shows", night)):
        show(window, *place)
        assert note_chips(window) == ["Note: Gossip"], place
    career(window, 3)
    assert note_chips(window) == ["Note: Gossip"]
    career(window, 1)
    assert note_chips(window) == []


def test_a_note_is_begun_from_a_persons_page(window, campaign):
    feud(campaign)
    click(career(window, 2), "+ Note")
    write(QApplication.focusWidget(), "is late")
    window.bench.commit_edits()
    (note,) = campaign.read(journal.notes)
    assert (note.text, note.public) == ("@Brick Mulligan is late", False)
    assert note.mentions == (Mention(Subject.PERSON, 2, "Brick Mulligan"),)


@pytest.mark.parametrize(
    ("words", "place"),
    [
        ("rental", Place("records", 1)),
        ("bad blood", Place("storylines", 1)),
        ("trombone", Place("wrestling", 1)),
    ],
)
def test_ctrl_k_finds_a_note_a_storyline_and_a_scene_by_its_text(qtbot, window, campaign, words, place):
    feud(campaign)
    campaign.run(journal.add, "Costs\nRing rental")
    cut_a_promo(campaign, text="Tommy brings a trombone.")
    wanted = places_wanted(window)
    find(qtbot, words)
    press("Return")
    assert wanted == [place]
