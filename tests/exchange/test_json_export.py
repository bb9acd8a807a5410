import json

import pytest
from openpyxl import load_workbook

from tests.exchange import rosters
from zcampaign.engine.runner import Runner
from zcampaign.play.gangs import founding, stores, vehicles
from zcampaign.play.rules import scenarios
from zcampaign.play.table import game, noises
from zcampaign.play.table.zombie_packs import regrouping
from zcampaign.play.upkeep import intelligence
from zcampaign.play.wrap_up import casualties, ending
from zcampaign.reports.table.game import sides

NOTHING = {"food": 0, "fuel": 0, "mech": 0, "it": 0, "med-pack": 0}


@pytest.fixture
def export(club, tmp_path):
    def run():
        rosters.export(club, tmp_path / "out.json")
        return json.loads((tmp_path / "out.json").read_text(encoding="utf-8"))

    return run


def test_a_gang_has_its_people_kit_and_vehicles(club, export):
    club.member(club.gang("Zoë’s 生存"), "Dee", background="cook", skills=["fast"], kit=["pistol"])
    [gang] = export()["gangs"]
    [dee] = gang["members"]
    assert (gang["name"], dee["name"], dee["background"], dee["skills"]) == ("Zoë’s 生存", "Dee", "cook", ["fast"])
    assert [kit["item"] for kit in dee["kit"]] == ["pistol"]
    assert [(vehicle["item"], vehicle["base"]) for vehicle in gang["vehicles"]] == [("truck", True)]


def test_the_packs_are_those_of_the_game_under_way(club, export):
    club.gang()
    assert export()["packs"] == []
    club.start()
    club.run(regrouping.add_zombie_pack, 7)
    club.run(regrouping.split_zombie_pack, 1, 2)
    assert [(pack["letter"], pack["count"]) for pack in export()["packs"]] == [("A", 5), ("B", 2)]
    club.run(ending.end_game)
    assert export()["packs"] == []


def test_stores_always_name_the_five_supplies(club, export):
    club.gang("Empty")
    club.gang("Stocked", food=8, pistol_ammo=2)
    assert [gang["stores"] for gang in export()["gangs"]] == [NOTHING, NOTHING | {"food": 8, "pistol-ammo": 2}]


def test_members_are_the_living_and_the_dead_leave_their_kit(club, export):
    id = club.gang()
    club.member(id, "Dee")
    club.run(casualties.record_outcome, club.member(id, "Walt", kit=["rifle"]), casualties.Outcome("dead"))
    [gang] = export()["gangs"]
    assert [member["name"] for member in gang["members"]] == ["Dee"]
    assert [(member["name"], member["fate"]) for member in gang["fallen"]] == [("Walt", "dead")]
    assert [kit["item"] for kit in gang["spare_kit"]] == ["rifle"]


def test_a_retired_gang_is_marked_and_comes_last(club, export):
    club.run(founding.retire_gang, club.gang("Old"))
    club.gang("New")
    assert [(gang["name"], gang["retired"]) for gang in export()["gangs"]] == [("New", False), ("Old", True)]


def test_sound_is_the_track_during_a_game_and_nothing_off_the_table(club, export):
    def levels():
        return [gang["sound"] for gang in export()["gangs"]]

    for name in ("Quiet", "Loud"):
        club.member(club.gang(name), "Dee")
    assert levels() == [0, 0]
    club.run(game.start_game)
    club.run(noises.make_noise, club.read(sides)[1].track_id, "burst")
    assert levels() == [0, 3]
    club.run(ending.end_game)
    assert levels() == [0, 0]


def test_the_journal_and_ledger_run_oldest_first_and_undone_lines_are_struck(club, export):
    gang = club.gang(food=8)
    club.run(stores.set_stock, gang, {"food": 5})
    club.run(stores.set_stock, gang, {"food": 1})
    Runner(club.file).undo()
    whole = export()
    assert whole["journal"][0]["text"] == "Route 66 begins"
    assert [line["struck"] for line in whole["journal"]][-3:] == [False, False, True]
    assert [(entry["amount"], entry["balance"]) for entry in whole["ledger"]] == [(8, 8), (-3, 5)]


def test_no_secret_fact_is_exported(club, export):
    gang = club.gang(it=1)
    club.member(gang, "Dee")
    club.run(scenarios.write_scenario, scenarios.Draft("Raid", facts=("SECRET gate code", "SECRET keys")))
    club.run(scenarios.choose_scenario, 1)
    club.run(intelligence.attempt_it, gang, answers=["1", 10])
    text = json.dumps(export())
    assert "draw a secret fact" in text
    assert "SECRET" not in text


def test_a_gang_s_looks_are_exported(club, export, tmp_path):
    club.run(founding.edit_gang, club.gang(), "Owls", "Kim", "", "owl", "=No conferring", 1)
    club.run(vehicles.edit_vehicle, 1, "Doris", "van", False, "Dented")
    [gang] = export()["gangs"]
    assert (gang["emblem"], gang["colour"], gang["motto"]) == ("owl", "#ff8d55", "=No conferring")
    assert [(each["notes"], each["has_photo"]) for each in gang["vehicles"]] == [("Dented", False)]
    rosters.export(club, tmp_path / "out.xlsx")
    book = load_workbook(tmp_path / "out.xlsx")
    assert list(book["Emblems"].values)[1] == ("Owls", "Owl", "Orange", "=No conferring")
    assert list(book["Vehicles"].values)[1][-1] == "Dented"
