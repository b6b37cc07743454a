"""Copy as a post: the bout's news, or any other document, for a forum, for Discord or as plain text."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog

from gm_companion.campaign.bouts import log
from gm_companion.desktop.dialogs.sharing import choices
from gm_companion.desktop.forms.post_dialog_ui import Ui_PostDialog
from gm_companion.desktop.widgets.controls import fill_combo
from gm_companion.desktop.widgets.text import set_role
from gm_companion.desktop.workbench import Workbench
from gm_companion.documents import posts
from gm_companion.documents.formats import bbcode, markdown, plain
from gm_companion.documents.game_documents import DocumentChoice
from gm_companion.documents.model import Audience, Document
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
        self._bench, self._bout = bench, bench.current_bout()
        self._news: tuple[DocumentChoice, ...] = ()
        """The posts that bring the players up to date."""
        self._pieces: list[str] = []
        self._copied: set[int] = set()
        self.ui = ui = Ui_PostDialog()
        ui.setupUi(self)
        ui.for_gm.setEnabled(not bench.secrets_hidden)
        set_role(ui.copy_button, "primary")
        set_role(ui.status, "muted")
        self._offer_documents()
        names = ((key, name) for key, (name, _) in _FORMATS.items())
        fill_combo(ui.format, names, bench.preferences.get(FORMAT, "bbcode"))
        ui.documents.currentRowChanged.connect(self._write)
        ui.for_gm.toggled.connect(self._write)
        ui.format.currentIndexChanged.connect(self._change_format)
        ui.piece.valueChanged.connect(self._show_piece)
        ui.copy_button.clicked.connect(self._copy)
        ui.close_button.clicked.connect(self.reject)
        bench.closing.connect(self.reject)
        self._write()

    def _offer_documents(self) -> None:
        bout, groups = self._bout, choices.groups(self._bench, self._bout)
        if bout is None:
            self.ui.documents.fill(groups)
            return
        posted = self._bench.read(log.shared, bout.id)
        brief = DocumentChoice("The brief", partial(posts.brief_post, bout))
        update = DocumentChoice("Since the last post", partial(posts.update_post, bout, posted))
        recap = DocumentChoice("Full recap", partial(posts.log_post, bout))
        self._news = update, recap
        self.ui.documents.fill([(f"Posts: {choices.title_of(bout)}", (brief, update, recap)), *groups])
        if not choices.is_on_screen(self._bench, bout) and choices.of_screen(self._bench):
            self.ui.documents.choose(groups[0][1][0])
        elif bout.entries:
            self.ui.documents.choose(update if 0 < posted < len(bout.entries) else recap)

    @property
    def _audience(self) -> Audience:
        return Audience.GM if self.ui.for_gm.isChecked() else Audience.PLAYER

    def _change_format(self) -> None:
        self._bench.preferences.set(FORMAT, self.ui.format.currentData())
        self._write()

    def _write(self) -> None:
        _, pieces_of = _FORMATS[self.ui.format.currentData()]
        self._pieces = pieces_of(self.ui.documents.choice.build(self._audience))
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
        self.ui.status.setText(f"{self._audience.label} · {counted(len(text), 'character')}")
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
        if self._bench.read(log.shared, bout.id) == len(bout.entries):
            return True
        return self._bench.done_or_reported(log.mark_shared, bout.id, len(bout.entries))
