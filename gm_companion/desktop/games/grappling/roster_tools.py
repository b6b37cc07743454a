"""Grappling's part in the roster screen."""

from gm_companion.campaign.grappling import casting
from gm_companion.desktop.screens.roster.tools import RosterTools
from gm_companion.rules.people import PersonId


class GrapplingRoster(RosterTools):
    others_label, others_hint = "Others", "Also list managers, bettors and people who have retired."

    def bystanders(self) -> tuple[PersonId, ...]:
        return self.bench.read(casting.bystanders)
