"""Keeps views as the screens do, and checks that each is still right until the changes say to read it again."""

from contextlib import suppress
from typing import Any, NamedTuple

from tests.autoplay.picker import NothingToPick, Picker
from tests.autoplay.reports import all_reports, arguments_for, view_of
from zcampaign.campaign.changes import EVERYTHING, TABLES_READ
from zcampaign.companions.shooting_at_zombies.reports import can_act, shot_view
from zcampaign.reports.convoy.status import ConvoyStatus, convoy_status
from zcampaign.reports.gangs.gang import gang_view
from zcampaign.reports.table import blasts, game, set_up
from zcampaign.reports.upkeep.everyone import bill_view
from zcampaign.reports.upkeep.steps import upkeep_view, upkeep_views
from zcampaign.reports.wrap_up.hauls import wrap_up_view

# Each of these is kept until a change affects a gang that it depends on.
OF_A_GANG = {
    gang_view: lambda view, changes: view.is_affected_by(changes),
    wrap_up_view: lambda view, changes: changes.affect_gang(view.id),
    upkeep_view: lambda view, changes: view.is_affected_by(changes),
}
# The marks on these leave something out, for speed. Their docstrings say to read them again when it changes.
ALSO_DEPENDS_ON = {
    game.sides: lambda state: game.seating(game.sounds(state)),
    blasts.blast_view: lambda state: blasts.blast_counts(game.sounds(state)),
    set_up.readiness: lambda state: (state.day, state.rules),
    shot_view: lambda state, gang_id, picked: can_act(state, gang_id),
}


class Kept(NamedTuple):
    report: Any
    arguments: dict
    view: Any
    also: Any  # what else it depends on


class KeptViews:
    """Reading them all after every step would be slow, so a few are picked afresh for each."""

    def __init__(self, random, each=2):
        self._random, self._each = random, each
        self._marked = [report for report in all_reports() if report in TABLES_READ]
        self._kept = []
        self._convoy = self._bill = None

    def pick(self, state):
        reports = self._random.sample(self._marked, min(self._each, len(self._marked)))
        reports += self._random.choices([*OF_A_GANG, *OF_A_GANG, *ALSO_DEPENDS_ON], k=self._each)
        self._kept = []
        for report in reports:
            with suppress(NothingToPick):
                arguments = arguments_for(report, Picker(state, self._random))
                view = view_of(state, report, arguments)
                self._kept.append(Kept(report, arguments, view, _also(state, report, arguments)))
        with_convoy = self._random.random() < self._each / 20
        self._convoy = convoy_status(state, ConvoyStatus(), EVERYTHING) if with_convoy else None
        self._bill = bill_view(state) if with_convoy else None

    def check(self, state, changes):
        for report, arguments, view, also in self._kept:
            affected = OF_A_GANG[report](view, changes) if report in OF_A_GANG else changes.affect(report)
            if not affected and also == _also(state, report, arguments):
                now = view_of(state, report, arguments)
                assert now == view, f"{report.__name__} is stale after {changes}:\n{view}\n{now}"
            elif report is upkeep_view and view and not view.steps_affected_by(changes):
                assert upkeep_views(state, [view.id], [view], changes) == [upkeep_view(state, view.id)]
        if self._convoy:
            assert convoy_status(state, self._convoy, changes) == convoy_status(state, ConvoyStatus(), EVERYTHING)
            assert bill_view(state, self._bill, changes) == bill_view(state)


def _also(state, report, arguments):
    return ALSO_DEPENDS_ON[report](state, **arguments) if report in ALSO_DEPENDS_ON else None
