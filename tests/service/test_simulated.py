from random import Random

import pytest
from sqlalchemy import select

from zcampaign.autoplay.answers import Answers
from zcampaign.autoplay.player import Player
from zcampaign.autoplay.simulation.run import play
from zcampaign.autoplay.simulation.trial import Trial
from zcampaign.campaign.history import Action, Line, SavedEvent
from zcampaign.campaign.models import Base
from zcampaign.campaign.storage.undo.recording import COLUMNS
from zcampaign.exchange.roster_export import gang_views
from zcampaign.season.story.files import shipped_story
from zcampaign.service.files import in_memory
from zcampaign.service.seasons import begin_season
from zcampaign.service.simulated import in_one_sitting, simulated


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


def play_two_nights(service, answers):
    player = Player(service, answers)
    for _ in range(2):
        player.roll_gang()
    begin_season(service, "batch-nine", 6)
    player.play_day()
    player.play_day(stop_mid_game=True)


def rows(service, *queries):
    return service.read(lambda state: [state.session.connection().execute(query).all() for query in queries])


def test_a_campaign_played_in_one_sitting_has_the_same_journal_and_undoes_through_the_same_states():
    history = select(Action.label, Action.standing, Action.milestone), select(Line), select(SavedEvent)
    tables = [select(Base.metadata.tables[name]) for name in COLUMNS]
    slow, quick = Answers(Random(5)), Answers(Random(5))
    with in_memory("Ours", player=slow) as saved, in_memory("Ours") as sat:
        play_two_nights(saved, slow)
        with in_one_sitting(sat, quick) as service:
            play_two_nights(service, quick)
        assert rows(sat, *history) == rows(saved, *history)
        steps = [row for row in rows(saved, *history)[0] if row.standing == "done"]
        assert len(steps) > 50
        for _ in steps:
            assert rows(sat, *tables) == rows(saved, *tables)
            sat.laptop.undo()
            saved.laptop.undo()
        assert sat.read(lambda state: state.gangs()) == []
