"""Gazettes made by hand, so that the layout can be tested with words of any length."""

from io import BytesIO

from msgspec.structs import replace
from PIL import Image

from tests.sheets.paper import long_note
from zcampaign.art.badges import Badge, emblem
from zcampaign.art.portraits import Portrait, Stencil
from zcampaign.reports.gazette.views import (
    Award,
    Cell,
    GangStory,
    Gazette,
    Memorial,
    NextStop,
    Notice,
    Quote,
    RoadStop,
    Standing,
    Words,
)

FACE = Portrait(Stencil("16-40", "female", "cook", 1), "#9dc1ff")


def wording(length, letter):
    return Words(letter, long_note(length, letter), "")


def jpeg(width, height):
    Image.new("RGB", (width, height), "olive").save(saved := BytesIO(), "JPEG")
    return saved.getvalue()


def a_night(gangs=4, name="Gang", stops=12, fallen=1, **changes):
    """As wordy as a usual night, unless changed."""
    names = {id: f"{name}{id:02}" for id in range(1, gangs + 1)}
    states = ["visited", "visited", "here", *["unknown"] * (stops - 4), "finale"]
    night = Gazette(
        campaign=f"{name} road",
        day=1,
        day_text="Day 1 of 12",
        place=f"{name} hospital",
        headline=wording(70, "h"),
        lead=wording(400, "l"),
        portrait=FACE,
        badge=Badge("skull"),
        caption=f"Ivy of {name}",
        quote=Quote(1, "We were told it was empty.", f"{name}’s own report"),
        gangs=tuple(GangStory(id, each, emblem("door", id), wording(250, f"g{id}.")) for id, each in names.items()),
        awards=(Award("Best haul", Badge("sack"), name, "11 items"),) * 3,
        score_title="Renown",
        standings=tuple(
            Standing(id, id, each, emblem("door", id), 90 - id, 7, "9 food", Cell("1 · short", True), Cell("4"), id - 2)
            for id, each in names.items()
        ),
        fallen=(Memorial(1, f"Sam {name}", name, FACE, "dead", "Cook, from day 1.", wording(50, "e")),) * fallen,
        notices=(Notice("On the road", Badge("truck"), wording(300, "n")),),
        next_title="Next: tell the organiser your vote",
        next_stops=(NextStop(f"{name} retail park", Badge("cart"), "food, and crowds"),) * 3,
        road=tuple(RoadStop(day, f"{name} police station", "home", state) for day, state in enumerate(states, 1)),
    )
    return replace(night, **changes)
