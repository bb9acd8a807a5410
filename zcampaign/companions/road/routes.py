"""What a companion's rules pack tells the road: its terrains, its encounter checks and its other tables."""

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
    if not (route := routes(rules).get(companion)):
        raise Refusal("Those road rules are not in play. Switch them on under Rules, Companions.")
    return route


def routes(rules: Rules) -> dict[str, Route]:
    """Those of the companions that are on, by companion."""
    return {id: data_of(rules, id, "road", Route) for id, each in rules.pack.companions.items() if "road" in each.data}


def starter_headings(rules: Rules, companion: str) -> tuple[str, ...]:
    return tuple(rules.pack.companions[companion].data.get("starters", ()))


def starters(rules: Rules, companion: str, heading: str) -> list[Draft]:
    """Ideas that a club can begin a scenario from."""
    groups = data_of(rules, companion, "starters", dict[str, dict[str, Draft]])
    return [as_offered(rules, draft) for draft in groups[heading].values()]
