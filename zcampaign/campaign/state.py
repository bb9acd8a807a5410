"""A campaign as one transaction sees it."""

from collections.abc import Collection
from functools import cached_property
from typing import TypeVar

from sqlalchemy import Select, bindparam, select
from sqlalchemy.orm import Session, selectinload

from zcampaign.campaign import keepsakes
from zcampaign.campaign.models import Campaign, Game, Gang, Record, Scenario
from zcampaign.errors import Refusal

R = TypeVar("R", bound=Record)

# Built once, since every action and every report runs it.
_TODAY = select(Campaign, Game).outerjoin(Game, Game.day == Campaign.day + bindparam("ahead"))
_WHOLE = [selectinload(part) for part in (Gang.members, Gang.kit, Gang.vehicles, Gang.stores)]


class State:
    days_frozen = 0  # in a forecast, the days on the way to this one on which nobody healed

    def __init__(self, session: Session, *, days_ahead: int = 0) -> None:
        self.session = session
        # The session forgets a row that nobody holds, and would then read it again.
        self._held: list[object] = []
        self.campaign: Campaign
        self.game: Game | None  # today's, under way or over
        self.campaign, self.game = session.execute(_TODAY, {"ahead": days_ahead}).one()
        self.day = self.campaign.day + days_ahead
        self.rules = keepsakes.fetch_rules(session, self.campaign.pack, self.campaign.house_rules)

    @cached_property
    def tomorrow(self) -> "State":
        """The same campaign with the date moved on, for asking what tomorrow will cost."""
        return State(self.session, days_ahead=self.day - self.campaign.day + 1)

    @property
    def game_under_way(self) -> Game | None:
        return self.game if self.game and not self.game.over else None

    @property
    def scenario(self) -> Scenario | None:
        return self.get(Scenario, self.campaign.scenario_id) if self.campaign.scenario_id else None

    def get(self, model: type[R], id: int) -> R:
        found = self.session.get(model, id)
        if found is None:
            raise Refusal("That is no longer in the campaign.")
        self._held.append(found)
        return found

    def gang(self, id: int) -> Gang:
        return self.get(Gang, id)

    def gangs(self, *, retired_too: bool = False, whole: bool = False) -> list[Gang]:
        """With `whole`, their members, kit, vehicles and stores come in four queries rather than four a gang."""
        query = select(Gang).order_by(Gang.id)
        if not retired_too:
            query = query.where(Gang.retired_day.is_(None))
        return self._hold(query.options(*_WHOLE) if whole else query)

    def read_whole(self, gang_ids: Collection[int]) -> None:
        """As `whole`, for the gangs that a report is about to ask for one by one."""
        if len(gang_ids) > 1:
            self._hold(select(Gang).where(Gang.id.in_(gang_ids)).options(*_WHOLE))

    def _hold(self, query: Select[Gang]) -> list[Gang]:
        gangs = list(self.session.scalars(query))
        self._held += gangs
        return gangs
