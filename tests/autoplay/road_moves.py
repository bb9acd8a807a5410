"""Moves on the road, for the property test."""

from zcampaign.companions.road.record import ENCOUNTERS
from zcampaign.companions.road.routes import routes


def _encounter(p):
    return p.one(ENCOUNTERS.all(p.state))


def _roll(p):
    companion, route = p.one(routes(p.state.rules).items() or [("dza", None)])
    return companion, p.one(route.terrains) if route else "", p.one(["", *route.checks]) if route else "", p.flag()


def _extra(p):
    companion, route = p.one(routes(p.state.rules).items() or [("dza", None)])
    return companion, p.one(route.extras or [""]) if route else "", "", p.flag()


ROAD_MOVES = {
    "add_to_road_encounter": lambda p: (_encounter(p), "attitude", p.one(["", "A desperate one"]), p.flag()),
    "give_road_finds": lambda p: (_encounter(p), p.gang()),
    "leave_road_encounter": lambda p: (_encounter(p),),
    "make_road_scenario": lambda p: (_encounter(p),),
    "recruit_from_road": lambda p: (_encounter(p), p.gang()),
    "roll_road_encounter": _roll,
    "roll_road_extra": _extra,
}
