"""A campaign as one transaction sees it."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property, wraps
from typing import Any, Concatenate, Literal, ParamSpec, TypeVar

from sqlalchemy import Select, bindparam, select
from sqlalchemy.orm import Session
from sqlalchemy.orm.attributes import set_committed_value

from zcampaign import limits
from zcampaign.campaign import attachments
from zcampaign.campaign.models import (
    Building,
    Campaign,
    Game,
    Gang,
    Kit,
    Loot,
    Member,
    PlugInRecord,
    Record,
    Scenario,
    Stock,
    Track,
    Vehicle,
)
from zcampaign.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")
R = TypeVar("R", bound=Record)
Part = Literal["members", "kit", "vehicles", "stores"]
GamePart = Literal["tracks", "buildings", "loot"]

# Queries that run often are built once, here and elsewhere: building one takes longer than running it.
_TODAY = select(Campaign, Game).outerjoin(Game, Game.day == Campaign.day + bindparam("ahead"))
_GANGS = select(Gang).order_by(Gang.id)
_ACTIVE = _GANGS.where(Gang.retired_day.is_(None))
_NAMED = _GANGS.where(Gang.id.in_(bindparam("ids")))
_BUILDING = select(Building).filter_by(game_id=bindparam("game"), number=bindparam("number"))
_PARTS: dict[str, Select[Any]] = {
    part: select(model).where(model.gang_id.in_(bindparam("ids"))).order_by(model.id)
    for part, model in (("members", Member), ("kit", Kit), ("vehicles", Vehicle), ("stores", Stock))
}
_GAME_PARTS: dict[str, Select[Any]] = {
    part: select(model).filter_by(game_id=bindparam("game")).order_by(order)
    for part, model, order in (
        ("tracks", Track, Track.id),
        ("buildings", Building, Building.number),
        ("loot", Loot, Loot.id),
    )
}


@cache
def _by_id(model: type[R]) -> Select[R]:
    """`Session.get` builds this anew each time."""
    return select(model).filter_by(id=bindparam("id"))


def is_loaded(row: Record, relationship: str) -> bool:
    return relationship in vars(row)


def read_once(read: "Callable[Concatenate[State, P], T]") -> "Callable[Concatenate[State, P], T]":
    """For what several reports want in one refresh. They share the result, so none may change it.

    During an action it is read afresh each time.
    """

    @wraps(read)
    def remembering(state: "State", /, *args: P.args, **kwargs: P.kwargs) -> T:
        if not state.read_only:
            return read(state, *args, **kwargs)
        if (key := (read, *args, *kwargs.items())) not in state.already_read:
            state.already_read[key] = read(state, *args, **kwargs)
        result: T = state.already_read[key]
        return result

    return remembering


@read_once
def _gangs(state: "State", retired_too: bool) -> Sequence[Gang]:
    return state.session.scalars(_GANGS if retired_too else _ACTIVE).all()


class State:
    days_frozen = 0  # in a forecast, the days on the way to this one on which nobody healed
    has_readers = True  # False in a simulation, which needs no journal and no ledger
    has_every_record = False  # True where `records_loaded` is complete, so that none need be looked for

    def __init__(self, session: Session, *, days_ahead: int = 0, read_only: bool = False) -> None:
        self.session, self.read_only = session, read_only
        self.already_read: dict[tuple[object, ...], Any] = {}  # for `read_once`
        # The session forgets a row that nobody holds, and would then read it again.
        self._held: list[object] = []
        self.records_loaded: dict[tuple[str, int], PlugInRecord] = {}  # by kind and key, for RecordStore
        self._found: dict[tuple[object, ...], Any] = {}
        self.campaign: Campaign
        self.game: Game | None  # today's, under way or over
        self.campaign, self.game = session.execute(_TODAY, {"ahead": days_ahead}).one()
        self.day = self.campaign.day + days_ahead
        self.rules = attachments.fetch_rules(session, self.campaign.pack, self.campaign.house_rules)

    @cached_property
    def tomorrow(self) -> "State":
        """The same campaign with the date moved on, for asking what tomorrow will cost."""
        return State(self.session, days_ahead=self.day - self.campaign.day + 1, read_only=self.read_only)

    @property
    def game_under_way(self) -> Game | None:
        return self.game if self.game and not self.game.over else None

    def table(self) -> Game:
        """The game under way, for what can be done only during one."""
        if not self.game_under_way:
            raise Refusal("No game is under way.")
        return self.game_under_way

    @property
    def scenario(self) -> Scenario | None:
        return self.get(Scenario, self.campaign.scenario_id) if self.campaign.scenario_id else None

    def get(self, model: type[R], id: int) -> R:
        found = self.if_loaded(model, id) or self.session.scalar(_by_id(model), {"id": id})
        if found is None:
            raise Refusal("That is no longer in the campaign.")
        self._held.append(found)
        return found

    def if_loaded(self, model: type[R], id: int) -> R | None:
        return self.session.identity_map.get((model, (id,), None))

    def find(self, query: Select[R], **values: int) -> R | None:
        """The one row of a query. Once found it is not looked for again, so search by what never changes."""
        key = (query, *values.items())
        if not self._found.get(key):
            self._found[key] = self.session.scalar(query, values)
        found: R | None = self._found[key]
        return found

    def gang(self, id: int) -> Gang:
        return self.get(Gang, id)

    def building(self, number: int) -> Building:
        """In the game under way."""
        game = self.table()
        if is_loaded(game, "buildings"):
            building = next((each for each in game.buildings if each.number == number), None)
        else:
            building = self.find(_BUILDING, game=game.id, number=number) if 1 <= number <= limits.BUILDINGS else None
        if not building:
            raise Refusal(f"There is no building {number}.")
        return building

    def gangs(self, *, retired_too: bool = False, whole: bool = False) -> list[Gang]:
        gangs = list(_gangs(self, retired_too))
        self._held += gangs
        if whole:
            self.read_parts(gangs)
        return gangs

    def read_whole(self, gang_ids: Sequence[int]) -> None:
        """Loads these gangs in bulk, before a report asks for them one by one."""
        self.read_parts(list(self.session.scalars(_NAMED, {"ids": gang_ids})) if gang_ids else [])

    def read_parts(self, gangs: Sequence[Gang], *parts: Part) -> None:
        """Loads these parts, or all, with one query a part instead of one a gang. `selectinload` is slower."""
        self._held += gangs
        for part in parts or _PARTS:
            unread = {gang.id: gang for gang in gangs if not is_loaded(gang, part)}
            if not unread:
                continue
            rows: dict[int, list[Any]] = {id: [] for id in unread}
            for row in self.session.scalars(_PARTS[part], {"ids": list(unread)}):
                rows[row.gang_id].append(row)
            for id, gang in unread.items():
                set_committed_value(gang, part, rows[id])

    def read_game(self, *parts: GamePart) -> None:
        """Loads these parts of today's game, sooner than the ORM would: it builds its query each time."""
        for part in parts:
            if self.game and not is_loaded(self.game, part):
                rows = self.session.scalars(_GAME_PARTS[part], {"game": self.game.id}).all()
                set_committed_value(self.game, part, rows)
