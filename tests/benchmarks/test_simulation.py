"""A whole simulated season, on one core. The floor is that of test_window."""

from itertools import count

import pytest

from tests.benchmarks.sizes import headline
from tests.benchmarks.test_window import GROUP
from zcampaign.autoplay.simulation.run import Runs
from zcampaign.autoplay.simulation.trial import Trial
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.service.seasons import SHIPPED, USUAL_DAYS, find_story

pytestmark = [pytest.mark.benchmark(group=GROUP), headline]


def test_simulated_season(benchmark):
    trial, numbers = Trial(seed=1, story=find_story(SHIPPED[0], survival_rules()), days=USUAL_DAYS), count()
    with Runs() as runs:
        run = benchmark.pedantic(lambda: runs.play(trial, next(numbers)), rounds=5, warmup_rounds=1)
    assert len(run.days) == USUAL_DAYS
