"""The menu bar."""

from functools import partial

from PySide6.QtGui import QActionGroup, QKeySequence

from zcampaign.reports.overview import campaign_offers
from zcampaign_ui.desktop import settings, theme
from zcampaign_ui.desktop.campaign_window import CampaignWindow
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.files import opening, starting
from zcampaign_ui.desktop.files.checking import show_check
from zcampaign_ui.desktop.frame import help
from zcampaign_ui.desktop.frame.workspace import SCREENS, Workspace
from zcampaign_ui.desktop.offers import fill_menu
from zcampaign_ui.desktop.spreadsheets.files import import_roster, paste_roster, save_blank_roster
from zcampaign_ui.desktop.widgets.menu import Menu, key_action
from zcampaign_ui.desktop.widgets.style_sheets import styled

_KEY = QKeySequence.StandardKey


def fill_menu_bar(window: CampaignWindow) -> None:
    bar = styled(window.menuBar())
    for old in bar.children():
        if isinstance(old, Menu):
            old.deleteLater()
    bar.clear()

    def menu(title: str) -> Menu:
        made = Menu(title, bar)
        bar.addMenu(made)
        return made

    _file(window, menu("&File"))
    if window.client and window.workspace:
        _edit(window.workspace, menu("&Edit"))
        menu("&Campaign").filled_on_opening(partial(_campaign, window, window.client))
    _view(window, menu("&View"))
    _help(window, menu("&Help"))


def _file(window: CampaignWindow, menu: Menu) -> None:
    def recent(menu: Menu) -> None:
        for path in settings.recent():
            menu.item(path.name, partial(opening.open_path, window, path))

    key_action(menu, "&New campaign…", partial(starting.new, window), _KEY.New)
    key_action(menu, "&Open…", partial(opening.browse, window), _KEY.Open)
    menu.sub("Open recent").filled_on_opening(recent)
    if (workspace := window.workspace) and (client := window.client):
        key_action(menu, "&Save a copy…", partial(opening.save_copy, window), "Ctrl+Shift+S")
        key_action(menu, "&Restore a backup…", partial(opening.offer_backups, window, client.service.path))
        key_action(menu, "Chec&k campaign", partial(show_check, window, client.service))
        menu.addSeparator()
        key_action(menu, "&Import a roster…", partial(import_roster, window, client), "Ctrl+I")
        key_action(menu, "P&aste a roster", partial(paste_roster, window, client), "Ctrl+Shift+V")
        key_action(menu, "Save a &blank roster…", partial(save_blank_roster, window, client))
        key_action(menu, "&Export…", partial(_export, window, client), "Ctrl+E")
        key_action(menu, "The club’s pa&ge…", partial(_club_page, window, client), "Ctrl+Shift+E")
        menu.addSeparator()
        key_action(menu, "&Print the club pack…", partial(workspace.print_sheets, None, None), _KEY.Print)
        menu.addSeparator()
        key_action(menu, "&Close campaign", window.close_campaign, "Ctrl+W")
    key_action(menu, "&Quit", window.close, "Ctrl+Q")


def _export(window: CampaignWindow, client: Client) -> None:
    from zcampaign_ui.desktop.spreadsheets.exporting import export  # the workbook writer is slow to load

    export(window, client)


def _club_page(window: CampaignWindow, client: Client) -> None:
    from zcampaign_ui.desktop.club_page.form import offer_club_page

    offer_club_page(window, client)


def _edit(workspace: Workspace, menu: Menu) -> None:
    key_action(menu, "&Undo", workspace.undo, _KEY.Undo)
    key_action(menu, "&Redo", workspace.redo, "Ctrl+Shift+Z", "Ctrl+Y")


def _campaign(window: CampaignWindow, client: Client, menu: Menu) -> None:
    fill_menu(window, client, menu, client.read(campaign_offers))
    menu.addSeparator()
    if "season" in client.rules.pack.companions:
        from zcampaign.service.seasons import part_switches  # a campaign with no season loads none of it

        fill_menu(window, client, menu.sub("Season"), client.read(part_switches))
    else:
        why_not = "after today’s game" if client.overview.game_under_way else ""
        menu.item("Start a season…", partial(_start_season, window, client), why_not)


def _start_season(window: CampaignWindow, client: Client) -> None:
    from zcampaign_ui.desktop.files.season_picker import ask_to_start_season

    ask_to_start_season(window, client)


def _view(window: CampaignWindow, menu: Menu) -> None:
    def set_look(key: str, value: str) -> None:
        settings.put(key, value)
        window.change_look()

    def step_size(by: int) -> None:
        at = theme.TEXT_SIZES.index(theme.text_size()) + by
        if 0 <= at < len(theme.TEXT_SIZES):
            set_look("text size", theme.TEXT_SIZES[at])

    if (workspace := window.workspace) and (client := window.client):
        for number, name in enumerate(SCREENS, 1):
            key_action(menu, name, partial(workspace.go, name), f"Ctrl+{number}")
        road = key_action(menu, "Road", partial(workspace.go_if_offered, "Road"), "Ctrl+R")
        menu.aboutToShow.connect(lambda: road.setEnabled(workspace.offers("Road")))
        menu.aboutToHide.connect(lambda: road.setEnabled(True))  # or its key would miss a road that comes later
        menu.addSeparator()
        key_action(menu, "&TV window", partial(_toggle_tv, window, client), "F8")
        menu.addSeparator()
    themes, group, chosen = menu.sub("Theme"), QActionGroup(menu), theme.chosen()
    for name, label in theme.THEMES.items():
        group.addAction(themes.item(label, partial(set_look, "theme", name), ticked=name == chosen))
    why_fixed = "the system asks for it" if theme.system_reduces_motion() else ""
    menu.item("Reduce motion", _toggle_motion, why_fixed, ticked=theme.reduced_motion())
    key_action(menu, "&Larger text", partial(step_size, 1), "Ctrl++", "Ctrl+=")
    key_action(menu, "&Smaller text", partial(step_size, -1), "Ctrl+-")
    key_action(menu, "&Usual text size", partial(set_look, "text size", "100"), "Ctrl+0")


def _toggle_motion() -> None:
    settings.put("motion", "full" if theme.reduced_motion() else "reduced")


def _toggle_tv(window: CampaignWindow, client: Client) -> None:
    from zcampaign_ui.desktop.table.tv.window import toggle_tv  # a screen, loaded on its first visit

    toggle_tv(window, client)


def _help(window: CampaignWindow, menu: Menu) -> None:
    def shortcuts() -> None:
        help.show_shortcuts(window, window.client.rules if window.client else None)

    manual = window.workspace.open_manual if window.workspace else partial(_open_manual, window)
    key_action(menu, "&Manual", manual, "Shift+F1")
    key_action(menu, "&Keyboard shortcuts", shortcuts, "?", "F1")
    key_action(menu, "&About zcampaign", partial(help.show_about, window))


def _open_manual(window: CampaignWindow) -> None:
    from zcampaign_ui.desktop.frame.manual import show_manual  # Qt's rich text is slow to load

    show_manual(window)
