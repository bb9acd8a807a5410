"""The check that a role makes: one leads, and the others help."""

from zcampaign.companions.characters.checks import Edge, edge_of
from zcampaign.companions.characters.scores import Ability
from zcampaign.companions.dza.party.record import Party, Role
from zcampaign.companions.dza.survivor import checks
from zcampaign.companions.dza.survivor.figures import figures_of


def role_check(
    party: Party, role: Role, ability: Ability, skill: str, dc: int, why: str, edge: Edge = "normal"
) -> tuple[bool, str]:
    """Whether it passed, and the roll in words. A role that nobody has taken fails."""
    if not (team := party.in_role(role)):
        return False, f"no {role}"
    leader = max(team, key=lambda who: figures_of(who).check(ability, skill))
    helped: Edge = "advantage" if len(team) > 1 else "normal"
    bonus = max(0, len(team) - 2) * party.lists.helper_bonus
    result = checks.check(leader, ability, dc, why, skill, edge_of(edge, helped), bonus)
    return result.passed, f"{leader.name}: {result}"
