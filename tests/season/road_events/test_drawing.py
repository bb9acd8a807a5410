from random import Random

import pytest

from tests.season.road_events.convoy import Convoy
from zcampaign.dice.ask import Ask
from zcampaign.engine.runner import Runner
from zcampaign.play.gangs import stores
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.play.wrap_up import casualties
from zcampaign.season.record import Season
from zcampaign.season.reports.road_events import is_event_waiting
from zcampaign.season.road_events import drawing, overruling
from zcampaign.season.road_events.overruling import drop_road_event
from zcampaign.season.road_events.record import Cast, Role, memory_of
from zcampaign.season.road_events.shapes import road_events
from zcampaign.season.road_events.wording import with_names
from zcampaign.season.starting import switch_season_part


def hat_of(club, season):
    """What the draw is made from."""
    hats = []

    def draw(play):
        play.ask = Ask(lambda die: hats.append(die.among) or 1)
        drawing.meet(play, season)
        return "a draw"

    club.run(draw)
    return hats[1]


def test_an_event_comes_with_each_new_day(club):
    convoy = Convoy(club)
    assert convoy.view is None
    convoy.next_day()
    first = convoy.view.name
    convoy.next_day()
    assert club.read(is_event_waiting) and convoy.view.name != first


def test_an_event_that_nobody_answers_costs_what_its_card_warned_of(club):
    convoy = Convoy(club).meet("ford")
    assert convoy.view.default == "If nobody chooses today: Go round by the bridge."
    before = club.rows()
    convoy.next_day()
    assert [club.stores(gang)["fuel"] for gang in (convoy.bin_men, convoy.crows)] == [4, 4]
    assert any(line.day == 1 and line.text.startswith("The ford, as nobody chose") for line in club.journal())
    Runner(club.file).undo()
    assert club.rows() == before


def test_an_event_that_the_organiser_sets_aside_costs_nothing(club):
    convoy = Convoy(club).meet("ford")
    club.run(drop_road_event, "ford")
    convoy.next_day()
    assert club.stores(convoy.bin_men)["fuel"] == 5


@pytest.mark.parametrize(("name", "again"), [("Cal Frost", "Cal"), ("Big Dave", "Big Dave")])
def test_a_surname_is_said_once(club, name, again):
    gang = club.gang()
    role = Role(gang, club.member(gang, name))
    assert club.read(with_names, "{name} is lost. {name} has no coat.", Cast(role, role)) == (
        f"{name} is lost. {again} has no coat."
    )


def test_there_are_none_with_a_road_companion_or_without_the_road(club):
    convoy = Convoy(club)
    club.run(switch_companion, "night-of-the-dead", True)
    convoy.next_day()
    club.run(switch_companion, "night-of-the-dead", False)
    assert convoy.view is None
    club.run(switch_season_part, "road", False)
    convoy.next_day()
    assert club.read(memory_of).seen == []


def test_a_follow_up_comes_on_its_day_and_remembers_who(club):
    convoy = Convoy(club)
    convoy.meet("home").answer("past")
    convoy.next_day()
    assert convoy.view.name != "Ten minutes"
    convoy.next_day()
    assert convoy.view.text.startswith("Walt is not at breakfast")


def test_a_follow_up_never_comes_for_the_dead(club):
    convoy = Convoy(club)
    convoy.meet("home").answer("past")
    club.run(casualties.record_outcome, convoy.walt, casualties.Outcome("dead"))
    for _ in range(2):
        convoy.next_day()
    assert "green-door" not in club.read(memory_of).seen


def test_the_draw_suits_the_act_the_stores_and_the_days_left(club):
    convoy = Convoy(club)
    early = hat_of(club, Season(1, 12, ()))
    assert (early.count("tailback"), "toll" in early, "ice" in early) == (1, True, False)
    club.run(stores.set_stock, convoy.crows, {"fuel": 0})
    assert hat_of(club, Season(1, 12, ())).count("tailback") == 3
    late = hat_of(club, Season(-9, 2, ()))
    assert "ice" in late and not {"toll", "wedding", "tunnel"} & set(late)


def test_a_very_long_season_meets_no_event_twice_and_runs_out_quietly(club):
    Convoy(club)

    def drive(play):
        random = Random(1)
        play.ask = Ask(lambda die: random.randint(1, die.sides))
        while drawing.meet(play, Season(1, 1000, ())):
            pass
        return "a long drive"

    club.run(drive)
    seen, events = club.read(memory_of).seen, club.read(lambda state: road_events(state.rules))
    assert len(seen) == len(set(seen)) > 30
    assert all(1 in events[id].acts for id in seen) and "birthday" not in seen


def test_the_organiser_can_have_no_event_or_another(club):
    convoy = Convoy(club).meet("ford")
    club.run(overruling.drop_road_event, "ford")
    assert convoy.view.name == "A quiet drive" and not club.read(is_event_waiting)
    club.run(overruling.redraw_road_event, "ford")
    assert convoy.view.options and convoy.view.name != "The ford"
