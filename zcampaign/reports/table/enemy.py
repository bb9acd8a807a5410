"""The lines under the zombie packs in “Move these now”: what the locals do, and the objectives."""

from collections.abc import Callable

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.campaign.changes import reads_all_but
from zcampaign.campaign.state import State
from zcampaign.engine import sockets
from zcampaign.engine.offers import Offers
from zcampaign.reports.table.game import CHANGED_BY_NOISE
from zcampaign.reports.table.locals.line import locals_line
from zcampaign.reports.table.locals.offers import locals_menu
from zcampaign.reports.table.objectives import objective_offers, objectives_view
from zcampaign.reports.views import View


class ListLine(View, frozen=True):
    """The TV shows it too, so it holds no secret."""

    id: str
    badge: Badge
    title: str
    text: str
    offers: Callable[[State, int | None], Offers] | None = None  # its menu, given the picked gang's id


def _locals_line(state: State) -> tuple[ListLine, ...]:
    line = locals_line(state)
    return (ListLine("locals", line.badge, line.title, line.text, locals_menu),) if line else ()


def _objectives_line(state: State) -> tuple[ListLine, ...]:
    view = objectives_view(state)
    if not view.objectives:
        return ()
    title = f"Objectives · {sum(each.open for each in view.objectives)} open"
    ticks = sum(len(each.met_by) for each in view.objectives)
    text = f"{words.counted(ticks, 'tick')} so far" if ticks else "None met yet"
    return (ListLine("objectives", Badge("bullseye-arrow", "accent"), title, text, objective_offers),)


_SOURCES: tuple[Callable[[State], tuple[ListLine, ...]], ...] = (_locals_line, _objectives_line)


@reads_all_but(*CHANGED_BY_NOISE)
def other_lines(state: State) -> tuple[ListLine, ...]:
    if not state.game_under_way:
        return ()
    return (*(line for source in _SOURCES for line in source(state)), *sockets.table_lines(state))
