"""Offers one at a time, for a front end that knows which it wants and has no menu to draw."""

from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer, offer
from zcampaign.play.gangs import founding, vehicles
from zcampaign.play.table import buildings, fixed_buildings, game, loot, mechanics, searching
from zcampaign.play.table.gangers import doors
from zcampaign.play.table.objectives import ticks
from zcampaign.play.upkeep import days, everyone, intelligence
from zcampaign.play.wrap_up import casualties, ending, kills
from zcampaign.reports.views import View


class Place(View, frozen=True):
    """A building, as someone who is choosing where to go sees it."""

    number: int
    has_loot: bool  # the scenario's, still to be found by this gang
    searches: int  # that count against this gang


def start_day(state: State) -> Offer:
    return offer(state, "Start the next day", Call(days.start_day, state.day + 1))


def retire(state: State, gang_id: int) -> Offer:
    return offer(state, "Retire", Call(founding.retire_gang, gang_id))


def park(state: State, vehicle_id: int, parked: bool) -> Offer:
    return offer(state, "Parked", Call(vehicles.park_vehicle, vehicle_id, parked), ticked=not parked)


def strip(state: State, vehicle_id: int) -> Offer:
    return offer(state, "Strip for MECH", Call(mechanics.strip_own_vehicle, vehicle_id))


def abandon(state: State, vehicle_id: int) -> Offer:
    return offer(state, "Abandon", Call(vehicles.abandon_vehicle, vehicle_id))


def all_upkeep(state: State) -> Offer:
    return offer(state, "Upkeep for everyone", Call(everyone.pay_all_upkeep, state.day))


def try_it(state: State, gang_id: int) -> Offer:
    return offer(state, "Try IT", Call(intelligence.attempt_it, gang_id))


def turn(state: State) -> int | None:
    """Of the game under way."""
    return state.game_under_way.turn if state.game_under_way else None


def end_turn(state: State) -> Offer:
    return offer(state, "End turn", Call(game.end_turn, turn(state)))


def end_game(state: State) -> Offer:
    return offer(state, "End game", Call(ending.end_game))


def let_in(state: State, gang_id: int) -> Offer:
    return offer(state, "Let them in", Call(game.let_in, gang_id))


def places(state: State, gang_id: int) -> tuple[Place, ...]:
    return tuple(
        Place(
            each.number,
            bool(each.fixed and fixed_buildings.loot_waiting(state.rules, each, gang_id)),
            searching.earlier_searches(state, each, gang_id),
        )
        for each in state.table().buildings
    )


def step_in(state: State, gang_id: int, number: int, member_id: int) -> Offer:
    """Opening, entering or searching, whichever comes next. At a door, the rule asks who is best for it."""
    building = state.building(number)
    if building.door:
        return offer(state, "Open", Call(doors.open_door, gang_id, number))
    if buildings.must_enter(state, building, gang_id):
        return offer(state, "Enter", Call(buildings.enter_building, gang_id, number, member_id))
    return offer(state, "Search", Call(searching.search_building, gang_id, number, member_id))


def tick(state: State, gang_id: int, objective: str, member_id: int) -> Offer:
    return offer(state, "Tick", Call(ticks.tick_objective, gang_id, objective, member_id))


def set_down(state: State, member_id: int) -> Offer:
    return offer(state, "Down", Call(casualties.set_down, member_id, True))


def pick_up(state: State, gang_id: int, dropped_by: int, member_id: int) -> Offer | None:
    if dropped_by not in loot.piles(state):
        return None
    return offer(state, "Pick up", Call(casualties.pick_up, gang_id, dropped_by, member_id))


def set_kills(state: State, gang_id: int, member_id: int, count: int) -> Offer:
    return offer(state, "Kills", Call(kills.set_kills, gang_id, member_id, count))
