"""Loading weapons: each one carried into a game costs its ammo at the start, fired or not."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from zcampaign import words
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Kit, Loot, Member
from zcampaign.campaign.state import State
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities
from zcampaign.play.gangs.kit import weapon_name
from zcampaign.play.table import loot
from zcampaign.play.upkeep import attendance
from zcampaign.play.upkeep.events import LoadoutPaid, WeaponLoaded


def ammo_cost(state: State, weapon: Kit | Loot) -> int:
    item = state.rules.items.get(weapon.item)
    if not item or not item.ammo:
        return 0
    own_arrows = item.bow and weapon.member is not None and abilities.can(state, weapon.member, "makes-arrows")
    return 0 if own_arrows else item.cost


def is_loaded(state: State, weapon: Kit | Loot) -> bool:
    paid = weapon.loaded if isinstance(weapon, Loot) else weapon.loaded_day == state.day
    return paid or not ammo_cost(state, weapon)


def unloaded(state: State, gang: Gang) -> list[Kit]:
    """The weapons in the hands of today's gangers that have yet to be paid for."""
    fit = set(abilities.fit(state, gang))
    return [kit for kit in gang.kit if kit.member in fit and not is_loaded(state, kit)]


def ammo_bill(state: State, weapons: Iterable[Kit]) -> Counter[str]:
    bill: Counter[str] = Counter()
    for weapon in weapons:
        bill[state.rules.items[weapon.item].ammo] += ammo_cost(state, weapon)
    return bill


def wanted(state: State, gang: Gang) -> list[Kit]:
    """What the gang would load, given the ammo: one packed gun of a kind for each ganger, the best fitted."""
    taken = {_kind(kit) for kit in gang.kit if kit.loaded_day == state.day}
    packed = [kit for kit in unloaded(state, gang) if kit.packed and _kind(kit) not in taken]
    best: dict[tuple[Member | None, str], Kit] = {}
    for kit in sorted(packed, key=lambda kit: -len(kit.fitted)):
        best.setdefault(_kind(kit), kit)
    return [kit for kit in packed if best[_kind(kit)] is kit]


def _kind(kit: Kit) -> tuple[Member | None, str]:
    return kit.member, kit.item


def proposed_loadout(state: State, gang: Gang) -> list[Kit]:
    """The weapons that the gang loaded last game or, once it has acted, those that it took in without paying."""
    return plan(state, gang).proposed


class Plan(NamedTuple):
    proposed: list[Kit]
    short: list[Kit]  # wanted, but not proposed
    leaves_a_choice: bool  # a weapon goes without only because another has its ammo


def plan(state: State, gang: Gang) -> Plan:
    weapons, carried = wanted(state, gang), carried_unpaid(state, gang)
    proposed = carried or _affordable(state, gang, weapons)
    short = [kit for kit in weapons if kit not in proposed]
    return Plan(proposed, short, not carried and any(_affordable(state, gang, [kit]) for kit in short))


def note_unpaid(play: Play, gang: Gang) -> None:
    """Marks the weapons that a gang takes into a game unpaid, so that what it finds or loses cannot change the bill."""
    if gang.loadout_day != play.day:
        for weapon in proposed_loadout(play, gang):
            weapon.unpaid_day = play.day


def carried_unpaid(state: State, gang: Gang) -> list[Kit]:
    """The weapons that went into today's game and whose ammo is still owed."""
    if gang.loadout_day == state.day or gang.attendance != "playing":
        return []
    return _affordable(
        state, gang, [kit for kit in gang.kit if kit.unpaid_day == state.day and not is_loaded(state, kit)]
    )


def _affordable(state: State, gang: Gang, weapons: list[Kit]) -> list[Kit]:
    """As many of the weapons as the gang has ammo for, the cheapest first."""
    left = ledger.stores(state, gang) if weapons else {}
    chosen = []
    for weapon in sorted(weapons, key=lambda kit: ammo_cost(state, kit)):
        pool, cost = state.rules.items[weapon.item].ammo, ammo_cost(state, weapon)
        if cost <= left.get(pool, 0):
            left[pool] -= cost
            chosen.append(weapon)
    return chosen


def owes_ammo(state: State, gang: Gang) -> bool:
    return gang.loadout_day != state.day and bool(proposed_loadout(state, gang))


def why_no_loadout(state: State, gang_id: int) -> str:
    gang = state.gang(gang_id)
    if reason := _why_not_playing(gang):
        return reason
    return f"{gang.name} have already loaded for today." if gang.loadout_day == state.day else ""


@rule("load_out", why_not=why_no_loadout)
def load_out(play: Play, gang_id: int, choosing: bool = False) -> str:
    play.read_parts([gang := play.gang(gang_id)], "members", "kit", "stores")
    weapons = _choose_loadout(play, gang) if choosing and unloaded(play, gang) else proposed_loadout(play, gang)
    pay_for(play, gang, weapons)
    return f"loadout, {gang.name}"


def pay_for(play: Play, gang: Gang, weapons: list[Kit]) -> None:
    bill = ammo_bill(play, weapons)
    for pool, cost in bill.items():
        ledger.enter(play, gang, pool, -cost, "Loadout")
    for weapon in weapons:
        weapon.loaded_day = play.day
    gang.loadout_day = play.day
    play.record(LoadoutPaid(gang.id, dict(bill), tuple(weapon.id for weapon in unloaded(play, gang))))


def why_no_loading(state: State, gang_id: int, member_id: int | None = None) -> str:
    gang = state.gang(gang_id)
    if reason := _why_not_playing(gang):
        return reason
    if not (weapons := _within_reach(state, gang, member_id)):
        return f"{gang.name} have no unloaded weapon."
    if not any(_has_ammo_for(state, gang, weapon) for weapon in weapons):
        return f"{gang.name} have no ammo for {words.listed(weapon_name(state, weapon) for weapon in weapons)}."
    return ""


@rule("load_weapon", why_not=why_no_loading)
def load_weapon(play: Play, gang_id: int, member_id: int | None = None) -> str:
    """Loads one more weapon, before or during the game. Ammo that was found in the game can be used."""
    gang = play.gang(gang_id)
    weapons = _within_reach(play, gang, member_id)
    options = [(each, _option(play, each)) for each in weapons if _has_ammo_for(play, gang, each)]
    weapon = play.ask.choose("load-which", f"{gang.name}: load which weapon?", options, always=not member_id)
    weapon.member = holder = weapon.member or _choose_taker(play, gang)
    pool, cost = play.rules.items[weapon.item].ammo, ammo_cost(play, weapon)
    loot.spend(play, gang, pool, cost, f"Loading {weapon_name(play, weapon)}")
    if isinstance(weapon, Loot):
        weapon.loaded = True
    else:
        weapon.loaded_day, weapon.packed = play.day, True
    play.record(WeaponLoaded(gang.id, holder.id, weapon.item, tuple(weapon.fitted), pool, cost))
    return f"loading {play.rules.name(weapon.item)}"


def _choose_taker(play: Play, gang: Gang) -> Member:
    return play.ask.choose("who-takes", "Who takes it?", abilities.as_options(play, abilities.standing(play, gang)))


def _within_reach(state: State, gang: Gang, member_id: int | None) -> list[Kit | Loot]:
    """The unloaded weapons that the gang, or one ganger, could load now. A spare one needs the base, and a taker."""
    weapons: list[Kit | Loot] = [*unloaded(state, gang), *loot.carried(state, gang)]
    if abilities.standing(state, gang) and not attendance.comes_on_foot(state, gang):
        weapons += abilities.kit_of(gang, None)
    return [weapon for weapon in weapons if member_id in (None, weapon.member_id) and not is_loaded(state, weapon)]


def _has_ammo_for(state: State, gang: Gang, weapon: Kit | Loot) -> bool:
    return loot.to_hand(state, gang, state.rules.items[weapon.item].ammo) >= ammo_cost(state, weapon)


def _why_not_playing(gang: Gang) -> str:
    return "" if attendance.is_playing(gang) else f"{gang.name} are not playing today, so they pay no ammo."


def _choose_loadout(play: Play, gang: Gang) -> list[Kit]:
    weapons = list(dict.fromkeys([*unloaded(play, gang), *carried_unpaid(play, gang)]))
    have = ", ".join(play.rules.amount(pool, ledger.stock(gang, pool)) for pool in ammo_bill(play, weapons))
    options = [(weapon, _option(play, weapon)) for weapon in weapons]
    proposed = proposed_loadout(play, gang)
    chosen = play.ask.pick(
        f"loadout:{gang.id}", f"{gang.name}: load which weapons?", options, proposed, f"In store: {have}."
    )
    # A weapon left out only for want of ammo is still wanted next time.
    declined = {_kind(weapon) for weapon in proposed if weapon not in chosen}
    for weapon in weapons:
        if weapon in chosen or _kind(weapon) in declined:
            weapon.packed = weapon in chosen
    return chosen


def _option(play: Play, weapon: Kit | Loot) -> Option:
    cost = play.rules.amount(play.rules.items[weapon.item].ammo, ammo_cost(play, weapon))
    return Option(f"{weapon.__tablename__}-{weapon.id}", words.capital(weapon_name(play, weapon)), cost)
