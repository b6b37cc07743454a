from gm_companion import sample
from gm_companion.campaign.shows import shows
from gm_companion.campaign.story import week


def test_the_player_trained_in_the_week_between_the_shows(tmp_path):
    with sample.create(tmp_path / "Sample.gmc") as campaign:
        scenes = campaign.read(week.scenes, campaign.read(shows.listing)[-1].id)
    assert [scene.changes for scene in scenes if scene.game == "wrestling"] == [
        ("Jory Finch: +2 Goodwill",),
        ("Jory Finch: +15 Psychology XP", "Jory Finch: −1 Action points"),
        ("Jory Finch: +20 Selling XP", "Jory Finch: −1 Action points"),
    ]
