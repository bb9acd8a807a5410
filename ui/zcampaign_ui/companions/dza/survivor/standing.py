"""How each survivor of a gang stands."""

from zcampaign.campaign.state import State
from zcampaign.companions.dza.survivor import view
from zcampaign.companions.dza.survivor.figures import Figures
from zcampaign.companions.dza.survivor.record import SURVIVORS
from zcampaign_ui.companions.characters.hosting import Panel
from zcampaign_ui.companions.characters.widgets import titled
from zcampaign_ui.desk import Desk
from zcampaign_ui.widgets.layout import column
from zcampaign_ui.widgets.showing import Grid
from zcampaign_ui.widgets.text import Text


class Standing(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._cards: Grid[tuple[int, str, str]] = Grid(
            lambda each: titled(each[1], Text(each[2])), lambda each: each[0]
        )
        self.setLayout(column(self._cards))

    def present(self, state: State, id: int) -> None:
        cards = []
        for member, sheet in SURVIVORS.in_gang(state, id):
            troubles = " ".join(each.text for each in view.troubles(Figures(state.rules, sheet)))
            cards.append((member.id, member.name, f"{view.summary(state, sheet)}\n{troubles}".strip()))
        self._cards.present(cards, 3)
