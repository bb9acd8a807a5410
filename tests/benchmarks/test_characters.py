"""The Characters screen, from a click to saved and repainted. The floor is in test_window."""

import itertools

import pytest

from tests.benchmarks.test_window import player, pytestmark  # noqa: F401
from tests.desktop.player import settle
from zcampaign.companions.z_dayz import creating, editing, meals
from zcampaign.play.rules.rule_sets import switch_companion
from zcampaign.reports.gangs.gang import gang_view


@pytest.mark.parametrize("deed", ["another ganger", "a figure", "a day"])
def test_z_dayz(benchmark, player, deed):  # noqa: F811
    client = player.window.client
    client.submit(switch_companion, "z-dayz", True)
    members = client.read(gang_view, 1).members
    for member in members:
        client.submit(creating.z_dayz_roll_character, member.id)
    player.press("Characters", *["The party"] * (deed == "a day"))
    names, numbers = itertools.cycle(member.name for member in members[1::-1]), itertools.count(1)
    deeds = {
        "another ganger": lambda: player.find(next(names)).click,
        "a figure": lambda: client.doing(editing.z_dayz_set_figure, members[0].id, "eaten", next(numbers)),
        "a day": lambda: client.doing(meals.z_dayz_day_passes, 1, 8, "safe", True),
    }
    benchmark.pedantic(lambda act: (act(), settle()), setup=lambda: ([deeds[deed]()], {}), rounds=10, warmup_rounds=1)
