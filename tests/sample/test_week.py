from gm_companion import sample
from gm_companion.campaign.shows import cards, shows
from gm_companion.campaign.story import week
from gm_companion.documents.poster import fights_from_the_top


def test_the_player_trained_in_the_week_between_the_shows(tmp_path):
    with sample.create(tmp_path / "Sample.gmc") as campaign:
        scenes = campaign.read(week.scenes, campaign.read(shows.listing)[-1].id)
    assert [scene.changes for scene in scenes if scene.game == "wrestling"] == [
        ("Jory Finch: +2 Goodwill",),
        ("Jory Finch: +15 Psychology XP", "Jory Finch: −1 Action points"),
        ("Jory Finch: +20 Selling XP", "Jory Finch: −1 Action points"),
    ]


def test_wrestling_tops_each_bill_and_has_scenes_in_this_week(tmp_path):
    with sample.create(tmp_path / "Sample.gmc") as campaign:
        tops = [
            fights_from_the_top(campaign.read(cards.in_full, each.id))[0]
            for each in campaign.read(shows.listing)
        ]
        scenes = campaign.read(week.scenes, campaign.read(week.current))
    assert [each.state.booking.setting.championship for each in tops] == ["Harbour Lights Championship"] * 2
    assert {scene.game for scene in scenes} == {"wrestling", "boxing"}
