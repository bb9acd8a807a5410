"""The game under way. Each part is a view of its own, so a noise re-reads only the sound."""

from sqlalchemy import bindparam, select

from zcampaign import words
from zcampaign.campaign.models import Building, Game, Gang, Loot, Spawn, Track
from zcampaign.campaign.state import State
from zcampaign.engine import to_settle
from zcampaign.play.gangs import vehicle_state
from zcampaign.play.table import buildings, fixed_buildings, game, loot, searching, spawns
from zcampaign.play.table.wording import side_name, whereabouts
from zcampaign.play.upkeep import attendance, intelligence, loadout, paying
from zcampaign.reports.parts import NamedId, Remark, View
from zcampaign.reports.to_settle import Owed, settle_list
from zcampaign.rulebook.odds import chance_of_anything
from zcampaign.rulebook.rules import Rules

_SOUNDS = select(Track.id, Track.sound, Track.noisy).where(Track.game_id == bindparam("game"), ~Track.left)


class TurnView(View, frozen=True):
    turn: int
    kind: str  # "Scavenging", or the scenario's name
    spawned: bool


class SoundView(View, frozen=True):
    level: int
    spawn_at: int
    hint: Remark


class SideView(View, frozen=True):
    track_id: int
    gang_id: int | None
    name: str
    colour: int | None
    real_dice: bool
    carrying: str
    warnings: tuple[Remark, ...]
    why_waiting: str = ""  # a late gang cannot act until its turn, or until it is let in


class BuildingView(View, frozen=True):
    number: int
    type: str | None
    title: str
    must_enter: bool
    secured: bool
    searches: int  # that count against the gang asked about
    all_searches: int
    next_search: Remark  # "next −4 · 30%"
    name: str = ""  # its own, in a scenario
    has_loot: bool = False  # the scenario's, still to be found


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


class Counter(View, frozen=True):
    text: str
    colour: str


class FindView(View, frozen=True):
    title: str
    counters: tuple[Counter, ...]


class SetUpView(View, frozen=True):
    why_not: str
    players: tuple[Remark, ...]
    buildings: int  # as last time
    twelve: str


def set_up_view(state: State) -> SetUpView:
    last = state.session.scalar(select(Game).order_by(Game.day.desc()).limit(1))
    players = []
    state.read_parts(gangs := state.gangs(), "members", "vehicles")
    state.read_parts([gang for gang in gangs if gang.paid_day == state.day and gang.loadout_day != state.day])
    for gang in gangs:
        if not attendance.will_play(state, gang):
            players.append(
                Remark(f"{gang.name}: {'played' if gang.attendance == 'playing' else gang.attendance}", "muted")
            )
        elif paying.owes_upkeep(state, gang):
            players.append(Remark(f"{gang.name}: upkeep not yet paid", "bad"))
        elif any(vehicle_state.in_condition(state, gang, each) for each in ("fuelled", "failing")):
            players.append(Remark(f"{gang.name}: breakdowns not yet settled", "bad"))
        elif loadout.owes_ammo(state, gang):
            players.append(Remark(f"{gang.name}: weapons not yet loaded", "bad"))
        else:
            players.append(Remark(f"{gang.name}: ready", "good"))
    count, twelve = (len(last.buildings), last.twelve) if last else (8, "")
    return SetUpView(game.why_no_game(state), tuple(players), count, twelve)


def turn_view(state: State) -> TurnView | None:
    if not (today := state.game_under_way):
        return None
    kind = state.scenario.name if state.scenario else "Scavenging"
    return TurnView(today.turn, kind, spawns.spawned_this_turn(state, today))


def sounds(state: State) -> dict[int, SoundView]:
    """By track."""
    if not state.game_under_way:
        return {}
    rows = state.session.connection().execute(_SOUNDS, {"game": state.game_under_way.id})
    return {
        id: SoundView(level, state.rules.numbers.spawn_at, _hint(state.rules, level, noisy))
        for id, level, noisy in rows
    }


def sides(state: State, first: int = 0, count: int | None = None) -> tuple[SideView, ...]:
    tracks = [track for track in state.game_under_way.tracks if not track.left] if state.game_under_way else []
    tracks = tracks[first:][:count]
    state.read_parts([track.gang for track in tracks if track.gang], "members", "vehicles")
    return tuple(_side(state, track) for track in tracks)


def building_count(state: State) -> int:
    return len(state.game_under_way.buildings) if state.game_under_way else 0


def building_views(
    state: State, gang_id: int | None, first: int = 0, count: int | None = None
) -> tuple[BuildingView, ...]:
    """As they stand for one gang, since house rules and IT can make them differ."""
    everyone = state.game_under_way.buildings if state.game_under_way else []
    return tuple(_building(state, each, gang_id) for each in everyone[first:][:count])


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
    )


def find_view(state: State) -> FindView | None:
    """This turn's latest find, as the counters to take."""
    find = state.game_under_way.last_find if state.game_under_way else None
    if not find:
        return None
    rules = state.rules
    counters = [Counter(rules.amount(id, count), rules.colour(id)) for id, count in find["things"].items()]
    place = f" in {find['building']}" if find["building"] else ""
    return FindView(f"{find['who']} finds{'' if counters else ' nothing'}{place}", tuple(counters))


def piles(state: State) -> tuple[NamedId, ...]:
    """Dropped loot, by the id of whoever dropped it."""
    lying: dict[int, list[Loot]] = {}
    for find in state.game_under_way.loot if state.game_under_way else []:
        if find.dropped:
            lying.setdefault(find.member_id, []).append(find)
    return tuple(
        NamedId(id, f"{loot.describe(state, pile)}, dropped by {pile[0].member.name}") for id, pile in lying.items()
    )


def waiting_list(state: State) -> tuple[Owed, ...]:
    """Everyone's things to settle, the newest first."""
    rows = [row for row in to_settle.owed(state) if state.gang(row.gang_id).retired_day is None]
    return settle_list(state, rows[::-1], naming_gangs=True)


def _hint(rules: Rules, level: int, noisy: bool) -> Remark:
    """Warns of the quietest noise that would now spawn, unless that one always does."""
    room = rules.numbers.spawn_at - level
    enough = [noise for noise in rules.pack.noises.values() if room <= noise.points < rules.numbers.spawn_at]
    if enough:
        return Remark(f"next {min(enough, key=lambda noise: noise.points).name} spawns", "bad")
    return Remark("" if noisy else "silent so far", "muted")


def _side(state: State, track: Track) -> SideView:
    name, gang = side_name(state, track), track.gang
    if gang is None:
        return SideView(track.id, None, name, None, state.campaign.real_dice, "Hostile locals", ())
    why_waiting = attendance.why_waiting(state, track)
    carrying = loot.describe(state, loot.carried(state, gang), " · ")
    return SideView(
        track.id,
        gang.id,
        name,
        gang.colour,
        gang.real_dice,
        f"Carrying {carrying}" if carrying else "No loot yet",
        _warnings(state, gang, waiting=bool(why_waiting)),
        why_waiting,
    )


def _warnings(state: State, gang: Gang, *, waiting: bool) -> tuple[Remark, ...]:
    warnings = []
    if gang.paid_day != state.day and paying.owes_upkeep(state, gang):
        warnings.append(Remark("Upkeep unpaid", "bad"))
    elif loadout.owes_ammo(state, gang):
        warnings.append(Remark("Not loaded", "bad"))
    if waiting:
        warnings.append(Remark(f"Arrives on turn {state.rules.numbers.late_turn}", "bad"))
    if down := sum(member.down for member in gang.members):
        warnings.append(Remark(f"{down} down", "bad"))
    if intelligence.has_it_benefit(state, gang):
        warnings.append(Remark("IT ready", "good"))
    return tuple(warnings)


def _building(state: State, building: Building, gang_id: int | None) -> BuildingView:
    rules = state.rules
    earlier = searching.earlier_searches(state, building, gang_id)
    next_search = Remark("not entered", "muted")
    if building.type and building.entered_by:
        table, _, modifier, bonus = searching.next_search(state, building, gang_id)
        chance = chance_of_anything(table, modifier, bonus)
        terms = words.dotted(
            words.signed(modifier) * bool(modifier), f"IT +{bonus}" * bool(bonus), words.percent(chance)
        )
        next_search = Remark(f"next {terms}", "muted") if chance else Remark("hopeless", "bad")
    fixed = fixed_buildings.fixed_as(rules, building)
    known = building.type or fixed.type
    return BuildingView(
        number=building.number,
        type=building.type,
        title=rules.title(known) if known else "Unknown",
        must_enter=buildings.must_enter(state, building, gang_id),
        secured=building.secured,
        searches=earlier,
        all_searches=len(building.searched_by),
        next_search=next_search,
        name=fixed.name,
        has_loot=bool(fixed_buildings.loot_waiting(rules, building)),
    )


def _source(state: State, spawn: Spawn) -> str:
    if spawn.track_id is None:
        return "a wandering pack" if spawn.cause == "wandering" else "drawn by time in the open"
    side = side_name(state, state.get(Track, spawn.track_id))
    return f"noise from {side}" if spawn.cause == "sound" else f"as {side} go in"
