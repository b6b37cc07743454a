"""The first steps of a launch, in the order and the way that make it quickest.

SQLAlchemy and PySide import modules that a launch never uses. They are given stand-ins, which import the real
module if it is ever wanted after all. Measured apart, in a launch of about 750 ms, the stand-ins save 10 ms
and 3 MB for `asyncio`, 10 ms and 1 MB for `importlib.metadata`, and 50 ms for PySide's signatures.
"""

import builtins
import gc
import inspect
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any

_SIGNATURE_MODULES = ("layout", "parser", "lib.enum_sig", "lib.pyi_generator")
"""Their sibling `mapping` must not have a stand-in: PySide's C++ reads it directly, and would crash."""
_plain_import: Callable[..., ModuleType] = getattr(builtins, "__orig_import__", builtins.__import__)
"""`__import__` without PySide's search for a `__feature__`, even if Qt is loaded already."""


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
    """Import PySide's widgets, without the modules that parse and word their signatures.

    PySide compiles those from source at every launch, but needs them only for `help` and to word a TypeError.
    A PyInstaller bundle has imported them before the app starts, and so is spared nothing.
    """
    finders: set[Any] = set()

    def watchful_import(name: str, *arguments: Any, **keywords: Any) -> ModuleType:
        # Just before this import, PySide clears out any earlier stand-ins, and adds the finder of its source.
        if name == "shibokensupport":
            finders.update(sys.meta_path)
            for module in _SIGNATURE_MODULES:
                stand_ins.enter_context(_postponed(f"shibokensupport.signature.{module}"))
        return _plain_import(name, *arguments, **keywords)

    with ExitStack() as stand_ins:
        builtins.__import__ = watchful_import
        try:
            import PySide6.QtWidgets  # noqa: F401
        finally:
            # This also removes PySide's wrappers, for `__feature__` and `import *`, which the app never uses.
            builtins.__import__ = _plain_import
    # PySide has taken its finder away again, and the real modules cannot be imported without it.
    sys.meta_path.extend(finders.difference(sys.meta_path))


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

    stand_in = module_from_spec(ModuleSpec(name, None))
    vars(stand_in).update(at_once, __getattr__=from_the_real_one)
    sys.modules.setdefault(name, stand_in)
    try:
        yield
    finally:
        withdraw()
