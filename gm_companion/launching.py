"""The first steps of a launch, in the order and the way that make it quickest."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType


def load_storage() -> None:
    """Import SQLAlchemy and the campaign file's code. Do so before Qt, which slows every later import."""
    # A launch makes many objects and no garbage; `app.open_window` turns the collector on again.
    gc.disable()
    # SQLAlchemy needs this only to find plug-ins, and it brings in all of `email` and `zipfile`.
    with _postponed("importlib.metadata"):
        import gm_companion.campaign.storage.file  # noqa: F401


@contextmanager
def _postponed(name: str) -> Iterator[None]:
    """Give whatever imports this module meanwhile a stand-in, which imports the real one if it is used."""

    def withdraw() -> None:
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]

    def from_the_real_one(attribute: str) -> object:
        withdraw()
        return getattr(import_module(name), attribute)

    stand_in = ModuleType(name)
    vars(stand_in)["__getattr__"] = from_the_real_one
    sys.modules.setdefault(name, stand_in)
    try:
        yield
    finally:
        withdraw()
