import os
import re
import subprocess
import sys

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPageSize, QPainter, QPalette

from gm_companion.desktop.dialogs.sharing.pages import DOCUMENTS, Pages, _laid_out
from gm_companion.desktop.dialogs.sharing.pdf import write_pdf
from gm_companion.documents.formats import html
from gm_companion.documents.model import Audience, Band, Column, Document, Overleaf, Paragraph, Table
from gm_companion.registry import GAME_NAMES, documents_for, game_named
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import Bout
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.plan import Entrant, Finish, Spot
from tests.builders import BRICK, TOMMY, match_of

pytestmark = pytest.mark.usefixtures("qapp")


def document_of(*blocks, audience=Audience.PLAYER):
    return Document("<Big> Daddy & Son", audience, blocks)


@pytest.fixture
def printed(tmp_path):
    """Each page's text, as another library reads it from the file."""

    def pages_of(document, paper="a4"):
        write_pdf(document, tmp_path / "sheet.pdf", paper)
        return [" ".join(page.extract_text().split()) for page in PdfReader(tmp_path / "sheet.pdf").pages]

    return pages_of


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_pages_are_truly_the_size_asked_for(tmp_path, paper, points):
    write_pdf(document_of(), tmp_path / "sheet.pdf", paper)
    (page,) = PdfReader(tmp_path / "sheet.pdf").pages
    assert (page.mediabox.width, page.mediabox.height) == points


def test_a_long_table_repeats_its_head_and_cuts_no_row(printed):
    rows = []
    for number in range(60):
        rows += Band(f"band{number}."), (f"top{number}." + "\nmore" * (number % 7) + f"\nend{number}.", "x")
    pages = printed(document_of(Table((Column("Heading"), Column("Other")), tuple(rows))))
    assert len(pages) > 3
    for number, page in enumerate(pages, 1):
        assert page.count("Heading") == 1
        assert f"Page {number} of {len(pages)}" in page
        bands, tops, ends = (re.findall(rf"{word}(\d+)\.", page) for word in ("band", "top", "end"))
        assert bands == tops == ends
    assert re.findall(r"top(\d+)\.", " ".join(pages)) == [str(number) for number in range(60)]


@pytest.mark.parametrize("in_a_table", [False, True])
def test_a_text_taller_than_a_page_runs_on_with_nothing_lost(printed, in_a_table):
    words = [f"w{number}" for number in range(3000)]
    text = " ".join(words)
    pages = printed(document_of(Table((Column("Head"),), ((text,),)) if in_a_table else Paragraph(text)))
    assert len(pages) > 1
    # Qt also writes the line above a cut, clipped from sight.
    assert list(dict.fromkeys(re.findall(r"w\d+", " ".join(pages)))) == words


def test_a_name_with_no_spaces_wraps(printed):
    (page,) = printed(document_of(Table((Column("Name"), Column("Other", 3)), (("W" * 200, "beside"),))))
    assert page.count("W") == 200
    assert max(map(len, re.findall("W+", page))) < 20


def test_a_gms_copy_says_so_on_every_page(printed):
    sheet = document_of(Paragraph("Secret"), audience=Audience.GM)
    pages = printed(replace(sheet, blocks=(Overleaf(sheet),)))
    assert len(pages) == 2
    assert all("GM’s copy" in page and "<Big> Daddy & Son" in page for page in pages)


@pytest.mark.parametrize("paper", DOCUMENTS)
@pytest.mark.parametrize("written", [0, 14, 15])
@pytest.mark.parametrize("face", ["Arial", "DejaVu Sans", "Nimbus Sans"])
def test_a_blank_tag_match_of_fifteen_spots_fits_one_page(printed, monkeypatch, paper, written, face):
    """In the usual face, a wide one and a tall one, or in whatever the system puts in their place."""
    monkeypatch.setattr("gm_companion.desktop.dialogs.sharing.pages._FACES", (face,))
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
def test_a_rules_card_is_one_page(printed, game):
    assert (
        len(printed(documents_for(game).rules_card(game_named(game).rules_type(), Audience.GM), "letter"))
        == 1
    )


def test_the_ink_is_black_in_a_dark_theme(qapp):
    def painted():
        image = QImage(595, 842, QImage.Format.Format_RGB32)
        image.fill(QColor("white"))
        with QPainter(image) as painter:
            Pages(document_of(Paragraph("Ink")), QPageSize(DOCUMENTS["a4"])).paint(
                painter, 0, QRectF(image.rect())
            )
        return image

    usual, light = qapp.palette(), painted()
    qapp.setPalette(QPalette(QColor("#111")))
    try:
        assert painted() == light
    finally:
        qapp.setPalette(usual)
    assert min(light.pixelColor(x, 60).lightness() for x in range(595)) < 30


def test_a_failed_write_is_an_error(tmp_path):
    with pytest.raises(Refusal, match="folder does not exist"):
        write_pdf(document_of(), tmp_path / "missing" / "sheet.pdf")


def test_a_pdf_needs_no_display(tmp_path):
    script = (
        "import sys; from gm_companion.desktop.dialogs.sharing.pdf import write_pdf;"
        "from gm_companion.documents.model import *;"
        "write_pdf(Document('Opener', Audience.GM, ()), sys.argv[1])"
    )
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    subprocess.run([sys.executable, "-c", script, tmp_path / "sheet.pdf"], env=bare, check=True)
    assert "Opener" in PdfReader(tmp_path / "sheet.pdf").pages[0].extract_text()


@pytest.mark.parametrize("name", ["الصقر", "שמשון הגיבור"])
def test_a_right_to_left_name_leaves_the_rest_of_its_line_in_order(name):
    strip = html.strips(document_of(Paragraph(f"{name}: 2d 10+")))[-1]
    text = _laid_out(strip.html, 900)
    text.size()
    line, words = text.begin().layout().lineAt(0), text.toPlainText()
    places = [line.cursorToX(words.index(char))[0] for char in (name[1], " 2", "d", "1", "+")]
    assert places == sorted(places)
