"""What comes with the app: the move library, and the parts from which wrestlers are invented."""

from functools import cache

import msgspec

from gm_companion.locations import resource
from gm_companion.rules.wrestling.invention import Stock
from gm_companion.rules.wrestling.library import Library


@cache
def shipped_library() -> Library:
    return msgspec.json.decode(resource("moves.json").read_bytes(), type=Library)


@cache
def shipped_stock() -> Stock:
    return msgspec.toml.decode(resource("wrestlers.toml").read_bytes(), type=Stock)
