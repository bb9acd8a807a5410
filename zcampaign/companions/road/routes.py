"""What a companion's pack tells the road: its terrains, its encounter checks and its other tables."""

from zcampaign.errors import Refusal
from zcampaign.rulebook.companions import data_of
from zcampaign.rulebook.pack import Entry, Named, Signed
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import Draft, as_offered


class Terrain(Named, frozen=True):
    table: str
    modifier: Signed = 0


class Check(Named, frozen=True):
    """Whether there is an encounter at all."""

    die: str
    needs: int


class Extra(Named, frozen=True):
    """A table to roll on when the players want it."""

    table: str
    modifiers: dict[str, Signed] = {}  # by the name of the situation
    for_people: bool = False  # it adds to an encounter with people, and is not rolled by itself


class Route(Entry, frozen=True):
    terrains: dict[str, Terrain]
    checks: dict[str, Check] = {}
    extras: dict[str, Extra] = {}

    @property
    def lone_extras(self) -> dict[str, Extra]:
        """Those that can be rolled by themselves."""
        return {id: extra for id, extra in self.extras.items() if not extra.for_people}


def route_of(rules: Rules, companion: str) -> Route:
    if companion not in routes(rules):
        raise Refusal("Those road rules are not in play. Switch them on under Rules, Companions.")
    return routes(rules)[companion]


def routes(rules: Rules) -> dict[str, Route]:
    """Of the companions that are on."""
    return {id: data_of(rules, id, "road", Route) for id, each in rules.pack.companions.items() if "road" in each.data}


def starters(rules: Rules, companion: str) -> dict[str, list[Draft]]:
    """Scenarios to begin from, under their headings."""
    if "starters" not in rules.pack.companions[companion].data:
        return {}
    groups = data_of(rules, companion, "starters", dict[str, dict[str, Draft]])
    return {heading: [as_offered(rules, draft) for draft in drafts.values()] for heading, drafts in groups.items()}
