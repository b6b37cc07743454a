from gm_companion.campaign.people import people, roster
from gm_companion.campaign.story import journal
from gm_companion.rules.story import Mention, Subject, mentions_in
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from tests.stories import feud


def about(campaign, person):
    return [note.id for note in campaign.read(journal.about, Subject.PERSON, person)]


def test_a_mention_outlasts_a_renaming_and_goes_with_its_words_or_its_subject(campaign):
    feud(campaign)
    note_id = campaign.run(journal.add_about, Subject.PERSON, 4)
    campaign.run(roster.save, GAME, replace(campaign.read(people.get, GAME, 4), name="Tiny"))
    note = campaign.read(journal.get, note_id)
    campaign.run(journal.save, replace(note, text=note.text + "wants a raise"))
    assert about(campaign, 4) == [note_id]
    assert campaign.read(journal.get, note_id).headline == "<Big> 100% Daddy wants a raise"
    campaign.run(journal.save, replace(note, text="Nobody wants a raise"))
    assert about(campaign, 4) == []
    campaign.run(roster.delete, GAME, 4)
    campaign.run(journal.save, note)
    assert campaign.read(journal.get, note_id).mentions == ()


def test_a_name_is_not_found_inside_a_longer_one():
    known = one, twelve, _ = [Mention(Subject.SHOW, at, name) for at, name in enumerate(("N 1", "N 12", "N"))]
    assert mentions_in("@N 12, then @N 1; N. @Nobody @N 12", known) == (twelve, one)
