"""Which bout a game's screen shows."""

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.shows import schedule
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import AnyGame
from gm_companion.rules.ids import NO_BOUT, BoutId


class Bookmark:
    """The bout that a game's screen shows, which is remembered from one launch to the next."""

    def __init__(self, bench: Workbench, game: AnyGame) -> None:
        self._bench, self._game = bench, game
        self.wanted = BoutId(bench.preferences.get(self._key, 0))

    def find(self) -> BoutId:
        """The bout wanted, or else the next to play, or else the last finalised. 0 if there is none."""
        read, game = self._bench.read, self._game
        head = read(bouts.header, self.wanted)
        if head is None or (head.game, head.kind) != (game.name, game.kind):
            known = read(schedule.to_play, game, 1) or read(schedule.lately_finalised, game, 1)
            self.wanted = known[0].id if known else NO_BOUT
        return self.wanted

    def remember(self) -> None:
        self._bench.preferences.set(self._key, self.wanted)

    @property
    def _key(self) -> str:
        return f"last {self._game.kind}/{self._game.name}/{self._bench.campaign.path}"
