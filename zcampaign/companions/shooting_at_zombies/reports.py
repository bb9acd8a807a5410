"""The shot that a gang is lining up."""

from msgspec import structs

from zcampaign import words
from zcampaign.campaign.changes import reads_all_but
from zcampaign.campaign.models import Building, Gang, Member, Noise, Spawn, Track
from zcampaign.campaign.state import State
from zcampaign.companions.shooting_at_zombies import guns, shots
from zcampaign.companions.shooting_at_zombies.difficulty import Aim as Aim
from zcampaign.companions.shooting_at_zombies.difficulty import difficulty, shooting, weapon_named
from zcampaign.companions.shooting_at_zombies.shots import MOST_NERVE as MOST_NERVE
from zcampaign.engine.offers import Field, Form, Offer, form_offer
from zcampaign.play.gangs import abilities, names
from zcampaign.play.gangs.kit import kit_name
from zcampaign.play.table import items, taking_part
from zcampaign.play.table.sides import track_of
from zcampaign.play.table.zombie_packs import listing
from zcampaign.play.upkeep import loadout
from zcampaign.reports.views import Remark, View

Options = tuple[tuple[str, str], ...]  # each id with its label


class ShotView(View, frozen=True):
    aim: Aim
    gangers: tuple[tuple[int, str], ...]  # the armed first
    weapons: Options
    targets: Options
    ranges: Options
    zombie_packs: tuple[tuple[int, str], ...]
    holding: Remark
    quiet: bool
    rounds: int
    capacity: int
    dc: int
    parts: str
    sound: int
    latest: Remark
    fire: Offer  # this and `reload` take a `nerve`
    reload: Offer
    set_rounds: Offer  # it takes `rounds`

    @property
    def should_reload(self) -> bool:
        return not self.rounds and not self.reload.why_not


@reads_all_but(Building, Noise, Spawn, Track)
def shot_view(state: State, gang_id: int, picked: Aim | None = None) -> ShotView | None:
    """With nothing picked it proposes the gang's last shot. None when they have nobody standing.

    Track is not among what it reads, or every noise would redo it. So read it again when `can_act` changes, too.
    """
    if not (gangers := _armed_first(state, state.gang(gang_id))):
        return None
    chart, latest = shooting(state.rules), shots.LATEST.get(state, gang_id)
    aim = _proposed(state, gangers, picked, latest)
    packs = {pack.id: f"{pack.letter} · {pack.count}" for pack in listing.on_table(state)}
    if aim.zombie_pack_id not in packs:
        aim = structs.replace(aim, zombie_pack_id=next(iter(packs)) if len(packs) == 1 else 0)
    member = state.get(Member, aim.member_id)
    held, piece = guns.guns_of(state, member), guns.piece_for(state, member, aim.weapon)
    dc, parts = difficulty(state.rules, aim, held.shots if held.fired == aim.weapon else 0)
    this_turn = latest if latest and (latest.day, latest.turn) == (held.day, held.turn) else None
    return ShotView(
        aim=aim,
        gangers=tuple((each.id, names.told_apart(each)) for each in gangers),
        weapons=tuple((id, words.capital(weapon.name)) for id, weapon in chart.weapons.items()),
        targets=tuple((id, target.name) for id, target in chart.targets.items()),
        ranges=tuple((band, words.capital(band)) for band in chart.ranges),
        zombie_packs=tuple(packs.items()),
        holding=_holding(state, member, aim.weapon),
        quiet=piece is not None and items.is_quiet(state, piece),
        rounds=guns.rounds_left(state, held, aim.weapon),
        capacity=chart.weapons[aim.weapon].capacity,
        dc=dc,
        parts=parts,
        sound=shots.sound_of(state, aim),
        latest=Remark(this_turn.result, "good" if this_turn.passed else "bad") if this_turn else Remark(""),
        fire=form_offer(state, "Fire", shots.shoot_at_zombie, _nerve_form, aim=aim),
        reload=form_offer(state, f"Reload, DC {chart.reload_dc}", shots.reload_firearm, _nerve_form, aim=aim),
        set_rounds=form_offer(
            state, "Rounds left", shots.set_rounds_left, _rounds_form, member_id=member.id, weapon=aim.weapon
        ),
    )


def can_act(state: State, gang_id: int) -> bool:
    """Whether the gang is at the table, and has arrived."""
    track = track_of(state, state.gang(gang_id))
    return track is not None and not taking_part.why_not_yet(state, track)


def passed_to(state: State, aim: Aim, member_id: int) -> Aim:
    """The same shot by another ganger, with the weapon that they have fired this turn or else the one they hold."""
    member = state.get(Member, member_id)
    held = [guns.shoots_as(state, piece) for piece in guns.ranged_weapons(state, member)]
    likely = (guns.guns_of(state, member).fired, *held, aim.weapon, *shooting(state.rules).weapons)
    return structs.replace(aim, member_id=member_id, weapon=next(filter(None, likely)))


def _proposed(state: State, gangers: list[Member], picked: Aim | None, latest: shots.Latest | None) -> Aim:
    chart = shooting(state.rules)
    aim = picked or (latest.aim if latest else Aim(0, "", next(iter(chart.targets)), chart.ranges[0]))
    if aim.member_id not in [member.id for member in gangers]:
        return passed_to(state, aim, gangers[0].id)
    if not picked and latest and latest.day != state.day:
        return passed_to(state, Aim(0, "", aim.target, aim.range), aim.member_id)  # their kit may have changed since
    return aim


def _armed_first(state: State, gang: Gang) -> list[Member]:
    return sorted(abilities.standing(state, gang), key=lambda member: not guns.ranged_weapons(state, member))


def _holding(state: State, member: Member, weapon: str) -> Remark:
    if not (piece := guns.piece_for(state, member, weapon)):
        return Remark(f"Holds no {weapon_named(state.rules, weapon).name}", "bad")
    name = f"Holds: {kit_name(state.rules, piece.item, piece.fitted)}"
    if not loadout.is_loaded(state, piece):
        return Remark(f"{name}; ammo not paid", "bad")
    return Remark(name if guns.shoots_as(state, piece) else f"{name}; pick the nearest", "muted")


def _nerve_form(state: State) -> Form:
    return Form("The Nerve check", (Field("nerve", "Nerve result", "number", 0, most=MOST_NERVE),), verb="That’s it")


def _rounds_form(state: State, member_id: int, weapon: str) -> Form:
    gun, held = weapon_named(state.rules, weapon), guns.guns_of(state, state.get(Member, member_id))
    rounds = Field("rounds", "Rounds left", "number", guns.rounds_left(state, held, weapon), most=gun.capacity)
    return Form(words.capital(gun.name), (rounds,))
