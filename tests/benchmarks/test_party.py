"""A DZA party's day, from a click to saved and repainted. The floor is that of test_window."""

import pytest

from tests.benchmarks import test_window
from tests.benchmarks.test_characters import take
from zcampaign.companions.dza.survivor.making.creation import roll_survivor
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.reports.gangs.gang import gang_view

pytestmark = test_window.pytestmark
player, test_floor = test_window.player, test_window.test_floor


@pytest.mark.parametrize("button", ["Breakfast and set out", "A day passes"])
def test_passing_time(benchmark, player, button):
    client = player.window.client
    take(client, switch_companion, "dza", True)
    for member in client.read(gang_view, 1).members[:5]:
        take(client, roll_survivor, member.id)
    player.press("Characters", "The party")
    benchmark.pedantic(player.click, [player.find(button)], teardown=lambda _: player.keys("Ctrl+Z"), rounds=10)
