"""A row that becomes a column when it is too narrow, as it may be with large text."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

from gm_companion.desktop.widgets.controls import Item, row

_REARRANGING = frozenset({QEvent.Type.Resize, QEvent.Type.LayoutRequest})
_ACROSS, _DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
_OWN = Qt.FindChildOption.FindDirectChildrenOnly


class Folding(QWidget):
    """A widget whose box layout runs across where its parts have room, and otherwise down."""

    folded = Signal()
    """The layout has changed its direction."""

    is_folded = False

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._least_widths(), default=0), super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in _REARRANGING and isinstance(line := self.layout(), QBoxLayout):
            widths = self._least_widths()
            if self.is_folded != (sum(widths) + line.spacing() * (len(widths) - 1) > self.width()):
                self.is_folded = not self.is_folded
                line.setDirection(_DOWN if self.is_folded else _ACROSS)
                self.folded.emit()
        return super().event(event)

    def _least_widths(self) -> list[int]:
        if (line := self.layout()) is None:
            return []
        widgets = (each for each in self.findChildren(QWidget, options=_OWN) if line.indexOf(each) >= 0)
        return [
            *(group.minimumSize().width() for group in line.findChildren(QLayout, options=_OWN)),
            *(each.minimumWidth() or each.minimumSizeHint().width() for each in widgets),
        ]


class FoldingRow(Folding):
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
