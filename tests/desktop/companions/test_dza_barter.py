"""Barter, a tool's check and a boon, in the window."""

from tests.companions.dza.survivors import Tested
from zcampaign.play.gangs.founding import set_dice


def test_barter_for_a_sledgehammer_and_break_a_door_with_it(club, launch):
    ida = Tested(club, gear=["compass", "binoculars"], food=4, hit_dice=0)
    club.run(set_dice, True)
    player = launch(club.path)
    player.press("Characters", "Kit", "Barter…", "Compass · 2.25", "Binoculars · 3")
    player.fill("Goods 1", "Sledgehammer · 6")
    assert "The trader wants goods worth 0.75 more." in player.text()
    player.fill("Ida’s days of rations", 1)
    player.press("Shake on it")
    assert ([item.name for item in ida.sheet.items], ida.sheet.food) == (["Sledgehammer"], 2)

    player.press("Skills", "Athletics +0")
    player.fill("Using", "Sledgehammer, to break a door or a barricade: +5")
    player.press("By degrees*", "Roll")
    player.roll(15, 1, 1)
    player.menu("Apply the result", "Gain a hit die")
    assert ida.sheet.hit_dice == 1
