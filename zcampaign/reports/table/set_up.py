"""Setting up today's game."""

from sqlalchemy import select

from zcampaign import limits, words
from zcampaign.art import badges
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign.changes import reads_all_but
from zcampaign.campaign.models import Campaign, Fact, Game, Gang, Scenario
from zcampaign.campaign.state import State
from zcampaign.engine import sockets, to_settle
from zcampaign.engine.offers import Field, Form, Offer, form_offer
from zcampaign.play.table import game
from zcampaign.play.upkeep import attendance, breakdowns, loadout, paying
from zcampaign.reports.views import Remark, View
from zcampaign.rulebook.odds import expected
from zcampaign.rulebook.pack import Table
from zcampaign.rulebook.rules import Rules, row_label

_LAST_GAME = select(Game).order_by(Game.day.desc()).limit(1)


class SetUpView(View, frozen=True):
    start: Offer
    buildings: int  # as the scenario says, or as last time
    fewest_buildings: int  # the scenario's own
    twelve: str  # as last time


class SurroundingsView(View, frozen=True):
    """What today's place does to the table. It is all empty when the club picks its own games."""

    threat: Chip | None
    mix_title: str
    mix: tuple[Chip, ...]


def set_up_view(state: State) -> SetUpView:
    start = form_offer(state, "Start the game", game.start_game, _start_form)
    last, scenario = state.session.scalar(_LAST_GAME), state.scenario
    fixed = len(scenario.buildings) if scenario else 0
    count = fixed + scenario.other_buildings if scenario else buildings_last_time(state)
    if each_gang := sockets.surroundings(state).buildings_each_gang:
        count = max(count, each_gang * len(state.gangs()))
    return SetUpView(start, min(count, limits.BUILDINGS), fixed, last.twelve if last else "")


def building_odds(state: State) -> tuple[Chip, ...]:
    """What a building may turn out to be."""
    rules = state.rules
    return tuple(
        Chip(Badge(rules.icon(id), "amber"), f"{rules.title(id)} {words.percent(chance)}")
        for id, chance in expected(rules, "building").items()
    )


def building_rolls(rules: Rules, types: Table) -> tuple[Chip, ...]:
    """“1–4 Supermarket”, for each row."""
    ids = ((row, row.gives[0].id) for row in types.rows)
    return tuple(Chip(Badge(rules.icon(id), "amber"), f"{row_label(row)} {rules.title(id)}") for row, id in ids)


def surroundings_view(state: State) -> SurroundingsView:
    place = sockets.surroundings(state)
    more = f"Threat: {words.counted(place.extra_zombies, 'more zombie')} in each spawn. The app adds them."
    types = place.building_types
    return SurroundingsView(
        Chip(Badge("skull", "bad"), more) if place.extra_zombies else None,
        f"The other buildings, on a {types.die}" if types else "",
        building_rolls(state.rules, types) if types else (),
    )


def buildings_last_time(state: State) -> int:
    last = state.session.scalar(_LAST_GAME)
    return len(last.buildings) if last else game.USUAL_BUILDINGS


@reads_all_but(Campaign, Scenario, Fact)
def readiness(state: State) -> tuple[Chip, ...]:
    """One for each gang. It is slow, so choosing a scenario does not affect it. A new day or new rules do."""
    state.read_parts(gangs := state.gangs(), "members", "vehicles")
    state.read_parts([gang for gang in gangs if gang.paid_day == state.day and gang.loadout_day != state.day])
    remarks = ((gang, _readiness(state, gang)) for gang in gangs)
    return tuple(Chip(badges.emblem(gang.emblem, gang.colour), said.text, said.tone) for gang, said in remarks)


def _readiness(state: State, gang: Gang) -> Remark:
    if not attendance.will_play(state, gang):
        return Remark(f"{gang.name}: {'played' if gang.attendance == 'playing' else gang.attendance}", "muted")
    if paying.owes_upkeep(state, gang):
        return Remark(f"{gang.name}: upkeep not yet paid", "bad")
    if breakdowns.are_unsettled(state, gang):
        return Remark(f"{gang.name}: breakdowns not yet settled", "bad")
    if loadout.owes_ammo(state, gang):
        return Remark(f"{gang.name}: weapons not yet loaded", "bad")
    if to_settle.owed(state, gang, "casualty"):
        return Remark(f"{gang.name}: a casualty not yet settled", "bad")
    if attendance.is_late(state, gang):
        return Remark(f"{gang.name}: on foot, arriving on turn {state.rules.numbers.late_turn}", "plain")
    return Remark(f"{gang.name}: ready", "good")


def _start_form(state: State) -> Form:
    view = set_up_view(state)
    fields = (
        Field("buildings", "Buildings", "number", view.buildings, view.fewest_buildings, limits.BUILDINGS),
        Field("twelve", "12 o’clock edge", "text", view.twelve, hint="the window"),
    )
    return Form("Set up the table", fields, verb="Start the game")
