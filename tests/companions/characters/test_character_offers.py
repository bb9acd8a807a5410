"""The Characters screen offers every rule of both systems, and what it offers can be done."""

import pytest

from tests.club import Club
from tests.companions.characters.sheet_parts import character_offers, parts_of
from tests.companions.dza.party import Band, item
from tests.companions.dza.survivors import Tested
from zcampaign.companions.characters.fights import referee, turns
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.characters.reports import views
from zcampaign.companions.characters.reports.screen import FIGHT, PARTY, Place, characters_view
from zcampaign.companions.characters.scores import ABILITIES
from zcampaign.companions.dza.party import base
from zcampaign.companions.dza.party.lists import party_lists
from zcampaign.companions.dza.survivor.kit.barter import Deal, Lot, Ware
from zcampaign.companions.dza.survivor.record import Item
from zcampaign.companions.z_dayz import creating, fighting, grabs, healing, infection, meals, scene, turning
from zcampaign.companions.z_dayz.lists import lists_of
from zcampaign.dice.questions import Choice
from zcampaign.dice.sources import AppDice
from zcampaign.engine.calls import all_rules, registration_of
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.reports.overview import undo_and_redo
from zcampaign.service import Service

SCORES = dict(zip(ABILITIES, (15, 14, 13, 12, 10, 8), strict=True))


def z_dayz_party(club):
    """Three who are hurt and bitten, the first of them held and with a tomahawk thrown, and one who is a Zed."""
    club.run(switch_companion, "z-dayz", True)
    gang = club.gang()
    for skill in ("medic", "metalsmith", "musician", "climbing"):
        id = club.member(gang, skill.title())
        club.run(creating.z_dayz_create, id, creating.Choices(SCORES, "pack-mule", skill, "tomahawks"), answers=[6])
        club.run(healing.z_dayz_damage, id, 3)
        club.run(infection.z_dayz_bitten, id, "left-leg")
    club.run(scene.z_dayz_add_zed, "zed")
    club.run(grabs.z_dayz_zed_attacks, -1, 1, answers=[20, 3])
    club.run(fighting.z_dayz_attack, 1, "tomahawks", -1, True, answers=[2, 2])
    club.run(meals.z_dayz_pack_food, 1, next(iter(club.read(lambda state: lists_of(state.rules).foods))), 1)
    club.run(turning.z_dayz_turn, 4)


def dza_party(club):
    """In camp, with a horde outside. Ann has something of everything, Bo is dying and Cy is dead."""
    band = Band(club)
    band.camp()
    band.run(
        base.add_base_opening, next(iter(club.read(lambda state: party_lists(state.rules).base.openings))), "Large"
    )
    band.run(base.hide_party_from_horde, answers=[20, 20, 20])
    kit = [item("medical-kit", 1, die="d8"), item("painkillers-regular", 2, die="d8"), item("laser-sight", 3)]
    kit += [item("semi-auto-pistol", 4), Item(5, "Light bullets", "light-bullets", die="d20")]
    kit += [item("leather-jacket", 6, notches=1), item("scope-thermal", 7, flat=True), item("battery", 8)]
    more = {"talents": ["cpr"], "active": ["defensive-instinct"], "trade_points": 9, "afflictions": ["Fearful"]}
    band.write("Ann", items=kit, proficiencies=["Sewing kit"], pending=["A condition"], **more)
    band.write("Bo", hp=HitPoints(0, 8))
    band.write("Cy", hp=HitPoints(0, 8), fate="dead")


def rules_of(package):
    return {
        id: rule for id, rule in all_rules().items() if rule.__module__.startswith(f"zcampaign.companions.{package}")
    }


def take(service, offer):
    values = service.open_form(offer).form.values if offer.form else {}
    if offer.id == "barter_as_survivor":  # its form starts empty
        values = {"deal": Deal(Lot((1,)), (Ware("club", price=0),))}
    service.laptop.take(offer, **values)
    while asked := service.laptop.question:
        question = asked.question
        answer = question.options[0].id if isinstance(question, Choice) else question.proposed
        service.laptop.answer(asked.id, answer)


@pytest.mark.parametrize("package", ["z_dayz", "dza", "characters"])
def test_every_rule_has_a_check(package):
    assert [id for id, rule in rules_of(package).items() if not registration_of(rule).why_not] == []


def rules_taken(club):
    """Takes an offer of each rule from each page of the Characters screen, and undoes it."""
    newcomer, service, taken = club.member(1, "Newcomer"), Service(club.file, AppDice(1)), set()
    last_step = service.read(undo_and_redo)[0]
    for member_id in (PARTY, FIGHT, *range(1, newcomer + 1)):
        offers = {each.id: each for each in service.read(character_offers, 1, member_id) if not each.why_not}
        for id in sorted(offers.keys() - taken):
            take(service, offers[id])
            if service.read(undo_and_redo)[0] != last_step:  # one that changes nothing is no step
                service.laptop.undo()
        taken |= offers.keys()
    return taken


def test_every_z_dayz_rule_is_offered_and_can_be_taken(club):
    z_dayz_party(club)
    assert rules_of("z_dayz").keys() - rules_taken(club) == set()


def test_every_dza_rule_is_offered_and_can_be_taken(club, tmp_path):
    dza_party(club)
    with Club(tmp_path / "dawn.zcampaign") as at_dawn:
        Band(at_dawn)
        assert (
            rules_of("dza").keys() - rules_of("dza.fights").keys() - rules_taken(club) - rules_taken(at_dawn) == set()
        )


def test_every_rule_of_a_fight_is_offered_and_can_be_taken(club):
    for name in ("Ida", "Walt"):
        Tested(club, name)
    for kind in ("zombie", "soldier-leader", "horde"):
        club.run(referee.add_creatures, "dza", kind)
    club.run(turns.creature_attacks, "dza", -1, 2, answers=[19, 1])
    service, taken = Service(club.file, AppDice(1)), set()

    def take_new_offers():
        offers = {each.id: each for each in service.read(character_offers, 1, FIGHT) if not each.why_not}
        for id in sorted(wanted & offers.keys() - taken):
            take(service, offers[id])
            service.laptop.undo()
            taken.add(id)

    wanted = rules_of("characters").keys() | rules_of("dza.fights").keys()
    take_new_offers()
    club.run(turns.roll_initiative, "dza", 1, answers=[15, 14, 10, 10])
    Tested(club, "Late")
    for key in (1, 2, -2):
        club.run(turns.give_fight_turn, "dza", key)
        take_new_offers()
    assert taken == wanted


def test_only_the_page_that_is_asked_for_is_filled_in(club):
    Tested(club)
    for page, filled in (("", ["Fight"]), ("Kit", ["Kit"]), (None, ["Fight", "Talents", "Skills", "Condition", "Kit"])):
        sheet = club.read(characters_view, Place(1), page, {}).sheet
        assert [each.name for each in sheet.pages if each.card] == filled


def test_an_attack_is_offered_with_the_aim_that_has_been_entered(club):
    Tested(club)
    sheet = club.read(characters_view, Place(1), "Fight", {"target_ac": 15, "braced": True}).sheet
    attack = next(each for each in parts_of(sheet) if isinstance(each, views.Action) and each.label == "Attack")
    aim = attack.does.call.named["aim"]
    assert (aim.ac, aim.braced, aim.long_range) == (15, True, False)
