"""The poster, the rankings, the champions and whole character sheets, from the sample campaign."""

from functools import partial
from io import BytesIO

import pytest
from pypdf import PdfReader

from gm_companion import sample
from gm_companion.campaign.people import people
from gm_companion.campaign.reports import profiles, standings
from gm_companion.campaign.shows import cards, shows
from gm_companion.campaign.storage import settings
from gm_companion.documents import characters
from gm_companion.documents.formats import paper, plain
from gm_companion.documents.model import Audience
from gm_companion.documents.poster import show_poster
from gm_companion.documents.roster import active, roster_list
from gm_companion.documents.standings import champions, rankings
from gm_companion.registry import GAME_NAMES, game_named
from gm_companion.rules.booking import Setting
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.profiles import Championship, Profile, TitleReign
from gm_companion.rules.values import replace
from tests.builders import TAUNT, TOMMY, match_of

WRESTLING = game_named("wrestling")
PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><rect width="4" height="4"/></svg>'


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    with sample.create(tmp_path_factory.mktemp("front") / "Sample.gmc") as campaign:
        yield campaign.read


def pages_of(document, size=paper.Paper.LETTER):
    return PdfReader(BytesIO(paper.pdf(document, paper.Setup(size)))).pages


def sizes_on(page):
    """The size of the largest type in which each run of text is set."""
    sizes = {}

    def note(text, matrix, text_matrix, font, size):
        sizes[text.strip()] = max(size * abs(matrix[0]), sizes.get(text.strip(), 0))

    page.extract_text(visitor_text=note)
    return sizes


def test_the_poster_has_the_main_event_largest(read):
    show = max(read(shows.listing), key=lambda each: each.date)
    poster = show_poster(
        show.setting, read(cards.in_full, show.id), partial(read, profiles.of_person), Audience.PLAYER
    )
    (page,), (main, *others) = pages_of(poster), poster.blocks[0].bouts
    sizes = sizes_on(page)

    def size_of(bout):
        return max(size for text, size in sizes.items() if bout.sides[0].name.upper() in text)

    assert others
    assert all(size_of(main) > size_of(other) for other in others)


@pytest.mark.parametrize("bouts", [0, 1, 30])
def test_a_poster_is_one_page_however_long_the_card(bouts):
    card = [Bout("wrestling", match_of(TAUNT))] * bouts
    assert len(pages_of(show_poster(Setting("Friday"), card, lambda _: Profile(), Audience.PLAYER))) == 1


def test_a_finished_shows_poster_does_not_give_the_result_away():
    match = match_of(TAUNT)
    match = replace(match, booking=replace(match.booking, setting=Setting(championship="Belt")))

    def note(status):
        today = Profile(record="3–1–0", titles=("Belt",))
        poster = show_poster(Setting(), [Bout("wrestling", match, status)], lambda _: today, Audience.PLAYER)
        return poster.blocks[0].bouts[0].sides[0].note

    assert (note(Status.BOOKED), note(Status.FINAL)) == ("Champion · 3–1–0", "")


def test_the_rankings_are_the_campaigns(read):
    document = rankings("wrestling", read(profiles.rankings, WRESTLING), "2025-05-03", Audience.PLAYER)
    text, table = plain.render(document), read(standings.rankings, "wrestling")
    places = [text.index(each.name) for each in table]
    assert len(places) > 3
    assert places == sorted(places)
    assert f"\n1 · {table[0].name}" in text
    assert f"· {table[0].record} ·" in text
    assert "3 May 2025" in text
    assert len(pages_of(document)) == 1


def test_champions_stand_over_their_lineages_latest_first():
    reigns = (
        TitleReign("Ann", "2025-01-01", "2025-02-01", 0, ""),
        TitleReign("Bo", "2025-02-01", "", 2, "Ann v Bo"),
    )
    titles = Championship("Belt", (Profile("Bo", PICTURE),), reigns), Championship("Cup", (), ())
    document = champions("wrestling", titles, "", Audience.PLAYER)
    text = plain.render(document)
    assert "Bo · Since 1 February 2025 · 2 defences" in text
    assert (
        "- 1 February 2025 · Bo · Ann v Bo · 2 defences\n- 1 January 2025 · to 1 February 2025 · Ann" in text
    )
    assert "Cup\n---\nVacant" in text
    assert len(pages_of(document)) == 1


def test_a_champions_sheet_has_the_title_the_record_and_the_last_result(read):
    title = next(
        each for each in read(profiles.championships, WRESTLING) if each.holders and each.holders[0].recent
    )
    profile = title.holders[0]
    sheet = characters.character_sheet("wrestling", TOMMY, WRESTLING.rules_type(), profile, Audience.PLAYER)
    text = plain.render(sheet)
    assert f"Record: {profile.record}" in text
    assert f"Holds: {title.name}" in text
    assert profile.recent[0].result in text


@pytest.mark.parametrize(("picture", "has_initials"), [(b"", True), (PICTURE, False)])
def test_initials_stand_in_for_a_portrait(picture, has_initials):
    sheet = characters.character_sheet(
        "wrestling", TOMMY, WRESTLING.rules_type(), Profile(picture=picture), Audience.GM
    )
    assert ("TV" in sizes_on(pages_of(sheet)[0])) is has_initials


@pytest.mark.parametrize("name", GAME_NAMES)
def test_character_sheets_are_a_page_each_filled_in_or_blank(read, name):
    game = game_named(name)
    rules, everyone = (
        read(settings.house_rules, game),
        [replace(each, player=True) for each in active(read(people.everyone, game))[-3:]],
    )
    sheets = characters.players_sheets(name, everyone, rules, partial(read, profiles.of_person), Audience.GM)
    assert len(pages_of(sheets)) == len(everyone)
    assert len(pages_of(characters.blank_character_sheet(name, rules, Audience.PLAYER))) == 1


def test_the_players_roster_is_the_same_whatever_cash_anyone_has(read):
    game = game_named("boxing")
    boxers = [replace(each, player=True) for each in read(people.everyone, game)]
    richer = [replace(each, cash=each.cash + 7) for each in boxers]
    for audience in Audience:
        before, after = (
            roster_list("boxing", each, game.rules_type(), audience) for each in (boxers, richer)
        )
        assert (before == after) is (audience is Audience.PLAYER)
