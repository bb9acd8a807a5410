"""Starting a season in a running campaign, and switching its parts."""

from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer, offer
from zcampaign.season.record import PARTS, Part, Season, season_of
from zcampaign.season.starting import start_season, switch_season_part

# Each part's name, and what it brings.
PART_WORDS: dict[Part, tuple[str, str]] = {
    "road": ("Road and story", "A map, votes, events, clues, renown and a finale. Hard times comes with it."),
    "advancement": ("Advancement", "Gangers earn experience, and advance."),
    "wounds": ("Wounds", "Whoever is left down rolls for a wound, which may last."),
}


def start_offer(state: State) -> Offer:
    """It takes `days`, `parts` and `story`."""
    return offer(state, "Start a season…", Call.by_name(start_season, {}))


def part_switches(state: State) -> tuple[Offer, ...]:
    """None without a season."""
    on = season.parts if (season := season_of(state)) else None
    if on is None:
        return ()
    return tuple(
        offer(state, name, Call(switch_season_part, part, part not in on), detail=text, ticked=part in on)
        for part in PARTS
        for name, text in [PART_WORDS[part]]
    )


def act_of_day(day: int, days: int) -> int:
    """In a season of that length which starts on day 1."""
    return Season(1, days, PARTS).act_on(day)
