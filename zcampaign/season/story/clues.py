"""Finding a clue, by meeting the first objective of its stop."""

from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.table.objectives.events import ObjectiveMet, ObjectiveUnticked
from zcampaign.play.table.objectives.ticks import ticks_of, todays_objectives
from zcampaign.season.record import season_with
from zcampaign.season.renown.ledger import earn, take_back
from zcampaign.season.story import finale
from zcampaign.season.story.events import ClueFound, ClueLost
from zcampaign.season.story.record import PROGRESS, Found, progress_of, story_of, story_season
from zcampaign.season.story.terms import FINALE

_RENOWN = "clue"  # the cause in its ledger


def follow_the_ticks(play: Play, event: ObjectiveMet | ObjectiveUnticked) -> None:
    """The clue goes to the first gang whose tick still stands."""
    progress = progress_of(play)
    is_at_clue = progress.stop not in ("", FINALE) and progress.scenario_id == play.campaign.scenario_id
    if not (is_at_clue and season_with(play, "road") and event.objective == todays_objectives(play)[0].id):
        return
    ticks = [tick for tick in ticks_of(play, play.day, play.day) if tick.objective == event.objective]
    found = progress.found.get(progress.stop)
    if found and found.gang_id == event.gang_id and isinstance(event, ObjectiveUnticked):
        _lose(play, progress.stop)
        found = None
    if ticks and not found:
        _find(play, progress.stop, ticks[0].gang_id)


def why_no_ruling(state: State, clue: str, found: bool) -> str:
    story_season(state)
    progress = progress_of(state)
    if clue == FINALE or clue not in progress.visited:
        return "The convoy has not been to that clue’s stop."
    if found == (clue in progress.found):
        return f"That clue is {'already' if found else 'not'} found."
    return finale.why_too_late(state)


@rule("rule_on_clue", why_not=why_no_ruling)
def rule_on_clue(play: Play, clue: str, found: bool) -> str:
    """The organiser overrules what happened at a clue's stop."""
    if found:
        _find(play, clue, None)
    else:
        _lose(play, clue)
    finale.rewrite_scenario(play)
    return f"ruling on the clue at {story_of(play).clue(clue).place}"


def _find(play: Play, clue: str, gang_id: int | None) -> None:
    progress = progress_of(play)
    progress.found[clue] = Found(play.day, gang_id)
    PROGRESS.put(play, 0, progress)
    play.record(ClueFound(gang_id, clue), remind=bool(gang_id))
    if gang_id:
        earn(play, play.gang(gang_id), _RENOWN, story_of(play).clue(clue).place, key=clue)


def _lose(play: Play, clue: str) -> None:
    progress = progress_of(play)
    found = progress.found.pop(clue)
    PROGRESS.put(play, 0, progress)
    play.record(ClueLost(found.gang_id, clue))
    if found.gang_id:
        take_back(play, play.gang(found.gang_id), _RENOWN, clue)
