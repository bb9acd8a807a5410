"""What is to be printed, and on which paper."""

import locale
import os
import re
from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct

from zcampaign.campaign.state import State
from zcampaign.errors import Refusal
from zcampaign.progress import Progress
from zcampaign.reports.gangs.gang import GangView, VehicleView, gang_view
from zcampaign.reports.gangs.members import MemberView, photo
from zcampaign.reports.overview import overview
from zcampaign.reports.rules.scenarios import ScenarioView, scenario_views

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
CLUB_PACK = ("roster", "tracker", "reference", "after-action")

# Where Letter paper is used: by country code, and by name for the commonest, as Windows gives them.
_LETTER_COUNTRIES = re.compile(r"[_-](US|CA|MX|PH|PR|BZ|CL|CO|CR|GT|NI|PA|SV|VE|United States|Canada|Mexico)\b")


class Order(Struct, frozen=True):
    sheets: tuple[str, ...] = CLUB_PACK
    gang_ids: tuple[int, ...] | None = None  # None for all that have not retired
    paper: str | None = None  # None for the locale's
    blank_tracker: bool = False  # even though a game is under way
    scenario_id: int | None = None  # None for today's, or else the newest
    next_night: bool | None = None  # once today's game is over; None for yes if these sheets are the club pack
    colour: bool = False
    blank_cards: bool = False  # a whole page of them, after the gangs' cards
    day: int | None = None  # of the gazette; None for the latest day that has one

    @property
    def wants_next_night(self) -> bool:
        return self.sheets == CLUB_PACK if self.next_night is None else self.next_night


def local_paper(locale_name: str = "") -> str:
    """For a locale such as “en_US”, or else for the system's."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    name = locale_name or next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return "letter" if _LETTER_COUNTRIES.search(name) else "a4"


class Source:
    """The campaign as one order reads it. Each gang is read once, however many sheets show it."""

    def __init__(self, state: State, order: Order, on_gang: Progress, today: State | None = None) -> None:
        self.state, self.rules, self.order = state, state.rules, order
        self.ahead = today is not None  # `state` is the next night's
        self.today = today or state  # when ahead, only for what the night's passing leaves alone
        self._on_gang = on_gang

    @cached_property
    def gangs(self) -> list[GangView]:
        ids = self.order.gang_ids
        if ids is None:
            ids = tuple(gang.id for gang in overview(self.state).active)
        return self.gangs_with(ids)

    def gangs_with(self, ids: tuple[int, ...]) -> list[GangView]:
        self.state.read_whole(ids)
        views = []
        for id in dict.fromkeys(ids):
            views.append(gang_view(self.state, id))
            self._on_gang(len(views) / len(ids))
        return views

    @cached_property
    def scenario(self) -> ScenarioView | None:
        scenarios = scenario_views(self.state)
        if self.order.scenario_id is None:
            return max(scenarios, key=lambda scenario: scenario.today, default=None)
        for scenario in scenarios:
            if scenario.id == self.order.scenario_id:
                return scenario
        raise Refusal("That scenario is no longer in the campaign.")

    def photos(self, pictured: Iterable[MemberView | VehicleView]) -> dict[str, bytes]:
        """By hash."""
        hashes = (each.photo if isinstance(each, VehicleView) else each.portrait.photo for each in pictured)
        return self.photos_by_hash(hashes)

    def photos_by_hash(self, hashes: Iterable[str | None]) -> dict[str, bytes]:
        return {hash: photo(self.state, hash) for hash in set(hashes) if hash}
