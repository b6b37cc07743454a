"""Copy as a post: the bout's news, or any other document, for a forum, for Discord or as plain text."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog

from gm_companion.campaign.bouts import log
from gm_companion.campaign.story import narration
from gm_companion.desktop.dialogs.sharing import post_choices
from gm_companion.desktop.dialogs.sharing.narration_dialog import narrate
from gm_companion.desktop.forms.post_dialog_ui import Ui_PostDialog
from gm_companion.desktop.widgets.controls import fill_combo
from gm_companion.desktop.widgets.text import set_role
from gm_companion.desktop.workbench import Workbench
from gm_companion.documents.formats import bbcode, markdown, plain
from gm_companion.documents.game_documents import DocumentChoice
from gm_companion.documents.model import Audience, Document
from gm_companion.rules.game import Bout
from gm_companion.rules.words import counted

FORMAT = "post/format"

_FORMATS: dict[str, tuple[str, Callable[[Document], list[str]]]] = {
    "bbcode": ("BBCode, for a forum", lambda document: [bbcode.render(document)]),
    "discord": ("Markdown, for Discord", markdown.discord_pieces),
    "text": ("Plain text", lambda document: [plain.render(document)]),
}


class PostDialog(QDialog):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench.window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._bench = bench
        self._bout: Bout[Any] | None = None
        self._news: Sequence[DocumentChoice] = ()
        """The posts that bring the players up to date."""
        self._pieces: list[str] = []
        self._advice = ""
        self._copied: set[int] = set()
        self.ui = ui = Ui_PostDialog()
        ui.setupUi(self)
        ui.for_gm.setEnabled(not bench.secrets_hidden)
        set_role(ui.copy_button, "primary")
        ui.status.setWordWrap(True)
        self._offer_documents()
        names = ((key, name) for key, (name, _) in _FORMATS.items())
        fill_combo(ui.format, names, bench.preferences.get(FORMAT, "bbcode"))
        ui.documents.currentRowChanged.connect(self._write)
        ui.for_gm.toggled.connect(self._write)
        ui.format.currentIndexChanged.connect(self._change_format)
        ui.piece.valueChanged.connect(self._show_piece)
        ui.copy_button.clicked.connect(self._copy)
        ui.narrate_button.clicked.connect(self._narrate)
        ui.close_button.clicked.connect(self.reject)
        bench.closing.connect(self.reject)
        self._write()

    def _offer_documents(self) -> None:
        self._bout = self._bench.current_bout()
        offered = post_choices.offered(self._bench, self._bout)
        self._news = offered.news
        self.ui.documents.fill(offered.groups)
        self.ui.documents.choose(offered.likeliest)

    def _narrate(self) -> None:
        if dialog := narrate(self._bench, self):
            dialog.finished.connect(self._take_in_narration)

    def _take_in_narration(self) -> None:
        if not self._bench.is_open:
            return
        documents, chosen = self.ui.documents, self.ui.documents.chosen_name
        with QSignalBlocker(documents):
            self._offer_documents()
            documents.choose_named(chosen)
        self._write()

    @property
    def _audience(self) -> Audience:
        return Audience.GM if self.ui.for_gm.isChecked() else Audience.PLAYER

    def _change_format(self) -> None:
        self._bench.preferences.set(FORMAT, self.ui.format.currentData())
        self._write()

    def _write(self) -> None:
        _, pieces_of = _FORMATS[self.ui.format.currentData()]
        document = self.ui.documents.choice.build(self._audience)
        self._pieces, self._advice = pieces_of(document), document.advice
        self._copied.clear()
        self.ui.piece.setValue(1)
        self.ui.piece.setMaximum(len(self._pieces))
        self.ui.piece.setSuffix(f" of {len(self._pieces)}")
        for widget in (self.ui.piece, self.ui.piece_label):
            widget.setVisible(len(self._pieces) > 1)
        self._show_piece()

    def _show_piece(self) -> None:
        number = self.ui.piece.value()
        text = self._pieces[number - 1]
        self.ui.preview.setPlainText(text)
        size = f"{self._audience.label} · {counted(len(text), 'character')}"
        self.ui.status.setText(f"{size}. {self._advice}" if self._advice else size)
        set_role(self.ui.status, "notable" if self._advice else "muted")
        self.ui.copy_button.setText(f"&Copy piece {number}" if len(self._pieces) > 1 else "&Copy")

    def _copy(self) -> None:
        number = self.ui.piece.value()
        QGuiApplication.clipboard().setText(self._pieces[number - 1])
        self._copied.add(number)
        if waiting := sorted(set(range(1, len(self._pieces) + 1)) - self._copied):
            self.ui.piece.setValue(waiting[0])
            self.ui.status.setText(f"Piece {number} is copied. Paste it, then copy piece {waiting[0]}.")
        else:
            if self._mark_as_posted():
                self._bench.notify(f"The {'last piece' if len(self._pieces) > 1 else 'post'} is copied.")
            self.accept()

    def _mark_as_posted(self) -> bool:
        """If players now have the news, start the next update from here. False if that failed."""
        bout = self._bout
        if bout is None or self._audience is Audience.GM or self.ui.documents.choice not in self._news:
            return True
        is_log_posted = self._bench.read(log.shared, bout.id) == len(bout.entries)
        if is_log_posted and all(each.is_posted for each in bout.narration):
            return True
        return self._bench.done_or_reported(narration.mark_posted, bout.id, len(bout.entries))
