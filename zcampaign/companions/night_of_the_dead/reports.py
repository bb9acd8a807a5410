"""The kinds in a spawn and in the packs on the table, and the exposure clock."""

from collections.abc import Callable

from zcampaign import words
from zcampaign.campaign.changes import reads
from zcampaign.campaign.models import Game, Member, PlugInRecord, Spawn, ZombiePack
from zcampaign.campaign.state import State
from zcampaign.companions.night_of_the_dead import ID
from zcampaign.companions.night_of_the_dead.clock import CARE, CERTAIN, clock_of, countries, duration, next_check
from zcampaign.companions.night_of_the_dead.exposure import pass_exposed_time, set_exposure_clock
from zcampaign.companions.night_of_the_dead.kinds import kinds_in, meeting_of
from zcampaign.companions.night_of_the_dead.meetings import meet_zombie_alone, name_risen_member
from zcampaign.companions.night_of_the_dead.zombie_pack_changes import name_risen_in_zombie_pack, set_bushwhackers
from zcampaign.companions.night_of_the_dead.zombie_packs import rarer_in
from zcampaign.dice.notation import parse
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Group, Offer, Offers, offer
from zcampaign.play.gangs.names import told_apart
from zcampaign.play.table import spawns
from zcampaign.play.table.zombie_packs.listing import on_table
from zcampaign.reports.views import View
from zcampaign.rulebook.companions import check_on


class ClockView(View, frozen=True):
    countries: tuple[Offer, ...]  # in each of these two, the one in force is ticked
    cares: tuple[Offer, ...]
    elapsed: str
    so_far: str
    outlook: str
    start_again: Offer
    pass_time: Offer


class KindProfile(View, frozen=True):
    name: str
    count: int
    who: str  # the risen members, for a Genius
    figures: tuple[tuple[str, str], ...]
    text: str


class ZombiePackProfiles(View, frozen=True):
    title: str
    kinds: tuple[KindProfile, ...]


@reads(Game, Spawn, PlugInRecord)
def kinds_waiting(state: State) -> str:
    """“8 Biters · 1 Bushwhacker”, or nothing while the spawn card shows no zombies."""
    spawn = _on_spawn_card(state)
    return str(kinds_in(state, spawn, meeting_of(state, spawn))) if spawn else ""


def kinds_offers(state: State) -> Offers:
    """For the zombie pack on the spawn card."""
    if not (spawn := _on_spawn_card(state)):
        return ()
    meeting = meeting_of(state, spawn)
    alone = Call(meet_zombie_alone, spawn.id, not meeting.alone)
    return (
        offer(state, "Met by a ganger on their own", alone, ticked=meeting.alone),
        Group("", _risen_offers(state, lambda id, risen: Call(name_risen_member, spawn.id, id, risen), meeting.risen)),
    )


def zombie_pack_kinds_offers(state: State, zombie_pack_id: int) -> Offers:
    """For when it was not a Biter that fell, or left with a split."""
    if not (pack := _on_table(state, zombie_pack_id)):
        return ()
    rarer = rarer_in(state, pack)
    changes = (
        offer(state, "One Bushwhacker fewer", Call(set_bushwhackers, pack.id, rarer.bushwhackers - 1)),
        offer(state, "One Bushwhacker more", Call(set_bushwhackers, pack.id, rarer.bushwhackers + 1)),
        *_risen_offers(state, lambda id, risen: Call(name_risen_in_zombie_pack, pack.id, id, risen), rarer.risen),
    )
    return (Group("Change the kinds", changes, "pencil"),)


def zombie_pack_profiles(state: State, zombie_pack_id: int) -> ZombiePackProfiles | None:
    """The profile of each kind that is in the pack, while it is on the table."""
    if not (pack := _on_table(state, zombie_pack_id)):
        return None
    rarer, articles = rarer_in(state, pack), state.rules.pack.companions[ID].articles
    kinds, risen = rarer.kinds(pack.count), words.listed(told_apart(state.get(Member, id)) for id in rarer.risen)
    counts = {"biter": (kinds.biters, ""), "bushwhacker": (kinds.bushwhackers, ""), "genius": (kinds.geniuses, risen)}
    return ZombiePackProfiles(
        f"Pack {pack.letter}: {words.counted(pack.count, 'zombie')}",
        tuple(
            KindProfile(articles[id].name, count, who, (*articles[id].figures.items(),), articles[id].text)
            for id, (count, who) in counts.items()
            if count
        ),
    )


@reads(Game, PlugInRecord)
def clock_view(state: State) -> ClockView:
    clock = clock_of(state)

    def setting(name: str, country: str, care: int) -> Offer:
        in_force = (country, care) == (clock.country, clock.care)
        return offer(state, words.capital(name), Call(set_exposure_clock, country, care), ticked=in_force)

    check, percent = next_check(state.rules, clock)
    many = f"{parse(check.zombies)}{' more' if clock.drawn else ''} {'zombie' if check.zombies == '1' else 'zombies'}"
    return ClockView(
        countries=tuple(setting(each.name, id, clock.care) for id, each in countries(state.rules).items()),
        cares=tuple(setting(name, clock.country, care) for care, name in CARE.items()),
        elapsed=duration(clock.minutes),
        so_far=f"{words.counted(clock.drawn, 'zombie')} drawn so far" if clock.drawn else "Nothing drawn yet",
        outlook=f"{many} will come" if percent == CERTAIN else f"{words.mean(percent)}% chance of {many}",
        start_again=offer(state, "Start again", Call(set_exposure_clock, clock.country, clock.care, afresh=True)),
        pass_time=offer(state, f"Let {duration(check.minutes)} pass", Call(pass_exposed_time), primary=True),
    )


def _on_spawn_card(state: State) -> Spawn | None:
    """None until it has been rolled."""
    waiting = spawns.unplaced(state, state.game_under_way) if state.game_under_way else []
    return waiting[0] if waiting and waiting[0].zombies is not None else None


def _on_table(state: State, zombie_pack_id: int) -> ZombiePack | None:
    check_on(state.rules, ID)
    return next((pack for pack in on_table(state) if pack.id == zombie_pack_id), None)


def _risen_offers(state: State, naming: Callable[[int, bool], Call], risen: tuple[int, ...]) -> Offers:
    """A submenu for each gang that has lost anyone, with the latest to die first."""
    gangs = state.gangs(retired_too=True)
    state.read_parts(gangs, "members")
    groups = []
    for gang in gangs:
        dead = sorted((each for each in gang.members if each.fate == "dead"), key=lambda each: -(each.fate_day or 0))
        names = tuple(
            offer(
                state,
                told_apart(each),
                naming(each.id, each.id not in risen),
                ticked=each.id in risen,
            )
            for each in dead
        )
        if names:
            groups.append(Group(f"Risen from {gang.name}", names))
    # With nobody to name, a disabled item still shows players that it can be done.
    return tuple(groups) or (Offer("A risen member", naming(0, True), "nobody has died"),)
