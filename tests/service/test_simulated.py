from random import Random

import pytest
from sqlalchemy import select

from zcampaign.autoplay.answers import Answers
from zcampaign.autoplay.simulation.run import play
from zcampaign.autoplay.simulation.trial import Trial
from zcampaign.campaign.history import SavedEvent
from zcampaign.exchange.roster_export import gang_views
from zcampaign.season.story.files import shipped_story
from zcampaign.service.files import in_memory
from zcampaign.service.simulated import simulated


def played(service, answers, trial):
    """The run's figures, every event, and the gangs as they end."""
    run = play(service, answers, trial)
    query = select(SavedEvent.day, SavedEvent.kind, SavedEvent.facts).order_by(SavedEvent.id)
    events = service.read(lambda state: state.session.execute(query).all())
    return events, run, service.read(lambda state: list(gang_views(state, lambda *_: None)))


@pytest.mark.parametrize(("story", "days"), [(None, 3), ("batch-nine", 6)])
def test_a_simulation_ends_as_the_same_campaign_does_when_it_is_saved_step_by_step(story, days):
    trial = Trial(seed=5, story=story and shipped_story(story), days=days, gangs=2)
    answers = Answers(Random(5))
    with in_memory("Saved", player=answers) as service:
        saved = played(service, answers, trial)
    answers = Answers(Random(5))
    with in_memory("Simulated") as empty, simulated(empty, answers) as service:
        assert played(service, answers, trial) == saved
    assert "building_searched" in {kind for _, kind, _ in saved[0]}
    assert ("ending" in saved[1].figures) == bool(story)
