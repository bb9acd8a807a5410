"""The locals' line in “Move these now”."""

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.campaign.state import State
from zcampaign.play.table.locals.side import side_of
from zcampaign.reports.table.locals import wording
from zcampaign.reports.views import View

ICON = "account-cowboy-hat"


class LocalsLine(View, frozen=True):
    badge: Badge
    title: str
    text: str


def locals_line(state: State) -> LocalsLine | None:
    if not (side := side_of(state)):
        return None
    title, tone = side.name, "muted" if side.presence == "gone" else "amber"
    if side.written.people and side.presence != "gone":
        mood = wording.worst_mood(side)
        title = words.dotted(side.name, f"{len(side.standing)} of {side.written.people}", mood)
        tone = wording.MOOD_BADGES[mood].colour
    return LocalsLine(Badge(ICON, tone), title, " ".join(wording.instructions(side)))
