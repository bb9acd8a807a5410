"""Starting a season, and switching its parts."""

from zcampaign import limits
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.rules import companion_switch, house_rules
from zcampaign.season import ID
from zcampaign.season.events import PartSwitched, SeasonStarted
from zcampaign.season.record import PARTS, SEASON, Part, Season, season_of
from zcampaign.season.story.checks import check_story
from zcampaign.season.story.files import SHIPPED, shipped_story
from zcampaign.season.story.record import STORY
from zcampaign.season.story.shape import Story

USUAL_DAYS = 12
_HARD_TIMES = "hard-times"


def why_no_season(state: State) -> str:
    if state.campaign.ended:
        return "The campaign has ended."
    if season_of(state):
        return "The campaign already has a season."
    return "End today’s game first." if state.game_under_way else ""


@rule("start_season", why_not=why_no_season)
def start_season(
    play: Play, days: int = USUAL_DAYS, parts: tuple[Part, ...] = PARTS, story: str | Story = SHIPPED[0]
) -> str:
    """`story` is the id of one that ships, or a club's own."""
    limits.check_number(days, "The days of a season", limits.SEASON_DAYS, limits.FEWEST_SEASON_DAYS)
    if isinstance(story, Story):
        check_story(play.rules, story)
    begin(play, days, parts, story)
    return "starting the season"


@rule("start_long_season", why_not=why_no_season)
def start_long_season(play: Play, days: int, story: str | Story) -> str:
    """For the automatic player, whose season can be of any length."""
    begin(play, days, PARTS, story)
    return "starting the season"


def begin(play: Play, days: int, parts: tuple[Part, ...], story: str | Story = SHIPPED[0]) -> None:
    """It starts today, or tomorrow if today has had its game, in the app or on paper."""
    companion_switch.put_in_or_take_out(play, ID, on=True)
    STORY.put(play, 0, shipped_story(story) if isinstance(story, str) else story)
    is_played = play.game or any(gang.played_day == play.day for gang in play.gangs())
    first_day = play.day + 1 if is_played else play.day
    season = Season(first_day, first_day + days - 1, tuple(part for part in PARTS if part in parts))
    play.record(SeasonStarted(None, days))
    _save(play, season)


def why_no_part_switch(state: State, part: Part, on: bool) -> str:
    if not (season := season_of(state)):
        return "The campaign has no season."
    return f"That is already switched {'on' if on else 'off'}." if on == (part in season.parts) else ""


@rule("switch_season_part", why_not=why_no_part_switch)
def switch_season_part(play: Play, part: Part, on: bool) -> str:
    season = season_of(play)
    assert season
    season.parts = tuple(each for each in PARTS if (on if each == part else each in season.parts))
    play.record(PartSwitched(None, part, on))
    _save(play, season, road_switched=part == "road")
    return f"switching the season’s {part} {'on' if on else 'off'}"


def _save(play: Play, season: Season, *, road_switched: bool = True) -> None:
    """Going without hurts on the road, so Hard times comes and goes with it."""
    on_road, hard = "road" in season.parts, play.rules.switched_on(_HARD_TIMES)
    if road_switched and on_road != hard and (on_road or season.brought_hard_times):
        house_rules.set_switch(play, _HARD_TIMES, on_road)
        season.brought_hard_times = on_road
    SEASON.put(play, 0, season)
