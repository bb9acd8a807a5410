"""A scenario's secret facts, and the closed set of things that playing one can do. No refusal quotes a fact."""

from collections.abc import Collection, Iterator
from typing import Literal

from msgspec import structs

from zcampaign import limits
from zcampaign.errors import Refusal
from zcampaign.rulebook.locals import Mood
from zcampaign.rulebook.pack import Entry, Gain
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario_gains import check_gains, check_price, lacking_ids, playable_gains

EffectKind = Literal["stash", "code", "trap", "spawn-point", "lure", "password", "secure", "hush", "hold"]
# The fields that each kind uses. Any kind can have a cost.
EFFECT_FIELDS: dict[EffectKind, tuple[str, ...]] = {
    "stash": ("building", "gains"),
    "code": ("building",),
    "trap": ("building", "noise"),
    "spawn-point": ("building",),
    "lure": ("building",),
    "password": ("mood",),
    "secure": ("building",),
    "hush": ("amount",),
    "hold": (),
}


class FactEffect(Entry, frozen=True):
    kind: EffectKind
    # A fixed building's name. With none, a stash is found anywhere, and for the other kinds the holder chooses.
    building: str = ""
    gains: tuple[Gain, ...] = ()
    noise: str = ""  # the id of the noise that a trap makes
    mood: Mood = "friendly"  # of the locals, towards the holder
    amount: int = 0  # of sound, taken off the holder's track
    cost: tuple[Gain, ...] = ()  # what the holder pays to play it


class ActingFact(Entry, frozen=True):
    text: str
    effect: FactEffect | None = None


SecretFact = str | ActingFact  # one with no effect is only its text


def secret_fact(text: str, effect: FactEffect | None = None) -> SecretFact:
    return ActingFact(text, effect) if effect else text


def text_of(fact: SecretFact) -> str:
    return fact if isinstance(fact, str) else fact.text


def effect_of(fact: SecretFact) -> FactEffect | None:
    return None if isinstance(fact, str) else fact.effect


def gains_of_fact(fact: SecretFact) -> Iterator[Gain]:
    if effect := effect_of(fact):
        yield from (*effect.gains, *effect.cost)


def playable_effect(rules: Rules, effect: FactEffect | None) -> FactEffect | None:
    """None if the rules no longer have what it needs, which leaves the fact's text to the players."""
    if effect is None or lacking_ids(rules, effect.cost) or (effect.noise and effect.noise not in rules.pack.noises):
        return None
    gains = playable_gains(rules, effect.gains)
    return None if effect.gains and not gains else structs.replace(effect, gains=gains)


def checked_fact(rules: Rules, fact: SecretFact, buildings: Collection[str], *, has_locals: bool) -> SecretFact:
    """`buildings` are the names of the scenario's fixed buildings."""
    text, effect = limits.check_note(text_of(fact), "A fact"), effect_of(fact)
    if effect is None:
        return text
    if not text:
        raise Refusal("It has an effect but no text.")
    blank = FactEffect(effect.kind, cost=effect.cost)
    for field, value in structs.asdict(effect).items():
        if field not in EFFECT_FIELDS[effect.kind] and value != getattr(blank, field):
            raise Refusal(f"Its kind of effect has no use for “{field}”.")
    effect = structs.replace(effect, building=_building_called(effect.building, buildings))
    if effect.kind == "stash" and not effect.gains:
        raise Refusal("A stash needs “gains”: something to be found.")
    if effect.kind == "trap" and effect.noise not in rules.pack.noises:
        raise Refusal(f"A trap’s “noise” must be one of: {', '.join(rules.pack.noises)}.")
    if effect.kind == "password" and not has_locals:
        raise Refusal("A password needs a scenario with locals.")
    if effect.kind == "hush":
        limits.check_number(effect.amount, "The “amount” of sound to take off", limits.SOUND, 1)
    check_gains(rules, effect.gains, "a stash")
    check_price(rules, effect.cost)
    return ActingFact(text, effect)


def _building_called(typed: str, buildings: Collection[str]) -> str:
    """Case and spacing do not matter, unless they are all that tells two buildings apart."""
    name = limits.check_name(typed, "Its building", needed=False)
    if not name or name in buildings:
        return name
    alike = [each for each in buildings if each.casefold().split() == name.casefold().split()]
    if len(alike) != 1:
        raise Refusal("Its building must be the name of one of the scenario’s fixed buildings.")
    return alike[0]
