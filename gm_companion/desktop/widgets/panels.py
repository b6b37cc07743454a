"""The frames that screens are made of."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QSplitter, QWidget

from gm_companion.desktop.widgets.controls import STRETCH, button, column, row
from gm_companion.desktop.widgets.text import ElidedLabel, label, set_role
from gm_companion.desktop.workbench import Workbench

GAP = 8
LAYOUT = "layout/"
"""The prefix of the preferences that Reset Layout forgets."""


class Panel(QFrame):
    """A rounded panel with a heading, a quiet `aside` at its right, and a `body` to add to."""

    def __init__(self, title: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        set_role(self, "panel")
        self.setAccessibleName(title)
        self.title = label(title, "heading")
        self.aside = ElidedLabel(role="muted")
        self.aside.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.header = row(self.title)
        self.header.addWidget(self.aside, 1)
        self.body = column(self.header, spacing=6, margin=10)
        self.setLayout(self.body)


class EmptyState(QWidget):
    """A page for an empty screen, which says what to do first. The first action is the main one."""

    def __init__(
        self, title: str, advice: str, actions: Mapping[str, Callable[[], object]] | None = None
    ) -> None:
        super().__init__()
        self.title, self.advice = label(title, "title"), label(advice, "muted", wrap=True)
        for text in (self.title, self.advice):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        pairs = enumerate((actions or {}).items())
        self.buttons = [button(text, slot, "" if index else "primary") for index, (text, slot) in pairs]
        buttons = row(STRETCH, *self.buttons, STRETCH)
        self.setLayout(column(STRETCH, self.title, self.advice, buttons, STRETCH, spacing=12, margin=24))
        if self.buttons:
            self.setFocusProxy(self.buttons[0])


class Splitter(QSplitter):
    """A splitter that remembers where the GM put its handles."""

    def __init__(
        self, bench: Workbench, name: str, panes: dict[QWidget, int], *, vertical: bool = False
    ) -> None:
        """`panes` gives each widget its usual size. The largest takes up any slack."""
        super().__init__(Qt.Orientation.Vertical if vertical else Qt.Orientation.Horizontal)
        self._preferences, self._key, self._usual = bench.preferences, LAYOUT + name, list(panes.values())
        self.setHandleWidth(GAP)
        self.setChildrenCollapsible(False)
        for index, (pane, size) in enumerate(panes.items()):
            self.addWidget(pane)
            self.setStretchFactor(index, int(size == max(self._usual)))
        kept = self._preferences.get(self._key, self._usual, list[int])
        is_sound = len(kept) == len(panes) and all(0 < size < 100_000 for size in kept)
        self.setSizes(kept if is_sound else self._usual)
        self.splitterMoved.connect(self._remember)
        bench.layout_reset.connect(self._reset)

    def _remember(self) -> None:
        self._preferences.set(self._key, self.sizes())

    def _reset(self) -> None:
        self.setSizes(self._usual)


class _WholeWidth(QScrollArea):
    def minimumSizeHint(self) -> QSize:
        content, usual = self.widget(), super().minimumSizeHint()
        width = (
            content.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width() if content else 0
        )
        return QSize(max(width, usual.width()), usual.height())


def scrolling(content: QWidget, *, sideways: bool = True) -> QScrollArea:
    """A scroll area round `content`. Unless it may scroll `sideways`, it is never narrower than that."""
    area = QScrollArea() if sideways else _WholeWidth()
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area
