"""What the website says, and that its pages hold together."""

import re
import zipfile
from pathlib import Path
from random import Random

from gm_companion import cli
from gm_companion.campaign.bouts import finalising
from gm_companion.campaign.boxing import turns
from gm_companion.campaign.people import roster
from gm_companion.campaign.shows import shows, titles
from gm_companion.campaign.story import beats, journal, narration, storylines
from gm_companion.rules.booking import Side
from gm_companion.rules.boxing.scene_table import SceneKind
from gm_companion.rules.boxing.scenes import Terms
from gm_companion.rules.grappling.game import GAME as GRAPPLING
from gm_companion.rules.narration import Narration
from gm_companion.rules.story import Mention, Subject
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Spot
from tests.builders import BRICK, TOMMY
from tests.careers import hire, play_out, wrestle
from tests.exchange.history.test_import import RESULTS, bring
from tests.rules.boxing.fights import SAL
from tests.stories import cut_a_promo
from tests.website.sites import Page, assert_linked, files_in, page, published

MARKUP = "<script>x</script>\"'&amp;<b onclick=y>"


def test_every_game_scene_and_imported_result_has_its_linked_pages(harbour):
    contest = harbour.read(shows.card, 3)[0]
    play_out(harbour, contest, GRAPPLING)
    harbour.run(finalising.finalise, contest)
    bring(harbour, RESULTS)
    harbour.run(roster.set_portrait, 1, b"\x89PNG of Jory")

    site = published(harbour)

    assert_linked(site)
    assert "Mack Dunnage def. Jory Finch" in page(site, "shows/.*-harbour-lights-11").text
    assert "Marty Quill def. Wick Tarrant" in page(site, "results/.*-marty-quill-v-wick-tarrant").text
    assert "Round 1" in page(site, "results/.*-tanzor-the-strong-v-odo-pellam").text
    assert "wet boots" in page(site, "results/.*-mack-has-the-last-word").text
    assert "Nell def. Osric" in page(site, "shows/2031-01-25-winter-tide").text
    assert "../people/odessa-crane.html" in page(site, "titles/harbour-lights-championship").links
    assert "../people/jory-finch.html" in page(site, "news/index").links
    jory = page(site, "people/jory-finch")
    assert {"../people/jory-finch.png", "../storylines/the-docker-and-the-ferryman.html"} <= set(jory.links)
    assert site["people/jory-finch.png"] == b"\x89PNG of Jory"


def test_rankings_give_each_place_its_person_and_record(campaign):
    hire(campaign)
    wrestle(campaign, 2, 1)
    text = page(published(campaign), "rankings/index").text
    assert re.search(f"1\\w+{BRICK.name}1–0–0.*2\\w+{TOMMY.name}0–1–0", text)


def test_an_empty_campaign_has_a_front_page(campaign):
    site = published(campaign)
    assert_linked(site)
    assert "nothing to tell yet" in page(site, "index").text


def test_the_gms_text_stays_text(campaign):
    def marked(what):
        return f"{what}{MARKUP}"

    hire(campaign, replace(TOMMY, name=marked("name"), description=marked("look")), BRICK)
    show = campaign.run(shows.add, shows.Show(marked("show"), "2001-04-01", marked("town"), marked("venue")))
    bout = wrestle(campaign, 1, 2, show=show, spots=[Spot(1, "Power", marked("spot"), 2)])
    cut_a_promo(campaign, show=show, text=marked("scene"))
    campaign.run(narration.write_for_bout, bout, Narration(before=marked("before")))
    campaign.run(narration.write_for_show, show, Narration(after=marked("after")))
    title = campaign.run(titles.add, GAME, marked("title"))
    campaign.run(titles.enter_holder, title, Side(marked("holder"), ()), "2001-01-01")
    story = campaign.run(storylines.add, GAME, "Feud", (1, 2))
    campaign.run(storylines.save, story, marked("story"), marked("summary"), "")
    campaign.run(beats.save, beats.Beat(story, marked("beat"), date="2001-04-01"))
    mention = Mention(Subject.PERSON, 1, marked("name"))
    campaign.run(journal.add, f"{marked('note')} @{mention.written}", linked=[mention], public=True)

    site = published(campaign)

    assert_linked(site)
    pages = [Page(data) for path, data in site.items() if path.endswith(".html")]
    assert not any(each.names & {"script", "onclick"} for each in pages)
    text = "".join(each.text for each in pages)
    kinds = "name look show town venue spot scene before after title holder story summary beat note"
    assert [kind for kind in kinds.split() if marked(kind) not in text] == []


def test_any_name_gets_a_safe_file_of_its_own(campaign):
    names = "Index", "Con", "../Up", "力道山", "Иван", "Peña!", "Peña?", "Pena 2", "x" * 300
    hire(campaign, *(replace(BRICK, name=name) for name in names))
    site = published(campaign)
    assert_linked(site)
    paths = [path for path in site if path.startswith("people/")]
    assert len(paths) == len(names) + 1
    assert all(re.fullmatch(r"people/(?!con\.)[a-z0-9_-]{1,70}\.html", path) for path in paths)


def test_a_long_list_is_in_pages_that_lose_nothing(campaign):
    campaign.run(lambda db: [journal.add(db, f"Item {n}.", public=True) for n in range(520)])
    site = published(campaign)
    assert_linked(site)
    news = [Page(data).text for path, data in site.items() if path.startswith("news/")]
    assert len(news) == 9
    assert sorted(map(int, re.findall(r"Item (\d+)", "".join(news)))) == list(range(520))


def test_the_command_publishes_a_released_campaign_and_leaves_it_unchanged(tmp_path, capsys):
    with zipfile.ZipFile(Path(__file__).parents[1] / "examples" / "formats" / "1.zip") as archive:
        path = Path(archive.extract("campaign.gmc", tmp_path / "old"))
    before, folder = files_in(path.parent), tmp_path / "new" / "site"

    assert cli.main(["site", str(path), "-o", str(folder)]) == 0

    site = files_in(folder)
    assert_linked(site)
    assert "results/index.html" in site
    assert f"Published {sum(name.endswith('.html') for name in site)} pages" in capsys.readouterr().out
    assert files_in(path.parent) == before


def test_the_command_names_what_it_cannot_use(campaign, tmp_path, capsys):
    assert cli.main(["site", str(tmp_path / "None.gmc"), "-o", str(tmp_path / "site")]) == 2
    assert "None.gmc" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
    assert cli.main(["site", str(campaign.path), "-o", str(campaign.path)]) == 2
    assert "Test.gmc is in the way" in capsys.readouterr().err
    assert cli.main(["site", str(campaign.path), "-o", str(campaign.path / "site")]) == 2
    assert "The website cannot be written" in capsys.readouterr().err


def test_a_scene_that_only_leads_to_a_fight_has_a_page_only_if_it_has_a_story(campaign):
    sal, deck = campaign.run(turns.seat, SAL), turns.app_deck(Random(1))
    campaign.run(turns.play_scene, Terms(SceneKind.PROMOTION, sal), "Sal begs for a shot.", deck)
    for kind in (SceneKind.PROMOTION, SceneKind.FIGHT, SceneKind.THREAT_FIGHT):
        campaign.run(turns.play_scene, Terms(kind, sal), "", deck)

    site = published(campaign)

    assert_linked(site)
    assert page(site, r"results/\d+-.*").text.count("Sal begs for a shot.") == 1
