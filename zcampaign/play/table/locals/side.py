"""The locals of the game under way: the scenario's description of them, and what has happened to them since."""

from typing import Literal

import msgspec
from msgspec import Struct

from zcampaign.campaign.models import Gang, Loot
from zcampaign.campaign.state import State
from zcampaign.errors import Refusal
from zcampaign.play.table import scenario_parts
from zcampaign.rulebook.locals import Locals, Mood, Person, describe_building, playable_locals

Cause = Literal["start", "trespass", "theft", "near", "attack", "killing", "parley", "password", "returned", "by-hand"]
Presence = Literal["coming", "here", "leaving", "gone"]


class Attitude(Struct, omit_defaults=True):
    """Towards one gang."""

    mood: Mood
    cause: Cause = "start"
    warned_turn: int = 0
    parley_turn: int = 0  # of the gang's last try
    killed: int = 0
    trades: list[int] = []  # the index of each trade that the gang has made


class Progress(Struct, omit_defaults=True):
    """What the game saves. People are known by their index, the named ones first."""

    down: list[int] = []
    recruited: list[int] = []
    asked: list[int] = []  # those who offered to join, whether or not they were taken in
    attitudes: dict[int, Attitude] = {}  # by gang id
    last_turn: int = 0  # on the table, once they have broken or been sent off
    loudest: list[int] = []  # the ids of the gangs that were loudest last turn
    guest: str = ""
    resting_gang_id: int | None = None


class Side:
    """A rule that changes `progress` must then call `save`."""

    def __init__(self, state: State, written: Locals) -> None:
        self.state, self.game = state, state.table()
        self.written = playable_locals(state.rules, written)
        self.name = written.name
        self.progress = msgspec.convert(self.game.locals_progress, Progress, str_keys=True)

    def save(self) -> None:
        self.game.locals_progress = msgspec.to_builtins(self.progress, str_keys=True)

    @property
    def standing(self) -> list[int]:
        out = {*self.progress.down, *self.progress.recruited}
        return [index for index in range(self.written.people) if index not in out]

    def person(self, index: int) -> Person | None:
        """None for someone with no name."""
        return self.written.named[index] if index < len(self.written.named) else None

    @property
    def resting_gang(self) -> Gang | None:
        """The gang whose player runs them. One that has since come to the table or gone home no longer does."""
        gang = self.state.gang(self.progress.resting_gang_id) if self.progress.resting_gang_id else None
        return gang if gang and gang.attendance == "resting" and gang.retired_day is None else None

    @property
    def runner(self) -> str:
        """The person who runs them; empty while the app does."""
        if gang := self.resting_gang:
            return f"{gang.player} ({gang.name})" if gang.player else f"the player of {gang.name}"
        return self.progress.guest

    @property
    def presence(self) -> Presence:
        """A person who runs them is not bound by the turns in their orders."""
        turn, by_app = self.game.turn, not self.runner
        last = self.progress.last_turn or (self.written.number("leave-on-turn") if by_app else 0)
        if (self.written.people and not self.standing) or 0 < last < turn:
            return "gone"
        if self.progress.last_turn or last == turn:
            return "leaving"
        return "coming" if by_app and turn < self.written.number("arrive-on-turn") else "here"

    @property
    def on_table(self) -> bool:
        return self.presence in ("here", "leaving")

    def gangs(self) -> list[Gang]:
        """Those at the table."""
        self.state.read_game("tracks")
        return [track.gang for track in self.game.tracks if track.gang and not track.left]

    def attitude(self, gang_id: int) -> Attitude:
        return self.progress.attitudes.setdefault(gang_id, Attitude(self.written.mood))

    def lets_take(self, gang_id: int) -> bool:
        """Whether the gang may help itself. Locals who shoot looters must be won over, even if they start friendly."""
        attitude = self.attitude(gang_id)
        return attitude.mood == "friendly" and (attitude.cause != "start" or not self.written.has("shoot-looters"))

    def owns(self, building: int | None) -> bool:
        """Locals who shoot looters but guard nothing count every building as theirs."""
        guarded = self.written.guarded
        return building in guarded if guarded else building is not None and self.written.has("shoot-looters")

    def stolen(self, gang_id: int | None = None) -> list[Loot]:
        """What gangers are carrying out of their buildings without leave."""
        self.state.read_game("loot")
        taken = [find for find in self.game.loot if not find.dropped and self.owns(find.building)]
        taken = [find for find in taken if gang_id in (None, find.member.gang_id)]
        return [find for find in taken if not self.lets_take(find.member.gang_id)]

    def building_names(self) -> list[str]:
        self.state.read_game("buildings")
        return [building.fixed.get("name", "") for building in self.game.buildings]

    def place(self, building: int) -> str:
        return describe_building(building, self.building_names())


def side_of(state: State) -> Side | None:
    """Locals that a scenario only names are a side with no count of people, and no orders but their notes."""
    game = state.game_under_way
    if not game or not game.scenario_id:
        return None
    written = scenario_parts.local_group_of(game)
    if not written and state.scenario and state.scenario.locals:
        written = Locals(state.scenario.locals, notes=state.scenario.orders)
    return Side(state, written) if written else None


def any_side(state: State) -> Side:
    """For a check: it raises the reason if the game has no locals."""
    state.table()
    if not (side := side_of(state)):
        raise Refusal("There are no locals in this game.")
    return side


def counted_side(state: State) -> Side:
    """The same, for what needs them to be counted."""
    side = any_side(state)
    if not side.written.people:
        raise Refusal(f"The scenario does not say how many {side.name} are, so the players run them.")
    return side


def side_on_table(state: State) -> Side:
    """The same, for what needs them to be there."""
    side = counted_side(state)
    if not side.on_table:
        raise Refusal(f"{side.name} {'have not arrived yet' if side.presence == 'coming' else 'are gone'}.")
    return side
