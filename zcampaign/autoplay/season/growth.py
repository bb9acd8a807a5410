"""The automatic player takes every advance, and spends med-packs freely."""

from collections.abc import Sequence

from zcampaign.autoplay.hands import Hands
from zcampaign.autoplay.season.part import Figures, Part
from zcampaign.season.reports.growth.advances import advances_due, founders_advances
from zcampaign.season.reports.growth.wounds import treatments_in


class Growth(Part):
    def __init__(self, hands: Hands) -> None:
        super().__init__(hands)
        if not self.style.careless:
            hands.answers.choosers["treat-wound"] = lambda choice: "treat"

    def before_upkeep(self, gang_ids: Sequence[int]) -> None:
        """In the morning there are no deeds of today's to add up, so advancing is quickest."""
        for advance in self.read(advances_due):
            self.take(advance)

    def after_game(self, gang_ids: Sequence[int]) -> None:
        for gang_id in () if self.style.careless else gang_ids:
            while treatments := self.read(treatments_in, gang_id):
                self.take(treatments[0])

    def figures(self) -> Figures:
        return {"founder_advances": self.read(founders_advances)}


PART = Growth
