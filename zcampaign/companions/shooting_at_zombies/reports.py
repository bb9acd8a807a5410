"""The shot that a gang is lining up."""

from msgspec import structs

from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.state import State
from zcampaign.companions.shooting_at_zombies import guns, shots
from zcampaign.companions.shooting_at_zombies.difficulty import Aim, difficulty, shooting, weapon_named
from zcampaign.play.gangs import abilities
from zcampaign.play.gangs.kit import kit_name
from zcampaign.play.table import items
from zcampaign.play.upkeep import loadout
from zcampaign.reports.parts import NamedId, Remark, View


class ShotView(View, frozen=True):
    aim: Aim
    gangers: tuple[NamedId, ...]  # the armed first
    holding: Remark
    quiet: bool
    rounds: int
    capacity: int
    dc: int
    parts: str
    sound: int
    why_not_fire: str
    why_not_reload: str
    latest: Remark


def shot_view(state: State, gang_id: int, picked: Aim | None = None) -> ShotView | None:
    """With nothing picked it proposes the gang's last shot. None when they have nobody standing."""
    gang, latest = state.gang(gang_id), shots.LATEST.get(state, gang_id)
    if not (gangers := _armed_first(state, gang)):
        return None
    chart = shooting(state.rules)
    aim = picked or (latest.aim if latest else Aim(0, "", next(iter(chart.targets)), chart.ranges[0]))
    if aim.member_id not in [member.id for member in gangers]:
        aim = passed_to(state, aim, gangers[0].id)
    elif not picked and latest and latest.day != state.day:
        aim = passed_to(state, Aim(0, "", aim.target, aim.range), aim.member_id)  # their kit may have changed since
    member = state.get(Member, aim.member_id)
    held, piece = guns.guns_of(state, member), guns.piece_for(state, member, aim.weapon)
    dc, parts = difficulty(state.rules, aim, held.shots if held.fired == aim.weapon else 0)
    fresh = latest if latest and (latest.day, latest.turn) == (held.day, held.turn) else None
    return ShotView(
        aim=aim,
        gangers=tuple(NamedId(each.id, each.name) for each in gangers),
        holding=_holding(state, member, aim.weapon),
        quiet=piece is not None and items.is_quiet(state, piece),
        rounds=guns.rounds_left(state, held, aim.weapon),
        capacity=chart.weapons[aim.weapon].capacity,
        dc=dc,
        parts=parts,
        sound=shots.sound_of(state, aim),
        why_not_fire=guns.why_not_fire(state, held, aim.weapon),
        why_not_reload=guns.why_not_reload(state, held, aim.weapon),
        latest=Remark(fresh.result, "good" if fresh.passed else "bad") if fresh else Remark(""),
    )


def passed_to(state: State, aim: Aim, member_id: int) -> Aim:
    """The same shot by another ganger, with the weapon that they have fired this turn or else the one they hold."""
    member = state.get(Member, member_id)
    held = [guns.shoots_as(state, piece) for piece in guns.ranged_weapons(state, member)]
    likely = (guns.guns_of(state, member).fired, *held, aim.weapon, *shooting(state.rules).weapons)
    return structs.replace(aim, member_id=member_id, weapon=next(filter(None, likely)))


def _armed_first(state: State, gang: Gang) -> list[Member]:
    return sorted(abilities.standing(state, gang), key=lambda member: not guns.ranged_weapons(state, member))


def _holding(state: State, member: Member, weapon: str) -> Remark:
    if not (piece := guns.piece_for(state, member, weapon)):
        return Remark(f"Holds no {weapon_named(state.rules, weapon).name}", "bad")
    name = f"Holds: {kit_name(state.rules, piece.item, piece.fitted)}"
    if not loadout.is_loaded(state, piece):
        return Remark(f"{name}; ammo not paid", "bad")
    return Remark(name if guns.shoots_as(state, piece) else f"{name}; pick the nearest", "muted")
