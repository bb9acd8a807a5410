"""The wrap-up of each gang that has finished today's game."""

from zcampaign import limits
from zcampaign.art import badges
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign import ledger
from zcampaign.campaign.state import State
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Form, Group, Offer, Offers, form_offer, number_form, offer
from zcampaign.play.wrap_up import haul_corrections, paper_game
from zcampaign.play.wrap_up.haul import haul_of
from zcampaign.reports.gangs.kit_offers import KIT_KINDS
from zcampaign.reports.kills import kill_totals
from zcampaign.reports.to_settle import Owed, settle_list
from zcampaign.reports.views import View
from zcampaign.reports.wrap_up.kills import GangKills, gang_kills
from zcampaign.reports.wrap_up.outcomes import MemberResult, member_results

_KINDS_FOUND = {"ammo": "Ammo", "explosive": "Explosives", **KIT_KINDS, "vehicle": "Vehicles"}


class HaulLine(View, frozen=True):
    item: str
    title: str
    badge: Badge
    whose: str
    expected: int
    actual: int
    used: int
    set_found: Offer
    set_used: Offer | None  # only stock is used up


class WrapUpView(View, frozen=True):
    id: int
    name: str
    emblem: Badge
    haul: tuple[HaulLine, ...]
    loot: tuple[Chip, ...]  # all that was found
    kills: GangKills
    members: tuple[MemberResult, ...]  # with those who fell today
    to_settle: tuple[Owed, ...]

    @property
    def down(self) -> list[str]:
        """The names of those whose outcome is still to be recorded."""
        return [each.person.label for each in self.members if each.person.down]


def wrap_up_view(state: State, gang_id: int) -> WrapUpView:
    gang, rules = state.gang(gang_id), state.rules
    state.read_parts([gang], "members")
    haul = haul_of(state, gang)
    lines = []
    for id, item in rules.items.items():
        if id in haul or (item.kind == "supply" and not item.retired):
            figures = (haul[id].expected, haul[id].actual, haul[id].used) if id in haul else (0, 0, 0)
            found = found_offer(state, gang_id, id)
            used = form_offer(state, "Used", haul_corrections.set_used, _used_form, gang_id=gang_id, item=id)
            set_used = used if item.is_stock else None
            lines.append(HaulLine(id, rules.title(id), rules.badge(id), gang.name, *figures, found, set_used))
    waiting = [row for row in to_settle.owed(state, gang) if row.kind != "casualty"]
    tonight = kill_totals(state, state.day)
    return WrapUpView(
        gang.id,
        gang.name,
        badges.emblem(gang.emblem, gang.colour),
        tuple(lines),
        tuple(rules.chip(line.item, line.actual) for line in lines if line.actual),
        gang_kills(state, tonight, gang),
        member_results(state, gang, tonight),
        settle_list(state, waiting),
    )


def found_offer(state: State, gang_id: int, item: str) -> Offer:
    return form_offer(state, "Found", haul_corrections.set_haul, _found_form, gang_id=gang_id, item=item)


def find_offers(state: State, gang_id: int) -> Offers:
    """The catalogue by kind, for a find that the app was not told of."""

    def of_kind(kind: str) -> Offers:
        return tuple(
            offer(state, state.rules.title(id), Call(haul_corrections.one_more_found, gang_id, id))
            for id in state.rules.catalogue(kind)
        )

    return tuple(Group(title, of_kind(kind)) for kind, title in _KINDS_FOUND.items())


def ammo_used_offers(state: State, gang_id: int) -> Offers:
    """One for each pool of ammo and each explosive that the gang has."""
    rules = state.rules
    return tuple(
        offer(state, f"{rules.title(id)}, of {amount}", Call(haul_corrections.one_more_used, gang_id, id))
        for id, amount in ledger.stores(state, state.gang(gang_id)).items()
        if rules.items[id].kind != "supply"
    )


def paper_game_offers(state: State) -> Offers:
    return tuple(offer(state, gang.name, Call(paper_game.record_paper_game, gang.id)) for gang in state.gangs())


def _found_form(state: State, gang_id: int, item: str) -> Form:
    """It can go down only by what the gang still has."""
    gang = state.gang(gang_id)
    line = haul_of(state, gang).get(item)
    found = line.actual if line else 0
    if state.rules.items[item].is_stock:
        have = ledger.stock(gang, item)
        most = min(limits.STOCK, found + limits.STOCK - have)
    else:
        have, most = len(haul_corrections.gained_today(state, gang, item)), limits.PIECES
    return number_form(f"{state.rules.title(item)} found", "actual", found, max(0, found - have), most)


def _used_form(state: State, gang_id: int, item: str) -> Form:
    gang = state.gang(gang_id)
    line = haul_of(state, gang).get(item)
    used = line.used if line else 0
    most = min(limits.STOCK, used + ledger.stock(gang, item))
    return number_form(f"{state.rules.title(item)} used", "used", used, 0, most)
