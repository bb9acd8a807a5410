"""The night's kills in a gang's wrap-up."""

from zcampaign import limits
from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.state import State
from zcampaign.engine.offers import Form, Offer, form_offer, number_form
from zcampaign.play.wrap_up.kills import set_kills
from zcampaign.reports.kills import KillTotals, kill_totals
from zcampaign.reports.views import View


class KillCount(View, frozen=True):
    count: int
    set_count: Offer  # it takes `kills`


class GangKills(View, frozen=True):
    whose: str
    total: int
    unnamed: KillCount


def kill_count(state: State, tonight: KillTotals, gang_id: int, member_id: int | None) -> KillCount:
    correct = form_offer(state, "Kills", set_kills, _kills_form, gang_id=gang_id, member_id=member_id)
    return KillCount(tonight.by_credit[gang_id, member_id], correct)


def gang_kills(state: State, tonight: KillTotals, gang: Gang) -> GangKills:
    return GangKills(gang.name, tonight.by_gang[gang.id], kill_count(state, tonight, gang.id, None))


def _kills_form(state: State, gang_id: int, member_id: int | None) -> Form:
    title = f"Kills by {state.get(Member, member_id).name}" if member_id else "Unnamed kills"
    return number_form(title, "kills", kill_totals(state, state.day).by_credit[gang_id, member_id], 0, limits.KILLS)
