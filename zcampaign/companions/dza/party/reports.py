"""What the window shows of a party."""

from zcampaign import words
from zcampaign.campaign import ledger
from zcampaign.campaign.state import State
from zcampaign.companions.characters.reports import FigureView
from zcampaign.companions.dza.party import activities
from zcampaign.companions.dza.party.base import describe_opening
from zcampaign.companions.dza.party.lists import party_lists
from zcampaign.companions.dza.party.planning import Leg, in_days, leg_of, why_not_role
from zcampaign.companions.dza.party.record import PARTIES, ROLES, Opening, Plan, Record, Role, Step
from zcampaign.companions.dza.survivor.figures import Figures
from zcampaign.companions.dza.survivor.lists import DZA, lists_of
from zcampaign.companions.dza.survivor.record import FATES, NEEDS, SURVIVORS, Survivor
from zcampaign.companions.entries import entry
from zcampaign.companions.road.routes import route_of
from zcampaign.reports.parts import Remark, Tone, View
from zcampaign.rulebook.rules import FOOD, FUEL


class TravellerView(View, frozen=True):
    id: int
    name: str
    state: Remark
    able: bool
    role: Role | None
    activity: str


class OpeningView(View, frozen=True):
    id: int
    name: str
    hp: int
    state: Remark


class PartyView(View, frozen=True):
    step: Step
    met: bool
    camped: bool
    horde: bool
    plan: Plan
    plan_in_words: str
    destination: str
    tenths_left: int
    gallons: int
    unfilled: str  # the roles whose checks will fail for want of anyone to make them
    figures: tuple[FigureView, ...]
    travellers: tuple[TravellerView, ...]
    openings: tuple[OpeningView, ...]
    log: tuple[str, ...]


def party_view(state: State, gang_id: int) -> PartyView:
    record, people = PARTIES.get(state, gang_id) or Record(), SURVIVORS.in_gang(state, gang_id)
    living, today = [sheet for _, sheet in people if sheet.alive], record.today
    leg, proof = leg_of(state.rules, record.plan, len(living)), party_lists(state.rules).base.horde_proof
    terrain = entry(route_of(state.rules, DZA).terrains, record.plan.terrain, "terrain").name
    return PartyView(
        step=today.step,
        met=today.met,
        camped=bool(today.camp_dc),
        horde=record.horde_hours is not None,
        plan=record.plan,
        plan_in_words=words.dotted(
            leg.how, terrain, f"scouting and hiding tracks with {leg.scout}" * (leg.scout != "normal")
        ),
        destination=record.destination,
        tenths_left=record.tenths_left,
        gallons=record.gallons,
        unfilled=_unfilled(record, leg, [m.id for m, sheet in people if sheet.can_act]),
        figures=_figures(state, record, leg, living),
        travellers=tuple(
            TravellerView(
                m.id, m.name, _state(state, s), s.can_act, record.roles.get(m.id), today.activities.get(m.id, "")
            )
            for m, s in people
        ),
        openings=tuple(_opening(each, proof) for each in record.openings),
        log=tuple(record.log),
    )


def activity_choices(state: State, gang_id: int, member_id: int) -> list[tuple[str, str, str]]:
    """Each activity's id and name, and why this survivor cannot do it."""
    figures = Figures(state.rules, SURVIVORS.of(state, member_id))
    busy = activities.why_not_free(PARTIES.get(state, gang_id) or Record(), member_id)
    return [
        (id, each.name, busy or activities.why_unable(figures, each))
        for id, each in party_lists(state.rules).activities.items()
    ]


def role_choices(state: State, gang_id: int, member_id: int) -> list[tuple[Role | None, str]]:
    record = PARTIES.get(state, gang_id) or Record()
    return [(role, why_not_role(record, member_id, role)) for role in (*ROLES, None)]


def stores_to_take(state: State, gang_id: int) -> tuple[int, int]:
    """Food and fuel."""
    return ledger.stock(state.gang(gang_id), FOOD), ledger.stock(state.gang(gang_id), FUEL)


def _unfilled(record: Record, leg: Leg, able: list[int]) -> str:
    wanted = {"guide": leg.tenths and record.tenths_left, "forager": leg.forage, "lookout": True}
    filled = {record.roles.get(id) for id in able}
    roles = [role for role, needed in wanted.items() if needed and role not in filled]
    return f"No {words.listed(roles, 'or')}: {'those checks fail' if roles[1:] else 'that check fails'}" * bool(roles)


def _opening(opening: Opening, horde_proof: int) -> OpeningView:
    tone: Tone = "bad" if not opening.hp else "good" if opening.ac >= horde_proof else "muted"
    return OpeningView(opening.id, opening.name, opening.hp, Remark(describe_opening(opening), tone))


def _figures(state: State, record: Record, leg: Leg, living: list[Survivor]) -> tuple[FigureView, ...]:
    daily = max(1, len(living)) * lists_of(state.rules).making.meals_a_day

    def rations(title: str, held: int) -> FigureView:
        lasts = words.counted(held // daily, "day") if held >= daily else "under a day"
        return FigureView(title.lower(), title, str(held), lasts, "muted" if held >= daily else "bad")

    bound = record.destination if record.tenths_left else "arrived" if record.destination else "no journey"
    short = record.today.step == "dawn" and leg.gallons > record.gallons
    burn = f"{leg.gallons} a day" * bool(leg.gallons)
    return (
        FigureView("plan", "Day", str(record.day), f"camp DC {record.today.camp_dc}" * bool(record.today.camp_dc)),
        FigureView("journey", "Days to go", in_days(record.tenths_left).split()[0], bound),
        rations("Meals", sum(sheet.food for sheet in living)),
        rations("Drinks", sum(sheet.water for sheet in living)),
        FigureView("fuel", "Gallons", str(record.gallons), burn, "bad" if short else "muted"),
    )


def _state(state: State, sheet: Survivor) -> Remark:
    if sheet.fate != "alive":
        return Remark(words.capital(FATES[sheet.fate]), "bad")
    figures = Figures(state.rules, sheet)
    tracks, fine = figures.lists.tracks, figures.upkeep.starting_stage
    needs = [tracks[id].stage(sheet.tracks[id]) for id in NEEDS if sheet.tracks[id] > fine]
    worn = f"exhaustion {figures.exhaustion}" * bool(figures.exhaustion)
    health = "Dying" if sheet.dying else f"{sheet.hp.now}/{sheet.hp.most} HP"
    text = words.dotted(health, "rot" * sheet.rot, worn, f"stress {sheet.tracks['stress']}", ", ".join(needs).lower())
    return Remark(text, "bad" if worn or sheet.hp.bloodied or sheet.rot else "muted")
