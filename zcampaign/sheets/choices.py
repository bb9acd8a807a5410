"""What a campaign has to print, whether an order can be printed, and what its PDF is called."""

from zcampaign.campaign.state import State
from zcampaign.reports.gazette.editions import gazette_days
from zcampaign.reports.overview import GangTab, Overview, overview
from zcampaign.reports.rules.scenarios import ScenarioView, scenario_views
from zcampaign.reports.upkeep.next_night import next_night
from zcampaign.reports.views import View
from zcampaign.sheets.catalogue import Sheet, sheets_for, sheets_in
from zcampaign.sheets.order import CLUB_PACK, Order
from zcampaign.writing import safe_name


class PrintChoices(View, frozen=True):
    campaign: Overview
    sheets: dict[str, Sheet]  # by name
    scenarios: tuple[ScenarioView, ...]
    next_night: int | None  # the day that sheets can be printed ahead for
    gazette_days: tuple[int, ...]

    @property
    def club_pack(self) -> tuple[str, ...]:
        more = (name for name, sheet in self.sheets.items() if sheet.for_journey and self.campaign.journey)
        return *CLUB_PACK, *more

    def gangs_in(self, order: Order) -> list[GangTab]:
        if order.gang_ids is None:
            return self.campaign.active
        return [gang for gang in self.campaign.gangs if gang.id in order.gang_ids]

    def why_not(self, order: Order) -> str:
        if not order.sheets:
            return "Tick a sheet, or pick the club pack."
        if order.sheets == ("roster",) and not self.gangs_in(order):
            return "Tick a gang." if self.campaign.gangs else "Make a gang on the Gangs screen first."
        return ""

    def why_not_for_each_gang(self, order: Order) -> str:
        if self.gangs_in(order) and any(sheet.per_gang for sheet in sheets_in(order)):
            return ""
        return self.why_not(order) or "Tick a gang, and rosters, after-action forms or cards."

    def title(self, order: Order) -> str:
        sheets, gangs = sheets_in(order), self.gangs_in(order)
        title = "Club pack" if order.sheets == self.club_pack else sheets[0].title if len(sheets) == 1 else "Sheets"
        return f"{title}, {gangs[0].name}" if len(gangs) == 1 and any(sheet.per_gang for sheet in sheets) else title

    def day_of(self, order: Order) -> int:
        """The day that its PDF is named after."""
        if self.next_night and order.wants_next_night and any(sheet.for_play for sheet in sheets_in(order)):
            return self.next_night
        if order.sheets == ("gazette",) and self.gazette_days:
            return order.day or self.gazette_days[-1]
        return self.campaign.day

    def file_name(self, order: Order) -> str:
        return safe_name(f"{self.campaign.name}, day {self.day_of(order)}, {self.title(order)}")


def print_choices(state: State) -> PrintChoices:
    return PrintChoices(
        overview(state), sheets_for(state.rules), tuple(scenario_views(state)), next_night(state), gazette_days(state)
    )
