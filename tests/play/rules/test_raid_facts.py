"""Every fact of every raid can be played at that raid's own table."""

import pytest

from tests.play.rules.test_scenarios import roll_it
from zcampaign.play.gangs import stores
from zcampaign.play.rules import scenarios
from zcampaign.play.table import buildings, game, noises
from zcampaign.play.table.facts.playing import drawn_today, play_fact
from zcampaign.play.table.gangers import doors
from zcampaign.play.table.zombie_packs import regrouping
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.scenario import raid_draft, raids
from zcampaign.rulebook.scenario_facts import effect_of, text_of

ONE_ZOMBIE, WANDERERS = [1, 1], [1, 3, 5]
# Codes come while the doors are shut, and traps once nobody is left to walk into them.
ORDER = ("code", "spawn-point", "stash", "secure", "lure", "hold", "hush", "password", "trap", None)


@pytest.mark.parametrize("id", raids())
def test_ten_gangs_each_play_a_fact_of_the_raid(club, id):
    raid = raid_draft(survival_rules(), id)
    club.run(scenarios.write_scenario, raid)
    club.run(scenarios.choose_scenario, 1)
    gangers = {}
    for number in range(10):
        gang = club.gang(f"Gang {number}")
        gangers[gang] = club.member(gang, "Walt")
        roll_it(club, gang)
    club.start(len(raid.buildings) + raid.other_buildings)
    club.run(game.end_turn, answers=WANDERERS)
    club.run(regrouping.add_zombie_pack, 3)
    numbers = {building.name: number for number, building in enumerate(raid.buildings, 1)}
    effects = {text_of(fact): effect_of(fact) for fact in raid.facts}
    drawn = club.read(lambda state: [(fact.id, fact.gang_id, effects[fact.text]) for fact in drawn_today(state)])
    entered = set()
    for fact, gang, effect in sorted(drawn, key=lambda each: ORDER.index(each[2] and each[2].kind)):
        kind, number = (effect.kind, numbers.get(effect.building)) if effect else (None, None)
        if kind in ("stash", "secure") and number and number not in entered:
            club.run(doors.set_door, number, "")
            club.run(buildings.enter_building, gang, number, answers=[str(gangers[gang]), *ONE_ZOMBIE])
            entered.add(number)
        if effect and effect.cost:
            club.run(stores.set_stock, gang, {gain.id: int(gain.count) for gain in effect.cost})
        if kind == "hush":
            club.run(noises.make_noise, club.track(gang), "shot")
        arrows = [1] if effect and Gain("bow") in effect.gains else []
        club.run(play_fact, fact, number=1, member_id=gangers[gang], zombie_pack_id=1, answers=arrows)
    assert club.read(lambda state: [bool(fact.played or fact.set_in) for fact in drawn_today(state)]) == [True] * 10
