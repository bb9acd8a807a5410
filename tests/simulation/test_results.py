"""The simulation's figures."""

from random import Random
from statistics import fmean, pvariance

import pytest
from msgspec.structs import replace

from zcampaign.autoplay.assumptions import Assumptions, how_many
from zcampaign.autoplay.simulation.results import leader_holds, results_of
from zcampaign.autoplay.simulation.run import Run
from zcampaign.autoplay.simulation.simulating import simulate
from zcampaign.autoplay.simulation.trial import Trial
from zcampaign.autoplay.styles import GREEDY, ORDINARY
from zcampaign.reports.gangs.figures import Wants


def test_the_published_rules_stall_or_a_greedy_gang_grows_without_limit():
    """Measured apart from the simulator: 58% and 93% stranded, 15% of guns loaded, and 7 people, or 17.8 if greedy."""
    trial = Trial(seed=1, runs=5, style=replace(ORDINARY, strips=False), assumed=Assumptions(down=0))
    ordinary, greedy = simulate([trial, replace(trial, runs=1, style=replace(GREEDY, strips=False))], cores=1)
    fourth, last = ordinary.days[3], ordinary.days[11]
    assert 0.35 <= fourth.stranded <= 0.8
    assert last.stranded >= 0.75
    assert last.hungry >= 0.35
    assert 0.7 <= last.dry <= 0.97
    assert 6.7 <= last.people <= 7
    assert 13 <= greedy.days[11].people <= 23
    assert (ordinary.wiped_out, ordinary.clues, ordinary.leader_holds) == (0, None, None)


def test_a_convoy_that_is_wiped_out_stops_playing():
    [results] = simulate([Trial(seed=1, runs=1, gangs=2, days=5, assumed=Assumptions(down=10, deaths=1))], cores=1)
    assert (results.wiped_out, results.people, results.days[-1].people) == (1, 0, 0)


def test_runs_are_added_up_by_gang_by_gun_and_by_act():
    fed, starving = Wants(6, False, False, 3, 0), Wants(2, True, True, 1, 1)
    won = {"clues": 4, "ending": "cure", "won": 1, "founder_advances": [1, 2], "stop:farm": 3}
    lost = {"clues": 1, "ending": "ashes", "won": 0, "founder_advances": [6]}
    runs = [
        Run([[fed, fed], [fed, starving], [fed]], [6, 0], {1: 5, 2: 1}, {1: 9}, won),
        Run([[fed, fed], [fed, fed], [starving, fed]], [2, 6], {1: 5, 2: 1}, {1: 6, 2: 7}, lost),
    ]
    results = results_of(Trial(seed=0, gangs=2, days=3, runs=2), runs)
    assert [(day.hungry, day.dry, day.people) for day in results.days] == [
        (0, 0, 6),
        (0.25, 0.1, 5),
        (0.3333, 0.1429, 3.5),
    ]
    assert [(act.act, act.stranded) for act in results.acts] == [(1, 0), (2, 0.25), (3, 0.3333)]
    assert (results.people, results.wiped_out, results.clues, results.leader_holds) == (3.5, 0.25, 2.5, 0.5)
    assert (results.founder_advances, results.won, results.stops) == (3, 0.5, {"farm": 1.5})
    assert results.endings == {"ashes": 0.5, "cure": 0.5}


def test_ties_for_the_lead_count_as_if_settled_by_lot():
    assert leader_holds({1: 4, 2: 4, 3: 0}, {1: 9, 2: 8, 3: 0}) == 0.5
    assert leader_holds({1: 4, 2: 4}, {1: 9, 2: 9}) == 0.5


def test_casualties_follow_poissons_law_and_rise_with_the_threat():
    random = Random(1)
    counts = [how_many(random, 1.5) for _ in range(5000)]
    assert (fmean(counts), pvariance(counts)) == pytest.approx((1.5, 1.5), abs=0.1)
    assert [Assumptions().at_threat(2, threat) for threat in (0, 1, 3, 5)] == [2, 1, 2, 3]
