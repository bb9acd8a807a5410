"""Towing. The app's proposal of who sits out is taken as it stands, and an empty search is rolled again unasked."""

from collections.abc import Sequence

from zcampaign.autoplay.season.part import Part
from zcampaign.season.reports.seats import tow_offers


class Towing(Part):
    def before_game(self, gang_ids: Sequence[int]) -> None:
        """A gang tows if it will still have tomorrow's fuel. A careless one tows whenever it can."""
        for gang_id in gang_ids:
            able = [each for each in self.read(tow_offers, gang_id) if not each.why_not]
            if willing := [each for each in able if each.primary or self.style.careless]:
                self.take(self.random.choice(willing))


PART = Towing
