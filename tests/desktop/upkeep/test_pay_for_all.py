"""The one click that pays for every gang, and what else Upkeep tells of each."""

import pytest

from zcampaign.play.gangs import founding, trade
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.wrap_up import casualties
from zcampaign_ui.desktop.upkeep.step_cell import StepCell

STORES = {"food": 9, "fuel": 9, "pistol-ammo": 9}
PAID = {"food": 9 - 2, "fuel": 9 - 3, "pistol-ammo": 9 - 1}  # three mouths and a cook among them, a truck, a pistol


@pytest.fixture
def four(club, launch):
    for name in ("Bin Men", "Crows", "Lodgers", "Owls"):
        gang = club.gang(name, **STORES)
        club.member(gang, "Priya", "cook", kit=["pistol", "pistol"])
        club.member(gang, "Walt", "mechanic", ["teacher", "strong"])
        club.member(gang, "Dee", "it-expert")
    player = launch(club.path)
    player.press("Upkeep")
    return player


def stores(club):
    return [club.stores(gang) for gang in (1, 2, 3, 4)]


def test_four_gangs_take_one_previewed_click_and_one_undo(club, four):
    before = club.rows()
    assert all(total in four.text() for total in ("8 food", "12 fuel", "4 to test", "4 ammo", "Nobody is short"))
    with four.within(1):
        four.press("Pay for all 4 gangs")
    assert four.question is None and stores(club) == [PAID] * 4
    assert "Upkeep is done" in four.text() and len(four.all(name="Try IT, *")) == 4
    four.press("Set up the table")
    assert sum(": ready" in each.accessibleName() for each in four.all()) == 4
    four.keys("Ctrl+Z")
    assert club.rows() == before


def test_each_step_says_how_it_stands_and_the_strip_names_what_is_off_the_road(convoy, morning):
    def stages():
        return [cell.accessibleDescription() for cell in morning.all(StepCell)]

    assert stages() == ["Due", "", "Optional", "Due", "Short", "", "", ""]
    morning.press("Pay for all 2 gangs", "Confirm")
    morning.roll(3, 5)
    assert stages() == ["Done", "Done", "Optional", "Done", "Done", "Done", "", ""]
    mended, broken = (convoy.view(gang).vehicles[0].name for gang in (convoy.bin_men, convoy.night_shift))
    assert f"{mended} runs with 1 mechanic and 1 MECH: 3 + 1 + 2 = 6" in morning.text()
    assert f"{broken}: rolled 5, broken down" in morning.text()
    assert f"Upkeep is done for 2 gangs. Off the road today: {broken}." in morning.text()


def test_a_double_click_pays_once(club, four):
    four.double_click("Pay for all 4 gangs")
    assert stores(club) == [PAID] * 4 and "Every gang" not in four.text()


def test_a_late_gang_pays_alone(club, four):
    four.press("Absent, Owls", "Pay for 3 gangs", "Set up the table", "Start the game", "Shot, Crows", "Upkeep")
    assert stores(club) == [PAID, PAID, PAID, STORES]
    four.press("Playing, Owls", "Pay for 1 gang")
    assert stores(club) == [PAID] * 4


def test_it_stops_for_a_shortage_and_for_real_dice_and_is_still_one_step(convoy, morning):
    before = convoy.rows()
    with morning.within(1 + 1 + 2):
        morning.press("Pay for all 2 gangs")
        assert morning.question.why == "Night Shift: who goes Hungry?"
        morning.press("Confirm")
        morning.roll(3, 6)
    assert convoy.stores(convoy.night_shift) == {"fuel": 2}
    assert convoy.stores(convoy.bin_men)["mech"] == 2  # 3 + 1 + 2
    morning.keys("Ctrl+Z")
    assert convoy.rows() == before


def test_injuries_and_debts_are_shown(convoy, launch):
    convoy.run(casualties.record_outcome, 1, casualties.Outcome("injured", 2))
    convoy.run(trade.trade, convoy.bin_men, convoy.night_shift, Goods({"fuel": 1}), Goods(), True)
    player = launch(convoy.path)
    player.press("Upkeep")
    assert "Priya is injured, back on day 4" in player.text()  # days 2 and 3 are missed
    assert "Night Shift owe Bin Men 1 fuel, since day 1" in player.text()
    player.run(founding.edit_gang, convoy.night_shift, "Owls", "", "")
    assert player.text().count("Owls owe Bin Men 1 fuel") == 2


def test_a_lessons_result_stays_on_both_gangs_rows(morning):
    morning.press("Lesson, Bin Men", "Zoë", "Strong, from Walt")
    morning.roll(5)
    morning.press("Load, Bin Men")
    assert morning.text().count("Zoë learns Strong from Walt: 5 + 1 = 6") == 2
    morning.keys("Ctrl+Z", "Ctrl+Z")
    assert "Zoë learns" not in morning.text()
