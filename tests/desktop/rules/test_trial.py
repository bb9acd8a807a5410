"""Try these rules, in the window."""

import multiprocessing
import time

from PySide6.QtTest import QTest

from zcampaign.play.rules import house_rules
from zcampaign.rulebook.house import HouseRules
from zcampaign_ui.desktop.rules.trial.chart import TrialChart


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        QTest.qWait(20)


def test_house_rules_are_charted_beside_the_shipped_rules_and_a_trial_can_be_cancelled(club, launch):
    player = launch(club.path)
    player.run(house_rules.load_house_rules, "Big", HouseRules(changes={"numbers": {"gang_size": "20"}}), False)
    player.press("Rules", "Try these rules")
    player.fill("Story", "Batch Nine")
    player.fill("Days", 2)
    player.press("Try them")
    assert "The days of a season must be from 6 to 16, not 2." in player.text()

    player.fill("Story", "The published rules")
    player.press("Try them")
    wait_for(multiprocessing.active_children)
    player.press("Cancel")
    assert multiprocessing.active_children() == []

    player.fill("Number of gangs", 1)
    player.fill("Runs", 1)
    player.press("Try them")
    wait_for(lambda: "Dashed: as shipped" in player.text())
    ours, shipped = player.find("People, day by day", TrialChart).accessibleDescription().split("; ")
    assert ours.startswith("These rules: 20.0, ")
    assert 4 <= float(shipped.removeprefix("As shipped: ").split(",")[0]) <= 7
    assert multiprocessing.active_children() == []

    player.run(house_rules.set_switch, "hard-times", True)
    assert "The house rules have changed since these were tried." in player.text()
