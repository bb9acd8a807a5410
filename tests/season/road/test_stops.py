"""What the stops are, what they do to the table, and what stays unknown."""

import json
from fractions import Fraction

import pytest

from tests.season.road.trip import Trip
from zcampaign import limits
from zcampaign.art import icons
from zcampaign.dice.notation import parse
from zcampaign.dice.odds import mean_amount
from zcampaign.exchange.json_export import campaign_json
from zcampaign.play.table.buildings import enter_building
from zcampaign.play.table.game import end_turn
from zcampaign.play.upkeep.intelligence import attempt_it
from zcampaign.reports.overview import rules_in_force
from zcampaign.reports.table.set_up import set_up_view
from zcampaign.rulebook.companions import with_companions
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.scenario import Draft, FixedBuilding, Objective, checked, raids
from zcampaign.season.record import Season
from zcampaign.season.reports.road_cards import expected_haul
from zcampaign.season.road import drafts
from zcampaign.season.road.figures import kinds_of, places_of
from zcampaign.season.road.layout import LANES, Layout
from zcampaign.season.road.overruling import change_stop
from zcampaign.season.road.record import Day
from zcampaign.season.road.threat import change_threat

RULES = with_companions(survival_rules(), ["season"])


def test_every_kind_can_be_played_by_any_number_of_gangs_and_gives_what_it_says():
    kinds = kinds_of(RULES)
    assert {kind.raid for kind in kinds.values()} == {"", *raids()}
    assert sum(bool(kind.gives) and not kind.raid for kind in kinds.values()) == 10
    chief = {kind.gives[0] for kind in kinds.values() if kind.gives}
    assert chief == {"food", "fuel", "ammo", "mech", "it", "med-pack", "survivor", "vehicle"}
    for id, kind in kinds.items():
        draft = drafts.draft_of_kind(RULES, id, 3, 12, 4)
        assert kind.icon in icons.names(), id
        assert drafts.mix_of(RULES, id).die == "D10", id
        assert any(not objective.first_only for objective in draft.objectives), id
        assert all(expected_haul(RULES, draft, id, kind.gives[:1])[each] >= 1 for each in kind.gives), id
        for gangs, fewest in ((1, 4), (8, 16), (40, limits.BUILDINGS)):
            table = checked(RULES, drafts.with_room_for(RULES, draft, gangs))
            assert fewest <= len(table.buildings) + table.other_buildings <= limits.BUILDINGS


def test_maps_differ_and_always_offer_two_or_three_ways_with_no_name_twice():
    maps = set()
    for seed in range(30):
        layout = Layout(seed, Season(1, 16, ()), RULES)
        columns = tuple(layout.column(day, Day()) for day in range(2, 16))
        assert all(len(column.ways_from(lane)) in (2, 3) for column in columns for lane in LANES)
        maps.add(columns)
    assert len(maps) == 30
    assert len({layout.place(day, lane) for day in range(1, 1002) for lane in LANES}) == 3003


@pytest.mark.parametrize(
    ("count", "percent", "scaled"),
    [
        ("D4+3", 100, "D4+3"),
        ("D4+3", 200, "D4+8"),
        ("2D6+1", 50, "D4+2"),
        ("D4", 40, "D2"),
        ("4", 50, "2"),
        ("1", 10, "1"),
    ],
)
def test_a_cache_is_scaled_to_within_a_half_of_its_share(count, percent, scaled):
    assert drafts.scaled_count(count, Fraction(percent, 100)) == scaled
    assert abs(mean_amount(parse(scaled)) - max(1, mean_amount(parse(count)) * percent / 100)) <= 0.5


def test_a_card_counts_the_two_best_caches_the_open_objectives_and_two_searches():
    caches = tuple(FixedBuilding(cache=(Gain("it", count),)) for count in ("1", "D4", "6"))
    objectives = Objective("All", (Gain("it", "2"),)), Objective("First", (Gain("it", "50"),), first_only=True)
    haul = expected_haul(RULES, Draft("", buildings=caches, objectives=objectives), "", ("it",))
    # One building in ten is an office, with rows of 1, 2, 2, 1 and D4 IT. One is a restaurant, with a row of 1.
    assert haul["it"] == 6 + Fraction("2.5") + 2 + 2 * Fraction("0.1") * (Fraction("0.85") + Fraction("0.1"))


@pytest.mark.parametrize("lacking", ["food", "fuel", "med_pack"])
def test_one_stop_answers_the_shortage_and_no_two_are_for_the_same_thing(club, lacking):
    trip = Trip(club, **{lacking: 0})
    for name in "ABCD":
        club.member(trip.gangs[0], name)
    kinds = kinds_of(RULES)
    for _ in range(3):
        trip.play()
        chief = [kinds[card.kind].gives[0] for card in trip.view.next if card.kind]
        assert lacking.replace("_", "-") in chief and len(set(chief)) == len(chief)
        trip.drive()


def test_threat_adds_to_every_spawn_and_the_mix_decides_the_buildings(club):
    trip = Trip(club, days=6)
    trip.drive(2)
    club.run(lambda play: change_threat(play, -9) or "calm")
    assert trip.here.threat == 1
    club.run(lambda play: change_threat(play, 9) or "as it was")
    club.run(change_stop, 3, trip.here.lane, "business-park")
    calm = trip.here.threat
    club.run(lambda play: change_threat(play, 3 - calm) or "threat")
    assert trip.here.threat_text == "Threat 3: 2 more zombies in each spawn"
    club.start(8)
    club.run(end_turn, answers=[1, 3, 12])
    assert "D4: 3 +2" in " ".join(line.dice for line in club.journal())
    club.run(enter_building, trip.gangs[0], 8, answers=[str(trip.members[0]), 1, 1, 4])
    assert "D4: 4 +2" in " ".join(line.dice for line in club.journal())
    assert club.read(lambda state: state.building(8).type) == "office"  # the usual table has a house on a 1


def test_the_same_kind_of_stop_is_more_dangerous_in_each_act(club):
    trip = Trip(club)
    for day in (2, 6, 10):
        club.run(change_stop, day, next(node.lane for node in trip.view.nodes if node.day == day), "marina")
    first, second, third = (node.threat for node in trip.view.nodes if node.name.endswith("marina"))
    assert first < second < third


def test_the_table_grows_with_gangs_that_join_after_arrival(club):
    Trip(club)
    for number in range(5):
        club.gang(f"Late {number}")
    assert club.read(set_up_view).buildings == 12


def test_it_scouts_a_stop_that_is_then_on_offer_and_nothing_else_is_told(club):
    trip = Trip(club, gangs=2)
    club.run(attempt_it, trip.gangs[0], answers=["1", 1])
    assert not [node for node in trip.view.nodes if node.state == "scouted"]
    club.run(attempt_it, trip.gangs[1], answers=["1", 10])
    (scouted,) = (node for node in trip.view.nodes if node.state == "scouted")
    assert scouted.day == 3
    known = {scouted.label, *(card.place for card in trip.look() if card.kind)}
    export = club.read(campaign_json, lambda *_: None).decode()
    told = f"{export} {trip.view} {club.rows()['companion_record']}"
    places = [place.name for place in places_of(club.read(rules_in_force)).values()]
    assert {name for name in places if f"{name} " in told} == known
    stops = json.loads(export)["season"]["stops"]
    assert [(stop["day"], stop["name"]) for stop in stops if stop["visited"]] == [(1, "Home")]
    trip.drive()
    assert scouted.name in [card.name for card in trip.look()]
