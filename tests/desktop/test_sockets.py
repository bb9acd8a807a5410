"""A made-up plug-in, Lanterns, uses every socket. No file of the core has heard of it."""

import importlib
import re
import shutil
import sys
from pathlib import Path
from textwrap import dedent

import pytest
from msgspec import structs

import zcampaign.companions
import zcampaign_ui.desktop.companions
from zcampaign.engine import calls, plug_ins
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.reports.overview import rules_in_force
from zcampaign.rulebook.files import companion_packs
from zcampaign.rulebook.rules import Rules
from zcampaign.sheets.catalogue import SHEETS, sheet_named, sheets_for
from zcampaign_ui.desktop import sockets

FILES = {
    "companions/lanterns/about.toml": """
        [about]
        id = "lanterns"
        name = "Lanterns"
        format = 1
        credit = "Made up for a test."
    """,
    "library/lanterns/__init__.py": "",
    "library/lanterns/lighting.py": """
        from zcampaign.campaign.models import Member
        from zcampaign.engine.calls import Play, rule

        @rule("light_lantern")
        def light_lantern(play: Play, member_id: int) -> str:
            play.note(f"{play.get(Member, member_id).name} lights a lantern")
            return "lighting a lantern"
    """,
    "library/lanterns/plug_in.py": """
        from zcampaign.companions.lanterns.lighting import light_lantern
        from zcampaign.engine.calls import Call
        from zcampaign.engine.offers import offer
        from zcampaign.engine.sockets import PlugIn
        from zcampaign.sheets.catalogue import Sheet

        PLUG_IN = PlugIn(
            member_offers=lambda state, id: (offer(state, "Light a lantern", Call(light_lantern, id)),),
            sheets=lambda: {"wicks": Sheet("Wicks", "To cut out", lambda source: [])},
        )
    """,
    "desktop/lanterns/__init__.py": "",
    "desktop/lanterns/plug_in.py": """
        from PySide6.QtWidgets import QLabel, QVBoxLayout
        from zcampaign_ui.desktop.screen import Screen
        from zcampaign_ui.desktop.sockets import MenuItem, Panel, PlugIn, SidebarScreen

        class Sign(Screen):
            def __init__(self, client, text="The lamp room"):
                super().__init__(client)
                QVBoxLayout(self).addWidget(QLabel(text))

        PLUG_IN = PlugIn(
            screens=(SidebarScreen("Lamps", "companions.lanterns.plug_in.Sign"),),
            strips=(lambda client, *_: Sign(client, "Lit by lanterns"),),
            panels=(Panel("Trim", "H", "Trim a wick", lambda client, *_: Sign(client, "Which wick?")),),
            member_items=(MenuItem("See the lamps", lambda window, client, id: client.screen_wanted.emit("Lamps")),),
        )
    """,
}


def imported():
    return [name for name in sys.modules if ".lanterns" in name]


@pytest.fixture(autouse=True)
def lanterns(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(dedent(text))
    shutil.copytree(companion_packs._FOLDER, tmp_path / "companions", dirs_exist_ok=True)
    monkeypatch.setattr(companion_packs, "_FOLDER", tmp_path / "companions")
    for package, folder in ((zcampaign.companions, "library"), (zcampaign_ui.desktop.companions, "desktop")):
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(tmp_path / folder)])
    importlib.invalidate_caches()
    forget_packs()
    yield
    forget_packs()
    calls._RULES.pop("light_lantern", None)
    for name in imported():
        del sys.modules[name]


def forget_packs():
    companion_packs._folders.cache_clear()
    plug_ins.installed.cache_clear()


def test_a_plug_in_that_is_off_adds_nothing_and_is_not_imported(night):
    assert "Lamps" not in night.text()
    assert sheets_for(night.window.client.rules) == SHEETS
    assert not imported()


def test_it_adds_a_strip_a_panel_and_a_screen(convoy, launch):
    convoy.run(switch_companion, "lanterns", True)
    convoy.start()
    player = launch(convoy.path)
    assert "Lit by lanterns" in player.text()
    assert "Which wick?" not in player.text()
    player.pick_gang("Bin Men")
    player.keys("H")
    assert "Which wick?" in player.text()
    player.press("Lamps")
    assert "The lamp room" in player.text()


def test_it_adds_an_offer_and_an_item_to_a_members_menu(convoy, launch):
    convoy.run(switch_companion, "lanterns", True)
    player = launch(convoy.path)
    player.press("Gangs")
    player.menu("More for Priya", "Light a lantern")
    assert "Priya lights a lantern" in player.text()
    player.menu("More for Priya", "See the lamps")
    assert "The lamp room" in player.text()


def test_its_sheet_is_listed_while_it_is_on_and_can_be_named_while_it_is_off(club):
    assert sheet_named("wicks").title == "Wicks"
    club.run(switch_companion, "lanterns", True)
    assert list(sheets_for(club.read(rules_in_force))) == [*SHEETS, "wicks"]


def test_a_saved_call_finds_its_rule_before_anything_has_imported_it():
    call = calls.Call.read('["light_lantern", {"member_id": 1}]')
    assert plug_ins.has_rule("lanterns", call.rule.__module__)
    assert not plug_ins.has_rule("dza", call.rule.__module__)
    assert not plug_ins.has_rule("lanterns", switch_companion.__module__)


def test_an_id_from_a_file_never_chooses_what_is_imported(club):
    """The package `road` exists, but is no plug-in."""
    rules, (companion, _) = club.read(rules_in_force), companion_packs.shipped("lanterns")
    odd = Rules(structs.replace(rules.shipped, companions={"road": companion, "../os": companion}), rules.house)
    assert sockets.switched_on(odd) == {}
    assert sheets_for(odd) == SHEETS


def test_no_core_file_names_a_companion():
    names = [each for id, about in companion_packs.available().items() for each in (id, about.name)]
    pattern = re.compile("|".join(rf"\b{re.sub('[- ]', '[-_ ]', name)}\b" for name in names), re.IGNORECASE)
    roots = Path(zcampaign.__path__[0]), Path(zcampaign_ui.__path__[0])
    core = [path for root in roots for path in root.rglob("*.py") if "companions" not in path.relative_to(root).parts]
    assert len(core) > 100 and pattern.search("night_of_the_dead")
    assert [path.name for path in core if pattern.search(path.read_text(encoding="utf-8"))] == []
