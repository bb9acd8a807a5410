"""Playing as a Zed."""

from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.companions.characters import roster
from zcampaign.companions.characters.checks import roll_check
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.z_dayz import events
from zcampaign.companions.z_dayz.character import (
    CLARITY,
    SHEETS,
    SULKING,
    Living,
    SavedSurvivor,
    Survivor,
    Zed,
    check_standing,
    figures,
    why_not_living,
)
from zcampaign.companions.z_dayz.fighting import wound
from zcampaign.companions.z_dayz.grabs import z_dayz_zed_attacks
from zcampaign.companions.z_dayz.scene import enemy_of, open_enemy, open_scene, scene_of, why_not_fighting
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import names


@rule("z_dayz_turn", why_not=why_not_living)
def z_dayz_turn(play: Play, member_id: int) -> str:
    with SHEETS.open(play, member_id) as who, open_scene(play) as scene:
        sheet = who.sheet
        sheet.zed = Zed("zed", Living(sheet.scores, sheet.hp, sheet.ac))
        sheet.bites, sheet.iced = {}, None
        _take_profile(who, "zed")
        scene.let_go(member_id)
    play.record(events.Turned(who.member.gang_id, member_id))
    roster.record_death(who)
    return f"turning {who.name}"


def why_not_a_zed(state: State, member_id: int) -> str:
    _zed(SHEETS.read(state, member_id))
    return ""


@rule("z_dayz_turn_back", why_not=why_not_a_zed)
def z_dayz_turn_back(play: Play, member_id: int) -> str:
    """For a mistake, or an antidote."""
    with SHEETS.open(play, member_id) as who, open_scene(play) as scene:
        sheet, was = who.sheet, _zed(who).was
        sheet.scores, sheet.hp, sheet.ac, sheet.zed = was.scores, was.hp, was.ac, None
        for mark in (CLARITY, SULKING):
            sheet.mark(mark, False)
        scene.let_go(member_id)
    play.record(events.TurnedBack(who.member.gang_id, member_id))
    roster.reverse_death(who)
    return f"turning {who.name} back"


def why_no_hunt(state: State, member_id: int) -> str:
    _zed(who := SHEETS.read(state, member_id))
    check_standing(who)
    if member_id in scene_of(state).holds or _prey(who):
        return ""
    return f"There is no living character in {who.member.gang.name} to attack."


@rule("z_dayz_hunt", why_not=why_no_hunt)
def z_dayz_hunt(play: Play, member_id: int) -> str:
    """Attacks whoever they have hold of, or else whoever the die picks."""
    with SHEETS.open(play, member_id) as who:
        hold = scene_of(play).holds.get(member_id)
        victim = hold.victim if hold else _victim(who)
    return z_dayz_zed_attacks(play, member_id, victim)


def why_no_preying(state: State, member_id: int, key: int) -> str:
    if key == member_id:
        return "A Zed cannot eat itself."
    _zed(who := SHEETS.read(state, member_id))
    check_standing(who)
    return why_not_fighting(enemy_of(state, key))


@rule("z_dayz_prey_on", why_not=why_no_preying)
def z_dayz_prey_on(play: Play, member_id: int, key: int) -> str:
    """Attacks another Zed, and eats it if it is destroyed."""
    with SHEETS.open(play, member_id) as who, open_scene(play) as scene, open_enemy(play, scene, key) as prey:
        zed, worked = _zed(who), figures(who)
        for strike in worked.lists.profiles[zed.profile].strikes:
            why = f"{who.name}: {strike.name}"
            check = roll_check(who.ask, "attack", why, worked.modifier("str"), prey.ac)
            damage = max(0, who.ask.roll("damage", strike.damage, f"{why}, damage")) if check.passed else 0
            result = f"does {damage} to" if check.passed else "misses"
            who.note(f"{who.name}’s {strike.name} {result} {prey.name} ({check}){wound(who, prey, damage)}")
            if not prey.hp.now:
                zed.eaten = worked.lists.zeds_eaten.move(zed.eaten, 1).value
                mutate_if_due(who)
                break
    return f"{who.name}’s attack"


def mutate_if_due(who: Survivor) -> None:
    zed, lists = _zed(who), figures(who).lists
    for threshold in lists.zeds_eaten.in_force(zed.eaten)[-1:]:
        if zed.profile != threshold.effect:
            _take_profile(who, threshold.effect)
            name = lists.profiles[zed.profile].name
            who.remind(f"{who.name} has eaten {zed.eaten} Zeds, and mutates into an {name}.")


def go_hungry(who: Survivor) -> None:
    zed, track = _zed(who), figures(who).lists.unfed
    zed.unfed, reached = track.move(zed.unfed, 1)
    who.note(f"{who.name}, {track.name.lower()}: {zed.unfed}")
    for threshold in reached:
        who.remind(f"{who.name}: {threshold.text}.")


def _prey(who: SavedSurvivor) -> list[Member]:
    return [member for member, sheet in SHEETS.in_gang(who.state, who.member.gang_id) if not sheet.zed]


def _victim(who: Survivor) -> int:
    prey = _prey(who)
    if CLARITY not in who.sheet.marks and len(prey) > 1:
        faces = ", ".join(f"{face} {member.name}" for face, member in enumerate(prey, 1))
        face = who.ask.roll("victim-die", f"D{len(prey) + 1}", f"{who.name}: victim ({faces}, {len(prey) + 1} clarity)")
        if face <= len(prey):
            return prey[face - 1].id
        who.note(f"{who.name} has a moment of clarity")
    return who.ask.choose(
        "victim", f"Whom does {who.name} attack?", [(m.id, Option(str(m.id), names.told_apart(m))) for m in prey]
    )


def _zed(who: SavedSurvivor) -> Zed:
    if not who.sheet.zed:
        raise Refusal(f"{who.name} is not a Zed.")
    return who.sheet.zed


def _take_profile(who: Survivor, id: str) -> None:
    profile, sheet = figures(who).lists.profiles[id], who.sheet
    _zed(who).profile = id
    sheet.scores, sheet.ac = dict(profile.scores), profile.ac
    sheet.hp = HitPoints(profile.hit_points, profile.hit_points)
