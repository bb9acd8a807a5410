"""Night of the Dead's kinds stay with each pack. Nine zombies in ten are Biters."""

import pytest

from zcampaign.companions.night_of_the_dead import ID
from zcampaign.companions.night_of_the_dead.exposure import pass_exposed_time
from zcampaign.companions.night_of_the_dead.meetings import name_risen_member
from zcampaign.companions.night_of_the_dead.reports import zombie_pack_profiles
from zcampaign.companions.night_of_the_dead.zombie_pack_changes import name_risen_in_zombie_pack, set_bushwhackers
from zcampaign.companions.night_of_the_dead.zombie_packs import RARER
from zcampaign.errors import Refusal
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.play.table.spawns import place_spawn
from zcampaign.play.table.zombie_packs.kills import put_down_zombies
from zcampaign.play.table.zombie_packs.regrouping import count_zombie_pack, merge_zombie_packs, split_zombie_pack
from zcampaign.play.wrap_up import casualties


@pytest.fixture
def placed(club):
    """Pack 1 is twenty zombies, and Walt is one of them."""
    club.run(switch_companion, ID, True)
    club.id = club.gang()
    club.dee, club.walt = club.member(club.id, "Dee"), club.member(club.id, "Walt")
    club.start()
    club.run(casualties.record_outcome, club.walt, casualties.Outcome("dead"))
    club.run(pass_exposed_time, answers=[1, 2, 12])
    club.run(name_risen_member, 1, club.walt, True)
    club.run(place_spawn, 1)
    return club


def kinds(club, pack=1):
    return {kind.who or kind.name: kind.count for kind in club.read(zombie_pack_profiles, pack).kinds}


def test_a_pack_is_placed_as_the_spawn_card_showed_it_and_kills_take_biters_first(placed):
    assert kinds(placed) == {"Biter": 17, "Bushwhacker": 2, "Walt": 1}
    placed.run(put_down_zombies, 1, placed.id, None, 18)
    placed.reopen()
    assert kinds(placed) == {"Bushwhacker": 1, "Walt": 1}
    placed.run(count_zombie_pack, 1, 0)
    assert placed.read(RARER.all) == {}


def test_splits_and_merges_lose_no_kind(placed):
    placed.run(split_zombie_pack, 1, 18)
    assert (kinds(placed), kinds(placed, 2)) == ({"Bushwhacker": 1, "Walt": 1}, {"Biter": 17, "Bushwhacker": 1})
    placed.run(merge_zombie_packs, 1, 2)
    assert kinds(placed, 2) == {"Biter": 17, "Bushwhacker": 2, "Walt": 1}


def test_the_players_put_it_right_and_a_risen_member_is_in_one_pack(placed):
    placed.run(split_zombie_pack, 1, 2)
    placed.run(set_bushwhackers, 2, 2)
    placed.run(name_risen_in_zombie_pack, 2, placed.walt, True)
    assert (kinds(placed), kinds(placed, 2)) == ({"Biter": 16, "Bushwhacker": 2}, {"Bushwhacker": 1, "Walt": 1})
    with pytest.raises(Refusal, match="too few Biters"):
        placed.run(set_bushwhackers, 2, 2)
    with pytest.raises(Refusal, match="Dee cannot rise"):
        placed.run(name_risen_in_zombie_pack, 1, placed.dee, True)


def test_the_kinds_fit_a_pack_that_changed_while_the_companion_was_off(placed):
    placed.run(switch_companion, ID, False)
    placed.run(split_zombie_pack, 1, 19)
    placed.run(switch_companion, ID, True)
    assert (kinds(placed), kinds(placed, 2)) == ({"Walt": 1}, {"Biter": 18, "Bushwhacker": 1})
