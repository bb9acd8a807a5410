"""The Characters screen, from a click to saved and repainted. The floor is in test_window."""

import itertools
from functools import partial

import pytest

from tests.benchmarks.test_window import player, pytestmark  # noqa: F401
from tests.desktop.player import settle
from zcampaign.companions.z_dayz import creating, editing, meals
from zcampaign.engine.calls import Call
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.reports.gangs.gang import gang_view
from zcampaign.service import Offer


def take(client, rule, *args):
    client.seat.take(Offer("", Call(rule, *args)))


@pytest.mark.parametrize("action", ["another ganger", "a figure", "a day"])
def test_z_dayz(benchmark, player, action):  # noqa: F811
    client = player.window.client
    take(client, switch_companion, "z-dayz", True)
    members = client.read(gang_view, 1).members
    for member in members:
        take(client, creating.z_dayz_roll_character, member.id)
    player.press("Characters", "The party" if action == "a day" else members[0].name)
    names, numbers = itertools.cycle(member.name for member in members[1::-1]), itertools.count(1)
    actions = {
        "another ganger": lambda: player.find(next(names)).click,
        "a figure": lambda: partial(take, client, editing.z_dayz_set_figure, members[0].id, "eaten", next(numbers)),
        "a day": lambda: partial(take, client, meals.z_dayz_day_passes, 1, 8, "safe", True),
    }
    benchmark.pedantic(
        lambda act: (act(), settle()), setup=lambda: ([actions[action]()], {}), rounds=10, warmup_rounds=1
    )
