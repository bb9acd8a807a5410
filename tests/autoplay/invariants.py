"""What must hold of any campaign."""

from collections import Counter

from sqlalchemy import select

from zcampaign.campaign.models import Kit, Loot, Member, Stock, ToSettle, Vehicle
from zcampaign.play.gangs import vehicle_state


def everything_owned(state):
    """By all the gangs together, with what is on the table."""
    every = state.session.scalars
    owned = Counter(f"member {member.id}" for member in every(select(Member)))
    owned.update(vehicle.item for vehicle in every(select(Vehicle)))
    for stock in every(select(Stock)):
        owned[stock.item] += stock.amount
    for thing in (*every(select(Kit)), *every(select(Loot))):
        if thing.item in state.rules.items:
            owned.update([thing.item] * getattr(thing, "count", 1) + thing.fitted)
    owned.update(every(select(ToSettle.title).where(ToSettle.kind.in_(["choice", "ammo", "survivor"]))))
    return +owned


def check_rosters(state):
    ledger = state.session.connection().exec_driver_sql(
        "SELECT amount, (SELECT total(amount) FROM entry WHERE gang_id = s.gang_id AND item = s.item) FROM stock s"
    )
    assert all(0 <= stock == entered for stock, entered in ledger)
    for gang in state.gangs(retired_too=True, whole=True):
        assert all(kit.member is None or kit.member.gang is gang for kit in gang.kit)
        homes = [each for each in gang.vehicles if state.rules.items[each.item].base and not each.wreck]
        assert sum(each.base for each in gang.vehicles) == min(1, len(homes))
    for row in state.session.scalars(select(ToSettle)):
        gang = state.gang(row.gang_id)
        assert row.member_id is None or state.get(Member, row.member_id).gang is gang
        if row.kind == "breakdown":
            assert vehicle_state.in_condition(state, gang, "fuelled") or vehicle_state.in_condition(
                state, gang, "failing"
            )
