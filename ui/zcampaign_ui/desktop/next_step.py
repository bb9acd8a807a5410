"""The buttons that lead on to the next part of the evening."""

from PySide6.QtWidgets import QWidget

from zcampaign.reports.overview import Overview
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.widgets.button import Button, Kind
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, column, row
from zcampaign_ui.desktop.widgets.text import Text


def next_step_button(client: Client, now: Overview, *, primary: bool = True, on_road: bool = False) -> Button:
    """Leads to the table, to the road, to upkeep or to a new day, whichever comes next."""
    kind: Kind = "primary" if primary else "plain"
    if now.game_under_way:
        return Button("Back to the table", lambda: client.screen_wanted.emit("Table"), kind)
    if not on_road and (road := road_button(client, now)):
        return road
    if not now.game_over and not now.ended and not (now.journey and now.journey.onward):
        return Button(f"Upkeep for day {now.day}", lambda: client.screen_wanted.emit("Upkeep"), kind)
    return start_day_button(client, now, primary=primary)


def road_button(client: Client, now: Overview) -> Button | None:
    """If something waits on the Road screen."""
    if not now.journey or not (label := now.journey.onward or now.journey.waiting):
        return None
    return Button(label, lambda: client.screen_wanted.emit("Road"), "primary", icon="road-variant")


def start_day_button(client: Client, now: Overview, *, primary: bool = True) -> Button:
    def start() -> None:
        if client.take(now.start_day):
            client.screen_wanted.emit("Road" if (journey := client.overview.journey) and journey.stop else "Upkeep")

    button = Button(now.start_day.label, start, "primary" if primary else "plain")
    return button.unless(now.start_day.why_not)


def profiles_pointer(client: Client) -> QWidget:
    """For where a campaign that has no profiles would gain by them."""
    text = Text("Cards and rosters can show Combat Zone’s profiles, typed once from your book.", tone="muted")
    button = Button("Type in the profiles", lambda: client.rules_page_wanted.emit("Profiles"), small=True)
    return box(column(text, row(button, STRETCH), gap=6))
