"""A gang's people in the game under way: how each of them is, and what they have done tonight."""

from collections import Counter

from zcampaign import words
from zcampaign.art import badges
from zcampaign.art.badges import Badge, Chip
from zcampaign.art.portraits import Portrait
from zcampaign.campaign.changes import reads
from zcampaign.campaign.models import Game, Gang, Kit, Loot, Member, PlugInRecord, Stock
from zcampaign.campaign.state import State
from zcampaign.engine import sockets
from zcampaign.engine.events import happened
from zcampaign.play.gangs import abilities, kit, names
from zcampaign.play.table import loot
from zcampaign.play.table.zombie_packs.events import ZombiesPutDown
from zcampaign.play.upkeep import loadout
from zcampaign.reports.gangs import members
from zcampaign.reports.views import View
from zcampaign.rulebook.milestones import lasting_effect
from zcampaign.rulebook.pack import Wound

_UNARMED = Chip(Badge("hand-back-right", "muted"), "Unarmed", "muted")


class GangerView(View, frozen=True):
    id: int
    name: str
    portrait: Portrait
    down: bool
    out: bool  # dead, gone or injured
    warnings: tuple[Chip, ...]
    loot: tuple[Chip, ...]
    weapons: tuple[Chip, ...]
    abilities: tuple[Chip, ...]  # the skills and background that they can use tonight
    profile: str  # "Move +2 cm · Morale −1 · Green · Fast · Cook"


class GangersView(View, frozen=True):
    name: str
    emblem: Badge
    gangers: tuple[GangerView, ...]  # those who are out come last


@reads(Game, Gang, Member, Kit, Loot, Stock, PlugInRecord)
def gangers_view(state: State, gang_id: int) -> GangersView:
    """With those who were lost today."""
    state.read_parts([gang := state.gang(gang_id)], "members", "kit", "stores")
    state.read_game("loot")
    gangers = (_ganger(state, member) for member in gang.members if member.fate_day in (None, state.day))
    return GangersView(
        gang.name, badges.emblem(gang.emblem, gang.colour), tuple(sorted(gangers, key=lambda each: each.out))
    )


def kills_tonight(state: State, gang_id: int) -> dict[int | None, int]:
    """By member. Those that were credited only to the gang are under None."""
    kills: Counter[int | None] = Counter()
    for _, _, event in happened(state, ZombiesPutDown, first_day=state.day, gang_id=gang_id):
        kills[event.member_id] += event.count
    return dict(kills)


def _ganger(state: State, member: Member) -> GangerView:
    rules, finds = state.rules, loot.carried_by(state, member)
    out = abilities.misses_game(state, member)
    held: list[Kit | Loot] = [*abilities.kit_of(member.gang, member), *finds]
    weapons = [each for each in held if each.item in rules.items and rules.items[each.item].kind == "weapon"]
    background = [member.background] if abilities.background_in_use(state, member) else []
    able = [] if out else [*abilities.skills_in_use(state, member), *background]
    milestones = sockets.milestones(state, member)
    causes = dict.fromkeys(f"{words.capital(each.name)} ({lasting_effect(each)})" for each in milestones)
    return GangerView(
        id=member.id,
        name=names.told_apart(member),
        portrait=members.portrait(member),
        down=member.down,
        out=out,
        warnings=(_why_out(state, member),) if out else _warnings(state, member),
        loot=tuple(rules.chip(*each) for each in loot.counted(finds).items()),
        weapons=() if out else tuple(dict.fromkeys(_weapon(state, member, each) for each in weapons)) or (_UNARMED,),
        abilities=tuple(Chip(Badge(rules.icon(id), "muted"), rules.title(id), "muted") for id in able),
        profile=words.dotted(
            *map(str, members.stats(state, member)), *map(rules.title, (member.quality, *able)), *causes
        ),
    )


def _why_out(state: State, member: Member) -> Chip:
    if not member.fate and not abilities.is_injured(state, member):
        return Chip(Badge("seat-passenger", "muted"), "Sits this game out", "muted")
    icon, text = {"dead": ("grave-stone", "Dead"), "gone": ("walk", "Gone")}.get(
        member.fate or "", ("bandage", f"Injured, back on day {member.injured_until + 1}")
    )
    return Chip(Badge(icon, "muted"), text, "muted")


def _warnings(state: State, member: Member) -> tuple[Chip, ...]:
    morale = state.rules.numbers.leader_death_morale * len(abilities.deaths_seen(state, member))
    possible = (
        (member.down, "account-injury", "Down"),
        (morale, "grave-stone", f"Morale {words.signed(morale)}"),
        (member.hungry_days, "food-drumstick-off", "Hungry"),
        (abilities.in_lesson(state, member), "school", "No skills tonight"),
    )
    wounds = (each for each in sockets.milestones(state, member) if isinstance(each, Wound) and not each.scar)
    lasting = [(True, each.icon or "bandage", words.capital(each.name)) for each in wounds]
    return tuple(Chip(Badge(icon, "bad"), text, "bad") for applies, icon, text in (*possible, *lasting) if applies)


def _weapon(state: State, member: Member, weapon: Kit | Loot) -> Chip:
    rules = state.rules
    name, icon = words.capital(kit.kit_name(rules, weapon.item, weapon.fitted)), rules.icon(weapon.item)
    ammo = rules.items[weapon.item].ammo
    # A launcher costs nothing to load, and is fed shot by shot.
    by_the_shot = bool(ammo) and rules.items[ammo].kind == "explosive"
    if loadout.is_loaded(state, weapon) and not (by_the_shot and not loot.to_hand(state, member.gang, ammo)):
        return Chip(Badge(icon), name)
    enough = loot.to_hand(state, member.gang, ammo) >= max(1, loadout.ammo_cost(state, weapon))
    return Chip(Badge(icon, "bad"), f"{name}: {'not loaded' if enough else 'no ammo'}", "bad")
