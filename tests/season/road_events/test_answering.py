import pytest

from tests.season.road_events.convoy import Convoy, texts
from zcampaign.campaign.models import Member
from zcampaign.engine import to_settle
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.upkeep import paying, roll_call
from zcampaign.play.wrap_up import casualties
from zcampaign.season.renown.ledger import renown_of
from zcampaign.season.road.record import day_of
from zcampaign.season.road_events import overruling
from zcampaign.season.road_events.record import memory_of


@pytest.fixture
def convoy(club):
    return Convoy(club)


def threat_change(club, day=1):
    return club.read(lambda state: day_of(state, day).threat_change)


def base(club, gang):
    return club.read(lambda state: (lambda vehicle: vehicle.condition)(state.gang(gang).vehicles[0]))


def test_a_gang_that_is_short_gives_what_it_has(club, convoy):
    convoy.meet("toll").answer("pay")
    assert (club.stores(convoy.bin_men)["food"], club.stores(convoy.crows).get("food")) == (3, None)
    assert texts(convoy.view.changes)[:2] == ["Bin Men: −2 food", "Crows: −1 food"]
    assert convoy.view.told == "The clerk stamps it twice. Walt of Bin Men tucks it behind the sun visor."


def test_ammo_comes_from_the_fullest_pool_and_a_gang_without_it_has_someone_hurt(club, convoy):
    convoy.meet("tunnel").answer("through", 3)
    assert club.stores(convoy.bin_men) == {"food": 5, "fuel": 5, "pistol-ammo": 1}
    assert texts(convoy.view.changes) == ["Bin Men: −2 rifle ammo", "Out for 1 game: June"]
    assert club.read(lambda state: state.get(Member, convoy.june).injured_until) == 1


def test_only_a_gang_that_can_pay_swaps_and_it_gets_the_ammo_that_it_needs_most(club, convoy):
    convoy.meet("re-enactors").answer("trade")
    assert club.stores(convoy.bin_men) == {"food": 3, "fuel": 5, "pistol-ammo": 4, "rifle-ammo": 2}
    assert club.stores(convoy.crows) == {"food": 1, "fuel": 5, "mech": 2}


def test_an_absent_gang_is_left_out(club, convoy):
    club.run(roll_call.set_attendance, convoy.crows, "absent")
    convoy.meet("ford").answer("bridge")
    assert [club.stores(gang)["fuel"] for gang in (convoy.bin_men, convoy.crows)] == [4, 5]


@pytest.mark.parametrize("upkeep_first", [False, True])
def test_a_breakdown_costs_the_same_before_and_after_upkeep(club, convoy, upkeep_first):
    if upkeep_first:
        club.run(paying.pay_upkeep, convoy.bin_men, answers=[10])
    convoy.meet("rhino").answer("squeeze", 1)
    if not upkeep_first:
        club.run(paying.pay_upkeep, convoy.bin_men)
    assert (base(club, convoy.bin_men), club.stores(convoy.bin_men)["fuel"]) == ("broken", 2)


def test_an_option_shows_its_helper_and_its_chances_and_a_closed_one_what_it_needs(convoy):
    lever = convoy.meet("oak").option("Find a long")
    assert texts(lever.opened_by) == ["June, Strong", "Crows"]
    assert [(each.faces, each.chance, texts(each.effects)) for each in lever.outcomes] == [
        ("1–2", "33%", ["Out for 2 games: June"]),
        ("3–6", "67%", ["Crows: +1 renown"]),
    ]
    assert convoy.meet("tooth").option("Do it with").offer.why_not == "Needs a medic and 1 med-pack."
    with pytest.raises(Refusal, match="Needs a medic"):
        convoy.answer("numb")


def test_the_helper_comes_from_another_gang_than_the_subject(convoy):
    assert texts(convoy.meet("tins").option("Sort them").opened_by) == ["June, a cook", "Crows"]


def test_the_next_event_is_about_a_gang_that_has_had_no_part(convoy):
    convoy.meet("ford").answer("bridge")
    assert convoy.meet("tooth").view.text.startswith("June of Crows")


def test_a_gang_cannot_spare_its_only_vehicle(club, convoy):
    assert not convoy.meet("rhino").option("Give it").is_open
    club.vehicle(convoy.crows, "car", "Doris")
    convoy.answer("decoy")
    assert "Crows: Doris is lost" in texts(convoy.view.changes)
    assert len(club.view(convoy.crows).vehicles) == 1


def test_a_survivor_is_who_the_event_said(club, convoy):
    convoy.meet("prison-van").answer("papers")
    assert club.owed(convoy.bin_men) == ["Meet the survivor from the road"]
    runner = Runner(club.file, player=lambda question: "join" if question.id == "survivor-joins" else 1)
    runner.run(to_settle.settle, club.view(convoy.bin_men).to_settle[0].id)
    joined = club.read(
        lambda state: (lambda m: (m.age, m.gender, m.background))(state.gang(convoy.bin_men).members[-1])
    )
    assert joined == ("over-40", "male", "it-expert")


def test_someone_else_stands_in_for_a_subject_who_has_died(club, convoy):
    convoy.meet("tooth")
    club.run(casualties.record_outcome, convoy.walt, casualties.Outcome("dead"))
    assert convoy.view.text.startswith("Ida of Bin Men")


def test_an_event_is_answered_once_and_not_during_the_game(club, convoy):
    convoy.meet("oak").answer("saw")
    assert threat_change(club) == 1
    with pytest.raises(Refusal, match="no longer waiting"):
        convoy.answer("hand")
    convoy.meet("ford")
    club.start()
    with pytest.raises(Refusal, match="End today’s game"):
        convoy.answer("bridge")


def test_undo_puts_everything_back(club, convoy):
    convoy.meet("wedding")
    before = club.rows()
    convoy.answer("bells")
    Runner(club.file).undo()
    assert club.rows() == before


def test_the_organiser_can_rule_on_a_closed_option_without_its_die(club, convoy):
    convoy.meet("tunnel")
    club.run(overruling.rule_on_road_event, "tunnel", "creep", 1)
    assert convoy.view.told.startswith("Ida of Bin Men comes back grey")
    assert "as the organiser ruled" in club.journal()[-1].text


@pytest.mark.parametrize(
    ("event", "option", "dice"),
    [
        ("wedding", "bells", ()),
        ("mines", "bluff", (1,)),
        ("learner", "stay", ()),
        ("rhino", "decoy", ()),
        ("re-enactors", "champion", (6,)),
    ],
)
def test_the_organiser_can_take_a_result_back(club, convoy, event, option, dice):
    def standing(state):
        gangs = [
            (
                [(each.name, each.condition, each.next_fuel) for each in gang.vehicles],
                [each.injured_until for each in gang.members],
                len(gang.kit),
            )
            for gang in state.gangs()
        ]
        return gangs, renown_of(state), memory_of(state).follow_ups, day_of(state, 1).threat_change

    def everything():
        return club.read(standing), [(club.stores(id), club.owed(id)) for id in (convoy.bin_men, convoy.crows)]

    club.vehicle(convoy.crows, "car", "Doris")
    convoy.meet(event)
    before = everything()
    convoy.answer(option, *dice)
    assert everything() != before
    club.run(overruling.reopen_road_event, event)
    assert everything() == before and convoy.view.options


def test_an_earlier_choice_opens_an_option(convoy):
    assert convoy.meet("thief").option("Put the dog").offer.why_not == "Needs a dog."
    convoy.meet("dog").answer("keep")
    assert convoy.meet("thief").option("Put the dog").is_open
