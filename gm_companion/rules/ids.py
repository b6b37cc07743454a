"""The ids of a campaign's rows. Each is a type of its own, so that one cannot be passed for another."""

from typing import NewType

BoutId = NewType("BoutId", int)
"""The id of a bout or of a scene, which share one table."""
ShowId = NewType("ShowId", int)
TitleId = NewType("TitleId", int)
PostingId = NewType("PostingId", int)


NO_BOUT = BoutId(0)
NO_SHOW = ShowId(0)
