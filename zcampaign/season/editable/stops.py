"""The editor's fields for a kind of stop."""

from zcampaign.reports.convoy.shortages import shortage_name
from zcampaign.rulebook.editing.fields import ICON, NAME, RETIRED, WEAPONS, Field, Kind, fixed, names_in, nested
from zcampaign.rulebook.locals import MOODS, ORDER_KINDS, Locals, Order, Person, Trade
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import FixedBuilding, Objective, raids
from zcampaign.season.editable.checks import shortages
from zcampaign.season.editable.shapes import STOPS


def _shortages(rules: Rules) -> dict[str, str]:
    return {id: shortage_name(rules, id) for id in shortages(rules)}


def _raids(rules: Rules) -> dict[str, str]:
    return {"": "as written below"} | {id: f"raid: {raid.name}" for id, raid in raids().items()}


_BUILDING = (
    Field("name", "Name", "words"),
    Field("type", "Type", "one", names_in("buildings", none="rolled")),
    Field("door", "Door", "one", fixed({"": "open", "coded": "coded", "barred": "barred"})),
    Field("cache", "Cache, for each gang", "gains"),
    Field("loot", "Loot, for the first search", "gains"),
)
_OBJECTIVE = (
    Field("text", "What to do", "note"),
    Field("reward", "Reward", "gains"),
    Field("first_only", "Only one gang can meet it", "tick"),
)
_PERSON = (
    Field("name", "Name", "words"),
    Field("weapon", "Weapon", "one", lambda rules: {"": "none"} | WEAPONS(rules)),
)
_ORDER = (
    Field("kind", "Order", "one", fixed({kind: terms.label for kind, terms in ORDER_KINDS.items()})),
    Field("number", "Turn, building or cm", "number", kinds=tuple(id for id, each in ORDER_KINDS.items() if each.unit)),
)
_TRADE = (Field("give", "Give", "gains"), Field("get", "Get", "gains"), Field("times", "Times a gang", "number"))
_LOCALS = (
    Field("name", "Name", "words"),
    Field("mood", "Mood", "one", fixed({mood: mood for mood in MOODS})),
    Field("people", "People", "number"),
    Field("recruits", "Would join a gang", "number"),
    Field("notes", "Notes", "words"),
    Field("parley", "They will parley", "tick"),
    nested("named", "Named local", Person, _PERSON, name=""),
    nested("orders", "Order", Order, _ORDER, kind="patrol"),
    nested("trades", "Trade", Trade, _TRADE, give=[], get=[]),
)

STOP = Kind(
    "stop",
    "Stops",
    STOPS,
    (
        NAME._replace(hint="it follows a place: Ashby retail park"),
        Field("summary", "In a few words", "words"),
        ICON,
        Field("raid", "Played", "one", _raids),
        Field("threat", "Threat", "number"),
        Field("percent", "Supplies, in percent", "number"),
        Field("other_buildings", "Rolled buildings", "number"),
        Field("gives", "Good for", "some", _shortages),
        Field("mix", "Odds of each type of building", "weights", names_in("buildings")),
        Field("brief", "Brief", "note"),
        Field("second_brief", "Brief for a second visit", "note"),
        nested("buildings", "Building", FixedBuilding, _BUILDING),
        nested("objectives", "Objective", Objective, _OBJECTIVE, text=""),
        nested("local_group", "Locals", Locals, _LOCALS, name="")._replace(shape="group"),
        RETIRED._replace(label="Retired: it stays on the map, but is no longer drawn"),
    ),
    {"icon": "map-marker", "summary": "somewhere to scavenge", "threat": 1, "gives": ["food"], "mix": {}},
    "It answers a shortage of the first thing that you tick under Good for. With none, it is never drawn.",
    icon="map-marker",
    in_brief=("threat", "gives"),
)
