"""The game under way. Each part is a view of its own, so that a noise re-reads only the sound."""

from sqlalchemy import bindparam, func, select

from zcampaign import limits, words
from zcampaign.art import badges
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign.changes import reads, reads_all_but
from zcampaign.campaign.models import (
    Building,
    Game,
    Gang,
    Member,
    Noise,
    PlugInRecord,
    Scenario,
    Spawn,
    ToSettle,
    Track,
    ZombiePack,
)
from zcampaign.campaign.state import State
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Form, Offer, number_form, offer
from zcampaign.play.table import buildings, fixed_buildings, game, loot, searching, spawns
from zcampaign.play.table import noises as sound
from zcampaign.play.table.sides import side_name
from zcampaign.play.table.wording import whereabouts
from zcampaign.play.table.zombie_packs import listing
from zcampaign.play.upkeep import attendance, intelligence, loadout, paying
from zcampaign.play.wrap_up import casualties, ending
from zcampaign.reports.table.offers import gang_offer, let_in_offer
from zcampaign.reports.table.searches import SearchView, searches_by_building
from zcampaign.reports.to_settle import Owed, settle_list
from zcampaign.reports.views import Remark, View
from zcampaign.rulebook.odds import chance_of_anything
from zcampaign.rulebook.rules import IT, Rules

IS_BLAST = (Noise.track_id == Track.id, Noise.turn == bindparam("turn"), Noise.blast.is_not(None))
_BLAST_COUNT = select(func.count(Noise.id)).where(*IS_BLAST).scalar_subquery()
_SOUNDS = select(Track.id, Track.sound, Track.noisy, Track.acted | Track.let_in, _BLAST_COUNT).where(
    Track.game_id == bindparam("game"), ~Track.left
)
_SHOT = "shot"
_USUAL_VOLLEY = 10
_LOCALS = (Chip(None, "Locals", "muted"),)
# A noise or a plug-in's shot changes only these.
CHANGED_BY_NOISE = (Track, Noise, Spawn, PlugInRecord)


class TurnView(View, frozen=True):
    turn: int
    kind: str  # "Scavenging", or the scenario's name
    spawned: bool
    end_turn: Offer
    end_game: Offer


class SoundView(View, frozen=True):
    level: int
    spawn_at: int
    hint: Remark
    short_hint: str = ""  # for where the hint does not fit
    may_be_late: bool = False
    blasts: int = 0  # this turn's noises whose explosive is still in the stores


class NoiseOffer(View, frozen=True):
    id: str
    points: int
    key: str
    icon: str
    offer: Offer


class SideView(View, frozen=True):
    track_id: int
    gang_id: int | None  # none for the hostile locals
    name: str
    colour: int | None
    emblem: Badge
    carrying: str
    loot: tuple[Chip, ...]  # the same, as counters
    warnings: tuple[Chip, ...]
    noises: tuple[NoiseOffer, ...]
    volley: Offer  # its form asks how many `times`
    # A late gang cannot act until its turn, or until it is let in.
    why_waiting: str = ""
    arrives: str = ""  # "arrives on turn 3"
    let_in: Offer | None = None


class BuildingView(View, frozen=True):
    number: int
    type: str | None
    title: str
    icon: str
    must_enter: bool
    secured: bool
    counting: tuple[SearchView, ...]  # the searches that count against the gang asked about
    history: tuple[SearchView, ...]  # all of them
    next_search: Remark  # "next −4 · 30%"
    name: str = ""  # its own, in a scenario
    has_loot: bool = False  # the scenario's, still to be found
    door: str = ""  # "coded" or "barred", while it is shut

    @property
    def searches(self) -> int:
        return len(self.counting)


class SpawnView(View, frozen=True):
    id: int
    owed: bool
    headline: str
    where: str
    source: str
    hour: int | None
    building: int | None
    twelve: str
    more: int  # waiting behind it
    next_step: Offer  # rolling it, or placing it
    letter: str = ""  # that its pack will have, if one is free


class FindView(View, frozen=True):
    title: str
    counters: tuple[Chip, ...]


@reads(Game, Spawn, Scenario)
def turn_view(state: State) -> TurnView | None:
    if not (today := state.game_under_way):
        return None
    return TurnView(
        today.turn,
        state.scenario.name if state.scenario else "Scavenging",
        spawns.spawned_this_turn(state, today),
        offer(state, "End turn", Call(game.end_turn, today.turn), primary=True),
        offer(state, "End game", Call(ending.end_game)),
    )


@reads(Game, Track, Noise)
def sounds(state: State) -> dict[int, SoundView]:
    """By track. It is read after every noise, so it is one plain query."""
    if not (today := state.game_under_way):
        return {}
    rules, late_arrivals = state.rules, attendance.gangs_can_be_late(state)
    rows = state.session.connection().execute(_SOUNDS, {"game": today.id, "turn": today.turn})
    return {
        id: SoundView(
            level, rules.numbers.spawn_at, *_hints(rules, level, noisy), late_arrivals and not arrived, blasts
        )
        for id, level, noisy, arrived, blasts in rows
    }


def seating(sounds: dict[int, SoundView]) -> dict[int, bool]:
    """The tracks in play, and whether each may still be late. This is all that `sides` takes from the tracks."""
    return {id: each.may_be_late for id, each in sounds.items()}


@reads_all_but(Building, ZombiePack, *CHANGED_BY_NOISE)
def sides(state: State, first: int = 0, count: int | None = None) -> tuple[SideView, ...]:
    """It is marked as not reading the tracks, to keep a noise quick. Read it again when `seating` changes, too."""
    state.read_game("tracks", "loot")
    tracks = [track for track in state.game_under_way.tracks if not track.left] if state.game_under_way else []
    tracks = tracks[first:][:count]
    state.read_parts([track.gang for track in tracks if track.gang], "members", "vehicles")
    return tuple(_side(state, track) for track in tracks)


def building_count(state: State) -> int:
    state.read_game("buildings")
    return len(state.game_under_way.buildings) if state.game_under_way else 0


@reads(Building, Gang, Member)
def building_views(
    state: State, gang_id: int | None, first: int = 0, count: int | None = None
) -> tuple[BuildingView, ...]:
    """Of today's game, under way or over, as they stand for one gang: house rules and IT can make them differ."""
    on_table = state.game.buildings if state.game else []
    searches = searches_by_building(state)
    return tuple(_building(state, each, gang_id, searches.get(each.number, ())) for each in on_table[first:][:count])


@reads(Game, Spawn, Gang, Scenario, ZombiePack)
def spawn_view(state: State) -> SpawnView | None:
    today = state.game_under_way
    if not today or not (waiting := spawns.unplaced(state, today)):
        return None
    spawn = waiting[0]
    owed = spawn.zombies is None
    return SpawnView(
        id=spawn.id,
        owed=owed,
        headline="Spawn!" if spawn.zombies is None else words.counted(spawn.zombies, "zombie"),
        where="Dice to roll" if owed else words.capital(whereabouts(spawn)),
        source=_source(state, spawn),
        hour=spawn.hour,
        building=spawn.building,
        twelve=today.twelve,
        more=len(waiting) - 1,
        next_step=_spawn_offer(state, spawn),
        letter=listing.free_letter(state),
    )


def spawn_offers(state: State) -> tuple[Offer, ...]:
    """The next step of every spawn that is waiting."""
    waiting = spawns.unplaced(state, state.game_under_way) if state.game_under_way else []
    return tuple(_spawn_offer(state, spawn) for spawn in waiting)


@reads(Game)
def find_view(state: State) -> FindView | None:
    """This turn's latest find, as the counters to take."""
    find = state.game_under_way.last_find if state.game_under_way else None
    if not find:
        return None
    counters = [state.rules.chip(id, count) for id, count in find["things"].items()]
    place = f" in {find['building']}" if find["building"] else ""
    return FindView(f"{find['who']} finds{'' if counters else ' nothing'}{place}", tuple(counters))


@reads_all_but(Building, ZombiePack, *CHANGED_BY_NOISE)
def pile_offers(state: State, gang_id: int | None) -> tuple[Offer, ...]:
    """One for each pile of dropped loot."""
    return tuple(
        gang_offer(state, f"Pick up {loot.describe_pile(state, pile)}", casualties.pick_up, gang_id, dropped_by)
        for dropped_by, pile in loot.piles(state).items()
    )


@reads(ToSettle, Gang, Member)
def waiting_list(state: State) -> tuple[Owed, ...]:
    """Everyone's things to settle, the newest first."""
    rows = [row for row in to_settle.owed(state) if state.gang(row.gang_id).retired_day is None]
    return settle_list(state, rows[::-1], naming_gangs=True)


def _hints(rules: Rules, level: int, noisy: bool) -> tuple[Remark, str]:
    """Warns of the quietest noise that would now bring a spawn. A noise that always brings one needs no warning."""
    room = rules.numbers.spawn_at - level
    enough = [noise for noise in rules.pack.noises.values() if room <= noise.points < rules.numbers.spawn_at]
    if enough:
        warning = f"{min(enough, key=lambda noise: noise.points).name} spawns"
        return Remark(f"next {warning}", "bad"), warning
    return Remark("" if noisy else "silent so far", "muted"), ""


def _side(state: State, track: Track) -> SideView:
    name, gang = side_name(state, track), track.gang
    # The check is the same for every noise, and slow for a late gang, so it is made once.
    why_silent = sound.why_no_noise(state, track.id, _SHOT)
    noises = tuple(
        NoiseOffer(
            id,
            each.points,
            each.key,
            state.rules.icon(id, "noises"),
            Offer(words.capital(each.name), Call(sound.make_noise, track.id, id), why_silent),
        )
        for id, each in state.rules.pack.noises.items()
    )
    volley = Offer("Any amount…", Call(sound.make_noise, track.id, _SHOT), why_silent, form=_volley_form)
    if gang is None:
        return SideView(
            track.id,
            None,
            name,
            None,
            badges.emblem("target-account", None),
            "Locals",
            (),
            _LOCALS,
            noises,
            volley,
        )
    why_waiting = attendance.why_waiting(state, track) if why_silent else ""
    arrives = f"arrives on turn {state.rules.numbers.late_turn}" if why_waiting else ""
    carried = tuple(state.rules.chip(*each) for each in loot.counted(loot.carried(state, gang)).items())
    return SideView(
        track.id,
        gang.id,
        name,
        gang.colour,
        badges.emblem(gang.emblem, gang.colour),
        f"Carrying {words.dotted(*(each.text for each in carried))}" if carried else "No loot yet",
        carried,
        _warnings(state, gang, arrives),
        noises,
        volley,
        why_waiting,
        arrives,
        let_in_offer(state, gang.id) if why_waiting else None,
    )


def _volley_form(state: State, track_id: int) -> Form:
    most = limits.SOUND // max(1, state.rules.pack.noises[_SHOT].points)
    title = f"Shots by {side_name(state, state.get(Track, track_id))}"
    return number_form(title, "times", min(_USUAL_VOLLEY, most), 1, most)


def _warnings(state: State, gang: Gang, arrives: str) -> tuple[Chip, ...]:
    warnings = []
    if gang.paid_day != state.day and paying.owes_upkeep(state, gang):
        warnings.append(_warning("campfire", "Upkeep unpaid"))
    elif loadout.owes_ammo(state, gang):
        warnings.append(_warning("ammunition", "Not loaded"))
    if arrives:
        warnings.append(_warning("walk", words.capital(arrives)))
    if down := sum(member.down for member in gang.members):
        warnings.append(_warning("account-injury", f"{down} down"))
    if intelligence.has_it_benefit(state, gang):
        warnings.append(_warning(state.rules.icon(IT), "IT ready", "good"))
    return tuple(warnings)


def _warning(icon: str, text: str, tone: str = "bad") -> Chip:
    return Chip(Badge(icon, tone), text, tone)


def _building(state: State, building: Building, gang_id: int | None, history: tuple[SearchView, ...]) -> BuildingView:
    rules = state.rules
    next_search = Remark("not entered", "muted")
    if building.type and building.entered_by:
        table, _, modifier, bonus = searching.next_search(state, building, gang_id)
        chance = chance_of_anything(table, modifier, bonus)
        terms = words.dotted(
            words.signed(modifier) if modifier else "", f"IT +{bonus}" if bonus else "", words.percent(chance)
        )
        next_search = Remark(f"next {terms}", "muted") if chance else Remark("hopeless", "bad")
    if building.door:
        next_search = Remark(f"{building.door} door", "bad")
    fixed = fixed_buildings.fixed_as(rules, building)
    known = building.type or fixed.type
    return BuildingView(
        number=building.number,
        type=building.type,
        title=rules.title(known) if known else "Unknown",
        icon=rules.icon(known) if known else "help-rhombus-outline",
        must_enter=buildings.must_enter(state, building, gang_id),
        secured=building.secured,
        counting=tuple(each for each in history if searching.counts_against(rules, each.gang_id, gang_id)),
        history=history,
        next_search=next_search,
        name=fixed.name,
        door=building.door,
        has_loot=bool(fixed_buildings.loot_waiting(rules, building, gang_id)),
    )


def _spawn_offer(state: State, spawn: Spawn) -> Offer:
    label, rule = ("Roll it", spawns.roll_spawn) if spawn.zombies is None else ("Placed", spawns.place_spawn)
    return offer(state, label, Call(rule, spawn.id))


def _source(state: State, spawn: Spawn) -> str:
    if spawn.track_id is None:
        others = {"wandering": "a wandering pack", "followed": "they followed the convoy"}
        return others.get(spawn.cause, "drawn by time in the open")
    side = side_name(state, state.get(Track, spawn.track_id))
    return f"noise from {side}" if spawn.cause == "sound" else f"as {side} go in"
