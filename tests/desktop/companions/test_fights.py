"""A fight through the window, in each role-play system."""

from tests.autoplay.situations import z_dayz_character
from tests.companions.dza.survivors import Tested
from zcampaign.play.gangs.founding import set_dice
from zcampaign.play.rules.companion_switch import switch_companion


def test_a_dza_fight_from_initiative_to_experience(club, launch):
    ida = Tested(club, gear=["hatchet"])
    club.run(set_dice, True)
    player = launch(club.path)
    player.press("Characters", "The fight")
    player.menu("Add to the fight", "Zombie (*", "× 2")
    player.press("Roll initiative")
    player.roll(15, 10)
    assert player.find("Ida, in the fight").fighter.current
    with player.within(1):
        player.press("Attack Zombie 1")
    player.roll(20, 4, 4)
    player.press("Next turn", "Play its turn")
    player.roll(12, 2)
    ida_now = player.find("Ida, in the fight").fighter
    assert (ida_now.hp, ida_now.state) == (17, "Held by Zombie 2")
    player.press("Break free of Zombie 2")
    player.roll(11)
    player.menu("Zombie 2, in the fight", "Defeated")
    player.press("End the fight…", "End it")
    assert ida.sheet.xp == 50
    player.keys("Ctrl+Z")
    assert "2 defeated · 50 XP" in player.text()


def test_a_z_dayz_fight_with_a_creature_typed_in(club, launch):
    club.gang()
    club.run(switch_companion, "z-dayz", True)
    z_dayz_character(club)
    club.run(set_dice, True)
    player = launch(club.path)
    player.press("Characters", "The fight")
    player.menu("Add to the fight", "One of your own…")
    player.fill("Name", "Dog")
    player.fill("Hit points", 4)
    player.press("Add it", "Roll initiative")
    player.roll(3, 18)
    player.press("Strike *")
    player.roll(10, 5)
    assert "takes 5 from Dog 1’s attack" in player.text()
    player.press("Attack Dog 1")
    player.roll(10, 4)
    assert "Dog 1 is destroyed" in player.text()
    player.press("End the fight")
    assert "Before the fight" in player.text()
