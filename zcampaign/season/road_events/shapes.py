"""The shape of a road event in the season's rules pack."""

from typing import Annotated, Literal

from msgspec import Meta

from zcampaign.rulebook.companions import data_of
from zcampaign.rulebook.pack import Entry, Name, Named, Positive, Small, Text
from zcampaign.rulebook.rules import Rules
from zcampaign.season import ID

AMMO = "ammo"  # in place of an item: the pool that a gang needs most, or for a payment the one that it has most of

Amount = Annotated[int, Meta(ge=-100, le=100)]
Act = Annotated[int, Meta(ge=1, le=3)]
# The subject is whoever an event is about, and the helper whoever opens the option. Others are all but the subject.
Who = Literal["each", "subject", "helper", "others"]
EffectKind = Literal[
    "gain", "pay", "swap", "survivor", "hurt", "lose-vehicle", "break", "threat", "scout", "renown", "later"
]
NeedKind = Literal["background", "skill", "age", "quality", "vehicle", "spare-vehicle", "stores", "chose"]


class Effect(Entry, frozen=True):
    kind: EffectKind
    who: Who = "each"
    item: str = ""
    amount: Amount = 1  # of the item, or games missed, threat, stops, renown, or days until the follow-up
    otherwise: Literal["", "hurt", "break"] = ""  # what befalls a gang that cannot pay in full
    for_item: str = ""  # what a swap buys
    for_amount: Amount = 1
    age: str = ""  # of a survivor; what is not given is rolled
    gender: str = ""
    background: str = ""
    event: str = ""  # the follow-up

    def is_void(self, rules: Rules) -> bool:
        """Whether it gives something that the club's rules no longer offer."""
        item = {"gain": self.item, "swap": self.for_item}.get(self.kind)
        if item == AMMO:
            return not rules.catalogue("ammo")
        return item is not None and (rules.is_retired(item) or rules.item(item).kind in ("survivor", "zombie"))


Effects = Annotated[tuple[Effect, ...], Meta(max_length=8)]


class Need(Entry, frozen=True):
    """Several needs must all be met by one gang, and those that concern a person by one person."""

    kind: NeedKind
    id: str = ""  # of the trait, the kind of vehicle or the item; for an earlier choice, "event.option"
    amount: Positive = 1
    called: Name = "an earlier choice"  # what that choice left the convoy with, as in “a dog”


Needs = Annotated[tuple[Need, ...], Meta(max_length=4)]


class Outcome(Entry, frozen=True):
    on: str  # the faces of the option's die: "1-3"
    told: Text
    effects: Effects = ()


class Option(Entry, frozen=True):
    id: Name
    label: Name
    needs: Needs = ()
    effects: Effects = ()  # whatever the die shows
    told: Text = ""  # with a die, each outcome has its own
    die: str = "D6"
    outcomes: Annotated[tuple[Outcome, ...], Meta(max_length=6)] = ()

    @property
    def all_effects(self) -> tuple[Effect, ...]:
        return (*self.effects, *(effect for outcome in self.outcomes for effect in outcome.effects))


class RoadEvent(Named, frozen=True):
    """Its texts can name the subject as {name}, {gang} and {vehicle}.

    An option's can also name the helper as {helper}, {helper_gang} and {helper_vehicle}.
    """

    text: Text
    options: Annotated[tuple[Option, ...], Meta(min_length=1, max_length=6)]
    icon: str = "sign-direction"
    acts: tuple[Act, ...] = (1, 2, 3)
    needs: Needs = ()  # of its subject
    offers: str = ""  # an item; the event is likelier while the convoy is short of it
    follow_up: bool = False  # it comes only when an earlier choice calls for it
    weight: Annotated[int, Meta(ge=0, le=20)] = 1
    retired: bool = False

    def option(self, id: str) -> Option | None:
        return next((option for option in self.options if option.id == id), None)


class EventNumbers(Entry, frozen=True):
    short_below: Small  # the convoy is short of an item while its gangs hold less than this each, on average
    weight_when_short: Annotated[int, Meta(ge=1, le=10)]  # multiplies the weight of an event that offers it
    days_to_look_ahead: Small  # an event that can scout or come back is drawn only with this many days to go


def road_events(rules: Rules) -> dict[str, RoadEvent]:
    return data_of(rules, ID, "road-events", dict[str, RoadEvent])


def event_numbers(rules: Rules) -> EventNumbers:
    return data_of(rules, ID, "road-event-numbers", EventNumbers)
