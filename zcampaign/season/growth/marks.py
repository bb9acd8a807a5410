"""A member's marks: the lasting wounds that they carry, and the advances that they have taken."""

from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.rulebook.pack import Milestone
from zcampaign.rulebook.rules import Rules
from zcampaign.season.record import season_of


def wounds_of(rules: Rules, member: Member) -> list[str]:
    return [id for id in member.marks or () if id in rules.pack.wounds]


def advances_of(rules: Rules, member: Member) -> list[str]:
    """One id for each advance taken. That of a skill is the skill's."""
    return [id for id in member.marks or () if id in rules.pack.advances or id in rules.pack.skills]


def in_force(state: State, member: Member) -> list[Milestone]:
    """Those of a part that is switched off are kept, and do nothing."""
    season, pack = season_of(state), state.rules.pack
    parts = season.parts if season else ()
    wounds = [pack.wounds[id] for id in member.marks if "wounds" in parts and id in pack.wounds]
    advances = [pack.advances[id] for id in member.marks if "advancement" in parts and id in pack.advances]
    return [each for each in (*wounds, *advances) if each.lasts]


def add(member: Member, id: str) -> None:
    member.marks = [*member.marks, id]


def remove(member: Member, id: str) -> None:
    marks = list(member.marks)
    marks.remove(id)
    member.marks = marks
