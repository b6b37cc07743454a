"""A field for a note, in which `@` offers the names of what can be mentioned."""

import re
from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.widgets.fields import NotesEdit, show_text
from gm_companion.desktop.widgets.name_popup import TAKING_KEYS, NamePopup
from gm_companion.desktop.widgets.text import qt_length
from gm_companion.rules.story import MENTION_MARK, Mention, Note, mention_spans, mentions_in
from gm_companion.rules.words import search_key

Candidate = tuple[Mention, str]
"""Something that can be mentioned, with the words that tell it from others of its name."""

_BEING_TYPED = re.compile(rf"(?<!\w){MENTION_MARK}((?!\s)[^{MENTION_MARK}]{{0,60}})$")


class MentionEdit(NotesEdit):
    """The field for a note's text. Enter or Tab takes a name, as does typing it in full."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.search: Callable[[str], Sequence[Candidate]] = lambda typed: ()
        self._known: list[Mention] = []
        """Every mention made since the note was opened, so that undoing a deletion brings its link back."""
        self._offered: list[Mention] = []
        self.names = NamePopup(self, "What can be mentioned")
        self.names.taken.connect(self._take)
        self.textChanged.connect(self._mark_mentions)

    def mentions(self) -> tuple[Mention, ...]:
        return mentions_in(self.text(), self._known)

    def show_note(self, note: Note, *, is_another: bool) -> None:
        self._known = list(dict.fromkeys((*(() if is_another else self._known), *note.mentions)))
        show_text(self, note.text)
        self._mark_mentions()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """While names are on offer, Tab takes the highlighted one."""
        return not (forwards and self.names.is_open) and super().focusNextPrevChild(forwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_offering = self.names.is_open
        if is_offering and event.key() in TAKING_KEYS:
            self.names.take_highlighted()
        elif is_offering and event.key() == Qt.Key.Key_Escape:
            self.names.close()
        else:
            super().keyPressEvent(event)
            if event.text() or is_offering:
                self._offer()

    def _typed(self) -> str | None:
        """Return what stands between the cursor and the mark before it, if a name is being typed."""
        cursor = self.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        found = _BEING_TYPED.search(cursor.selectedText())
        return found[1] if found else None

    def _offer(self) -> None:
        typed = self._typed()
        found = [] if typed is None else list(self.search(typed))
        self._known[:0] = [each for each, _ in found if each.written == typed and each not in self._known]
        if typed and any(typed.startswith(each.written) for each in self._known):
            # The name is complete and the sentence goes on, so only a longer name is worth offering.
            key = search_key(typed)
            found = [each for each in found if search_key(each[0].written)[:-1].startswith(key)]
            self._mark_mentions()
        self._offered = [each for each, _ in found]
        if found:
            lines = [f"{each.written} · {detail}" for each, detail in found]
            self.names.offer(lines, self.cursorRect().translated(0, 8))
        else:
            self.names.close()

    def _take(self, row: int) -> None:
        if (typed := self._typed()) is not None:
            mention, cursor = self._offered[row], self.textCursor()
            self._known = [*(each for each in self._known if each.written != mention.written), mention]
            cursor.setPosition(cursor.position() - qt_length(typed), QTextCursor.MoveMode.KeepAnchor)
            cursor.insertText(mention.written)

    def _mark_mentions(self) -> None:
        text, marks = self.text(), []
        for start, end in mention_spans(text, self._known):
            mark, cursor = QTextEdit.ExtraSelection(), QTextCursor(self.document())
            cursor.setPosition(qt_length(text[:start]))
            cursor.setPosition(qt_length(text[:end]), QTextCursor.MoveMode.KeepAnchor)
            mark.cursor = cursor
            mark.format.setForeground(theme.colours().notable)
            mark.format.setFontUnderline(True)
            marks.append(mark)
        self.setExtraSelections(marks)
