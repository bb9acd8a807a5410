"""All that the yearbook reads from a campaign."""

from msgspec import Struct

from zcampaign.reports.gangs.gang import GangView
from zcampaign.reports.gazette.editions import gazettes
from zcampaign.reports.gazette.views import Gazette
from zcampaign.reports.overview import overview
from zcampaign.sheets.extras import BookExtras, book_extras
from zcampaign.sheets.gangs.member_lines import Photos
from zcampaign.sheets.gazette.stories import photo_hashes
from zcampaign.sheets.order import Source


class Year(Struct, frozen=True):
    campaign: str
    days: int
    gangs: list[GangView]  # the retired too
    gazettes: tuple[Gazette, ...]
    season: BookExtras
    photos: Photos


def read_year(source: Source) -> Year:
    state = source.state
    gangs, issues = source.gangs_with(tuple(gang.id for gang in overview(state).gangs)), tuple(gazettes(state))
    photos = source.photos(each for gang in gangs for each in (*gang.members, *gang.fallen))
    photos |= source.photos(vehicle for gang in gangs for vehicle in gang.vehicles)
    photos |= source.photos_by_hash(hash for each in issues for hash in photo_hashes(each) if hash not in photos)
    return Year(state.campaign.name, state.day, gangs, issues, book_extras(source), photos)
