"""The menu bar."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QActionGroup, QKeySequence

from zcampaign_ui import campaign_files, settings, theme
from zcampaign_ui.desk import Desk
from zcampaign_ui.spreadsheets.files import import_roster, paste_roster, save_blank_roster
from zcampaign_ui.widgets.form import ask_name, confirm
from zcampaign_ui.widgets.menu import Menu, key_action
from zcampaign_ui.widgets.styling import styled
from zcampaign_ui.workspace import SCREENS, Workspace

if TYPE_CHECKING:
    from zcampaign_ui.window import Window

_KEY = QKeySequence.StandardKey


def fill_menu_bar(window: "Window") -> None:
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
    if window.desk and window.workspace:
        _edit(window.workspace, menu("&Edit"))
        menu("&Campaign").filled_on_opening(partial(_campaign, window, window.desk))
    _view(window, menu("&View"))
    _help(window, menu("&Help"))


def _file(window: "Window", menu: Menu) -> None:
    def recent(menu: Menu) -> None:
        for path in settings.recent():
            menu.item(path.name, partial(campaign_files.open_path, window, path))

    key_action(menu, "&New campaign…", partial(campaign_files.new, window), _KEY.New)
    key_action(menu, "&Open…", partial(campaign_files.browse, window), _KEY.Open)
    menu.sub("Open recent").filled_on_opening(recent)
    if (workspace := window.workspace) and (desk := window.desk):
        key_action(menu, "&Save a copy…", partial(campaign_files.save_copy, window), "Ctrl+Shift+S")
        key_action(menu, "&Restore a backup…", partial(_restore, window))
        key_action(menu, "Chec&k campaign", partial(_check, window))
        menu.addSeparator()
        key_action(menu, "&Import a roster…", partial(import_roster, window, desk), "Ctrl+I")
        key_action(menu, "P&aste a roster", partial(paste_roster, window, desk), "Ctrl+Shift+V")
        key_action(menu, "Save a &blank roster…", partial(save_blank_roster, window, desk))
        key_action(menu, "&Export…", partial(_export, window), "Ctrl+E")
        menu.addSeparator()
        key_action(menu, "&Print the club pack…", partial(workspace.print_sheets, None, None), _KEY.Print)
        menu.addSeparator()
        key_action(menu, "&Close campaign", window.close_campaign, "Ctrl+W")
    key_action(menu, "&Quit", window.close, "Ctrl+Q")


def _restore(window: "Window") -> None:
    from zcampaign_ui.safekeeping import offer_backups

    assert window.desk
    offer_backups(window, window.desk.file.path)


def _check(window: "Window") -> None:
    from zcampaign_ui.safekeeping import check_campaign

    assert window.desk
    check_campaign(window, window.desk)


def _export(window: "Window") -> None:
    from zcampaign_ui.spreadsheets.exporting import export

    assert window.desk
    export(window, window.desk)


def _edit(workspace: Workspace, menu: Menu) -> None:
    key_action(menu, "&Undo", workspace.undo, _KEY.Undo)
    key_action(menu, "&Redo", workspace.redo, "Ctrl+Shift+Z", "Ctrl+Y")


def _campaign(window: "Window", desk: Desk, menu: Menu) -> None:
    from zcampaign.play import days, gangs

    now = desk.overview
    under_way = "a game is under way" if now.game_under_way else ""
    menu.item(f"Start day {now.day + 1}", desk.doing(days.start_day, now.day + 1), under_way)
    menu.item("Real dice for everyone", desk.doing(gangs.set_dice, not now.real_dice), ticked=now.real_dice)
    menu.item(
        "Rename…",
        partial(
            ask_name,
            window,
            "Rename the campaign",
            partial(desk.read, lambda state: state.campaign.name),
            lambda name: desk.submit(days.rename_campaign, name),
        ),
    )
    menu.addSeparator()
    if now.ended:
        menu.item("Reopen the campaign", desk.doing(days.end_campaign, False))
    else:
        text = "Nothing is deleted. It can still be read and printed, and reopened from this menu."
        ending = partial(confirm, window, "End the campaign?", text, "End it", partial(desk.submit, days.end_campaign))
        menu.item("End the campaign…", ending, under_way)


def _view(window: "Window", menu: Menu) -> None:
    def set_look(key: str, value: str) -> None:
        settings.put(key, value)
        window.change_look()

    def step_size(by: int) -> None:
        at = theme.TEXT_SIZES.index(theme.text_size()) + by
        if 0 <= at < len(theme.TEXT_SIZES):
            set_look("text size", theme.TEXT_SIZES[at])

    if (workspace := window.workspace) and (desk := window.desk):
        for number, name in enumerate(SCREENS, 1):
            key_action(menu, name, partial(workspace.go, name), f"Ctrl+{number}")
        menu.addSeparator()
        key_action(menu, "&TV window", partial(_toggle_tv, window, desk), "F8")
        menu.addSeparator()
    themes, group, chosen = menu.sub("Theme"), QActionGroup(menu), theme.chosen()
    for name, label in theme.THEMES.items():
        group.addAction(themes.item(label, partial(set_look, "theme", name), ticked=name == chosen))
    key_action(menu, "&Larger text", partial(step_size, 1), "Ctrl++", "Ctrl+=")
    key_action(menu, "&Smaller text", partial(step_size, -1), "Ctrl+-")
    key_action(menu, "&Usual text size", partial(set_look, "text size", "100"), "Ctrl+0")


def _toggle_tv(window: "Window", desk: Desk) -> None:
    from zcampaign_ui.screens.table.tv import toggle_tv

    toggle_tv(window, desk)


def _help(window: "Window", menu: Menu) -> None:
    from zcampaign_ui import help

    def shortcuts() -> None:
        help.show_shortcuts(window, window.desk.rules if window.desk else None)

    key_action(menu, "&Keyboard shortcuts", shortcuts, "?", "F1")
    key_action(menu, "&About zcampaign", partial(help.show_about, window))
