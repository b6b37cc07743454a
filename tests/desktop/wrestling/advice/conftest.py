import pytest
from PySide6.QtWidgets import QWidget

from gm_companion.desktop.workbench import Workbench


@pytest.fixture
def bare_bench(qtbot, campaign):
    """A workbench with no screens, since these parts need none."""
    window = QWidget()
    qtbot.addWidget(window)
    bench = Workbench(window)
    bench.adopt(campaign)
    yield bench
    bench.runner.close()
