"""The first steps of a launch, in the order and the way that make it quickest."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType


def keep_numpy_to_one_thread() -> None:
    """The odds multiply only small matrices, for which more threads cost time and memory and save nothing."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def load_storage() -> None:
    """Import SQLAlchemy and the campaign file's code. Do so before Qt, which slows every later import."""
    # A launch makes many objects and no garbage; `app.open_window` turns the collector on again.
    gc.disable()
    # SQLAlchemy needs the one only to find plug-ins. The other comes with `asyncio`, which can do without it.
    with _in_place_of("importlib.metadata", _postponed("importlib.metadata")), _in_place_of("ssl", None):
        import gm_companion.campaign.storage.file  # noqa: F401


@contextmanager
def _in_place_of(name: str, stand_in: ModuleType | None) -> Iterator[None]:
    """Give the stand-in to whatever imports this module meanwhile. With None, the import fails."""
    sys.modules.setdefault(name, stand_in)  # type: ignore[arg-type]
    try:
        yield
    finally:
        _withdraw(name, stand_in)


def _postponed(name: str) -> ModuleType:
    """Make a stand-in for a module, which imports the real one if it is ever used."""

    def from_the_real_one(attribute: str) -> object:
        _withdraw(name, stand_in)
        return getattr(import_module(name), attribute)

    stand_in = ModuleType(name)
    vars(stand_in)["__getattr__"] = from_the_real_one
    return stand_in


def _withdraw(name: str, stand_in: ModuleType | None) -> None:
    if name in sys.modules and sys.modules[name] is stand_in:
        del sys.modules[name]
