"""Keeping a roster by hand."""

from PIL import Image

from zcampaign.play.wrap_up.casualties import Outcome, record_outcome
from zcampaign_ui.desktop.gangs.cards import MemberCard, TileButton


def test_tiles_say_how_long_stores_last(convoy, launch):
    tiles = {each.tile.title: (each.tile.amount, each.tile.remark.text) for each in launch(convoy.path).all(TileButton)}
    assert tiles == {
        "Food": (8, "4 days"),
        "Fuel": (6, "2 days"),
        "Ammo": (3, "1 kind"),
        "MECH": (3, "+6 to repairs"),
        "IT": (2, "50% chance"),
        "Med-packs": (2, "1 medic"),
    }


def test_a_member_is_edited_by_clicking_their_card(convoy, launch):
    player = launch(convoy.path)
    player.click(player.find("Dee", MemberCard))
    player.fill("Name", "Dee Dee")
    player.fill("Age", "Under 16")
    player.press("Brave", "Coward", "Save")
    assert "Nobody can be both Brave and Coward." in player.text() and player.find("Name").text() == "Dee Dee"
    player.press("Brave", "Save")
    assert "AP +1 · Toughness −1 · Morale −1" in player.text() and player.all(MemberCard, "Dee Dee")


def test_kit_is_added_fitted_handed_over_and_removed(convoy, launch):
    player = launch(convoy.path)
    player.menu("Add spare kit", "Enhancements", "Silencer")
    player.menu("More for the spare silencer", "Fit to Priya’s pistol")
    player.menu("More for Priya", "Pistol with silencer", "Hand to Dee")
    player.menu("More for Walt", "Hand weapon", "Remove")
    gang = convoy.view(convoy.bin_men)
    assert [[piece.name for piece in member.kit] for member in gang.members] == [[], [], ["pistol with silencer"], []]
    assert not gang.spare


def test_a_vehicle_is_added_renamed_parked_and_abandoned(convoy, launch):
    player = launch(convoy.path)
    player.menu("Add a vehicle", "Car")
    player.menu(f"More for {convoy.view(convoy.bin_men).vehicles[1].name}", "Edit…")
    player.fill("Name", "Ka")
    player.press("Save")
    assert player.find("Fuel", TileButton).tile.remark.text == "1 day"
    player.menu("More for Ka", "Parked")
    assert player.find("Fuel", TileButton).tile.remark.text == "2 days"
    player.menu("More for Ka", "Abandon")
    assert len(convoy.view(convoy.bin_men).vehicles) == 1


def test_the_fallen_are_remembered_but_eat_nothing_and_give_no_bonus(convoy, launch):
    player = launch(convoy.path)
    player.menu("More for Priya", "Injure or retire", "Gone, kit kept")
    assert "Left on day 1" in player.text() and not player.all(MemberCard, "Priya")
    player.press("Upkeep")
    assert "3 mouths: 3 food, of 8" in player.text()


def test_any_pool_is_set_by_hand(convoy, launch):
    player = launch(convoy.path)
    player.press("Ammo")
    player.fill("Missiles", 4)
    player.fill("Pistol ammo", 0)
    player.press("Set")
    assert convoy.stores(convoy.bin_men)["missile"] == 4 and "pistol-ammo" not in convoy.stores(convoy.bin_men)


def test_a_photo_shows_on_the_card_and_is_undone(convoy, launch, file_dialog, tmp_path):
    Image.new("RGB", (2400, 3200), "#d02020").save(tmp_path / "mini.jpg")
    file_dialog(tmp_path / "mini.jpg")
    player = launch(convoy.path)
    player.menu("More for Walt", "Photo of the miniature…")
    shown = player.find("Photo of Walt").grab().toImage().pixelColor(30, 30)
    assert shown.red() > 190 and shown.green() < 60
    player.keys("Ctrl+Z")
    assert not player.all(name="Photo of *")


def test_a_file_that_is_no_picture_is_named(convoy, launch, file_dialog, tmp_path):
    (tmp_path / "mini.jpg").write_text("hello")
    file_dialog(tmp_path / "mini.jpg")
    player = launch(convoy.path)
    player.menu("More for Walt", "Photo of the miniature…")
    assert "mini.jpg is not a picture" in player.text()


def test_a_base_profile_turns_modifiers_into_totals(convoy, launch):
    player = launch(convoy.path)
    assert "Close combat +2" in player.text()
    player.press("Rules", "Profiles")
    player.fill("Green Close combat", "3")
    player.press("Gangs")
    assert "Close combat 5" in player.text() and "Close combat +2" not in player.text()


def test_any_of_forty_gangs_can_be_reached(club, launch):
    for number in range(1, 41):
        club.gang(f"Gang {number}", food=number)
    player = launch(club.path)
    player.menu("34 more", "Gang 40")
    assert player.find("Food", TileButton).tile.amount == 40
    player.press("Table", "Start the game", "Earlier gangs", "Shot, Gang 40")
    assert player.sound("Gang 40") == 1


def test_like_pieces_of_kit_are_counted_and_handed_over_one_at_a_time(convoy, launch):
    sol = convoy.member(convoy.bin_men, "Sol", kit=["pistol", "rifle", "pistol", "pistol"])
    player = launch(convoy.path)
    assert "Pistol × 3, Rifle" in player.text()
    player.menu("More for Sol", "Pistol × 3", "Put with the spare kit")
    assert "Rifle, Pistol × 2" in player.text() and len(convoy.kit(sol)) == 3


def test_someone_who_fell_long_ago_is_brought_back(convoy, launch):
    for name in ("Ann", "Bea", "Cal", "Dot", "Eve"):
        convoy.run(record_outcome, convoy.member(convoy.bin_men, name), Outcome("gone"))
    player = launch(convoy.path)
    player.menu("1 more", "Ann*", "Bring back, or change the outcome", "Unhurt")
    assert player.all(MemberCard, "Ann") and not player.all(name="1 more")


def test_the_side_cards_follow_the_gang_that_is_showing(convoy, launch):
    convoy.vehicle(convoy.bin_men, "car", "Ka")
    convoy.vehicle(convoy.night_shift, "motorbike", "Wasp")
    player = launch(convoy.path)
    player.press("Night Shift")
    assert "Ka\n" not in player.text() and "Pistol ammo" not in player.text()
    player.menu("More for Wasp", "Abandon")
    assert [len(convoy.view(gang).vehicles) for gang in (convoy.bin_men, convoy.night_shift)] == [2, 1]


def test_a_death_that_was_recorded_late_is_dated_back(convoy, launch):
    convoy.next_day("let-off")
    convoy.run(record_outcome, dee := convoy.view(convoy.bin_men).members[0].id, Outcome("dead"))
    name = convoy.card(dee).name
    player = launch(convoy.path)
    player.menu(f"More for {name}", "Change the day…")
    player.fill(f"The day on which {name} died", 1)
    player.press("OK")
    assert "Died on day 1" in player.text()
