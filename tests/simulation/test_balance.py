"""A quick guard on the season's balance. `python -m tests.simulation.balance` measures it properly."""

from statistics import fmean

from zcampaign.autoplay.simulation.simulating import simulate
from zcampaign.autoplay.simulation.trial import Trial
from zcampaign.season.story.files import shipped_story

GOALS = {"hungry": (0.08, 0.30), "stranded": (0.05, 0.25), "dry": (0.10, 0.45)}
LUCK = 0.04  # about the sampling error of one act's figure, over so few seasons


def test_ordinary_play_is_short_in_every_act_and_never_ruined():
    sizes = {"batch-nine": (3, 8), "last-ferry": (4, 12), "open-all-year": (5, 8)}
    trials = [
        Trial(seed=seed, story=shipped_story(id), gangs=gangs, days=days, runs=3)
        for seed, (id, (gangs, days)) in enumerate(sizes.items())
    ]
    results = simulate(trials, cores=1)
    for name, (least, most) in GOALS.items():
        acts = [fmean(getattr(each.acts[act], name) for each in results) for act in range(3)]
        assert least <= fmean(acts) <= most, (name, acts)
        assert all(least - LUCK <= share <= most + LUCK for share in acts), (name, acts)
    assert 5 <= fmean(each.people for each in results) <= 10
    assert fmean(each.wiped_out for each in results) <= 0.05
    assert 2 <= fmean(each.clues for each in results) <= 4
    assert 2 <= results[1].founder_advances <= 4
