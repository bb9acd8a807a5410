"""What Night of the Dead adds to the library."""

from collections.abc import Mapping

from zcampaign.campaign.state import State
from zcampaign.companions.night_of_the_dead import ID, zombie_packs
from zcampaign.companions.road.threats import bring_to_new_game
from zcampaign.engine.offers import Offers
from zcampaign.engine.sockets import PlugIn
from zcampaign.play.table.events import GameStarted


def _sheets() -> Mapping[str, object]:
    from zcampaign.companions.reference_sheet import reference_sheet

    return {ID: reference_sheet(ID)}


def _zombie_pack_offers(state: State, zombie_pack_id: int) -> Offers:
    from zcampaign.companions.night_of_the_dead.reports import zombie_pack_kinds_offers

    return zombie_pack_kinds_offers(state, zombie_pack_id)


PLUG_IN = PlugIn(
    follow_ups={GameStarted: (bring_to_new_game,)},
    sheets=_sheets,
    zombies_transferred=zombie_packs.follow_transfer,
    zombie_pack_detail=zombie_packs.describe,
    zombie_pack_offers=_zombie_pack_offers,
)
