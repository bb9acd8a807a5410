"""What a plug-in adds to a gang's page, its row of Upkeep and its roster."""

from collections.abc import Callable

from zcampaign.campaign.changes import Changes
from zcampaign.campaign.models import Gang, PlugInRecord
from zcampaign.campaign.state import State
from zcampaign.engine.offers import Offer, Offers
from zcampaign.reports.views import Pictured, View


class LateMenu(View, frozen=True):
    """Offers that depend on other gangs, and so are read only when the menu opens."""

    label: str
    icon: str
    offers: Callable[[State, int], Offers]  # given the gang's id


class GangExtra(View, frozen=True):
    """It may depend on the gang's own rows and on the plug-in's records, and on nothing else."""

    room: Pictured | None = None  # how full the gang is
    remarks: tuple[Pictured, ...] = ()  # on today
    offers: tuple[Offer, ...] = ()
    menu: LateMenu | None = None
    vehicles: dict[int, str] = {}  # a few words on each, by id


def records_changed(changes: Changes) -> bool:
    return PlugInRecord.__tablename__ in changes.tables


def places_changed(changes: Changes) -> bool:
    return records_changed(changes) or Gang.__tablename__ in changes.tables
