"""What happens at the table: the game and its turns, sound, spawns, buildings and loot."""

from msgspec import Struct

from zcampaign import words
from zcampaign.campaign.models import Member, Spawn, SpawnCause, Track, Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine.events import Event, GangEvent, MemberEvent
from zcampaign.play.table.fixed_buildings import fixed_as
from zcampaign.play.table.sides import side_name
from zcampaign.play.table.wording import spawn_title, whereabouts
from zcampaign.rulebook.rolling import Found, describe_found

# The game and its turns


class GameStarted(Event, frozen=True, tag="game_started"):
    title: str  # the scenario's name on the day; empty for a scavenging game
    scenario_id: int | None
    gang_ids: tuple[int, ...]
    buildings: int

    def line(self, state: State) -> str:
        gangs = words.listed(state.gang(id).name for id in self.gang_ids)
        return f"{self.title or 'A scavenging game'} begins: {gangs}, {words.counted(self.buildings, 'building')}"


class CameToTable(GangEvent, frozen=True, tag="came_to_table"):
    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} come to the table"


class LetIn(GangEvent, frozen=True, tag="let_in"):
    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} are let in early"


class TurnEnded(Event, frozen=True, tag="turn_ended"):
    turn: int

    def line(self, state: State) -> str:
        return f"Turn {self.turn} ends"


class TurnSet(Event, frozen=True, tag="turn_set"):
    was: int
    turn: int

    def line(self, state: State) -> str:
        return f"Turn set by hand: {self.was} → {self.turn}"


# Sound


class LevelChange(Struct, frozen=True):
    track_id: int
    was: int
    level: int

    def describe(self, state: State) -> str:
        return f"{_side(state, self.track_id)} {self.was} → {self.level}"


class NoiseMade(Event, frozen=True, tag="noise_made"):
    """It has no gang when the hostile locals make it, and no points when it is a quiet shot."""

    track_id: int
    name: str  # as on the sound track: "shot × 3"
    points: int
    was: int
    level: int
    spawns: int

    def line(self, state: State) -> str:
        made = f"{_side(state, self.track_id)}: {self.name}"
        if not self.points:
            return f"{made}, no sound"
        rise = f"{made}, {self.was} → {self.was + self.points}"
        return f"{rise} → {self.level}" if self.spawns else rise


class FellSilent(Event, frozen=True, tag="fell_silent"):
    falls: tuple[LevelChange, ...]

    def line(self, state: State) -> str:
        return f"Silence: {words.listed(fall.describe(state) for fall in self.falls)}"


class SoundSet(Event, frozen=True, tag="sound_set"):
    track_id: int
    was: int
    level: int

    def line(self, state: State) -> str:
        return f"{_side(state, self.track_id)}, set by hand: sound {self.was} → {self.level}"


class NoisePutRight(Event, frozen=True, tag="noise_put_right"):
    name: str
    points: int
    turn: int
    wrong: LevelChange
    right: LevelChange | None  # none if the noise never happened

    def line(self, state: State) -> str:
        whose = f"belonged to {_side(state, self.right.track_id)}" if self.right else "never happened"
        levels = words.listed(each.describe(state) for each in (self.wrong, self.right) if each)
        return f"Fixed: the {self.name} of turn {self.turn} {whose}; {levels}"


# Spawns


class SpawnRolled(Event, frozen=True, tag="spawn_rolled"):
    """Every zombie pack has one, whatever brought it."""

    spawn_id: int
    cause: SpawnCause
    zombies: int

    def line(self, state: State) -> str:
        if self.cause not in ("sound", "wandering"):
            return ""  # the line of the action that brought it tells of it
        spawn = state.get(Spawn, self.spawn_id)
        title = spawn_title(state, state.get(Track, spawn.track_id) if spawn.track_id else None)
        return f"{title}: {words.counted(self.zombies, 'zombie')}, {whereabouts(spawn)}"


class SpawnPlaced(Event, frozen=True, tag="spawn_placed"):
    spawn_id: int
    zombies: int
    letter: str = ""  # of the pack that it became

    def line(self, state: State) -> str:
        return f"{words.counted(self.zombies, 'zombie')} placed as pack {self.letter}"


class SpawnReassigned(Event, frozen=True, tag="spawn_reassigned"):
    """The noise that brought it turned out to be this side's."""

    spawn_id: int
    track_id: int


class SpawnWithdrawn(Event, frozen=True, tag="spawn_withdrawn"):
    spawn_id: int
    zombies: int  # 0 if it had not been rolled

    def line(self, state: State) -> str:
        return "The spawn that it brought is withdrawn"


# Buildings


class BuildingEntered(MemberEvent, frozen=True, tag="building_entered"):
    number: int
    building_type: str
    zombies: int  # they have a SpawnRolled too
    named_by_it: bool
    stealthy: bool

    def line(self, state: State) -> str:
        own_name = fixed_as(state.rules, state.building(self.number)).name
        type_name = state.rules.name(self.building_type)
        what = f"{own_name} ({type_name})" if own_name else type_name
        inside = words.counted(self.zombies, "zombie") if self.zombies else "no zombies"
        how = _bracketed("named by IT" if self.named_by_it else "", "Stealthy" if self.stealthy else "")
        return f"{self.member_name(state)} enters {self.number}: {what}, {inside}{how}"


class BuildingSearched(MemberEvent, frozen=True, tag="building_searched"):
    number: int
    building_type: str
    found: tuple[Found, ...]
    it_bonus: int
    scenario_loot: bool

    def line(self, state: State) -> str:
        how = _bracketed(
            f"+{self.it_bonus} IT" if self.it_bonus else "", "with the scenario’s loot" if self.scenario_loot else ""
        )
        return f"{self.member_name(state)} searches {self.number}: {describe_found(state.rules, self.found)}{how}"


class BuildingSecured(GangEvent, frozen=True, tag="building_secured"):
    number: int

    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} secure {self.number} ({state.rules.numbers.secure_ap} AP)"


class BuildingSet(Event, frozen=True, tag="building_set"):
    number: int
    building_type: str | None  # none if it has not been entered
    searches: int
    secured: bool

    def line(self, state: State) -> str:
        searches = words.counted(self.searches, "search", "searches")
        now = f"{state.rules.name(self.building_type)}, {searches}" if self.building_type else "not entered"
        return f"Building {self.number}, set by hand: {now}{', secured' if self.secured else ''}"


# Loot, items and vehicles


class LootDropped(MemberEvent, frozen=True, tag="loot_dropped"):
    things: dict[str, int]

    def line(self, state: State) -> str:
        return f"{self.member_name(state)} drops {state.rules.amounts(self.things)}"


class LootPickedUp(MemberEvent, frozen=True, tag="loot_picked_up"):
    dropped_by: int
    things: dict[str, int]

    def line(self, state: State) -> str:
        return f"{self.member_name(state)} picks up {state.rules.amounts(self.things)}"


class ItemUsed(GangEvent, frozen=True, tag="item_used"):
    """At the table, where another line of the same action tells of it."""

    item: str
    count: int
    member_id: int | None = None  # if it was started from a ganger's card


class MedPackUsed(MemberEvent, frozen=True, tag="med_pack_used"):
    """The member is the medic. A patient who got up is a life saved."""

    patient_id: int
    was_down: bool
    got_up: bool

    def line(self, state: State) -> str:
        on = "" if self.patient_id == self.member_id else f" on {state.get(Member, self.patient_id).name}"
        return f"{self.member_name(state)} uses a med-pack{on}"


class FlamethrowerBuilt(GangEvent, frozen=True, tag="flamethrower_built"):
    vehicle_id: int
    mech: int

    def line(self, state: State) -> str:
        return f"{state.get(Vehicle, self.vehicle_id).name} gets a flamethrower, for {self.mech} MECH"


class HotWired(MemberEvent, frozen=True, tag="hot_wired"):
    number: int
    item: str

    def line(self, state: State) -> str:
        return f"{self.member_name(state)} hot-wires vehicle {self.number}, a {state.rules.name(self.item)}"


class AnyVehicle(Struct, frozen=True, omit_defaults=True):
    """One of the three is given."""

    vehicle_id: int | None = None  # a gang's own
    item: str = ""  # one found in this game
    number: int = 0  # one of the scenery

    def name(self, state: State) -> str:
        if self.vehicle_id:
            return state.get(Vehicle, self.vehicle_id).name
        return f"the {state.rules.name(self.item)}" if self.item else f"vehicle {self.number}"


class VehicleStripped(MemberEvent, frozen=True, tag="vehicle_stripped"):
    vehicle: AnyVehicle
    mech: int

    def line(self, state: State) -> str:
        return f"{self.member_name(state)} strips {self.vehicle.name(state)}: {self.mech} MECH"


def _side(state: State, track_id: int) -> str:
    return side_name(state, state.get(Track, track_id))


def _bracketed(*remarks: str) -> str:
    text = words.dotted(*remarks)
    return f" ({text})" if text else ""
