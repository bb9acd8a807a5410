"""The lines under the zombie packs in “Move these now”: what the locals do, and the objectives."""

from collections.abc import Callable

from zcampaign.art.badges import Badge
from zcampaign.campaign.changes import reads_all_but
from zcampaign.campaign.state import State
from zcampaign.engine.offers import Offers
from zcampaign.reports.table.game import CHANGED_BY_NOISE
from zcampaign.reports.views import View


class ListLine(View, frozen=True):
    """The TV shows it too, so it holds no secret."""

    id: str
    badge: Badge
    title: str
    text: str
    offers: Callable[[State, int | None], Offers] | None = None  # its menu, given the picked gang's id


_SOURCES: tuple[Callable[[State], tuple[ListLine, ...]], ...] = ()


@reads_all_but(*CHANGED_BY_NOISE)
def other_lines(state: State) -> tuple[ListLine, ...]:
    return tuple(line for source in _SOURCES for line in source(state)) if state.game_under_way else ()
