"""The first steps of a launch, in the order and the way that make it quickest.

SQLAlchemy and PySide each import things that this app never uses, which would take a tenth of the launch.
They are given stand-ins, which import the real thing if it is ever wanted after all.
"""

import builtins
import gc
import inspect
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
    with _postponed("importlib.metadata"), _postponed("asyncio", iscoroutine=inspect.iscoroutine):
        import gm_companion.campaign.storage.file  # noqa: F401


def load_qt() -> None:
    """Import PySide's widgets, without the two modules with which it writes type stubs."""
    with (
        _postponed("shibokensupport.signature.lib.enum_sig"),
        _postponed("shibokensupport.signature.lib.pyi_generator"),
    ):
        import PySide6.QtWidgets  # noqa: F401
    # PySide wraps every later import, to look in its source for a `__feature__` that this app never uses.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


@contextmanager
def _postponed(name: str, **at_once: object) -> Iterator[None]:
    """Give a stand-in to whatever imports this module meanwhile. It has only what is given `at_once`."""

    def withdraw() -> None:
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]

    def from_the_real_one(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        withdraw()
        return getattr(import_module(name), attribute)

    stand_in = ModuleType(name)
    vars(stand_in).update(at_once, __getattr__=from_the_real_one)
    sys.modules.setdefault(name, stand_in)
    try:
        yield
    finally:
        withdraw()
