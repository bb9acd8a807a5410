"""Moves for a party of The Darkest Zombie Apocalypse."""

from zcampaign.companions.dza.party.record import PARTIES, ROLES, Plan, Record

ACTIVITIES = ["hot-meal", "balm", "distil", "story", "game", "repair", "craft", "relax"]


def _pass_time(p):
    gang = p.gang()
    return gang, (PARTIES.get(p.state, gang) or Record()).today.step, p.flag(0.1)


def _plan(p):
    way = p.one(["foot", "foot", "base", "kayak", "city-bus"])
    plan = Plan(way, p.one(["slow", "medium", "fast"]), p.number(0, 3), p.one(["urban", "forest"]))
    return p.gang(), plan, p.one(["", "The coast"]), p.number(0, 3)


PARTY_MOVES = {
    "add_base_opening": lambda p: (p.gang(), p.one(["window", "bars"]), "Large"),
    "do_camp_activity": lambda p: (p.gang(), p.member(), p.one(ACTIVITIES)),
    "fortify_base_opening": lambda p: (p.gang(), p.number(1, 2), p.member()),
    "give_party_role": lambda p: (p.gang(), p.member(), p.one([None, *ROLES])),
    "hide_party_from_horde": lambda p: (p.gang(),),
    "pass_party_time": _pass_time,
    "plan_party_day": _plan,
    "remove_base_opening": lambda p: (p.gang(), p.number(2, 3)),
    "set_base_opening_hp": lambda p: (p.gang(), p.number(1, 2), p.number(-1, 9)),
    "set_party_fuel": lambda p: (p.gang(), p.number(-1, 9)),
    "supply_party": lambda p: (p.gang(), p.number(0, 2), p.number(0, 2), p.number(0, 9)),
    "wait_out_horde": lambda p: (p.gang(),),
    "watch_party_camp": lambda p: (p.gang(), p.number(0, 20), p.flag()),
}
