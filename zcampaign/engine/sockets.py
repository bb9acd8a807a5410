"""The library's sockets: the places where a plug-in adds to the core. Its rules need only `@rule`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from zcampaign.campaign.models import Gang, Member, ZombiePack
from zcampaign.campaign.state import State
from zcampaign.engine import plug_ins
from zcampaign.engine.calls import Play, Rule
from zcampaign.engine.events import Event
from zcampaign.engine.offers import Offers
from zcampaign.rulebook.pack import Milestone, Table

FollowUps = Mapping[type[Event], tuple[Callable[[Play, Any], None], ...]]


class Surroundings(NamedTuple):
    """What the place where today's game is played does to the table."""

    extra_zombies: int = 0  # in each spawn
    building_types: Table | None = None  # rolled on in place of the usual table
    buildings_each_gang: int = 0  # the fewest that the set-up proposes


class PlugIn(NamedTuple):
    # More for a member's menu, on Gangs and on Table, given the member's id.
    member_offers: Callable[[State, int], Offers] | None = None
    # Each Sheet by its name. It is a function so that ReportLab is not imported until something is printed.
    sheets: Callable[[], Mapping[str, Any]] | None = None
    # A role-play System, for the Characters screen. It is a function so that it is imported on the first visit.
    role_play: Callable[[], Any] | None = None
    # That system's FightRules, for the fight tracker. It is a function for the same reason.
    fight_rules: Callable[[], Any] | None = None
    # Told just before some zombies pass from one pack to another. New ones have no source, and dead ones no target.
    zombies_transferred: Callable[[Play, ZombiePack | None, ZombiePack | None, int], None] | None = None
    # A few words on what a zombie pack is made of.
    zombie_pack_detail: Callable[[State, ZombiePack], str] | None = None
    # More for a zombie pack's menu, given its id.
    zombie_pack_offers: Callable[[State, int], Offers] | None = None
    # The next four give the views in reports/careers/extras.py.
    # A CardExtra by member's id, for any of these members of one gang.
    card_extras: tuple[Callable[[State, Sequence[Member]], Mapping[int, Any]], ...] = ()
    # The Moments of a member's story, from a first day to a last.
    career_moments: tuple[Callable[[State, Member, int, int], Iterable[Any]], ...] = ()
    # More Sections for a member's career page.
    career_sections: tuple[Callable[[State, Member], Iterable[Any]], ...] = ()
    # A Step of a gang's wrap-up, or None, given the gang's id.
    wrap_up_steps: tuple[Callable[[State, int], Any], ...] = ()
    # Who would miss today's game though unhurt. As it starts, the plug-in sets their `sat_out_day`.
    sitting_out: Callable[[State, Gang], list[Member]] | None = None
    # Asked when a search finds nothing: whether it is rolled again.
    search_again: Callable[[Play, Gang], bool] | None = None
    # A few words on the room that a gang has for a newcomer.
    room_for_one: Callable[[State, Gang], str] | None = None
    # Why no survivor will join a gang; empty if one will.
    why_full: Callable[[State, Gang], str] | None = None
    # The wounds and advances that count for a member today, which change their profile.
    milestones: Callable[[State, Member], list[Milestone]] | None = None
    # The rule that rolls for someone who was left down, if one is in force. It takes their id, and `owed`.
    outcome_rule: Callable[[State], Rule[[int, bool]] | None] | None = None
    # The TV's Moment (reports/table/tv.py) for each kind of its own events. A function gets the event's id too.
    tv_moments: Mapping[type[Event], Callable[[State, int, Any], Any]] = {}
    # The convoy's Journey (reports/journey.py), or None while it has no road.
    journey: Callable[[State], Any] | None = None
    # Its Correspondent (reports/gazette/facts.py), which adds to each day's gazette, or None.
    gazette: Callable[[State], Any] | None = None
    # Its Paper (sheets/extras.py): more for the reference and the after-action form. A function, as `sheets` is.
    paper: Callable[[], Any] | None = None
    # Where today's game is played, if the plug-in has a say in that.
    surroundings: Callable[[State], Surroundings | None] | None = None
    # Where the road ahead can relieve a shortage, given its id. While it has an answer, Convoy proposes no raid.
    relief_ahead: Callable[[State, str], str] | None = None
    # Its PageExtra (reports/club_page/extras.py).
    club_page: Callable[[State], Any] | None = None
    # Its part of the JSON export, which goes under its id.
    exported: Callable[[State], object] | None = None
    # A gang's GangExtra (reports/gangs/extras.py).
    gang_extra: Callable[[State, Gang], Any] | None = None
    # A few words on how a gang stands among the others.
    gang_place: Callable[[State, Gang], str] | None = None
    # More ListLines for the game under way (reports/table/enemy.py).
    table_lines: tuple[Callable[[State], Iterable[Any]], ...] = ()
    # Settles what the day would otherwise end without, just before the next one starts.
    close_day: Callable[[Play], None] | None = None
    # The experience that each of these members has earned, by id. It is on top of what is typed.
    earned_experience: Callable[[State, Sequence[Member]], Mapping[int, int]] | None = None
    # What follows from each kind of event. Each function gets the play and the event, once the rule has finished.
    follow_ups: FollowUps = {}


def run_with_follow_ups(play: Play, call: Callable[[Play], str]) -> str:
    """Runs a rule, and then what the plug-ins add to its events. It is all one action, with the rule's label."""
    label = call(play)
    while play.recorded:
        events, play.recorded = play.recorded, []
        on = _load(plug_ins.switched_on(play.rules))
        for event in events:
            # One that two plug-ins share is run once.
            for follow_up in dict.fromkeys(each for one in on for each in one.follow_ups.get(type(event), ())):
                follow_up(play, event)
    return label


def joined(*tables: FollowUps) -> FollowUps:
    """The follow-ups of a plug-in's parts as one table, in the order given."""
    kinds = dict.fromkeys(kind for table in tables for kind in table)
    return {kind: tuple(each for table in tables for each in table.get(kind, ())) for kind in kinds}


def close_day(play: Play) -> None:
    for each in _load(plug_ins.switched_on(play.rules)):
        if each.close_day:
            each.close_day(play)


def earned_experience(state: State, members: Sequence[Member]) -> Mapping[int, int]:
    on = _load(plug_ins.switched_on(state.rules))
    return next((each.earned_experience(state, members) for each in on if each.earned_experience), {})


def sitting_out(state: State, gang: Gang) -> list[Member]:
    hooks = [each.sitting_out for each in _load(plug_ins.switched_on(state.rules)) if each.sitting_out]
    return [member for hook in hooks for member in hook(state, gang)]


def search_again(play: Play, gang: Gang) -> bool:
    return any(each.search_again(play, gang) for each in _load(plug_ins.switched_on(play.rules)) if each.search_again)


def room_for_one(state: State, gang: Gang) -> str:
    hooks = [each.room_for_one for each in _load(plug_ins.switched_on(state.rules)) if each.room_for_one]
    return " ".join(hook(state, gang) for hook in hooks)


def why_full(state: State, gang: Gang) -> str:
    hooks = [each.why_full for each in _load(plug_ins.switched_on(state.rules)) if each.why_full]
    return " ".join(hook(state, gang) for hook in hooks)


def gang_extra(state: State, gang: Gang) -> Any:
    """None if no plug-in has one."""
    reports = (each.gang_extra for each in _load(plug_ins.switched_on(state.rules)) if each.gang_extra)
    return next((report(state, gang) for report in reports), None)


def gang_place(state: State, gang: Gang) -> str:
    reports = (each.gang_place for each in _load(plug_ins.switched_on(state.rules)) if each.gang_place)
    return next((report(state, gang) for report in reports), "")


def table_lines(state: State) -> list[Any]:
    reports = [report for each in _load(plug_ins.switched_on(state.rules)) for report in each.table_lines]
    return [line for report in reports for line in report(state)]


def member_offers(state: State, member_id: int) -> Offers:
    reports = [each.member_offers for each in _load(plug_ins.switched_on(state.rules)) if each.member_offers]
    return tuple(offer for report in reports for offer in report(state, member_id))


def milestones(state: State, member: Member) -> list[Milestone]:
    on = _load(plug_ins.switched_on(state.rules)) if member.marks else ()
    return [milestone for each in on if each.milestones for milestone in each.milestones(state, member)]


def outcome_rule(state: State) -> Rule[[int, bool]] | None:
    rules = (each.outcome_rule(state) for each in _load(plug_ins.switched_on(state.rules)) if each.outcome_rule)
    return next(filter(None, rules), None)


def tv_moments(state: State) -> dict[type[Event], Callable[[State, int, Any], Any]]:
    return {kind: tell for each in _load(plug_ins.switched_on(state.rules)) for kind, tell in each.tv_moments.items()}


def tell_of_transfer(play: Play, source: ZombiePack | None, target: ZombiePack | None, count: int) -> None:
    for each in _load(plug_ins.switched_on(play.rules)):
        if each.zombies_transferred:
            each.zombies_transferred(play, source, target, count)


def zombie_pack_details(state: State) -> list[Callable[[State, ZombiePack], str]]:
    return [each.zombie_pack_detail for each in _load(plug_ins.switched_on(state.rules)) if each.zombie_pack_detail]


def zombie_pack_offers(state: State, zombie_pack_id: int) -> Offers:
    reports = [each.zombie_pack_offers for each in _load(plug_ins.switched_on(state.rules)) if each.zombie_pack_offers]
    return tuple(offer for report in reports for offer in report(state, zombie_pack_id))


def card_extras(state: State) -> list[Callable[[State, Sequence[Member]], Mapping[int, Any]]]:
    return [report for each in _load(plug_ins.switched_on(state.rules)) for report in each.card_extras]


def career_moments(state: State, member: Member, first_day: int, last_day: int) -> list[Any]:
    reports = [report for each in _load(plug_ins.switched_on(state.rules)) for report in each.career_moments]
    return [moment for report in reports for moment in report(state, member, first_day, last_day)]


def career_sections(state: State, member: Member) -> list[Any]:
    reports = [report for each in _load(plug_ins.switched_on(state.rules)) for report in each.career_sections]
    return [section for report in reports for section in report(state, member)]


def wrap_up_steps(state: State, gang_id: int) -> list[Any]:
    reports = [report for each in _load(plug_ins.switched_on(state.rules)) for report in each.wrap_up_steps]
    return [step for report in reports if (step := report(state, gang_id))]


def journey(state: State) -> Any:
    return next((each.journey(state) for each in _load(plug_ins.switched_on(state.rules)) if each.journey), None)


def gazette(state: State) -> Any:
    return next((each.gazette(state) for each in _load(plug_ins.switched_on(state.rules)) if each.gazette), None)


def papers(state: State) -> list[Any]:
    return [each.paper() for each in _load(plug_ins.switched_on(state.rules)) if each.paper]


def surroundings(state: State) -> Surroundings:
    found = (each.surroundings(state) for each in _load(plug_ins.switched_on(state.rules)) if each.surroundings)
    return next(filter(None, found), Surroundings())


def relief_ahead(state: State, shortage: str) -> str:
    on = _load(plug_ins.switched_on(state.rules))
    return "".join(each.relief_ahead(state, shortage) for each in on if each.relief_ahead)


def club_page(state: State) -> Any:
    """None if no plug-in adds to it."""
    return next((each.club_page(state) for each in _load(plug_ins.switched_on(state.rules)) if each.club_page), None)


def exported(state: State) -> dict[str, object]:
    on = plug_ins.plugged_in(state.rules, plug_ins.LIBRARY)
    return {id: each.exported(state) for id, each in on.items() if each.exported}


def sheets(ids: Iterable[str]) -> dict[str, Any]:
    return {name: sheet for each in _load(sorted(ids)) if each.sheets for name, sheet in each.sheets().items()}


def _load(ids: Iterable[str]) -> Iterable[PlugIn]:
    return plug_ins.load(plug_ins.LIBRARY, ids).values()
