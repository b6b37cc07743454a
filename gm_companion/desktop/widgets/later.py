"""A page that is made only when it is first shown or asked for."""

from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gm_companion.desktop.widgets.controls import column

W = TypeVar("W", bound=QWidget, covariant=True)


class Later(QWidget, Generic[W]):
    """A placeholder that makes its page only when it is first shown, or when `page` is read.

    It saves the time and memory of pages that the GM never opens: under the style sheet each widget takes
    about 12 KB, and each drop-down list 130 KB.
    """

    def __init__(self, make: Callable[[], W]) -> None:
        super().__init__()
        self._make, self._layout = make, column()
        self.setLayout(self._layout)

    @cached_property
    def page(self) -> W:
        page = self._make()
        self._layout.addWidget(page)
        return page

    def showEvent(self, event: QShowEvent) -> None:
        self.page.show()
