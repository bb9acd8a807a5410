"""The Profiles page. The figures here are made up for the tests."""

from PySide6.QtWidgets import QApplication

from tests.club import Club


def test_a_new_campaign_points_to_it_until_something_is_typed(club, launch):
    player = launch(club.path)
    player.press("Type in the profiles")
    player.fill("Green AP", "9")
    player.press("Gangs")
    assert "Type in the profiles" not in player.text()


def test_it_is_filled_from_the_keyboard(morning):
    morning.press("Rules", "Profiles")
    morning.find("Green Move").setFocus()
    morning.keys("1", "Tab", "2", "Return", "3", "Down", "x", "Up")
    assert "Veteran, AP: “x” is not a whole number" in morning.text()
    assert morning.find("Veteran AP").text() == ""
    morning.keys("4", "Tab")
    assert morning.window.client.rules.house.profiles == {"green": {"move": 1, "ap": 2}, "average": {"ap": 4}}


def test_a_pasted_table_brings_its_columns_and_is_one_undo_step(morning):
    morning.press("Rules", "Profiles")
    QApplication.clipboard().setText("Weapon\tShort\tDamage\nPistol\t11\t22\nLaser\t1\t2\nBow\t33\t44")
    morning.find("Rifle Range").setFocus()
    morning.keys("Ctrl+V")
    assert [morning.find(name).text() for name in ("Pistol Short", "Bow Damage")] == ["11", "44"]
    assert "no such row: Laser" in morning.text() and "Rifle Range" not in morning.text()
    morning.menu_bar("Edit", "Undo*")
    assert morning.find("Bow Damage").text() == "" and "Pistol Short" not in morning.text()


def test_a_column_is_added_from_its_menu(morning):
    morning.press("Rules", "Profiles")
    morning.menu("Columns for gangers", "Add a column…")
    morning.fill("Heading", "Nerve")
    morning.press("Save")
    morning.fill("Green Nerve", "9+")
    morning.press("Gangs")
    assert "Nerve 9+" in morning.text()


def test_profiles_go_to_another_campaign_without_the_house_rules(morning, launch, file_dialog, tmp_path):
    morning.press("Rules", "House rules", "Garage fuel", "Profiles")
    morning.fill("Bow Range", "far")
    file_dialog(tmp_path / "profiles.toml")
    morning.press("Save the profiles…")
    with Club(tmp_path / "next.zcampaign") as club:
        player = launch(club.path)
        player.press("Rules", "Profiles", "Load profiles…")
        assert "Bow profile" in player.text()
        player.press("Load")
        assert player.find("Bow Range").text() == "far" and not player.window.client.rules.house.switched_on
