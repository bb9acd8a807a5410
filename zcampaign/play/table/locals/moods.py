"""The locals' mood towards each gang, and what changes it."""

from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.table import loot, taking_part
from zcampaign.play.table.locals import events
from zcampaign.play.table.locals.side import Cause, Side, counted_side, side_of, side_on_table
from zcampaign.rulebook.locals import MOODS, Mood


def change(play: Play, side: Side, gang: Gang, mood: Mood, cause: Cause, member: Member | None = None) -> None:
    """Once they have calmed down, a gang that offends again gets a new warning."""
    attitude = side.attitude(gang.id)
    was, attitude.mood, attitude.cause = attitude.mood, mood, cause
    if MOODS.index(mood) < MOODS.index(was):
        attitude.warned_turn = 0
    side.save()
    if mood != was:
        member_id = member.id if member else None
        play.record(events.LocalsMoodChanged(gang.id, side.name, member_id, was, mood, cause), remind=True)


def has_grudge(side: Side, gang_id: int) -> bool:
    """Whether they are angry because of something that happened in this game."""
    attitude = side.attitude(gang_id)
    return attitude.mood == "angry" and attitude.cause != "start"


def may_shoot(side: Side, gang_id: int) -> bool:
    """Whether their orders to shoot apply to this gang yet."""
    attitude = side.attitude(gang_id)
    if attitude.mood == "friendly":
        return False
    if has_grudge(side, gang_id):
        return True
    return attitude.warned_turn < side.game.turn if attitude.warned_turn else not side.written.has("warn-first")


def offend(play: Play, side: Side, gang: Gang, cause: Cause, member: Member | None = None) -> None:
    """It makes them angry, unless a warning is due or was given this turn. Friends mind only theft, and always warn."""
    attitude = side.attitude(gang.id)
    friendly = attitude.mood == "friendly"
    if has_grudge(side, gang.id) or side.lets_take(gang.id) or (friendly and cause != "theft"):
        return
    if may_shoot(side, gang.id):
        change(play, side, gang, "angry", cause, member)
    elif attitude.warned_turn != side.game.turn:
        if friendly:
            change(play, side, gang, "wary", cause, member)
        attitude.warned_turn = side.game.turn
        side.save()
        play.record(events.LocalsWarned(gang.id, side.name, member.id if member else None, cause), remind=True)


def notice_visit(play: Play, member: Member, building: int) -> None:
    """A ganger has entered or searched a building."""
    side = side_of(play)
    if not side or side.presence != "here" or not side.owns(building):
        return
    if any(find.building == building for find in side.stolen(member.gang_id)):
        offend(play, side, member.gang, "theft", member)
    elif building in side.written.guarded:
        offend(play, side, member.gang, "trespass", member)


def give_password(play: Play, gang: Gang, mood: Mood) -> None:
    """A secret fact sets their mood, even before they arrive. Locals who are not counted are left to the players."""
    if (side := side_of(play)) and side.written.people:
        change(play, side, gang, mood, "password")


def why_no_mood(state: State, gang_id: int) -> str:
    counted_side(state)
    taking_part.track_at_table(state, state.gang(gang_id))
    return ""


@rule("set_locals_mood", why_not=why_no_mood)
def set_locals_mood(play: Play, gang_id: int, mood: Mood) -> str:
    if mood not in MOODS:
        raise Refusal("A mood is friendly, wary or angry.")
    side, gang = counted_side(play), play.gang(gang_id)
    change(play, side, gang, mood, "by-hand")
    return f"the mood of {side.name}"


def why_no_attack(state: State, gang_id: int) -> str:
    side, gang = side_on_table(state), taking_part.gang_able_to_act(state, gang_id)
    fighting = side.attitude(gang_id).cause in ("attack", "killing")
    return f"{side.name} are already fighting {gang.name}." if fighting else ""


@rule("attack_locals", why_not=why_no_attack)
def attack_locals(play: Play, gang_id: int) -> str:
    """A gang has shot at them or struck them, and nobody has gone down."""
    side, gang = side_on_table(play), taking_part.acting_gang(play, gang_id)
    play.record(events.LocalsAttacked(gang.id, side.name, None))
    change(play, side, gang, "angry", "attack")
    return f"attack on {side.name}"


def why_not_too_near(state: State, gang_id: int) -> str:
    side, name = side_on_table(state), taking_part.gang_able_to_act(state, gang_id).name
    if not side.written.has("shoot-within"):
        return f"{side.name} do not mind who comes near."
    if side.attitude(gang_id).mood == "friendly":
        return f"{side.name} are friendly to {name}."
    if side.attitude(gang_id).warned_turn == side.game.turn:
        return f"{name} have had this turn’s warning."
    return f"{side.name} are already angry with {name}." if has_grudge(side, gang_id) else ""


@rule("come_too_near", why_not=why_not_too_near)
def come_too_near(play: Play, gang_id: int) -> str:
    """The app cannot see a ganger come within their distance, so the players say so."""
    side, gang = side_on_table(play), taking_part.acting_gang(play, gang_id)
    offend(play, side, gang, "near")
    return f"{gang.name} coming too near"


def why_no_handing_back(state: State, gang_id: int) -> str:
    side, gang = side_on_table(state), taking_part.gang_able_to_act(state, gang_id)
    return "" if side.stolen(gang_id) else f"{gang.name} carry nothing that belongs to {side.name}."


@rule("hand_loot_back", why_not=why_no_handing_back)
def hand_loot_back(play: Play, gang_id: int) -> str:
    """It ends their anger if that came only from the gang's going in and taking it."""
    side, gang = side_on_table(play), taking_part.acting_gang(play, gang_id)
    finds, attitude = side.stolen(gang_id), side.attitude(gang_id)
    carriers = tuple(dict.fromkeys(find.member_id for find in finds))
    play.record(events.LocalsLootReturned(gang.id, side.name, carriers, loot.counted(finds)))
    loot.lose(play, finds)
    attitude.warned_turn = 0
    side.save()
    if attitude.cause in ("theft", "trespass"):
        change(play, side, gang, "wary", "returned")
    return f"handing loot back, {gang.name}"
