"""The first steps of a launch, in the order and the way that make it quickest."""

import gc
import sys
from functools import partial
from importlib import import_module
from types import ModuleType

_NOT_NEEDED = ("asyncio", "importlib.metadata")
"""SQLAlchemy imports these for its async API and its plug-ins. They take a fifth of its time to load."""


def load_storage() -> None:
    """Import SQLAlchemy and the campaign file's code. Do so before Qt, which slows every later import."""
    # A launch makes many objects and no garbage; `app.open_window` turns the collector on again.
    gc.disable()
    stand_ins = [_stand_in_for(name) for name in _NOT_NEEDED if name not in sys.modules]
    try:
        import gm_companion.campaign.storage.file  # noqa: F401
    finally:
        for each in stand_ins:
            _withdraw(each)


def _stand_in_for(name: str) -> ModuleType:
    """Put a module in the place of this one, which imports the real one only if it is ever used."""
    stand_in = sys.modules[name] = ModuleType(name)
    vars(stand_in)["__getattr__"] = partial(_from_the_real_one, stand_in)
    return stand_in


def _from_the_real_one(stand_in: ModuleType, attribute: str) -> object:
    _withdraw(stand_in)
    return getattr(import_module(stand_in.__name__), attribute)


def _withdraw(stand_in: ModuleType) -> None:
    if sys.modules.get(stand_in.__name__) is stand_in:
        del sys.modules[stand_in.__name__]
