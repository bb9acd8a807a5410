"""Changing the rules in force. A change applies from now on, and never rewrites the past."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from zcampaign import limits, words
from zcampaign.campaign import attachments
from zcampaign.campaign.models import Noise
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.references import referred_to
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import vehicles
from zcampaign.play.table import sound
from zcampaign.rulebook import companions
from zcampaign.rulebook.checking.checks import problems, refuse
from zcampaign.rulebook.editing import changes
from zcampaign.rulebook.editing import edits as editing
from zcampaign.rulebook.editing.changes import Change
from zcampaign.rulebook.editing.edits import Edit
from zcampaign.rulebook.files.shapes import shaped
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.pack import Stat
from zcampaign.rulebook.rolling import describe_worth, follow_row, roll_row
from zcampaign.rulebook.rules import Rules


def rules_with(state: State, house: HouseRules) -> Rules:
    """The rules that the campaign would have. What it still refers to is retired, not lost, and keeps its kind."""
    old = state.rules
    house = shaped(structs.asdict(house), HouseRules, "House rules")
    new = old.with_house(editing.keeping(old, house, lambda ids: referred_to(state, ids)))
    recast = {id for id in old.entries.keys() & new.entries.keys() if _nature(old, id) != _nature(new, id)}
    in_use = sorted(referred_to(state, recast)) if recast else []
    refuse([f"{old.title(id)} is in use in this campaign, so it cannot become another kind of thing." for id in in_use])
    refuse([changes.problem_in_words(problem, new, old) for problem in problems(new)])
    return new


def put_away(companion: str) -> RecordStore[dict[str, Any]]:
    """The club's changes to a companion's tables, while it is off."""
    return RecordStore(f"{companion}.house-rules", dict[str, Any])


def put_in_force(play: Play, rules: Rules) -> None:
    campaign = play.campaign
    if game := play.game_under_way:
        play.add(Noise(game_id=game.id, turn=game.turn, kind="rules", text=f"{campaign.pack} {campaign.house_rules}"))
    campaign.pack = attachments.keep_rules(play.session, rules.shipped)
    campaign.house_rules = attachments.keep_rules(play.session, rules.house)
    play.rules = rules


def adopt(play: Play, house: HouseRules) -> list[Change]:
    old, new = play.rules, rules_with(play, house)
    put_in_force(play, new)
    sound.share_level(play)
    _lower_tracks(play)
    if any(item.base != old.items[id].base for id, item in new.items.items() if id in old.items):
        for gang in play.gangs(retired_too=True, whole=True):
            vehicles.find_base(play, gang)
    return changes.between(old, new)


@rule("edit_rules")
def edit_rules(play: Play, edits: tuple[Edit, ...]) -> str:
    made = _note(play, "House rule", adopt(play, editing.edited(play.rules, edits)))
    return f"house rule “{made[0].title}”"


@rule("revert_rule")
def revert_rule(play: Play, section: str, id: str) -> str:
    """Back to how it shipped. An entry of the club's own is removed, or retired while anything refers to it."""
    house, title = editing.reverted(play.rules, section, id), changes.title(play.rules, section, id)
    made = adopt(play, house)
    if not made:
        raise Refusal(f"{title} is already retired. It stays for as long as the campaign refers to it.")
    _note(play, "House rule reverted", made)
    return f"reverting “{title}”"


@rule("revert_all_rules")
def revert_all_rules(play: Play) -> str:
    _note(play, "House rule reverted", adopt(play, play.rules.as_shipped.house))
    return "reverting every house rule"


@rule("load_house_rules")
def load_house_rules(play: Play, name: str, pack: HouseRules, replacing: bool) -> str:
    name = limits.check_name(name, "A pack’s name")
    pack, aside = companions.set_aside(play.rules.shipped, pack)
    now = adopt(play, editing.merged(play.rules, pack, replacing=replacing))
    made = _note(play, "House rule", [*now, *changes.waiting(aside)])
    for companion, tables in aside.items():
        put_away(companion).put(play, 0, (put_away(companion).get(play) or {}) | tables)
        play.remind(f"{companions.available()[companion].name} is switched off. {name} changes it once it is on.")
    play.note(f"Loaded the house rules of {name}: {words.counted(len(made), 'change')}")
    return f"loading “{name}”"


@rule("set_switch")
def set_switch(play: Play, switch: str, on: bool) -> str:
    adopt(play, editing.switched(play.rules, switch, on=on))
    rules, name = play.rules, play.rules.pack.switches[switch].name
    play.note(f"House rule {'on' if on else 'off'}: {name}")
    if own := [rules.name(id) for id in rules.pack.switches[switch].rows if rules.is_changed("tables", id)]:
        play.remind(f"{name} leaves the club’s own {words.listed(own)} as edited. Revert to follow the switch.")
    return f"house rule “{name}”"


@rule("set_profile")
def set_profile(play: Play, quality: str, figures: dict[Stat, int]) -> str:
    """The base game's figures for a Quality. Any that are left out stay as modifiers on the cards."""
    if quality not in play.rules.pack.qualities:
        raise Refusal(f"The rules have no Quality called “{quality}”.")
    house = play.rules.house
    profiles = {id: profile for id, profile in (house.profiles | {quality: figures}).items() if profile}
    adopt(play, structs.replace(house, profiles=profiles))
    typed = ", ".join(f"{stat} {figure}" for stat, figure in figures.items())
    play.note(f"Base profile for {play.rules.name(quality)}: {typed or 'none'}")
    return "base profile"


@rule("roll_on_table")
def roll_on_table(play: Play, table: str, modifier: int = 0) -> str:
    """A roll for its own sake: it goes in the journal and changes nothing."""
    if table not in play.rules.tables:
        raise Refusal(f"The rules have no table called “{table}”.")
    title = play.rules.title(table) + (f" at {words.signed(modifier)}" if modifier else "")
    row = roll_row(play.rules, play.ask, table, title, modifier)
    outcome = follow_row(play.rules, play.ask, table, row, modifier)
    result = words.dotted(outcome.describe(play.rules), describe_worth(play.rules, outcome.worth))
    play.note(f"{title}, row {row.on}: {result}")
    return f"roll on {play.rules.name(table)}"


def _note(play: Play, heading: str, made: Sequence[Change]) -> Sequence[Change]:
    if not made:
        raise Refusal("That would change nothing.")
    for change in made:
        play.note(f"{heading}, {change}")
    return made


def _nature(rules: Rules, id: str) -> tuple[object, ...]:
    """What the records that refer to an entry take it to be."""
    section = next(section for section, entries in rules.sections.items() if id in entries)
    return section, getattr(rules.entries[id], "kind", ""), id in rules.tables and rules.role(id)


def _lower_tracks(play: Play) -> None:
    """Noise already made brings no pack under a new threshold: the next noise does."""
    top = play.rules.numbers.spawn_at - 1
    over = [track for track in play.game_under_way.tracks if track.sound > top] if play.game_under_way else []
    for track in over:
        track.sound = top
    if over:
        play.remind(f"Spawns now come at {top + 1} sound. Any track past that stands at {top}: its next noise spawns.")
