"""The library's sockets: the places where a plug-in adds to the core. Its rules need only `@rule`."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from zcampaign.campaign.state import State
from zcampaign.engine import plug_ins
from zcampaign.engine.calls import Play
from zcampaign.engine.offers import Offers


class PlugIn(NamedTuple):
    # More for a member's menu, given the member's id.
    member_offers: Callable[[State, int], Offers] | None = None
    # Each Sheet by its name. It is a function so that ReportLab is not imported until something is printed.
    sheets: Callable[[], Mapping[str, Any]] | None = None
    # A role-play System, for the Characters screen. It is a function so that it is imported on the first visit.
    role_play: Callable[[], Any] | None = None
    # Run once the table is set up, in the same action. One that two plug-ins share is run once.
    game_started: Callable[[Play], None] | None = None


def member_offers(state: State, member_id: int) -> Offers:
    reports = [each.member_offers for each in _load(plug_ins.switched_on(state.rules)) if each.member_offers]
    return tuple(offer for report in reports for offer in report(state, member_id))


def game_started(play: Play) -> None:
    for hook in dict.fromkeys(each.game_started for each in _load(plug_ins.switched_on(play.rules))):
        if hook:
            hook(play)


def sheets(ids: Iterable[str]) -> dict[str, Any]:
    return {name: sheet for each in _load(sorted(ids)) if each.sheets for name, sheet in each.sheets().items()}


def _load(ids: Iterable[str]) -> Iterable[PlugIn]:
    return plug_ins.load(plug_ins.LIBRARY, ids).values()
