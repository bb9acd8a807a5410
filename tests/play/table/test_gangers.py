"""Doors, Stealthy, a leader's death, med-packs and carrying."""

import pytest

from zcampaign.engine.events import happened
from zcampaign.errors import Refusal
from zcampaign.play.gangs import stores
from zcampaign.play.table import buildings, items, searching, spawns
from zcampaign.play.table.events import MedPackUsed
from zcampaign.play.table.gangers import carrying, doors, med_packs, morale, stealth
from zcampaign.play.table.gangers.events import DoorOpened
from zcampaign.play.table.zombie_packs import listing
from zcampaign.play.upkeep import lessons
from zcampaign.play.wrap_up import casualties, ending
from zcampaign.play.wrap_up.outcomes import Outcome
from zcampaign.reports.table import game as table
from zcampaign.reports.table.gangers import gangers_view


def events(club, kind):
    return [each.event for each in club.read(happened, kind)]


def door(club):
    return club.read(table.building_views, None)[0].door


def shown(club, gang, member):
    view = next(each for each in club.read(gangers_view, gang).gangers if each.id == member)
    return [chip.text for chip in (*view.warnings, *view.loot, *view.weapons)]


@pytest.mark.parametrize(
    ("kind", "details", "way", "least", "sound"),
    [
        ("coded", {"background": "it-expert"}, "crack", 3, 0),
        ("barred", {}, "force", 5, 1),
        ("barred", {"skills": ["strong"]}, "force", 3, 1),
    ],
)
def test_a_door_holds_below_its_figure_and_opens_on_it(club, gang, kind, details, way, least, sound):
    dee = club.member(gang, "Dee", **details)
    club.start()
    club.run(doors.set_door, 1, kind)
    club.run(doors.open_door, gang, 1, dee, answers=[way, least - 1])
    with pytest.raises(Refusal, match=f"has a {kind} door"):
        club.run(buildings.enter_building, gang, 1)
    club.run(doors.open_door, gang, 1, dee, answers=[way, least])
    assert (door(club), club.sound(gang), events(club, DoorOpened)) == ("", 2 * sound, [DoorOpened(gang, dee, 1, way)])


def test_without_an_it_person_a_coded_door_is_broken_for_noise(club, gang, walt):
    club.start()
    club.run(buildings.set_building, gang, 1, "office", 0, False)
    club.run(doors.set_door, 1, "coded")
    with pytest.raises(Refusal, match="Open it first"):
        club.run(searching.search_building, gang, 1)
    with pytest.raises(Refusal, match="not one of the choices"):
        club.run(doors.open_door, gang, 1, answers=["crack"])
    club.run(doors.open_door, gang, 1, answers=["break-in"])
    assert (door(club), club.sound(gang)) == ("", 5)


@pytest.mark.parametrize("needed", [4, 5])
def test_a_pack_sees_a_stealthy_ganger_only_below_their_own_figure(club, gang, needed):
    dee = club.member(gang, "Dee", skills=[f"stealthy-{needed}"])
    club.start()
    club.run(buildings.enter_building, gang, 1, dee, answers=[f"{dee}-loud", 1, 1, 3])
    club.run(spawns.place_spawn, 1)
    chasing = []
    for answers in ([needed, "yes"], [needed, "no"], [needed], [needed - 1]):  # it starts by seeing whoever went in
        club.run(stealth.roll_stealth, dee, 1, answers=answers)
        chasing.append(club.read(lambda state: listing.on_table(state)[0].chasing))
    assert chasing == ["seen", "", "", "seen"]


def test_a_lesson_takes_the_stealthy_roll_and_strong(club, gang, walt):
    tess = club.member(gang, "Tess", skills=["teacher", "stealthy-4", "strong"])
    club.run(lessons.give_lesson, tess, walt, "strong", answers=[1])
    club.start()
    with pytest.raises(Refusal, match="no skills tonight"):
        club.run(stealth.roll_stealth, tess)
    with pytest.raises(Refusal, match="Walt is not Stealthy"):
        club.run(stealth.roll_stealth, walt)
    club.run(doors.set_door, 1, "barred")
    club.run(doors.open_door, gang, 1, tess, answers=["force", 4])
    assert door(club) == "barred" and "No skills tonight" in shown(club, gang, tess)


@pytest.mark.parametrize("ended_by", ["the game", "a correction", "a reversal"])
def test_only_witnesses_lose_morale_and_not_for_ever(club, gang, walt, ended_by):
    boss, brave = club.member(gang, "Amara", skills=["leader"]), club.member(gang, "Bea", skills=["brave"])
    club.start()
    with pytest.raises(Refusal, match="not a leader who has died"):
        club.run(morale.name_witnesses, boss)
    club.run(casualties.record_outcome, boss, Outcome("dead"))
    club.run(morale.name_witnesses, boss, answers=[(str(walt),)])
    club.reopen()
    assert (club.card(walt).profile, club.card(brave).profile) == (("Morale −1",), ("Morale +1",))
    if ended_by == "the game":
        club.run(ending.end_game)
        assert club.card(walt).profile == ()
        club.next_day("let-off")
        club.start()
    elif ended_by == "a correction":
        club.run(morale.name_witnesses, boss, answers=[(str(brave),)])
        assert club.card(brave).profile == ()
    else:
        club.run(casualties.record_outcome, boss, Outcome("fit"))
        club.run(casualties.record_outcome, boss, Outcome("dead"))
    assert club.card(walt).profile == ()


def test_a_medic_saves_another_gangs_ganger(club, gang, other, walt, june):
    amara = club.member(gang, "Amara", "medic")
    club.run(stores.set_stock, gang, {"med-pack": 2})
    club.start()
    club.run(casualties.set_down, june, True)
    with pytest.raises(Refusal, match="Only a medic"):
        club.run(items.use_item, gang, walt)
    with pytest.raises(Refusal, match="Only a medic"):
        club.run(med_packs.treat_ganger, june)
    club.run(items.use_item, gang, amara, answers=["med-pack", str(june), "down"])
    assert club.card(june).down
    club.run(items.use_item, gang, answers=["med-pack", str(june), "up"])
    assert events(club, MedPackUsed) == [MedPackUsed(gang, amara, june, True, up) for up in (False, True)]
    assert not club.card(june).down and not club.stores(gang).get("med-pack")


def test_loot_is_passed_within_a_gang_and_dropped_for_another(club, gang, other, walt, june):
    dee = club.member(gang, "Dee")
    club.start()
    club.search(gang, walt, "office", 5)  # 1 food and 1 IT
    with pytest.raises(Refusal, match="June is not one of"):
        club.run(carrying.pass_loot, walt, june)
    club.run(carrying.pass_loot, walt, dee, answers=[("2",)])
    assert (shown(club, gang, walt), shown(club, gang, dee)) == (["1 food", "Unarmed"], ["1 IT", "Unarmed"])
    club.run(carrying.drop_loot, dee)
    club.run(casualties.pick_up, other, dee, june)
    assert (club.carried(gang), club.carried(other)) == ({"food": 1}, {"it": 1})


def test_a_ganger_uses_only_their_own_weapon_and_not_while_down(club, gang, walt):
    archer = club.member(gang, "Tomás", "hunter", kit=["bow", "pistol"])
    club.start()
    assert shown(club, gang, archer) == ["Bow", "Pistol: no ammo"]
    with pytest.raises(Refusal, match="Walt has no"):
        club.run(items.use_item, gang, walt)
    club.run(items.use_item, gang, archer, answers=["open"])
    club.run(casualties.set_down, archer, True)
    with pytest.raises(Refusal, match="Tomás is down"):
        club.run(buildings.enter_building, gang, 1, archer)
    assert club.sound(gang) == 1
