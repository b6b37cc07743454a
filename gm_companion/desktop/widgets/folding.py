"""A row that becomes a column when it is too narrow, as it may be with large text."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from gm_companion.desktop.widgets.controls import Item, row


class FoldingRow(QWidget):
    """Two groups of controls, side by side where there is room and otherwise one above the other."""

    def __init__(self, left: list[Item], right: list[Item]) -> None:
        super().__init__()
        self.left, self.right = self._groups = row(*left), row(*right)
        self._line = row(*self._groups)
        self.give_slack_to(self.left)
        self.setLayout(self._line)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def give_slack_to(self, chosen: QBoxLayout) -> None:
        for group in self._groups:
            self._line.setStretchFactor(group, int(group is chosen))

    def minimumSizeHint(self) -> QSize:
        width = max(group.minimumSize().width() for group in self._groups)
        return QSize(width, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            needed = sum(group.minimumSize().width() for group in self._groups) + self._line.spacing()
            ways = QBoxLayout.Direction
            self._line.setDirection(ways.LeftToRight if needed <= self.width() else ways.TopToBottom)
        return super().event(event)
