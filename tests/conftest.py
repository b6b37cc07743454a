"""Every test gets its own settings, data folders and campaign file, and needs no display."""

import os
import pkgutil
import random
import sys
from importlib import import_module
from types import SimpleNamespace

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pytest
from hypothesis import HealthCheck, settings
from PySide6.QtGui import QFont

import gm_companion
from gm_companion import entropy, locations, sample
from gm_companion.campaign.storage.file import Campaign

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("long", settings.get_profile("quick"), derandomize=False, max_examples=1000)
settings.load_profile("long" if os.environ.get("GM_COMPANION_LONG_TESTS") else "quick")


def pytest_configure():
    """Give the offscreen platform a font on Windows.

    There it finds none by itself, and then takes the first by name, which may be one of the posters'.
    """
    if sys.platform == "win32":
        os.environ.setdefault("QT_QPA_FONTDIR", rf"{os.environ['WINDIR']}\Fonts")
        QFont.insertSubstitutions("Sans Serif", ["Arial", "Liberation Sans"])


def pytest_collection_finish():
    """Hypothesis draws on the constants of whichever modules are loaded, so load them all.

    Otherwise a seeded test's examples would depend on which tests its worker had run before it.
    """
    for module in pkgutil.walk_packages(gm_companion.__path__, "gm_companion."):
        if not module.name.endswith("__main__"):
            import_module(module.name)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv(locations.HOME_VARIABLE, str(folder))
    return folder


@pytest.fixture
def campaign(tmp_path):
    """An empty campaign in a real file."""
    with Campaign.create(tmp_path / "Test.gmc") as opened:
        yield opened


@pytest.fixture
def seed_the_dice(monkeypatch):
    """Return a function that has the app's dice come from a seeded stream, in place of the system's entropy.

    What has a seed of its own, as advice worked out in the background does, keeps it.
    """

    def seed_with(seed):
        dice = random.Random(seed)
        streams = SimpleNamespace(SystemRandom=lambda: dice, Random=random.Random)
        monkeypatch.setattr(entropy, "random", streams)

    return seed_with


@pytest.fixture(scope="session")
def sample_file(tmp_path_factory):
    """Built once. Work on a copy."""
    with sample.create(tmp_path_factory.mktemp("sample") / "Sample.gmc") as made:
        return made.path


@pytest.fixture(scope="session")
def qapp_args():
    from gm_companion.desktop.app import STYLE_ARGUMENTS

    return ["gm-companion", *STYLE_ARGUMENTS]
