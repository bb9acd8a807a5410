"""The gazette's buttons on other screens. Nothing of the gazette is loaded until one is pressed."""

from collections.abc import Callable

from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.widgets.button import Button

_ICON = "newspaper-variant-outline"


def report_button(client: Client, day: Callable[[], int | None], *, small: bool = False) -> Button:
    """It opens the gazette's plain text. None stands for the latest day that has a gazette."""
    return Button(
        "Copy the day’s report", lambda: client.gazette_wanted.emit(day(), True), icon="content-copy", small=small
    )


def gazette_button(client: Client, day: int) -> Button | None:
    return Button(f"Day {day}’s gazette", lambda: client.gazette_wanted.emit(day, False), icon=_ICON) if day else None


def picture_button(client: Client) -> Button:
    def copy() -> None:
        from zcampaign_ui.desktop.gazette.sending import copy_day_picture

        copy_day_picture(button, client, client.overview.day)

    button = Button("Copy the gazette", copy, icon=_ICON)
    return button.tip("Copies today’s gazette as one picture, for the club’s chat")
