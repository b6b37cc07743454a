"""What the public knows of people and titles, beyond any sheet. Players may read all of it."""

from gm_companion.rules.values import Value


class PastBout(Value):
    date: str
    name: str
    verdict: str
    """How the bout went for the person whose profile this is: `won`, `lost` and so on."""
    result: str
    stars: int | None = None


class Profile(Value):
    name: str = ""
    picture: bytes = b""
    record: str = ""
    """Wins, losses and draws, as in `7–4–1`. It is empty before the first result."""
    mean_rating: float | None = None
    titles: tuple[str, ...] = ()
    recent: tuple[PastBout, ...] = ()
    """The last few results, latest first."""


class Ranked(Value):
    rank: int
    profile: Profile


class TitleReign(Value):
    holder: str
    """The holder's name, which is empty for a vacancy."""
    since: str
    until: str
    defences: int
    won_in: str
    """The bout that began the reign, if one did."""


class Championship(Value):
    name: str
    holders: tuple[Profile, ...]
    reigns: tuple[TitleReign, ...]
    """The lineage, oldest first."""
