"""Whatever is done about the events between stops, in whatever order, the campaign stays whole."""

import pytest

from tests.autoplay.goals import until_goals_are_met
from tests.autoplay.night import Night
from tests.autoplay.offers import rules_in
from tests.season.road_events.convoy import Convoy
from zcampaign.autoplay.season.road_events import worth
from zcampaign.play.gangs import stores
from zcampaign.season.reports.road_events import event_prospects

IN_ORDER = [
    *("settle", "drop_road_event", "redraw_road_event", "rule_on_road_event", "reopen_road_event"),
    *("pay_upkeep", "answer_road_event", "start_day"),
]


@until_goals_are_met
def test_every_rule_of_road_events_is_reached(club, random, goals):
    convoy = Convoy(club)
    convoy.meet("prison-van").answer("papers")
    convoy.meet("ford")
    night = Night(club, random)
    night.read_every_report()
    for _ in range(4):
        for id in IN_ORDER:
            if id == "reopen_road_event":
                night.read_every_report()
            night.play(id)
        if not goals.rules_left(night, rules_in("season.road_events")):
            break
    night.check_all_can_be_undone_and_redone()
    assert not night.refused


@pytest.mark.parametrize(("food", "wanted"), [(0, "saw"), (30, "hand")])
def test_the_automatic_player_spends_what_it_can_spare(club, food, wanted):
    convoy = Convoy(club).meet("oak")
    for gang in (convoy.bin_men, convoy.crows):
        club.run(stores.set_stock, gang, {"food": food})
    prospects = club.read(event_prospects)
    best = max(prospects.options[:2], key=lambda option: worth(option, prospects))
    assert best.offer.call.named["option_id"] == wanted
