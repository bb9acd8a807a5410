"""What the Convoy screen's pages share. It is kept up to date a gang at a time, since there may be dozens."""

from zcampaign.campaign.changes import Changes
from zcampaign.campaign.state import State
from zcampaign.reports.convoy.shortages import Shortage, shortages
from zcampaign.reports.convoy.summary import ConvoyView, convoy_view
from zcampaign.reports.overview import rules_in_force
from zcampaign.reports.views import View


class ConvoyStatus(View, frozen=True):
    convoy: ConvoyView = ConvoyView((), (), ())
    shortages: tuple[Shortage, ...] = ()


def convoy_status(state: State, before: ConvoyStatus, changes: Changes) -> ConvoyStatus:
    """A gang is read again only if something of its own, the day or the rules have changed since `before`."""
    if changes.affect(rules_in_force):
        convoy = convoy_view(state)
    else:
        convoy = convoy_view(state, known=[gang for gang in before.convoy.gangs if gang.id not in changes.gangs])
    return ConvoyStatus(convoy, shortages(state, convoy))
