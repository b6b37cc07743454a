"""Short ways to make the usual controls and lay them out."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPoint, QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QHBoxLayout,
    QLayout,
    QMenu,
    QPushButton,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from gm_companion.desktop.widgets.text import literal, set_role
from gm_companion.rules.legible import legible

STRETCH = None
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
Item = QWidget | QLayout | None


def button(text: str, slot: Callable[[], object], role: str = "") -> QPushButton:
    made = QPushButton(literal(text))
    made.setAutoDefault(False)
    made.clicked.connect(lambda: slot())
    set_role(made, role)
    return made


def menu_button(text: str, fill: Callable[[QMenu], object], role: str = "") -> QPushButton:
    """A button whose menu is filled afresh each time that it opens."""
    made = QPushButton(literal(text))
    set_role(made, role)
    attach_menu(made, fill)
    return made


def attach_menu(owner: QPushButton, fill: Callable[[QMenu], object]) -> None:
    menu = QMenu(owner)

    def refill() -> None:
        menu.clear()
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        fill(menu)

    menu.aboutToShow.connect(refill)
    owner.setAutoDefault(False)
    owner.setMenu(menu)
    # The style sheet leaves room for the arrow on seeing this.
    owner.setProperty("menu", True)


def pop_up(owner: QWidget, at: QPoint, fill: Callable[[QMenu], object]) -> None:
    """Open a menu that lasts until it closes, at a point of `owner`."""
    menu = QMenu(owner)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fill(menu)
    menu.popup(owner.mapToGlobal(at))


def add_item(menu: QMenu, text: str, slot: Callable[[], object], *, checked: bool | None = None) -> None:
    item = menu.addAction(literal(text))
    item.triggered.connect(lambda: slot())
    if checked is not None:
        item.setCheckable(True)
        item.setChecked(checked)


def fill_combo(combo: QComboBox, choices: Iterable[tuple[str | int, str]], current: str | int | None) -> None:
    """Offer (value, label) pairs, without a signal. Qt hands a `StrEnum` value back as a plain string."""
    wanted = [(str(value) if isinstance(value, str) else value, legible(text)) for value, text in choices]
    with QSignalBlocker(combo):
        if wanted != [(combo.itemData(index), combo.itemText(index)) for index in range(combo.count())]:
            combo.clear()
            for value, text in wanted:
                combo.addItem(text, value)
        combo.setCurrentIndex(next((at for at, (value, _) in enumerate(wanted) if value == current), 0))


def show_tab(tabs: QTabBar, index: int, shown: bool) -> None:
    """Show or hide a tab. Qt forgets a pending layout if it is told what is already so."""
    if tabs.isTabVisible(index) != shown:
        tabs.setTabVisible(index, shown)
        tabs.updateGeometry()


def row(*items: Item, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, items, spacing, margin)
    return layout


def column(*items: Item, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, items, spacing, margin)
    return layout


def _fill(layout: QBoxLayout, items: Iterable[Item], spacing: int, margin: int) -> None:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
