"""What the season adds to the library."""

from zcampaign.engine.sockets import PlugIn, joined
from zcampaign.season.renown import follow_ups as renown
from zcampaign.season.renown import underdog
from zcampaign.season.seats import counting, sitting_out
from zcampaign.season.seats import follow_ups as seats

PLUG_IN = PlugIn(
    sitting_out=sitting_out.without_seats,
    search_again=underdog.search_again,
    room_for_one=counting.room_for_one,
    follow_ups=joined(
        seats.FOLLOW_UPS,
        renown.FOLLOW_UPS,
    ),
)
