"""The editor's fields for an event between stops."""

from zcampaign.rulebook.editing.fields import ICON, RETIRED, Field, Kind, Options, fixed, names_in, nested
from zcampaign.rulebook.rules import Rules
from zcampaign.season.editable.checks import earlier_choices, follow_ups
from zcampaign.season.editable.shapes import EVENTS
from zcampaign.season.road_events.shapes import AMMO, Effect, EffectKind, Need, NeedKind, Option, Outcome, Who

_STOCK = ("supply", "ammo", "explosive")
_GAINED = (*_STOCK, "weapon", "enhancement", "armour", "vehicle")
_EFFECTS: dict[EffectKind, str] = {
    "gain": "gain",
    "pay": "pay",
    "swap": "swap",
    "survivor": "meet a survivor",
    "hurt": "someone is hurt",
    "lose-vehicle": "lose a vehicle",
    "break": "break down",
    "threat": "change the threat",
    "scout": "scout",
    "renown": "earn renown",
    "later": "it comes back",
}
_NEEDS: dict[NeedKind, str] = {
    "background": "a background",
    "skill": "a skill",
    "age": "an age",
    "quality": "a Quality",
    "vehicle": "a vehicle",
    "spare-vehicle": "a spare vehicle",
    "stores": "stores",
    "chose": "an earlier choice",
}
_WHO: dict[Who, str] = {"each": "each gang", "subject": "the subject", "helper": "the helper", "others": "the others"}
_OF_A_GANG = tuple(kind for kind in _EFFECTS if kind not in ("threat", "scout"))


def _items(*kinds: str, none: str = "") -> Options:
    names = names_in("items", lambda rules, id: rules.items[id].kind in kinds, none)
    return lambda rules: names(rules) | ({AMMO: "any ammo"} if "ammo" in kinds else {})


def _skills(rules: Rules) -> dict[str, str]:
    return names_in("skills")(rules) | {"stealthy": "Stealthy, of any grade"}


def _amount(label: str, *kinds: EffectKind) -> Field:
    return Field("amount", label, "number", kinds=kinds)


def _which(options: Options, *kinds: NeedKind) -> Field:
    return Field("id", "Which", "one", options, kinds=kinds)


_EFFECT = (
    Field("kind", "What", "one", fixed(_EFFECTS)),
    Field("who", "Who", "one", fixed(_WHO), kinds=_OF_A_GANG),
    Field("item", "Item", "one", _items(*_GAINED), kinds=("gain",)),
    Field("item", "Item", "one", _items(*_STOCK), kinds=("pay", "swap")),
    Field("event", "As", "one", follow_ups, kinds=("later",)),
    _amount("How many", "gain", "pay", "swap", "survivor", "scout"),
    _amount("By", "threat", "renown"),
    _amount("Days", "hurt", "later"),
    Field(
        "otherwise", "If short", "one", fixed({"": "nothing", "hurt": "injury", "break": "breakdown"}), kinds=("pay",)
    ),
    Field("for_item", "For", "one", _items(*_GAINED), kinds=("swap",)),
    Field("for_amount", "How many of that", "number", kinds=("swap",)),
    Field("age", "Age", "one", names_in("ages", none="rolled"), kinds=("survivor",)),
    Field("gender", "Gender", "one", names_in("genders", none="rolled"), kinds=("survivor",)),
    Field("background", "Background", "one", names_in("backgrounds", none="rolled"), kinds=("survivor",)),
)
_NEED = (
    Field("kind", "Needs", "one", fixed(_NEEDS)),
    _which(names_in("backgrounds"), "background"),
    _which(_skills, "skill"),
    _which(names_in("ages"), "age"),
    _which(names_in("qualities"), "quality"),
    _which(_items("vehicle", none="any"), "vehicle", "spare-vehicle"),
    _which(_items(*_STOCK), "stores"),
    _which(earlier_choices, "chose"),
    Field("amount", "How many", "number", kinds=("stores",)),
    Field("called", "Called", "words", kinds=("chose",)),
)
_ITS_EFFECTS = nested("effects", "Effect", Effect, _EFFECT, kind="gain")
_ITS_NEEDS = nested("needs", "Need", Need, _NEED, kind="background", id="")
_TOLD = Field("told", "How it turns out", "note")
_OUTCOME = (Field("on", "On a roll of", "words", hint="1-3"), _TOLD, _ITS_EFFECTS)
_OPTION = (
    Field("label", "Label", "words"),
    Field("die", "Die, if it has outcomes", "dice"),
    _TOLD,
    _ITS_NEEDS,
    _ITS_EFFECTS,
    nested("outcomes", "Outcome", Outcome, _OUTCOME, on="", told=""),
)

EVENT = Kind(
    "event",
    "Events",
    EVENTS,
    (
        Field("name", "Name", "words"),
        ICON,
        Field("weight", "Odds of being drawn", "number"),
        Field("offers", "Likelier when short of", "one", _items(*_STOCK, none="nothing")),
        Field("text", "What the convoy meets", "note"),
        Field("acts", "Comes in", "some", fixed({act: f"act {act}" for act in (1, 2, 3)})),
        Field("follow_up", "Only as a follow-up", "tick"),
        _ITS_NEEDS,
        nested("options", "Option", Option, _OPTION, id="", label=""),
        RETIRED._replace(label="Retired: it can be answered if it is waiting, but is no longer drawn"),
    ),
    {"options": [{"id": "drive-on", "label": "Drive on"}]},
    "The subject is whoever the event is about: {name}, {gang} and {vehicle} in its texts. The helper is whoever "
    "meets an option’s needs: {helper}, {helper_gang} and {helper_vehicle}.",
    icon="sign-direction",
    in_brief=("text",),
    spoilers="Events are meant to be a surprise. This shows them, with what comes of each choice.",
)
