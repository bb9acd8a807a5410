"""What can be done at the table. A screen reads these when a button is pressed or a menu opens."""

from collections.abc import Callable
from functools import cache

from zcampaign import limits
from zcampaign.campaign.models import Door, Track
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call, Rule, registration_of
from zcampaign.engine.offers import Field, Form, Group, Offer, Offers, form_offer, number_form, offer
from zcampaign.play.table import buildings, game, items, mechanics, noise_corrections, noises, searching, sound_track
from zcampaign.play.table.gangers import doors
from zcampaign.play.table.sides import side_name
from zcampaign.play.upkeep import attendance, loadout
from zcampaign.play.wrap_up import casualties, ending
from zcampaign.reports.gangs.gang_offers import dice_offer
from zcampaign.reports.table.zombie_packs import add_zombie_pack_offer
from zcampaign.reports.views import View

PICK_A_GANG = "Pick a gang first: click its card, or press its number."
_NO_GANG = 0
_MOST_SEARCHES = 99
_DOORS: tuple[tuple[Door, str], ...] = (("", "Open"), ("coded", "Coded"), ("barred", "Barred"))
# Each begins by asking which member does it, or with what.
_DONE_BY_ANY_GANG = (
    buildings.enter_building,
    doors.open_door,
    searching.search_building,
    casualties.ganger_down,
    casualties.pick_up,
    items.use_item,
    loadout.load_weapon,
    mechanics.hot_wire,
    mechanics.strip_vehicle,
)


class MenuOffers(View, frozen=True):
    """A front end puts its own items, which only show something, between the two."""

    first: Offers
    last: Offers = ()


class BuildingOffers(View, frozen=True):
    enter_or_search: Offer
    secure: Offer
    more: Offers


def gang_offer(
    state: State, label: str, rule: Rule[...], gang_id: int | None, *arguments: int, icon: str = ""
) -> Offer:
    """For a rule that the picked gang does. The hostile locals have no gang id, and can do none of these."""
    call = Call(rule, gang_id or _NO_GANG, *arguments)
    return offer(state, label, call, icon=icon) if gang_id else Offer(label, call, PICK_A_GANG, icon=icon)


def tool_offers(state: State, gang_id: int | None, *, only: str = "") -> tuple[Offer, ...]:
    """The row of buttons under the buildings. `only` names one rule, which spares a click the others' checks."""
    tools: list[tuple[str, str, Rule[...], bool]] = [
        ("Add building", "home-plus", buildings.add_building, False),
        ("Ganger down", "account-injury", casualties.ganger_down, True),
        ("Use item", "bag-personal", items.use_item, True),
        ("Load", "ammunition", loadout.load_weapon, True),
        ("Fix a noise", "pencil", noise_corrections.put_noise_right, False),
    ]
    return tuple(
        gang_offer(state, label, rule, gang_id, icon=icon) if by_a_gang else offer(state, label, Call(rule), icon=icon)
        for label, icon, rule, by_a_gang in tools
        if only in ("", registration_of(rule).id)
    )


def more_offers(state: State, gang_id: int | None) -> MenuOffers:
    """What is done too seldom to have a button."""
    with_vehicles = (
        gang_offer(state, "Hot-wire a vehicle", mechanics.hot_wire, gang_id, icon="car-key"),
        gang_offer(state, "Strip a vehicle", mechanics.strip_vehicle, gang_id, icon="car-wrench"),
    )
    return MenuOffers(
        with_vehicles,
        (
            add_zombie_pack_offer(state),
            form_offer(state, "Set the turn…", game.set_turn, _turn_form, icon="clock-outline"),
        ),
    )


def side_offers(state: State, track_id: int) -> MenuOffers:
    track = state.get(Track, track_id)
    offers = [form_offer(state, "Set sound…", noises.set_sound, _sound_form, icon="volume-high", track_id=track_id)]
    if not track.gang_id:
        return MenuOffers(tuple(offers))
    if attendance.why_waiting(state, track):
        offers.append(let_in_offer(state, track.gang_id))
    leave = offer(state, "Leave early", Call(ending.leave_early, track.gang_id), icon="exit-run")
    return MenuOffers((*offers, dice_offer(state, track.gang_id)), (leave,))


def let_in_offer(state: State, gang_id: int) -> Offer:
    return offer(state, "Let them in", Call(game.let_in, gang_id), icon="door-open")


def building_offers(state: State, gang_id: int | None, number: int) -> BuildingOffers:
    building = state.building(number)
    if building.door:
        next_step = gang_offer(state, "Open", doors.open_door, gang_id, number)
    elif buildings.must_enter(state, building, gang_id):
        next_step = gang_offer(state, "Enter", buildings.enter_building, gang_id, number)
    else:
        next_step = gang_offer(state, "Search", searching.search_building, gang_id, number)
    secure = gang_offer(state, "Secure", buildings.secure_building, gang_id, number)
    by_hand = form_offer(
        state, "Set by hand…", buildings.set_building, _building_form(gang_id), icon="pencil", number=number
    )
    kinds = tuple(
        offer(state, label, Call(doors.set_door, number, door), ticked=building.door == door) for door, label in _DOORS
    )
    return BuildingOffers(next_step, secure, (by_hand, Group("Door", kinds, "door-closed-lock")))


def passed_on(state: State, call: Call, from_gang: int, to_gang: int) -> Offer | None:
    """The same action for another gang, when it was started with the wrong gang picked."""
    if call.rule not in _DONE_BY_ANY_GANG or call.named["gang_id"] != from_gang or call.named.get("member_id"):
        return None
    return offer(state, "", Call.by_name(call.rule, call.named | {"gang_id": to_gang}))


def _turn_form(state: State) -> Form:
    return number_form("Turn", "turn", state.table().turn, 1, limits.TURNS)


def _sound_form(state: State, track_id: int) -> Form:
    track = state.get(Track, track_id)
    title = f"Sound of {side_name(state, track)}"
    return number_form(title, "level", track.sound, 0, sound_track.highest_level(state.rules))


@cache
def _building_form(picked_gang: int | None) -> Callable[..., Form]:
    """The picked gang is only the form's first choice, so it cannot be among the call's arguments."""

    def form(state: State, number: int) -> Form:
        building, rules = state.building(number), state.rules
        types = ((None, "Not entered"), *((id, rules.title(id)) for id in rules.building_types(building.type)))
        gangs = [(track.gang.id, track.gang.name) for track in state.table().tracks if track.gang and not track.left]
        first_choice = picked_gang if picked_gang in dict(gangs) else _NO_GANG
        if first_choice == _NO_GANG:
            gangs.insert(0, (_NO_GANG, "Choose a gang"))
        searches = len(building.searched_by)
        fields = (
            Field("type", "Type", "choice", building.type, options=types),
            Field("searches", "Searches so far", "number", searches, 0, max(searches, _MOST_SEARCHES)),
            Field("gang_id", "Any new entry or search is by", "choice", first_choice, options=tuple(gangs)),
            Field("secured", "Secured", "tick", building.secured),
        )
        return Form(f"Building {number}", fields, verb="Set")

    return form
