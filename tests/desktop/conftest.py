import pytest
from PySide6.QtCore import QSettings, QStandardPaths
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog

from tests.club import played_once
from tests.desktop.player import Player, settle
from zcampaign.campaign.storage.backups import later_play, make_and_restore
from zcampaign.dice.sources import AppDice
from zcampaign.play.gangs import founding
from zcampaign.play.table import game
from zcampaign.play.upkeep import loadout, paying
from zcampaign.service import campaign as service
from zcampaign_ui.desktop import awake, theme
from zcampaign_ui.desktop.window import Window


@pytest.fixture(autouse=True)
def own_laptop(qapp, tmp_path, monkeypatch):
    """Settings and folders of the test's own, seeded dice, and no call to the system to stay awake."""
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings"))
    for variable in ("HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path))
    monkeypatch.setattr(service, "AppDice", lambda: AppDice(1))
    monkeypatch.setattr(awake, "_hold", lambda release: None)
    theme.apply()


@pytest.fixture
def launch(qtbot, monkeypatch):
    """Opens a window on a campaign file, or on the Welcome screen, at the smallest size promised."""
    windows = []

    def launch(path=None):
        window = Window()
        windows.append(window)
        window.resize(1280, 650)
        window.open_campaign(path) if path else window.show_welcome()
        window.show()
        window.activateWindow()
        settle()
        return Player(window)

    yield launch
    # The test is over, so nothing would look at the copies that closing makes.
    monkeypatch.setattr(make_and_restore, "back_up", lambda path: None)
    monkeypatch.setattr(later_play, "remember", lambda path: None)
    while popup := QApplication.activePopupWidget():
        popup.close()
    for window in windows:
        for form in window.findChildren(QDialog):
            form.accept()  # one with words in it would keep the window open
        window.close()
        window.deleteLater()
    settle()


@pytest.fixture
def file_dialog(monkeypatch):
    """Sets what the player picks in the system's next file dialog."""

    def pick(path):
        for name in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, name, lambda *_, **__: (str(path), ""))
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_, **__: str(path))

    return pick


@played_once
def _two_gangs(club):
    bin_men = gang = club.gang("Bin Men", food=8, fuel=6, mech=3, it=2, med_pack=2, pistol_ammo=3, grenade=2)
    club.member(gang, "Priya", "cook", ["lucky"], ["pistol"])
    club.member(gang, "Walt", "mechanic", ["teacher", "strong"], ["hand-weapon"])
    club.member(gang, "Dee", "it-expert", ["stealthy-4"])
    club.member(gang, "Amara", "medic", ["leader"])
    night_shift = gang = club.gang("Night Shift", food=1, fuel=5)
    club.member(gang, "Tomás", "hunter", kit=["crossbow"])
    club.member(gang, "Zoë", skills=["clever"])
    club.run(founding.set_dice, True)
    return bin_men, night_shift


@played_once
def _start_the_game(club, *gangs):
    for gang in gangs:
        club.run(paying.pay_upkeep, gang, answers=[9])
        club.run(loadout.load_out, gang)
    club.run(game.start_game, 4)


@pytest.fixture
def convoy(club):
    """Two gangs on the morning of day 1, with real dice."""
    club.bin_men, club.night_shift = _two_gangs(club)
    return club


@pytest.fixture
def morning(convoy, launch):
    player = launch(convoy.path)
    player.press("Upkeep")
    return player


@pytest.fixture
def night(convoy, launch):
    """Turn 1, with upkeep paid: Bin Men have 6 food, 3 fuel and 2 pistol ammo left."""
    _start_the_game(convoy, convoy.bin_men, convoy.night_shift)
    return launch(convoy.path)
