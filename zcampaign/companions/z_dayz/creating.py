"""Making a character, and tearing one up."""

from msgspec import Struct

from zcampaign import limits
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.characters.scores import Scores, check_placed, modifier, placed_at_random
from zcampaign.companions.entries import entry
from zcampaign.companions.z_dayz import events
from zcampaign.companions.z_dayz.character import SHEETS, Carried, Sheet, why_no_sheet
from zcampaign.companions.z_dayz.lists import Lists, lists_of
from zcampaign.companions.z_dayz.scene import open_scene
from zcampaign.engine.calls import Play, rule


class Choices(Struct, frozen=True):
    scores: Scores
    lifestyle: str
    skill: str
    defence: str
    description: str = ""


def new_sheet(lists: Lists, choices: Choices, rolled: int) -> Sheet:
    """`rolled` is the hit points before Constitution."""
    scores = check_placed(choices.scores, lists.numbers.scores)
    lifestyle = entry(lists.lifestyles, choices.lifestyle, "lifestyle")
    skill = entry(lists.skills, choices.skill, "skill")
    entry(lists.defences, choices.defence, "personal defence")
    most = rolled + modifier(scores["con"])
    return Sheet(
        scores,
        HitPoints(most, most),
        lists.numbers.ac,
        choices.lifestyle,
        choices.skill,
        choices.defence,
        limits.check_note(choices.description, "A description"),
        weapons={id: Carried() for id in (choices.defence, lifestyle.weapon) if id},
        kit=[*lists.numbers.kit, *lifestyle.kit, *skill.kit],
        treatments=skill.treatments,
    )


def why_no_character(state: State, member_id: int) -> str:
    return SHEETS.why_no_new(state, member_id)


@rule("z_dayz_create", why_not=why_no_character)
def z_dayz_create(play: Play, member_id: int, choices: Choices) -> str:
    member, lists = play.get(Member, member_id), lists_of(play.rules)
    new_sheet(lists, choices, 0)  # a bad choice is refused before anyone rolls
    rolled = play.ask_of(member.gang).roll("hit-points", lists.numbers.hit_points, f"{member.name}: hit points")
    SHEETS.records.put(play, member_id, new_sheet(lists, choices, rolled))
    play.record(events.CharacterMade(member.gang_id, member_id))
    return f"making {member.name} a character"


@rule("z_dayz_roll_character", why_not=why_no_character)
def z_dayz_roll_character(play: Play, member_id: int) -> str:
    lists, ask = lists_of(play.rules), play.ask
    choices = Choices(
        placed_at_random(ask, lists.numbers.scores),
        ask.draw("lifestyle", list(lists.lifestyles)),
        ask.draw("skill", list(lists.skills)),
        ask.draw("defence", list(lists.defences)),
    )
    return z_dayz_create(play, member_id, choices)


@rule("z_dayz_tear_up", why_not=why_no_sheet)
def z_dayz_tear_up(play: Play, member_id: int) -> str:
    with open_scene(play) as scene:
        scene.let_go(member_id)
    return SHEETS.tear_up(play, member_id)
