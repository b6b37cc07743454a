import random
import re
import subprocess
import sys
from io import BytesIO

import pytest
from pypdf import PdfReader

from gm_companion.documents.figures import Log, Roll
from gm_companion.documents.formats.paper import Paper, Setup, as_json, pdf
from gm_companion.documents.model import (
    Audience,
    Band,
    Column,
    Document,
    Overleaf,
    Paragraph,
    Portrait,
    Table,
)
from gm_companion.locations import resource
from gm_companion.registry import GAME_NAMES, documents_for, game_named
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import Bout
from gm_companion.rules.play import advance
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.plan import Entrant, Finish, Spot
from tests.builders import BRICK, DIVE, SLAM, TOMMY, match_of


def document_of(*blocks, audience=Audience.PLAYER):
    return Document("<Big> Daddy & Son", audience, blocks)


def printed(document, paper="a4"):
    """Each page's text, as another library reads it from the file."""
    pages = PdfReader(BytesIO(pdf(document, Setup(Paper(paper))))).pages
    return [" ".join(page.extract_text().split()) for page in pages]


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_pages_are_truly_the_size_asked_for(paper, points):
    (page,) = PdfReader(BytesIO(pdf(document_of(), Setup(Paper(paper))))).pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == points


def test_a_long_table_repeats_its_head_and_cuts_no_row():
    rows = []
    for number in range(60):
        rows += Band(f"band{number}."), (f"top{number}." + "\nmore" * (number % 7) + f"\nend{number}.", "x")
    pages = printed(document_of(Table((Column("Heading"), Column("Other")), tuple(rows))))
    assert len(pages) > 3
    for number, page in enumerate(pages, 1):
        assert page.count("HEADING") == 1
        assert f"Page {number} of {len(pages)}" in page
        bands, tops, ends = (re.findall(rf"{word}(\d+)\.", page) for word in ("band", "top", "end"))
        assert bands == tops == ends
    assert re.findall(r"top(\d+)\.", " ".join(pages)) == [str(number) for number in range(60)]


@pytest.mark.parametrize("in_a_table", [False, True])
def test_a_text_taller_than_a_page_runs_on_with_nothing_lost(in_a_table):
    words = [f"w{number}" for number in range(3000)]
    text = " ".join(words)
    pages = printed(document_of(Table((Column("Head"),), ((text,),)) if in_a_table else Paragraph(text)))
    assert len(pages) > 1
    assert re.findall(r"w\d+", " ".join(pages)) == words


def test_a_name_with_no_spaces_wraps():
    (page,) = printed(document_of(Table((Column("Name"), Column("Other", 3)), (("W" * 200, "beside"),))))
    assert page.count("W") == 200
    assert max(map(len, re.findall("W+", page))) < 20


def test_a_gms_copy_says_so_on_every_page():
    sheet = document_of(Paragraph("Secret"), audience=Audience.GM)
    pages = printed(replace(sheet, blocks=(Overleaf(sheet),)))
    assert len(pages) == 2
    assert all("GM’s copy" in page and "<Big> Daddy & Son" in page for page in pages)


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("written", [0, 14, 15])
def test_a_blank_tag_match_of_fifteen_spots_fits_one_page(paper, written):
    people = TOMMY, BRICK, replace(TOMMY, id=3, name="El Fantasma de Plata"), replace(BRICK, id=4, name="Jo")
    spot = Spot(3, "Athleticism", "A long exchange that spills out to the floor and back in again", 2)
    match = match_of(
        *[spot] * written,
        people=people,
        entrants=tuple(Entrant(person.id, f"Team {person.id % 2}") for person in people),
        minutes=15,
        notes=("Brick bullies Tommy early", "Tommy fights back from underneath"),
        finish=Finish(1, "pinfall", "Comet Splash"),
        gm_notes="Brick is leaving for a rival promotion.",
    )
    assert len(printed(documents_for("wrestling").blank(Bout("wrestling", match), Audience.GM), paper)) == 1


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_rules_card_is_one_page(game):
    assert (
        len(printed(documents_for(game).rules_card(game_named(game).rules_type(), Audience.GM), "letter"))
        == 1
    )


def test_a_played_spot_is_never_split_between_pages():
    spots = [replace((SLAM, DIVE)[at % 2], text=f"top{at}.") for at in range(40)]
    step = advance(game_named("wrestling"), match_of(*spots), random.Random(1), unattended=True)
    sheet = documents_for("wrestling").played(
        Bout("wrestling", step.state, entries=step.entries), Audience.GM
    )
    (log,) = (each for each in sheet.blocks if isinstance(each, Log))
    rolls = [sum(isinstance(line, Roll) for line in each.lines) for each in log.passages]
    pages = printed(sheet)
    assert len(pages) > 2
    for page in pages[1:]:
        begun = [int(at) + 1 for at in re.findall(r"top(\d+)\.", page)]
        assert len(re.findall(r"(?:Vale|Mulligan), ", page)) == sum(rolls[at] for at in begun)


def test_the_tightest_sheet_keeps_its_rules_and_spots_at_nine_points():
    sheet = documents_for("wrestling").blank(Bout("wrestling", match_of(*[SLAM] * 20)), Audience.GM)
    (page,), sizes = PdfReader(BytesIO(pdf(sheet, Setup()))).pages, set()

    def note(text, matrix, text_matrix, font, size):
        if "Slam" in text or "success" in text:
            sizes.add(size * abs(matrix[0]))

    page.extract_text(visitor_text=note)
    assert sizes == {9}


def test_markup_in_a_text_is_never_run():
    text = '#panic("no") *Star* $x$ // @ref <label>'
    assert text in printed(document_of(Paragraph(text)))[0]


def test_a_picture_that_cannot_be_read_is_refused_by_the_sheets_name():
    with pytest.raises(Refusal, match="Daddy & Son” could not be set"):
        printed(replace(document_of(), portrait=Portrait("Jo", b"not a picture")))


def test_a_pdf_needs_no_qt(tmp_path):
    script = "import sys; sys.modules['PySide6'] = None; from gm_companion.cli import main; sys.exit(main())"
    arguments = "sheet", resource("bouts", "opener.toml"), "-o", tmp_path / "sheet.pdf", "--save-ink"
    subprocess.run([sys.executable, "-c", script, *arguments], check=True)
    assert "Match sheet" in PdfReader(tmp_path / "sheet.pdf").pages[0].extract_text()


def test_a_modifier_stays_on_the_line_of_its_word():
    written = as_json(document_of(Paragraph("+9 = 9 of 35, STR −1 · 13 + 2")), Setup())
    assert "+9 = 9 of 35, STR\N{NO-BREAK SPACE}−1 · 13 + 2" in written


@pytest.mark.parametrize("name", ["الصقر", "שמשון הגיבור"])
def test_a_right_to_left_name_leaves_the_rest_of_its_line_in_order(name):
    written = as_json(document_of(Paragraph(f"{name}: 2d 10+")), Setup())
    assert f"{name}\N{LEFT-TO-RIGHT MARK}: 2d 10+" in written
