"""The panel and the bar for odds that are sampled in the background."""

from collections.abc import Callable, Iterable
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QHideEvent, QPainter, QShowEvent

from gm_companion.desktop.runner import Runner
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.rules.sampling import FINE_MARGIN


class Sampled(Protocol):
    @property
    def margin(self) -> float: ...


T = TypeVar("T", bound=Sampled)


class SampledPanel(Panel, Generic[T]):
    """A panel of odds that samples only while it can be seen, and starts again when shown if unfinished."""

    def __init__(self, runner: Runner) -> None:
        super().__init__("Odds")
        self._runner = runner
        self._unfinished: Callable[[], Iterable[T]] | None = None

    def show_sample(self, sample: T) -> None:
        raise NotImplementedError

    def sample(self, work: Callable[[], Iterable[T]] | None) -> None:
        """Show the ever better values of `work`, in place of any that are on their way."""
        self._unfinished = work
        self._runner.cancel(self)
        if self.isVisible():
            self._resume()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._resume()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._runner.cancel(self)

    def _resume(self) -> None:
        if self._unfinished and not self._runner.is_busy(self):
            self._runner.stream(self, self._unfinished, self._receive)

    def _receive(self, sample: T) -> None:
        if sample.margin <= FINE_MARGIN:
            self._unfinished = None
        self.show_sample(sample)


def paint_share(
    painter: QPainter, track: QRectF, side: int, chance: float, ink: QColor, radius: float
) -> None:
    """Paint the first side's share from the left and the second's from the right, with draws between."""
    if length := track.width() * chance:
        left = track.left() + side * (track.width() - length)
        painting.rounded(painter, QRectF(left, track.top(), length, track.height()), ink, radius=radius)
