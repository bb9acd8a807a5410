"""The Jinja2 environment. Every template escapes what it is given, whatever its suffix."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from zcampaign import words
from zcampaign.art import colours
from zcampaign.art.badges import Badge
from zcampaign.art.maps import plan
from zcampaign.art.portraits import Portrait
from zcampaign.exchange.web import charts, road_map, svg
from zcampaign.reports.gangs.members import alike
from zcampaign.rulebook.files.shipped_data import DATA


@cache
def environment() -> Environment:
    made = Environment(
        loader=FileSystemLoader(str(DATA / "templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.globals.update(words=words, colours=colours, Badge=Badge, plans=plan, charts=charts, road_map=road_map)
    made.filters.update(number=svg.number, line=svg.line, alike=alike)
    made.tests["portrait"] = lambda picture: isinstance(picture, Portrait)
    return made
