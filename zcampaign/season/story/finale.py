"""The finale: what the gangs spend before it, and its clock and waves at the table."""

from math import ceil

from msgspec.structs import replace

from zcampaign.campaign import ledger
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.rules import scenarios
from zcampaign.play.table import fixed_buildings, spawns
from zcampaign.play.table.events import GameStarted, TurnEnded
from zcampaign.play.upkeep import paying
from zcampaign.rulebook.scenario import as_offered
from zcampaign.season.record import season_with
from zcampaign.season.renown.ledger import earn
from zcampaign.season.story import events
from zcampaign.season.story.record import PROGRESS, Progress, numbers, progress_of, story_of, story_season
from zcampaign.season.story.shape import Story
from zcampaign.season.story.terms import FINALE, Terms, terms_with

RENOWN = "finale"  # the cause in its ledger


def terms_of(story: Story, progress: Progress) -> Terms:
    won = [clue.changes for clue in story.clues if clue.id in progress.found]
    won += [advantage.changes for advantage in story.advantages if advantage.id in progress.bought]
    return terms_with(story.finale, [change for changes in won for change in changes])


def is_being_played(state: State) -> bool:
    """Whether today's scenario is the finale. The organiser can have put another in its place."""
    season = season_with(state, "road")
    if not season or state.day != season.last_day:
        return False
    progress = progress_of(state)
    scenario = state.scenario
    return (
        progress.stop == FINALE
        and scenario is not None
        and progress.scenario_id == scenario.id
        and bool(scenario.only_day)
    )


def rewrite_scenario(play: Play) -> None:
    """Today's scenario takes up a change that came after the convoy arrived. Its facts stay as they are."""
    if is_being_played(play) and play.scenario:
        draft = as_offered(play.rules, terms_of(story_of(play), progress_of(play)).draft)
        scenarios.rewrite(play, replace(draft, facts=None, other_buildings=play.scenario.other_buildings))


def why_too_late(state: State) -> str:
    """After a finale on paper, what was spent can still be typed in until the ending is told."""
    if progress_of(state).ending or state.day > story_season(state).last_day:
        return "The finale is over."
    return "The finale has begun." if state.game and state.day == story_season(state).last_day else ""


def shares_needed(state: State) -> int:
    return max(1, len(state.gangs()))


def why_no_commitment(state: State, gang_id: int, advantage: str) -> str:
    if state.day < (last_day := story_season(state).last_day):
        return f"Stores are committed on day {last_day}, before the finale."
    if reason := why_too_late(state):
        return reason
    wanted = next((each for each in story_of(state).advantages if each.id == advantage), None)
    if not wanted:
        return "The finale has no such advantage."
    if advantage in progress_of(state).bought:
        return "The convoy already has that."
    gang = paying.gang_in_convoy(state, gang_id)
    ledger.check_enough(state, gang, wanted.item, wanted.share, ledger.stock(gang, wanted.item))
    return ""


@rule("commit_stores", why_not=why_no_commitment)
def commit_stores(play: Play, gang_id: int, advantage: str) -> str:
    """One share. A gang can give more than one, to make up for another that has nothing."""
    gang, wanted, progress = play.gang(gang_id), story_of(play).advantage(advantage), progress_of(play)
    ledger.enter(play, gang, wanted.item, -wanted.share, f"For the finale: {wanted.name}")
    progress.shares.setdefault(advantage, []).append(gang.id)
    play.record(events.StoresCommitted(gang.id, advantage, wanted.item, wanted.share))
    if sum(givers.count(gang.id) for givers in progress.shares.values()) <= numbers(play).shares_for_renown:
        earn(play, gang, RENOWN, wanted.name)
    if is_paid_for := len(progress.shares[advantage]) >= shares_needed(play):
        progress.bought.append(advantage)
        play.record(events.AdvantageBought(None, advantage))
    PROGRESS.put(play, 0, progress)
    if is_paid_for:
        rewrite_scenario(play)
    return f"stores for the finale, {gang.name}"


def secure_buildings(play: Play, _event: GameStarted) -> None:
    if is_being_played(play):
        for name in terms_of(story_of(play), progress_of(play)).secured:
            if number := fixed_buildings.number_of(play.table(), name):
                play.building(number).secured = True


def run_the_clock(play: Play, event: TurnEnded) -> None:
    """The players end the game themselves, so that a club can play on."""
    if not is_being_played(play):
        return
    terms = terms_of(story_of(play), progress_of(play))
    if event.turn in terms.waves:
        at_table = sum(1 for track in play.table().tracks if track.gang_id and not track.left)
        packs = max(1, ceil(at_table / story_of(play).finale.gangs_to_a_pack))
        play.record(events.WaveCame(None, packs), remind=True)
        for _ in range(packs):
            spawns.call_up(play, "wandering", None)
    if terms.turns - event.turn in (0, 1):
        play.record(events.TimeRanShort(None, terms.turns - event.turn), remind=True)
