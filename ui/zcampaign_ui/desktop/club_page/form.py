"""The club's page, from the File menu."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.art.badges import Badge, counter
from zcampaign.service.exports import save_export
from zcampaign.writing import safe_name
from zcampaign_ui.desktop.campaign_window import CampaignWindow
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.club_page.keeper import keeper_of
from zcampaign_ui.desktop.gazette.sharing import confirm_sharing
from zcampaign_ui.desktop.settings import usual_folder
from zcampaign_ui.desktop.spreadsheets.background_task import BackgroundTask
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form, file_to_save
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import Card, column, row
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.text import Line, Text

_ABOUT = (
    "Every gazette, the road, the standings, the gangs, the memorial and the rules, in one file that opens on any "
    "phone. It needs no account and no internet."
)
_FRESH = "It is written again after each night. Pick a folder that you share, or that goes to your club’s site."


def offer_club_page(parent: QWidget, client: Client) -> None:
    window = parent.window()
    assert isinstance(window, CampaignWindow)
    form, keeper = Form(window, "The club’s page", 660), keeper_of(window, client)

    def sharing(then: Callback) -> None:
        form.accept()
        confirm_sharing(window, client, then)

    save = Button("Save…", partial(sharing, partial(_save, window, client)), "primary")
    choose = partial(sharing, keeper.choose_folder)
    if path := keeper.copy.path:
        state = keeper.trouble or ("It will be brought up to date." if keeper.copy.stale else "It is up to date.")
        title, text = "A copy is kept fresh", f"{path}\n{state}"
        buttons = [Button("Another folder…", choose), form.button("Stop", keeper.stop)]
    else:
        title, text, buttons = "Keep a copy fresh", _FRESH, [Button("Choose a folder…", choose)]
    form.ask(
        Text(_ABOUT, tone="muted"),
        _card(counter("web", "blue"), "Save it now", "To post in the club’s chat, or put on any web host.", [save]),
        _card(counter("folder-sync", "green"), title, text, buttons),
        buttons=[],
        closing="Close",
    )
    save.setFocus()


def _card(badge: Badge, title: str, text: str, buttons: list[Button]) -> Card:
    words = column(Line(title, "name"), Text(text, tone="muted"), gap=2)
    return Card(row(BadgeView(badge, 40), (words, 1), *buttons, gap=12, pad=12))


def _save(window: QWidget, client: Client) -> None:
    name = safe_name(f"{client.overview.name}, day {client.overview.day}")
    if path := file_to_save(window, "Save the club’s page", "Web page (*.html)", usual_folder() / f"{name}.html"):
        BackgroundTask(window, client, f"Making {path.name}", "The page was not saved").run(
            lambda service, progress: save_export(service, path, progress),
            lambda _: client.said.emit(f"The club’s page is saved as {path}", "plain"),
        )
