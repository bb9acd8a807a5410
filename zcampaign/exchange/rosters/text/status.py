"""Whether somebody is dead, gone or injured, from a Status cell or from a word after their name."""

import re
from typing import Literal, NamedTuple

from zcampaign import limits
from zcampaign.exchange.rosters.text.counts import whole_number
from zcampaign.exchange.rosters.text.headings import stem
from zcampaign.exchange.rosters.text.plain import folded
from zcampaign.exchange.rosters.text.spellings import is_nothing, is_yes, spellings

_AFTER_NAME = re.compile(r"(.+?) *(?:[(\[]([^()\[\]]+)[)\]]| [-–] (.+)|([†✝☠]|\bRIP))")
_WORD = re.compile(r"[^\W\d]+|[†✝☠💀]")
_DAYS_OUT = re.compile(r"(?<!day )(?<!\d)\d{1,3}(?!\d)")
_WHEN_OR_HOW = {"on", "in", "at", "day", "days", "game", "games", "week", "weeks", "for", "by", "the", "next"}


class Status(NamedTuple):
    fate: Literal["dead", "gone"] | None = None
    injured_days: int | None = None


FIT = Status()
# Of everyone who is listed under such a label.
UNDER_LABEL = {"dead": Status("dead"), "gone": Status("gone"), "injured": Status(injured_days=1)}


def status_in(text: str, heading: str = "") -> Status | None:
    """From “Dead”, “Injured, 2 days”, or a tick or a number under such a heading. None if it says none of these."""
    asked = _state_in(heading) or ("injured" if re.search("injur|miss|days out", folded(heading)) else "")
    days = whole_number(text)
    # Under “Days still to miss”, 0 is somebody who is back tomorrow.
    if asked == "injured" and days is not None and (days or "still" in heading):
        return Status(injured_days=min(days, limits.TURNS))
    if is_nothing(text):
        is_not_alive = stem(heading) in ("alive", "living") and folded(text) in ("no", "n", "false")
        return Status("dead") if is_not_alive else FIT
    state = asked if is_yes(text) else _state_in(text)
    if state == "injured" and (number := _DAYS_OUT.search(text)):
        return Status(injured_days=int(number[0]))
    return FIT if state == "fit" else UNDER_LABEL.get(state)


def name_and_status(text: str) -> tuple[str, Status]:
    """“Ada (dead)”."""
    found = _AFTER_NAME.fullmatch(text) if len(text) <= limits.NAME else None
    said = status_in(found[2] or found[3] or found[4]) if found else None
    return (found[1], said) if found and said and said != FIT else (text, FIT)


def _state_in(text: str) -> str:
    """A key of [fates] in spellings.toml, by the first word. “Left on day 3” is a leaving; “Left arm broken” is not."""
    first, *rest = _WORD.findall(folded(text).replace(".", "")) or [""]
    state = next((state for state, known in spellings().fates.items() if first in known), "")
    return state if not rest or rest[0] in _WHEN_OR_HOW or state == "injured" else ""
