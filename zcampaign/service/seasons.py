"""Starting a season, and finding its story. Importing this loads the season, so do it only when one is wanted."""

from pathlib import Path

from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer
from zcampaign.season.record import PARTS, Part
from zcampaign.season.reports.starting import PART_WORDS, part_switches, start_offer
from zcampaign.season.reports.trial import house_rules_to_try, like_this_campaign
from zcampaign.season.starting import USUAL_DAYS, start_long_season
from zcampaign.season.story.files import SHIPPED, find_story, is_story_file, load_story_file, shipped_about
from zcampaign.season.story.shape import About, Story
from zcampaign.service.campaign import Service
from zcampaign.service.files import in_memory, save_copy

__all__ = [
    "PARTS",
    "PART_WORDS",
    "SHIPPED",
    "USUAL_DAYS",
    "About",
    "Part",
    "Story",
    "begin_season",
    "find_story",
    "house_rules_to_try",
    "is_story_file",
    "like_this_campaign",
    "load_story_file",
    "new_season",
    "part_switches",
    "shipped_about",
    "start_offer",
]


def new_season(
    path: Path, name: str, story: str | Story, days: int = USUAL_DAYS, parts: tuple[Part, ...] = PARTS
) -> None:
    """A new campaign whose season starts on its first day. No file is made if the season is refused."""
    with in_memory(name) as service:
        service.laptop.take(service.read(start_offer), days=days, parts=parts, story=story)
        save_copy(service, path)


def begin_season(service: Service, story: str | Story, days: int) -> None:
    """With all its parts, and any number of days: the sample's season must outlast the days that it plays."""
    service.laptop.take(Offer("", Call(start_long_season, days, story)))
