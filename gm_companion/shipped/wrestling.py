"""The move library that comes with the app."""

from functools import cache

import msgspec

from gm_companion.locations import resource
from gm_companion.rules.wrestling.library import Library


@cache
def shipped_library() -> Library:
    return msgspec.json.decode(resource("moves.json").read_bytes(), type=Library)
