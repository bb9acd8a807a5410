"""Career pages, from the cards on Gangs."""

from tests.desktop.test_fit import assert_fits
from zcampaign.play.gangs import vehicles
from zcampaign.play.table.zombie_packs import kills, regrouping
from zcampaign.play.wrap_up import casualties, ending
from zcampaign.play.wrap_up.outcomes import Outcome


def test_the_living_the_fallen_and_vehicles_each_have_a_page_one_click_away(convoy, night):
    night.press("Gangs")
    night.run(regrouping.add_zombie_pack, 9)
    night.run(kills.put_down_zombies, 1, convoy.bin_men, 1, 2)
    night.run(kills.put_down_zombies, 1, convoy.bin_men, 1, 2)
    assert night.find("Career of Priya").text() == "4 zombies"
    night.run(casualties.record_outcome, 2, Outcome("dead"))
    night.run(ending.end_game)
    with night.within(1):
        night.press("Career of Priya")
    assert "Zombies: 4" in night.text() and "Set out with Bin Men on day 1." in night.text()
    assert_fits(night, scrolling=False)
    night.press("The next career")
    assert "Portrait of Dee" in night.text()
    night.keys("Esc")
    night.press("Career of Walt", "Rewrite the epitaph…")
    night.fill("Epitaph", "Had the only spanner.")
    night.press("Save")
    assert "“Had the only spanner.”" in night.text() and "Died on day 1, out scavenging." in night.text()
    night.press("Back to the gang")
    truck = convoy.view(convoy.bin_men).vehicles[0]
    night.run(vehicles.abandon_vehicle, truck.id)
    night.press(f"Career of {truck.name}")
    assert "Fuel burnt: 3" in night.text() and "Abandoned on day 1." in night.text()
    night.press("Back to the gang")
    night.run(vehicles.add_vehicle, convoy.bin_men, "car", "Wasp")
    night.press("Career of Wasp")
    night.keys("Ctrl+Z")
    assert night.all(name="Career of Priya")
