import pytest
from pypdf import PdfReader
from PySide6.QtGui import QImage, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog, QProgressDialog

from gm_companion.campaign.people import people, roster
from gm_companion.desktop.dialogs.sharing.pages import Pages
from gm_companion.desktop.dialogs.sharing.print_dialog import PrintDialog
from gm_companion.desktop.dialogs.sharing.printing import send, setup_for
from gm_companion.documents.formats.paper import Paper, Setup
from gm_companion.documents.model import Audience, Document, Overleaf
from gm_companion.locations import resource
from gm_companion.registry import GAME_NAMES, game_named
from gm_companion.rules.errors import Refusal


@pytest.fixture
def ready(qtbot):
    def once_laid_out(dialog):
        qtbot.waitUntil(dialog.ui.pdf_button.isEnabled)
        return dialog.ui.preview.pages

    return once_laid_out


def text_of(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


def test_it_opens_on_the_players_copy_of_the_likeliest_sheet(roll, press, ready):
    dialog = press("Ctrl+P")
    assert ready(dialog).document.audience is Audience.PLAYER
    assert dialog.ui.documents.choice.label == "Match sheet, blank"
    assert "The spots that you wrote are left out" in dialog.ui.status.text()
    dialog.ui.for_gm.click()
    dialog.close()
    roll("7 7")
    dialog = press("Ctrl+P")
    assert ready(dialog).document.audience is Audience.PLAYER
    assert dialog.ui.documents.choice.label == "Match sheet, as played"


def test_a_pdf_is_saved_as_previewed(match, press, ready, tmp_path):
    dialog = press("Ctrl+P")
    dialog.ui.paper.setCurrentText("Letter")
    ready(dialog)
    dialog.ui.for_gm.click()
    ready(dialog)
    dialog.ui.pdf_button.click()
    asking = dialog.findChild(QFileDialog)
    assert asking.selectedFiles()[0].endswith("Big Daddy & Son v Brick Mulligan - Match sheet (GM).pdf")
    asking.fileSelected.emit(str(tmp_path / "gm.pdf"))
    asking.close()
    ready(dialog)
    assert "zzSecret" in text_of(tmp_path / "gm.pdf")
    assert PdfReader(tmp_path / "gm.pdf").pages[0].mediabox.width == 612

    dialog.ui.for_players.click()
    assert not dialog.ui.pdf_button.isEnabled()
    ready(dialog)
    dialog.save_as(str(tmp_path / "players.pdf"))
    ready(dialog)
    assert "<Big> Daddy & Son" in text_of(tmp_path / "players.pdf")
    assert "zzSecret" not in text_of(tmp_path / "players.pdf")


def test_the_paper_is_remembered(match, press):
    for paper in ("Letter", "A4"):
        dialog = press("Ctrl+P")
        dialog.ui.paper.setCurrentText(paper)
        dialog.close()
        dialog = press("Ctrl+P")
        assert dialog.ui.paper.currentText() == paper
        dialog.close()


def test_a_failed_save_is_shown(match, press, ready, tmp_path):
    dialog = press("Ctrl+P")
    ready(dialog)
    dialog.save_as(str(tmp_path / "missing" / "sheet.pdf"))
    ready(dialog)
    assert "folder does not exist" in dialog.ui.status.text()


def test_with_no_bout_there_are_still_rosters_and_rules(press, ready, choose):
    dialog = press("Ctrl+P")
    choose(dialog, "Rules card")
    assert ready(dialog).document.kind == "Rules card"


@pytest.mark.parametrize(("screen", "first"), [("shows", "Show card"), ("roster", "Character sheet")])
def test_a_screens_own_documents_come_first(sample_window, ready, screen, first):
    sample_window.bench.go(screen)
    assert ready(PrintDialog(sample_window.bench)).document.kind == first


def test_the_poster_has_the_rosters_portraits(sample_window, ready, choose):
    bench = sample_window.bench
    bench.go("shows")
    picture = resource("icons", "tick.svg").read_bytes()
    for name in GAME_NAMES:
        for person in bench.read(people.listing, game_named(name)):
            bench.run_or_raise(roster.set_portrait, person.id, picture)
    dialog = PrintDialog(bench)
    choose(dialog, "Show poster")
    (poster,) = ready(dialog).document.blocks
    assert {each.picture for side in poster.bouts[0].sides for each in side.portraits} == {picture}


def test_there_is_no_gms_copy_while_secrets_are_hidden(match, press):
    press("F9")
    dialog = press("Ctrl+P")
    assert not dialog.ui.for_gm.isEnabled()
    dialog.close()
    press("F9")
    assert press("Ctrl+P").ui.for_gm.isEnabled()


@pytest.fixture
def printer(app, tmp_path):
    to_a_file = QPrinter()
    to_a_file.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    to_a_file.setOutputFileName(str(tmp_path / "printed.pdf"))
    return to_a_file


def three_pages(setup=Setup()):  # noqa: B008 (a value is frozen)
    rest = tuple(Overleaf(Document(title, Audience.PLAYER, ())) for title in ("Second", "Third"))
    return Pages.of(Document("First", Audience.PLAYER, rest), setup, 40)


def test_a_printer_gets_the_paper_and_pages_chosen_in_its_dialog(printer):
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter))
    printer.setFromTo(2, 3)
    pages = three_pages(setup_for(printer, Setup(Paper.A4, save_ink=True)))
    assert pages.setup == Setup(Paper.LETTER, save_ink=True)
    send(pages, printer)
    printed = PdfReader(printer.outputFileName()).pages
    assert printed[0].mediabox.width == 612
    for page, index in zip(printed, (1, 2), strict=True):
        (picture,) = page["/Resources"]["/XObject"].values()
        image = pages.image(index).convertToFormat(QImage.Format.Format_RGBX8888)
        reds = bytes(image.constBits())[::4]
        sent = picture.get_object().get_data()
        assert sent[:: len(sent) // len(reds)] == reds


def test_a_range_past_the_end_is_an_error(printer):
    printer.setFromTo(7, 9)
    with pytest.raises(Refusal, match="the last page is 3"):
        send(three_pages(), printer)


@pytest.mark.parametrize("cancelled", [False, True])
def test_a_long_print_can_be_cancelled(window, ready, monkeypatch, tmp_path, cancelled):
    def to_a_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return True

    monkeypatch.setattr(QPrintDialog, "exec", to_a_file)
    monkeypatch.setattr("gm_companion.desktop.widgets.progress.PATIENCE_MS", 0)
    monkeypatch.setattr("gm_companion.desktop.dialogs.sharing.printing.DOTS_PER_INCH", 40)
    dialog = PrintDialog(window.bench)
    ready(dialog)
    sheets = (Overleaf(Document("Sheet", Audience.PLAYER, ())),) * 9
    dialog.ui.preview.show_pages(Pages.of(Document("First", Audience.PLAYER, sheets), Setup(), 10))
    if cancelled:
        monkeypatch.setattr(QProgressDialog, "wasCanceled", lambda progress: progress.value() > 300)
    dialog.ui.print_button.click()
    ready(dialog)
    assert dialog.ui.status.text() == ("Printing was cancelled." if cancelled else "Sent to the printer.")
    assert (len(PdfReader(tmp_path / "printed.pdf").pages) < 10) is cancelled


def test_one_page_is_saved_as_a_picture_in_colour_or_saving_ink(press, ready, choose, tmp_path):
    dialog = press("Ctrl+P")
    choose(dialog, "Rules card")
    for is_grey in (False, True):
        dialog.ui.save_ink.setChecked(is_grey)
        ready(dialog)
        dialog.ui.picture_button.click()
        asking = dialog.findChildren(QFileDialog)[-1]
        asking.fileSelected.emit(str(tmp_path / "card.png"))
        asking.close()
        ready(dialog)
        picture = QImage(str(tmp_path / "card.png"))
        assert picture.width() > 1200
        assert picture.allGray() is is_grey
    dialog.close()
    assert press("Ctrl+P").ui.save_ink.isChecked()


def test_a_players_own_brief_is_not_offered_to_the_whole_table(match, press):
    def briefs(dialog):
        listing = dialog.ui.documents
        found = [row for row in range(listing.count()) if "with the finish" in listing.item(row).text()]
        dialog.close()
        return len(found)

    assert briefs(press("Ctrl+P")) == 1
    press("F9")
    assert briefs(press("Ctrl+P")) == briefs(press("Ctrl+Shift+C")) == 0


def test_with_no_printer_on_windows_print_says_so(window, ready, monkeypatch):
    monkeypatch.setattr("gm_companion.desktop.dialogs.sharing.printing.DIALOG_NEEDS_A_PRINTER", True)
    monkeypatch.setattr(QPrinter, "outputFormat", lambda printer: QPrinter.OutputFormat.PdfFormat)
    monkeypatch.setattr(QPrintDialog, "exec", lambda dialog: 0)
    dialog = PrintDialog(window.bench)
    ready(dialog)
    dialog.ui.print_button.click()
    assert dialog.ui.status.text().startswith("No printer is installed")
    assert dialog.ui.pdf_button.isEnabled()
