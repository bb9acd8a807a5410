import pytest

from zcampaign.errors import Refusal
from zcampaign.play.gangs import vehicles
from zcampaign.reports.gangs.vehicle_offers import vehicle_offers
from zcampaign.reports.overview import overview
from zcampaign.service import EVERYTHING, Offer, Service


@pytest.fixture
def van(club, gang):
    return club.vehicle(gang, "van", "Doris")


def offered(service, vehicle, label):
    offers = service.read(vehicle_offers, vehicle)
    return next(each for each in offers if isinstance(each, Offer) and each.label == label)


def test_an_offer_and_its_rule_give_the_same_reason(club, service, gang):
    parking = offered(service, club.view(gang).vehicles[0].id, "Parked")
    assert "is the base" in parking.why_not
    with pytest.raises(Refusal) as refusal:
        service.laptop.take(parking)
    assert str(refusal.value) == parking.why_not


def test_an_old_offer_is_checked_again_when_it_is_taken(service, van):
    parking = offered(service, van, "Parked")
    assert not parking.why_not
    service.laptop.take(offered(service, van, "Make it the base"))
    with pytest.raises(Refusal, match="is the base"):
        service.laptop.take(parking)


def test_a_form_cannot_change_what_its_offer_is_about(club, service, gang, van):
    base = club.view(gang).vehicles[0]
    service.laptop.take(offered(service, van, "Edit…"), vehicle_id=base.id, name="Wasp", item="van", flamethrower=False)
    assert [each.name for each in club.view(gang).vehicles] == [base.name, "Wasp"]


def test_a_form_keeps_what_was_changed_elsewhere_while_it_was_open(club, service, gang, van):
    form = service.open_form(offered(service, van, "Edit…"))
    club.run(vehicles.edit_vehicle, van, "Doris", "car", False)
    service.laptop.take(form.offer, **form.merged({"name": "Wasp"}))
    saved = club.view(gang).vehicles[-1]
    assert (saved.name, saved.item) == ("Wasp", "car")


def test_listeners_hear_which_seat_acted_and_what_it_affects(club, service, gang, other, van):
    heard = []
    service.listen(lambda *news: heard.append(news))
    service.seat(gang).take(offered(service, van, "Parked"))
    [(seat, outcome)] = heard
    assert (seat, outcome.lines) == (service.seat(gang), ("Doris is parked",))
    assert (outcome.changes.affect_gang(gang), outcome.changes.affect_gang(other)) == (True, False)
    assert (outcome.changes.affect(vehicle_offers), outcome.changes.affect(overview)) == (True, False)


def test_listeners_hear_once_of_what_another_program_did(club):
    heard = []
    with Service.open(club.path) as second:
        second.listen(lambda seat, outcome: heard.append((seat, outcome.changes)))
        club.gang()
        second.catch_up()
        second.catch_up()
    assert heard == [(None, EVERYTHING)]
