"""A whole gang, for its screen and its roster."""

from sqlalchemy import bindparam, select

from zcampaign import words
from zcampaign.art import badges
from zcampaign.art.badges import Badge
from zcampaign.art.portraits import Frame
from zcampaign.campaign.changes import Changes
from zcampaign.campaign.models import Game, Gang, Loan, Member, PlugInRecord, Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine import sockets, to_settle
from zcampaign.play.gangs import abilities, looks, names, vehicle_state
from zcampaign.play.upkeep import forecast, lessons, paying, wording
from zcampaign.reports.careers.cards import MileageCard, abandoned, mileage_cards
from zcampaign.reports.convoy import supplies, trends
from zcampaign.reports.gangs.extras import GangExtra, places_changed
from zcampaign.reports.gangs.members import KitView, MemberView, kit_view, member_views
from zcampaign.reports.to_settle import Owed, settle_list
from zcampaign.reports.views import NamedId, Remark, View
from zcampaign.rulebook.rules import FOOD, FUEL

_WITHOUT_A_GANG = {Game.__tablename__, PlugInRecord.__tablename__}
_OPEN_LOANS = select(Loan).where(Loan.closed_day.is_(None)).order_by(Loan.id)
_LOANS_OF = _OPEN_LOANS.where(bindparam("gang").in_([Loan.lender_id, Loan.borrower_id]))


class VehicleView(View, frozen=True):
    id: int
    name: str
    label: str  # as a member's
    item: str
    icon: str
    kind: str
    fuel: int
    base: bool
    parked: bool
    wreck: bool
    flamethrower: bool
    status: Remark
    notes: str
    photo: str | None
    frame: Frame
    career: MileageCard
    more: str = ""  # from a plug-in

    @property
    def summary(self) -> str:
        base, flamethrower = "base" if self.base else "", "flamethrower" if self.flamethrower else ""
        return words.dotted(self.kind, base, f"{self.fuel} fuel", self.more, flamethrower)


class CourseView(View, frozen=True):
    course: lessons.Course
    text: str  # "Dee: Strong from Walt, 2 lessons, next 50%"
    short: str  # "Dee, Strong, 50%"
    giver_gang_id: int


class LoanView(View, frozen=True):
    id: int
    text: str
    gang_ids: tuple[int, int]


class GangView(View, frozen=True):
    id: int
    name: str
    player: str
    notes: str
    colour: int
    emblem: Badge
    motto: str
    retired: bool
    real_dice: bool
    upkeep: str  # "upkeep paid", "upkeep not yet paid", "absent" or "retired"
    members: tuple[MemberView, ...]
    fallen: tuple[MemberView, ...]
    vehicles: tuple[VehicleView, ...]
    spare: tuple[KitView, ...]
    stocks: tuple[supplies.StockView, ...]
    tiles: tuple[supplies.Tile, ...]
    day_costs: str
    courses: tuple[CourseView, ...]
    loans: tuple[LoanView, ...]
    to_settle: tuple[Owed, ...]
    extra: GangExtra | None
    place: str  # among the gangs, if a plug-in ranks them
    abandoned: tuple[NamedId, ...]  # vehicles
    game_on: bool

    def is_affected_by(self, changes: Changes) -> bool:
        """It names the other gang in each loan, and whoever gives each course.

        A deed at the table can change a career without changing a row of the gang's, and so can a plug-in.
        """
        if (changes and self.game_on) or changes.tables & _WITHOUT_A_GANG or (self.extra and places_changed(changes)):
            return True
        in_loans = (id for loan in self.loans for id in loan.gang_ids)
        return any(map(changes.affect_gang, {self.id, *in_loans, *(each.giver_gang_id for each in self.courses)}))


def gang_view(state: State, gang_id: int) -> GangView:
    state.read_parts([gang := state.gang(gang_id)])
    extra = sockets.gang_extra(state, gang)
    people, mileages = member_views(state, gang.members), mileage_cards(state, gang.vehicles)
    return GangView(
        id=gang.id,
        name=gang.name,
        player=gang.player,
        notes=gang.notes,
        colour=gang.colour,
        emblem=badges.emblem(gang.emblem, gang.colour),
        motto=gang.motto,
        retired=gang.retired_day is not None,
        real_dice=gang.real_dice,
        upkeep=_upkeep(state, gang),
        members=tuple(each for each in people if not each.fate),
        fallen=tuple(each for each in people if each.fate),
        vehicles=tuple(_vehicle_view(state, vehicle, mileages[vehicle.id], extra) for vehicle in gang.vehicles),
        spare=tuple(kit_view(state, kit) for kit in abilities.kit_of(gang, None)),
        stocks=supplies.stocks(state, gang),
        tiles=supplies.tiles(state, gang),
        day_costs=supplies.day_costs(state, gang),
        courses=course_views(state, gang),
        loans=loan_views(state, gang),
        to_settle=settle_list(state, to_settle.owed(state, gang)),
        extra=extra,
        place=sockets.gang_place(state, gang),
        abandoned=abandoned(state, gang),
        game_on=state.game_under_way is not None,
    )


def gang_trends(state: State, gang_id: int) -> tuple[trends.Trend, ...]:
    outlooks = forecast.outlooks(state, state.gang(gang_id))
    return trends.stock_trends(state, {item: outlooks[item] for item in (FOOD, FUEL)}, gang_id, trends.FORTNIGHT)


def course_views(state: State, gang: Gang) -> tuple[CourseView, ...]:
    return tuple(course_view(state, course) for course in lessons.courses(state, abilities.living(gang)))


def course_view(state: State, course: lessons.Course) -> CourseView:
    giver, learner = state.get(Member, course.giver_id), state.get(Member, course.learner_id)
    chance = words.percent(lessons.lesson_chance(state, learner, course.lessons))
    subject = wording.subject_name(state.rules, course.skill)
    text = f"{learner.name}: {subject} from {giver.name}, {words.counted(course.lessons, 'lesson')}, next {chance}"
    return CourseView(course, text, f"{learner.name}, {subject}, {chance}", giver.gang_id)


def loan_views(state: State, gang: Gang | None = None) -> tuple[LoanView, ...]:
    """The open loans of one gang, or of all."""
    views = []
    for loan in state.session.scalars(_LOANS_OF, {"gang": gang.id}) if gang else state.session.scalars(_OPEN_LOANS):
        borrower, lender = state.gang(loan.borrower_id).name, state.gang(loan.lender_id).name
        text = f"{borrower} owe {lender} {loan.text}, since day {loan.day}"
        views.append(LoanView(loan.id, text, (loan.borrower_id, loan.lender_id)))
    return tuple(views)


def vehicle_status(state: State, vehicle: Vehicle) -> Remark:
    if vehicle.wreck or vehicle.parked:
        return Remark("A wreck" if vehicle.wreck else "Parked", "muted")
    today = vehicle_state.condition_today(state, vehicle)
    when = "" if today else f" on day {vehicle.condition_day}"
    match vehicle.condition:
        case "running":
            return Remark("Running", "good") if today else Remark(f"Ran{when}", "muted")
        case "broken":
            return Remark(f"Broken down{when}", "bad")
        case "stranded":
            return Remark(f"Stranded{when}", "bad")
        case "towed":
            return Remark(f"Towed{when}", "plain" if today else "muted")
        case "failing":
            return Remark(f"Rolled {vehicle.roll}: needs repair", "bad")
    return Remark("Fuelled, not yet tested" if today else "Not yet tested", "muted")


def _vehicle_view(state: State, vehicle: Vehicle, career: MileageCard, extra: GangExtra | None) -> VehicleView:
    item = state.rules.items[vehicle.item]
    return VehicleView(
        id=vehicle.id,
        name=vehicle.name,
        label=names.vehicle_told_apart(vehicle),
        item=vehicle.item,
        icon=state.rules.icon(vehicle.item),
        kind=item.name,
        fuel=item.cost,
        base=vehicle.base,
        parked=vehicle.parked,
        wreck=vehicle.wreck,
        flamethrower=vehicle.flamethrower,
        status=vehicle_status(state, vehicle),
        notes=vehicle.notes,
        photo=vehicle.photo,
        frame=looks.frame_of(vehicle),
        career=career,
        more=extra.vehicles.get(vehicle.id, "") if extra else "",
    )


def _upkeep(state: State, gang: Gang) -> str:
    if not paying.pays_today(state, gang):
        return "absent" if gang.retired_day is None else "retired"
    return "upkeep not yet paid" if paying.owes_upkeep(state, gang) else "upkeep paid"
