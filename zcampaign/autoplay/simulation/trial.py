"""What is to be simulated."""

from msgspec import Struct

from zcampaign import limits
from zcampaign.autoplay import assumptions
from zcampaign.autoplay.assumptions import Assumptions
from zcampaign.autoplay.styles import ORDINARY, Style
from zcampaign.rulebook.house import HouseRules
from zcampaign.service.seasons import PARTS, Part, Story


class Trial(Struct, frozen=True, kw_only=True):
    """Each run's dice depend only on the seed and the run's number, so two trials with one seed start alike."""

    seed: int
    story: Story | None = None  # none for the published rules
    parts: tuple[Part, ...] = PARTS  # of the season
    house: HouseRules = HouseRules()
    days: int = 12
    gangs: int = 4
    runs: int = 100
    style: Style = ORDINARY
    assumed: Assumptions = Assumptions()


def check(trial: Trial) -> None:
    if trial.story:
        limits.check_number(trial.days, "The days of a season", limits.SEASON_DAYS, limits.FEWEST_SEASON_DAYS)
    limits.check_number(trial.days, "The number of days", limits.SIMULATED_DAYS, 1)
    limits.check_number(trial.gangs, "The number of gangs", limits.GANGS, 1)
    limits.check_number(trial.runs, "The number of runs", limits.RUNS, 1)
    assumptions.check(trial.assumed)
