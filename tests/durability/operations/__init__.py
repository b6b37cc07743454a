"""Every operation on a campaign, with arguments picked at random from what is in it.

A random operation is a function of a `Db` and a `Random`, marked with `@operation(weight)`. Many picks are
illegal, and must be refused. Every module here is imported, so a new feature adds its own `on_*.py`.
"""

import pkgutil
from importlib import import_module

from tests.durability.operations.picks import GAMES
from tests.durability.operations.register import any_operation

__all__ = ["GAMES", "any_operation"]

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
