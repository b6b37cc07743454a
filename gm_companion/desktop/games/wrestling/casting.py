"""The choices that a picker of wrestlers lists: the roster, its teams and a quick opponent."""

from collections.abc import Callable
from functools import partial

from gm_companion.campaign.people import people, teams
from gm_companion.campaign.wrestling.casting import Who
from gm_companion.desktop.widgets.person_picker import PersonPicker
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.words import search_key
from gm_companion.rules.wrestling.game import GAME


def offer_newcomers(
    bench: Workbench,
    picker: PersonPicker,
    take: Callable[[Who], object],
    take_team: Callable[[teams.Team], object] | None = None,
) -> None:
    """Have a picker offer the roster, a quick opponent and, with `take_team`, the teams."""

    def extras(typed: str) -> dict[str, Callable[[], object]]:
        choices: dict[str, Callable[[], object]] = {}
        for team in bench.read(teams.listing) if take_team else ():
            if take_team and team.members and search_key(typed) in search_key(team.name):
                choices[f"Team: {team.name}"] = partial(take_team, team)
        if not bench.read(people.named, GAME, typed):
            name = typed or "Local talent"
            choices[f"New wrestler “{name}”, all Average"] = partial(take, name)
        return choices

    picker.offer(bench, GAME)
    picker.extras = extras
    picker.picked.connect(take)
