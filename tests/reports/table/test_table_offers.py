import pytest

from zcampaign import limits
from zcampaign.dice.sources import AppDice
from zcampaign.engine.calls import Call
from zcampaign.errors import Refusal
from zcampaign.play.gangs import stores
from zcampaign.play.table import buildings, game, searching
from zcampaign.play.wrap_up import ending, paper_game
from zcampaign.reports.table import offers
from zcampaign.reports.table.game import sides, turn_view
from zcampaign.reports.table.set_up import set_up_view
from zcampaign.reports.wrap_up import hauls
from zcampaign.service import Service


@pytest.fixture
def service(club):
    return Service(club.file, AppDice(1))


def reasons(offered):
    return {offer.label: offer.why_not for offer in offered}


def test_each_tool_says_why_it_cannot_be_used(club, gang):
    club.start(limits.BUILDINGS)
    assert reasons(club.read(offers.tool_offers, gang)) == {
        "Add building": "The number of buildings must be from 0 to 60, not 61.",
        "Ganger down": "Bin Men have nobody on the table.",
        "Use item": "Bin Men have no explosive, med-pack, flamethrower or quiet weapon.",
        "Load": "Bin Men have no unloaded weapon.",
        "Fix a noise": "No noise has been made in this game.",
    }


def test_what_a_gang_does_needs_one_to_be_picked(club, gang, walt):
    club.start()
    tools = reasons(club.read(offers.tool_offers, None))
    assert (tools["Add building"], tools["Ganger down"]) == ("", offers.PICK_A_GANG)


def test_a_building_is_offered_to_enter_and_then_to_search_and_secure(club, gang, other, walt):
    def offered(to):
        building = club.read(offers.building_offers, to, 1)
        return reasons([building.enter_or_search, building.secure])

    club.start()
    assert offered(gang) == {"Enter": "", "Secure": "Bin Men must enter building 1 before securing it."}
    club.run(buildings.set_building, gang, 1, "garage", 0, False)
    assert offered(gang) == {"Search": "", "Secure": ""}
    assert offered(other)["Search"] == "Crows have nobody standing."


def test_only_what_any_gang_can_do_passes_to_another(club, gang, other):
    club.start()
    search = Call(searching.search_building, gang, 2)
    assert club.read(offers.passed_on, search, gang, other).call == Call(searching.search_building, other, 2)
    assert club.read(offers.passed_on, search, other, gang) is None
    assert club.read(offers.passed_on, Call(paper_game.record_paper_game, gang), gang, other) is None


def test_the_start_form_proposes_the_last_games_table(club, gang, service):
    club.run(game.start_game, 5, "the bar")
    club.run(ending.end_game)
    assert club.read(set_up_view).start.why_not == "Day 1 has had its game."
    club.next_day("let-off")
    assert service.open_form(club.read(set_up_view).start).form.values == {"buildings": 5, "twelve": "the bar"}


def test_the_last_turn_cannot_be_ended(club, gang):
    club.start()
    club.run(game.set_turn, limits.TURNS)
    assert "must be from 1 to 999" in club.read(turn_view).end_turn.why_not


def test_an_old_offer_of_a_noise_is_refused_once_the_gang_has_left(club, gang, other, service):
    club.start()
    side = club.read(sides)[0]
    service.laptop.take(side.volley, times=4)
    assert club.sound(gang) == 4
    club.run(ending.leave_early, gang)
    with pytest.raises(Refusal, match="Bin Men are not at the table"):
        service.laptop.take(side.noises[0].offer)


def test_a_haul_can_go_down_only_by_what_the_gang_still_has(club, gang, service):
    def food():
        return next(line for line in club.read(hauls.wrap_up_view, gang).haul if line.item == "food")

    club.start()
    club.run(ending.end_game)
    service.laptop.take(food().set_found, actual=5)
    club.run(stores.set_stock, gang, {"food": 2})
    (found,), (used,) = (service.open_form(each).form.fields for each in (food().set_found, food().set_used))
    assert (found.value, found.least, used.most) == (5, 3, 2)


def test_one_more_find_or_use_adds_to_whatever_is_saved_by_then(club, service):
    gang = club.gang(grenade=2)
    club.start()
    club.run(ending.end_game)
    weapons = next(group for group in club.read(hauls.find_offers, gang) if group.label == "Weapons")
    pistol = next(offer for offer in weapons.offers if offer.label == "Pistol")
    (grenade,) = club.read(hauls.ammo_used_offers, gang)
    for offer in (pistol, pistol, grenade, grenade):
        service.laptop.take(offer)
    assert ([kit.name for kit in club.view(gang).spare], club.stores(gang)) == (["pistol", "pistol"], {})
    with pytest.raises(Refusal, match="Bin Men have none"):
        service.laptop.take(grenade)
